//! All the objects, and questions about where they are.
//!
//! Each question is one pass over a list. That takes microseconds for ten thousand objects, so
//! there is no spatial index to keep in step.

use std::fmt;
use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

use super::kind::{Kind, builtin_sprite};
use super::object::Object;
use super::rect::{Point, Rect};
use crate::error::{Result, invalid};
use crate::random::Random;

const MAX_OBJECTS: usize = 50_000;
/// Creatures have a lower limit, because each one looks at every object on every tick.
const MAX_CREATURES: usize = 100;
/// This limit on the objects' size keeps a save small enough for the engine to read back.
const MAX_SAVE_SIZE: usize = 12 << 20;
/// A program's objects get ids up to this, which leaves the game itself billions more.
const LAST_ID_TO_GIVE: u32 = 1 << 31;
const PLACES_TRIED: u32 = 40;

#[derive(Clone, Debug, Default, Eq)]
pub(super) struct World {
    /// The objects, in the order in which they were added. Removing one leaves a gap, so that the
    /// others need not move.
    places: Vec<Option<Object>>,
    index_by_id: FxHashMap<u32, usize>,
    pub last_id: u32,
    /// An upper bound on the bytes that the objects take in a save.
    save_size: usize,
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        self.last_id == other.last_id && self.iter().eq(other.iter())
    }
}

/// An index is valid only until the next [`World::take`].
impl Index<usize> for World {
    type Output = Object;

    fn index(&self, index: usize) -> &Object {
        self.places[index].as_ref().expect("the object is still there")
    }
}

impl IndexMut<usize> for World {
    fn index_mut(&mut self, index: usize) -> &mut Object {
        self.places[index].as_mut().expect("the object is still there")
    }
}

impl World {
    pub fn iter(&self) -> impl Iterator<Item = &Object> {
        self.places.iter().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Object> {
        self.places.iter_mut().flatten()
    }

    pub fn add(&mut self, object: Object) -> &mut Object {
        let object = self.with_new_id(object);
        self.put(object)
    }

    pub fn with_new_id(&mut self, object: Object) -> Object {
        self.last_id = self.last_id.wrapping_add(1);
        Object { id: self.last_id, ..object }
    }

    /// Adds an object that already has its id.
    pub fn put(&mut self, object: Object) -> &mut Object {
        self.save_size += object.save_size();
        let index = self.places.len();
        self.index_by_id.insert(object.id, index);
        self.places.push(Some(object));
        &mut self[index]
    }

    pub fn take(&mut self, index: usize) -> Object {
        let object = self.places[index].take().expect("the object is still there");
        self.index_by_id.remove(&object.id);
        self.save_size = self.save_size.saturating_sub(object.save_size());
        // Gaps are closed seldom enough that a removal takes constant time on average.
        if self.places.len() > self.index_by_id.len() * 5 / 4 {
            self.close_gaps();
        }
        object
    }

    fn close_gaps(&mut self) {
        self.places.retain(Option::is_some);
        self.index_by_id.extend(self.places.iter().flatten().map(|object| object.id).zip(0..));
    }

    pub fn remove_all(&mut self, is_gone: impl Fn(&Object) -> bool) {
        let ids: Vec<_> = self.iter().filter(|it| is_gone(it)).map(|it| it.id).collect();
        for id in ids {
            self.take(self.index_by_id[&id]);
        }
    }

    /// Checks that there is room for a user's object.
    pub fn check_room(&self, object: &Object) -> Result<()> {
        let creatures = || self.iter().filter(|other| other.kind.is_creature()).count();
        let limit = if self.index_by_id.len() >= MAX_OBJECTS {
            format!("{MAX_OBJECTS} objects")
        } else if object.kind.is_creature() && creatures() >= MAX_CREATURES {
            format!("{MAX_CREATURES} wolves and villagers")
        } else if self.save_size + object.save_size() > MAX_SAVE_SIZE {
            format!("about {} MB of sprites and data", MAX_SAVE_SIZE >> 21)
        } else if self.last_id >= LAST_ID_TO_GIVE {
            format!("{LAST_ID_TO_GIVE} objects over its whole life")
        } else {
            return Ok(());
        };
        Err(invalid!("The world is full: it holds at most {limit}."))
    }

    /// Checks a saved world, which play may have taken a little past the limits.
    pub fn is_plausible(&self) -> bool {
        let creatures = self.iter().filter(|object| object.kind.is_creature()).count();
        self.index_by_id.len() <= 2 * MAX_OBJECTS
            && creatures <= 3 * MAX_CREATURES
            && self.last_id <= LAST_ID_TO_GIVE / 2 * 3
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &Object> {
        self.iter().filter(move |object| object.kind == kind)
    }

    /// Returns the ids of all the objects of a kind, for a loop that changes the world as it goes.
    pub fn ids(&self, kind: Kind) -> Vec<u32> {
        self.all(kind).map(|object| object.id).collect()
    }

    pub fn index_of(&self, id: u32) -> Option<usize> {
        self.index_by_id.get(&id).copied()
    }

    /// Returns the index of the first `wanted` object that overlaps `rect`.
    pub fn touching(&self, rect: Rect, wanted: impl Fn(&Object) -> bool) -> Option<usize> {
        let touches = |object: &Object| object.rect.overlaps(rect) && wanted(object);
        self.places.iter().position(|place| place.as_ref().is_some_and(touches))
    }

    pub fn nearest(&self, rect: Rect, wanted: impl Fn(&Object) -> bool) -> Option<&Object> {
        self.iter().filter(|object| wanted(object)).min_by_key(|object| rect.distance(object.rect))
    }

    /// Returns where `rect` ends up after a step, sliding along any object that `blocks` it.
    ///
    /// What it already overlaps does not block it, so nobody is ever stuck inside something.
    pub fn slide(&self, rect: Rect, (dx, dy): Point, blocks: impl Fn(&Object) -> bool) -> Rect {
        let is_free = |to: &Rect| {
            self.touching(*to, |other| blocks(other) && !other.rect.overlaps(rect)).is_none()
        };
        let steps = [(dx, dy), (dx, 0), (0, dy)].into_iter().filter(|&step| step != (0, 0));
        steps.map(|step| rect.shifted(step)).find(is_free).unwrap_or(rect)
    }

    /// Adds an object of `kind` at a random place in `area` that overlaps neither `avoid` nor any
    /// object but grass. Returns `None` if no such place is found.
    pub fn scatter(
        &mut self,
        kind: Kind,
        area: Rect,
        avoid: Rect,
        random: &mut Random,
    ) -> Option<&mut Object> {
        let sprite = builtin_sprite(kind.name());
        let mut within =
            |start: i32, room: i32| start + random.below(room.max(0) as u32 + 1) as i32;
        let mut places = (0..PLACES_TRIED).map(|_| {
            let x = within(area.x, area.width - sprite.width());
            sprite.at((x, within(area.y, area.height - sprite.height())))
        });
        let is_in_the_way = |other: &Object| other.kind != Kind::Grass || kind == Kind::Grass;
        let place = places.find(|place| {
            !place.overlaps(avoid) && self.touching(*place, is_in_the_way).is_none()
        })?;
        Some(self.add(Object::of(kind, place.corner())))
    }
}

/// Reads a save's objects, and stops as soon as they are too many: a sprite takes far more
/// memory than its text.
pub fn read_objects<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Object>, D::Error> {
    struct Objects;
    impl<'de> Visitor<'de> for Objects {
        type Value = Vec<Object>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("a list of objects")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let (mut objects, mut save_size) = (Vec::new(), 0);
            while let Some(object) = list.next_element::<Object>()? {
                save_size += object.save_size();
                // The limit has some slack, because the player may have dropped four more items in
                // a full world.
                if save_size > MAX_SAVE_SIZE + MAX_SAVE_SIZE / 4 {
                    return Err(de::Error::custom(
                        "it has more sprites and data than a world holds",
                    ));
                }
                objects.push(object);
            }
            Ok(objects)
        }
    }
    from.deserialize_seq(Objects)
}
