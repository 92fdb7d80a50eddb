//! All the objects, and questions about where they are.
//!
//! Each question is one pass over a list. That takes microseconds for ten thousand objects, so
//! there is no spatial index to keep in step.

use std::fmt;

use serde::de::{self, Deserializer, SeqAccess, Visitor};

use super::kind::{Kind, art};
use super::object::Object;
use super::rect::{Point, Rect};
use crate::error::{Result, invalid};
use crate::random::Random;

const MAX_OBJECTS: usize = 50_000;
/// Each of these looks at every object on every tick.
const MAX_CREATURES: usize = 100;
/// Keeps a save within what the engine will read back.
const MAX_WEIGHT: usize = 12 << 20;
/// A program's objects get ids up to this, which leaves the game itself billions more.
const LAST_ID_TO_GIVE: u32 = 1 << 31;
const PLACES_TRIED: u32 = 40;

#[derive(Clone, Debug, Default, Eq)]
pub(super) struct World {
    /// In the order in which they arrived.
    pub objects: Vec<Object>,
    pub last_id: u32,
    /// What users' objects add to a save, as an upper bound.
    weight: usize,
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        (self.last_id, &self.objects) == (other.last_id, &other.objects)
    }
}

impl World {
    pub fn add(&mut self, object: Object) -> &mut Object {
        let object = self.numbered(object);
        self.put(object)
    }

    pub fn numbered(&mut self, object: Object) -> Object {
        self.last_id = self.last_id.wrapping_add(1);
        Object { id: self.last_id, ..object }
    }

    /// Adds an object that already has its id.
    pub fn put(&mut self, object: Object) -> &mut Object {
        self.weight += object.weight();
        self.objects.push(object);
        self.objects.last_mut().expect("it was just added")
    }

    pub fn take(&mut self, index: usize) -> Object {
        let object = self.objects.remove(index);
        self.weight = self.weight.saturating_sub(object.weight());
        object
    }

    pub fn remove_all(&mut self, is_gone: impl Fn(&Object) -> bool) {
        while let Some(index) = self.objects.iter().position(&is_gone) {
            self.take(index);
        }
    }

    /// Checks that there is room for a user's object.
    pub fn check_room(&self, object: &Object) -> Result<()> {
        let creatures = || self.objects.iter().filter(|other| other.kind.is_creature()).count();
        let limit = if self.objects.len() >= MAX_OBJECTS {
            format!("{MAX_OBJECTS} objects")
        } else if object.kind.is_creature() && creatures() >= MAX_CREATURES {
            format!("{MAX_CREATURES} wolves and villagers")
        } else if self.weight + object.weight() > MAX_WEIGHT {
            format!("about {} MB of sprites and data", MAX_WEIGHT >> 21)
        } else if self.last_id >= LAST_ID_TO_GIVE {
            format!("{LAST_ID_TO_GIVE} objects over its whole life")
        } else {
            return Ok(());
        };
        Err(invalid!("The world is full: it holds at most {limit}."))
    }

    /// Checks a saved world, which play may have taken a little past the limits.
    pub fn is_plausible(&self) -> bool {
        let creatures = self.objects.iter().filter(|object| object.kind.is_creature()).count();
        self.objects.len() <= 2 * MAX_OBJECTS
            && creatures <= 2 * MAX_CREATURES
            && self.last_id <= LAST_ID_TO_GIVE / 2 * 3
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(move |object| object.kind == kind)
    }

    /// The ids of a kind, to go through while the world changes.
    pub fn ids(&self, kind: Kind) -> Vec<u32> {
        self.all(kind).map(|object| object.id).collect()
    }

    pub fn index_of(&self, id: u32) -> Option<usize> {
        self.objects.iter().rposition(|object| object.id == id)
    }

    /// The first object that `rect` touches, of those that are `wanted`.
    pub fn touching(&self, rect: Rect, wanted: impl Fn(&Object) -> bool) -> Option<usize> {
        self.objects.iter().position(|object| object.rect.overlaps(rect) && wanted(object))
    }

    pub fn nearest(&self, rect: Rect, wanted: impl Fn(&Object) -> bool) -> Option<&Object> {
        self.objects
            .iter()
            .filter(|object| wanted(object))
            .min_by_key(|object| rect.distance(object.rect))
    }

    /// Where `rect` ends up after `step`, sliding along whatever `blocks` it.
    ///
    /// What it already overlaps does not block it, so nobody is ever stuck inside something.
    pub fn slide(&self, rect: Rect, (dx, dy): Point, blocks: impl Fn(&Object) -> bool) -> Rect {
        let is_free = |to: &Rect| {
            self.touching(*to, |other| blocks(other) && !other.rect.overlaps(rect)).is_none()
        };
        let steps = [(dx, dy), (dx, 0), (0, dy)].into_iter().filter(|&step| step != (0, 0));
        steps.map(|step| rect.shifted(step)).find(is_free).unwrap_or(rect)
    }

    /// Adds a `kind` inside `area`, clear of `avoid` and of all but grass, if a place turns up.
    pub fn scatter(
        &mut self,
        kind: Kind,
        area: Rect,
        avoid: Rect,
        random: &mut Random,
    ) -> Option<&mut Object> {
        let sprite = art(kind.name());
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
            let (mut objects, mut weight) = (Vec::new(), 0);
            while let Some(object) = list.next_element::<Object>()? {
                weight += object.weight();
                // The player may have put down four more in a full world.
                if weight > MAX_WEIGHT + MAX_WEIGHT / 4 {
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
