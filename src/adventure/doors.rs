//! Locking and unlocking exits. The player can "open the door" even if the world has no item for
//! that door.

use super::language::{Verb, Way, fold};
use super::state::View;
use super::turn::{Outcome, Turn};
use super::world::{Exit, Fact, Noun, ThingId};

impl<'a> View<'a> {
    fn visible_exits(self) -> impl Iterator<Item = (Way, &'a Exit)> {
        Way::ALL
            .into_iter()
            .filter_map(move |way| Some((way, self.visible_exit(self.room(), way)?)))
    }

    /// Returns each locked exit of this room whose key the player carries, with that key.
    pub fn unlockable_exits(self) -> Vec<(Way, ThingId)> {
        let locked = self.visible_exits().filter(|(_, exit)| self.is(Fact::Locked(exit.door)));
        locked
            .filter_map(|(way, exit)| Some((way, exit.key.filter(|&key| self.has(key))?)))
            .collect()
    }

    /// Returns true if the player carries `key`, and it fits an exit or a container here.
    pub fn is_a_key_here(self, key: ThingId) -> bool {
        let exits = self.visible_exits().filter_map(|(_, exit)| exit.key);
        let containers = self.in_reach().into_iter().filter_map(|id| self.world.holder(id)?.key);
        self.has(key) && exits.chain(containers).any(|fitting| fitting == key)
    }

    /// Returns the direction of the exit whose door is the item `thing`.
    pub fn way_through_door(self, thing: ThingId) -> Option<Way> {
        self.visible_exits().find(|(_, exit)| exit.door_item == Some(thing)).map(|(way, _)| way)
    }

    /// Returns the exits of this room that `noun` may refer to. With no noun, that is all of them.
    pub fn doors(self, noun: Option<Noun>) -> Vec<(Way, &'a Exit)> {
        let is_meant = |&(way, exit): &(Way, &Exit)| match noun {
            None => exit.to.is_some(),
            Some(Noun::Way(named)) => way == named,
            Some(Noun::Thing(thing)) => exit.door_item.map_or_else(
                || {
                    (exit.is_locked || self.is(Fact::Locked(exit.door)))
                        && self.is_named_like_a_door(thing)
                },
                |item| item == thing,
            ),
            Some(Noun::Player) => false,
        };
        self.visible_exits().filter(is_meant).collect()
    }

    /// Returns true if `thing` is a fixed item that is named like a door, and no exit declares it
    /// as its own.
    fn is_named_like_a_door(self, thing: ThingId) -> bool {
        let (language, name) = (&self.world.language, fold(&self.world.thing(thing).name));
        self.world.item(thing).is_some_and(|item| item.is_fixed && item.holder.is_none())
            && self.way_through_door(thing).is_none()
            && (!language.is_translated("words.door")
                || name.split(' ').any(|word| language.role(word) == Some("door")))
    }
}

impl Turn<'_> {
    /// Opens, closes, locks or unlocks the exits that `noun` refers to.
    pub fn operate_door(
        &mut self,
        verb: Verb,
        noun: Option<Noun>,
        with: Option<ThingId>,
    ) -> Outcome {
        let (view, language) = (self.view(), &self.world.language);
        let doors = view.doors(noun);
        match (noun, verb) {
            (Some(Noun::Thing(thing)), _) if doors.is_empty() => Err(view.message_about(
                match verb {
                    Verb::Close => "wont_close",
                    Verb::Lock => "wont_lock",
                    _ => "wont_open",
                },
                thing,
            )),
            (Some(_), _) if doors.is_empty() => Err(language.sentence("no_way", &[])),
            (_, Verb::Close) => Err(language.sentence("no_closing", &[])),
            _ => {
                let ways = doors.into_iter().map(|(way, _)| way).collect();
                self.turn_keys(ways, verb == Verb::Lock, with)
            }
        }
    }

    fn turn_keys(&mut self, ways: Vec<Way>, to_lock: bool, with: Option<ThingId>) -> Outcome {
        let (world, view) = (self.world, self.view());
        let exits = ways.iter().filter_map(|&way| Some((way, world.exit(view.room(), way)?)));
        let to_turn: Vec<_> =
            exits.filter(|(_, exit)| view.is(Fact::Locked(exit.door)) != to_lock).collect();
        let fits = |key: &ThingId| view.has(*key) && with.is_none_or(|tried| tried == *key);
        let locks: Vec<_> =
            to_turn.iter().filter_map(|(way, exit)| Some((*way, exit.key.filter(fits)?))).collect();
        let say = |key| world.language.sentence(key, &[]);
        match (&to_turn[..], with) {
            _ if !locks.is_empty() => {
                locks.into_iter().for_each(|lock| self.turn_key(lock, to_lock));
                Ok(())
            }
            ([], _) if to_lock && !ways.is_empty() => Err(say("locked")),
            // Opening a way that is already free is not a refusal, so that "unlock door. open door.
            // north" runs to its end.
            ([], _) if !ways.is_empty() && ways.iter().all(|&way| view.try_exit(way).is_ok()) => {
                self.say_without_taking_time(&say("way_is_free"))
            }
            ([_, ..], Some(tried)) => {
                self.held_item(tried).and(Err(view.message_about("wrong_key", tried)))
            }
            ([(_, Exit { refusal: Some(refusal), .. })], _) if !to_lock => Err(refusal.clone()),
            ([_], _) if !to_lock => Err(say("locked")),
            _ if view.unlockable_exits().is_empty() => Err(say("no_lock")),
            _ => Err(say("no_effect")),
        }
    }

    pub fn turn_key(&mut self, (way, key): (Way, ThingId), to_lock: bool) {
        let (view, language) = (self.view(), &self.world.language);
        let blanks = [("way", language.way(way)), ("thing", &view.definite_name(key))];
        let text = language.sentence(if to_lock { "way_locked" } else { "unlocked" }, &blanks);
        if let Some(exit) = self.world.exit(view.room(), way) {
            self.set(Fact::Locked(exit.door), to_lock.into());
        }
        self.say(&text);
    }
}
