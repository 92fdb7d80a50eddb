//! Exits, and going through them.

use super::language::{Verb, Way};
use super::state::View;
use super::turn::{Act, Outcome, Refusal, Turn};
use super::world::{self, Exit, Fact, Noun, RoomId, ThingId};

impl<'a> View<'a> {
    /// Returns the exit from `room` in that direction, unless it is hidden.
    pub fn visible_exit(self, room: RoomId, way: Way) -> Option<&'a Exit> {
        self.world.exit(room, way).filter(|exit| !self.is(Fact::Hidden(exit.door)))
    }

    /// Returns the room that `way` leads to now, or why the player cannot pass. A lock does not
    /// stop a player who has its key.
    pub fn try_exit(self, way: Way) -> Result<RoomId, Refusal> {
        let language = &self.world.language;
        let exit =
            self.visible_exit(self.room(), way).ok_or_else(|| language.sentence("no_way", &[]))?;
        let refusal = |key| exit.refusal.clone().unwrap_or_else(|| language.sentence(key, &[]));
        let guards = |id: &ThingId| {
            self.world.monster(*id).is_some_and(|monster| monster.guards.contains(&way))
        };
        if let Some(guard) = self.monsters().into_iter().find(guards) {
            Err(self.message_about("guarded", guard))
        } else if self.is(Fact::Locked(exit.door)) && !exit.key.is_some_and(|key| self.has(key)) {
            Err(refusal("locked"))
        } else {
            exit.to.filter(|_| self.all_hold(&exit.conditions)).ok_or_else(|| refusal("no_way"))
        }
    }

    /// Returns true if going `way` would get the player anywhere, taking the world's rules into
    /// account.
    pub fn is_open(self, way: Way) -> bool {
        let rules = self.matching_rules(&Act::new(Verb::Go, Some(Noun::Way(way))));
        match rules.last().filter(|(_, rule)| !rule.continues) {
            _ if self.is(Fact::Ending) => false,
            Some((_, rule)) => !rule.is_refusal && !rule.effects.is_empty(),
            None => self.try_exit(way).is_ok(),
        }
    }

    /// Returns the directions in which a visible exit leads to a room.
    pub fn ways_out(self) -> Vec<Way> {
        let leads_on =
            |way: &Way| self.visible_exit(self.room(), *way).is_some_and(|exit| exit.to.is_some());
        Way::ALL.into_iter().filter(leads_on).collect()
    }
}

impl Turn<'_> {
    pub fn go(&mut self, way: Way) -> Outcome {
        match self.view().try_exit(way) {
            Ok(room) => {
                let locks = self.view().unlockable_exits();
                locks
                    .into_iter()
                    .filter(|lock| lock.0 == way)
                    .for_each(|lock| self.turn_key(lock, false));
                self.enter(room);
                Ok(())
            }
            Err(_) if self.apply_rules(&Act::new(Verb::Blocked, Some(Noun::Way(way)))) => {
                Err(String::new())
            }
            Err(refusal) => Err(refusal),
        }
    }

    pub fn enter(&mut self, room: RoomId) {
        self.set(Fact::Room, room as i32);
        if !self.view().is(Fact::Visited(room)) {
            self.set(Fact::Visited(room), 1);
            self.add(world::SCORE, self.world.room(room).points);
        }
        if self.passing_through == Some(room) && self.view().monsters().is_empty() {
            self.paragraph(&self.world.room(room).name);
        } else {
            self.paragraph(&self.view().description());
        }
    }
}
