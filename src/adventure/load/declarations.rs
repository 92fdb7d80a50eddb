//! The ids that a world declares, for the rest of it to refer to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::reader::Node;
use crate::adventure::language::{Way, fold};
use crate::adventure::world::{self, NumberId, Place, RoomId, ThingId};
use crate::text::quoted;

#[derive(Default)]
pub struct Ids {
    by_folded: FxHashMap<String, u32>,
    written: Vec<String>,
}

#[derive(Default)]
pub struct Declarations {
    pub rooms: Ids,
    pub things: Ids,
    /// Each thing's table: "items", "characters", "monsters" or "spells".
    pub kinds: Vec<&'static str>,
    /// The items that are containers or supporters.
    pub holders: FxHashSet<ThingId>,
    pub numbers: Ids,
    /// The world's own words for the directions.
    pub ways: FxHashMap<String, Way>,
}

impl Ids {
    /// Declares a name. Returns its id, and true if it had not been declared before.
    pub fn declare(&mut self, written: &str) -> (u32, bool) {
        let next = self.written.len() as u32;
        let id = *self.by_folded.entry(fold(written)).or_insert(next);
        self.written.extend((id == next).then(|| written.to_string()));
        (id, id == next)
    }

    pub fn get(&self, typed: &str) -> Option<u32> {
        self.by_folded.get(&fold(typed)).copied()
    }

    pub fn count(&self) -> usize {
        self.written.len()
    }

    pub fn written(&self) -> impl Iterator<Item = &str> {
        self.written.iter().map(String::as_str)
    }

    fn find(&self, node: Node, kind: &str, typed: &str) -> Option<u32> {
        let is_joined =
            || typed.split_once(" and ").is_some_and(|(first, _)| self.get(first).is_some());
        self.get(typed).or_else(|| {
            if is_joined() {
                node.report(r#""and" does not join phrases. List them: ["has lamp", "in hall"]."#)
            } else {
                node.report_unknown(kind, typed, self.written())
            }
        })
    }
}

impl Declarations {
    pub fn room(&self, node: Node, typed: &str) -> Option<RoomId> {
        self.rooms.find(node, "room", typed)
    }

    pub fn number(&self, node: Node, typed: &str) -> Option<NumberId> {
        self.numbers.find(node, "number or flag", typed)
    }

    /// Finds the thing called `typed`, which must be in one of the tables `kinds`. If `kinds` is
    /// empty, any table will do.
    pub fn thing(&self, node: Node, typed: &str, kinds: &[&str]) -> Option<ThingId> {
        let id = self.things.find(node, "thing", typed)?;
        if kinds.is_empty() || kinds.contains(&self.kinds[id as usize]) {
            return Some(id);
        }
        node.report(format!("{} is not one of the {}.", quoted(typed), kinds.join(" or ")))
    }

    /// Finds the place called `typed`, and checks that the thing `of` can be there.
    pub fn place(&self, node: Node, typed: &str, of: ThingId) -> Option<Place> {
        match (self.rooms.get(typed), fold(typed).as_str()) {
            (None, "player") => Some(world::PLAYER),
            (None, "nowhere") => Some(world::NOWHERE),
            (None, _) if self.things.get(typed).is_some() => match self.kinds[of as usize] {
                "items" => self.holder(node, typed).map(world::inside),
                _ => node.report(format!("only an item can be in or on {}.", quoted(typed))),
            },
            _ => self.room(node, typed).map(|room| room as Place),
        }
    }

    pub fn holder(&self, node: Node, typed: &str) -> Option<ThingId> {
        Some(self.thing(node, typed, &["items"])?).filter(|id| self.holders.contains(id)).or_else(
            || {
                node.report(format!(
                    "{} holds nothing. Give it container = true, or supporter = true.",
                    quoted(typed)
                ))
            },
        )
    }

    pub fn way(&self, node: Node, typed: &str) -> Option<Way> {
        self.ways.get(&fold(typed)).copied().or_else(|| {
            node.report_unknown("direction", typed, Way::ALL.into_iter().map(Way::name))
        })
    }

    pub fn room_at(&self, node: Node) -> Option<RoomId> {
        self.room(node, node.raw_text()?)
    }

    pub fn thing_at(&self, node: Node, kinds: &[&str]) -> Option<ThingId> {
        self.thing(node, node.raw_text()?, kinds)
    }
}
