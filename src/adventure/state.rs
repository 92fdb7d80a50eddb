//! What play has changed. Only the differences from the start are kept, so that neither a
//! command nor a copy costs more in a larger world.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use super::language::Way;
use super::world::{self, Condition, Fact, Kind, NumberId, Place, RoomId, Test, ThingId, World};
use crate::Status;
use crate::random::{self, Random};

impl Fact {
    fn initial_value(self, world: &World) -> i32 {
        match self {
            Self::Room => world.start as i32,
            Self::Wielded => world.wielded.map_or(-1, |id| id as i32),
            Self::Place(id) => world.thing(id).start,
            Self::Worn(id) => world.item(id).is_some_and(|item| item.starts_worn).into(),
            Self::Number(id) => world.numbers[id as usize].start,
            Self::Locked(door) => world.door(door).is_some_and(|exit| exit.is_locked).into(),
            Self::Hidden(door) => world.door(door).is_some_and(|exit| exit.is_hidden).into(),
            Self::Lid(id) => world.holder(id).map_or(world::OPEN, |holder| holder.lid),
            Self::Ending | Self::Count(_) | Self::Done(_) | Self::Visited(_) | Self::Fired(_) => 0,
        }
    }

    /// Returns true if this fact could have `value` in `world`. Loading a save checks each fact
    /// with this.
    pub fn can_have_value(self, value: i32, world: &World) -> bool {
        let (rooms, things) = (world.rooms.len() as i32, world.things.len() as i32);
        let (id, count, values) = match self {
            Self::Room => (0, 1, 0..=rooms - 1),
            Self::Ending => (0, 1, -1..=1),
            Self::Wielded => (0, 1, -1..=things - 1),
            Self::Place(id) => {
                let is_holder = |&id: &ThingId| id < things as u32 && world.holder(id).is_some();
                let least =
                    world::holder_at(value).filter(is_holder).map_or(world::PLAYER, world::inside);
                (id, things, least..=rooms - 1)
            }
            Self::Lid(id) => (id, things, world::OPEN..=world::LOCKED),
            Self::Worn(id) | Self::Done(id) => (id, things, 0..=1),
            Self::Count(id) => (id, things, 0..=world::MAX_NUMBER),
            Self::Number(id) => {
                (id, world.numbers.len() as i32, -world::MAX_NUMBER..=world::MAX_NUMBER)
            }
            Self::Visited(id) => (id, rooms, 0..=1),
            Self::Locked(id) | Self::Hidden(id) => (id, Way::ALL.len() as i32 * rooms, 0..=1),
            Self::Fired(id) => (id, world.rules.len() as i32, 0..=1),
        };
        id < count as u32 && values.contains(&value)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub facts: BTreeMap<Fact, i32>,
    /// An index of the things that have moved from where they started, sorted by where they are
    /// now.
    arrivals: BTreeSet<(Place, ThingId)>,
}

impl State {
    pub fn get(&self, world: &World, fact: Fact) -> i32 {
        self.facts.get(&fact).copied().unwrap_or_else(|| fact.initial_value(world))
    }

    pub fn set(&mut self, world: &World, fact: Fact, value: i32) {
        let is_change = value != fact.initial_value(world);
        let old = if is_change { self.facts.insert(fact, value) } else { self.facts.remove(&fact) };
        if let Fact::Place(thing) = fact {
            old.inspect(|&place| _ = self.arrivals.remove(&(place, thing)));
            self.arrivals.extend(is_change.then_some((value, thing)));
        }
    }

    /// Returns each fact that has changed, with the value that it had at the start.
    pub fn initial_values(&self, world: &World) -> Vec<(Fact, i32)> {
        self.facts.keys().map(|&fact| (fact, fact.initial_value(world))).collect()
    }
}

/// A read-only view of a world in one state, which answers questions about the game.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub world: &'a World,
    pub state: &'a State,
    pub seed: u32,
    /// This is set whenever a die is thrown, so that a search can tell that luck was involved.
    pub has_rolled: Option<&'a Cell<bool>>,
}

impl View<'_> {
    pub fn get(self, fact: Fact) -> i32 {
        self.state.get(self.world, fact)
    }

    pub fn is(self, fact: Fact) -> bool {
        self.get(fact) != 0
    }

    pub fn number(self, id: NumberId) -> i32 {
        self.get(Fact::Number(id))
    }

    pub fn room(self) -> RoomId {
        self.get(Fact::Room) as RoomId
    }

    pub fn status(self) -> Status {
        match self.get(Fact::Ending) {
            0 => Status::Playing,
            1 => Status::Won,
            _ => Status::Lost,
        }
    }

    /// Returns true if the player holds the thing directly, and not inside a bag.
    pub fn holds(self, thing: ThingId) -> bool {
        self.get(Fact::Place(thing)) == world::PLAYER
    }

    /// Returns true if the player carries the thing, either directly or inside an open holder.
    pub fn has(self, thing: ThingId) -> bool {
        self.outermost_place(thing) == world::PLAYER
    }

    pub fn is_here(self, thing: ThingId) -> bool {
        [world::PLAYER, self.room() as Place].contains(&self.outermost_place(thing))
            || self.doors_in_adjacent_rooms().any(|door| door == thing)
    }

    /// Returns the thing's place, then the place of its holder, and so on outward.
    pub fn enclosing_places(self, thing: ThingId) -> impl Iterator<Item = Place> {
        let outward = move |&place: &Place| Some(self.get(Fact::Place(world::holder_at(place)?)));
        // The count is limited because a damaged save could have holders that contain each other.
        std::iter::successors(Some(self.get(Fact::Place(thing))), outward)
            .take(self.world.things.len())
    }

    /// Returns where a thing is, ignoring any open holders round it.
    fn outermost_place(self, thing: ThingId) -> Place {
        let is_last =
            |&place: &Place| world::holder_at(place).is_none_or(|it| self.is(Fact::Lid(it)));
        self.enclosing_places(thing).find(is_last).unwrap_or(world::NOWHERE)
    }

    pub fn wielded(self) -> Option<ThingId> {
        self.get(Fact::Wielded).try_into().ok()
    }

    /// Returns the things that are directly at `place`, in the order in which the world lists them.
    pub fn things_at(self, place: Place) -> Vec<ThingId> {
        let at_start: &[ThingId] = match world::holder_at(place) {
            Some(id) => self.world.holder(id).map_or(&[], |holder| &holder.things),
            None if place == world::PLAYER => &self.world.carried,
            None => &self.world.rooms[place as usize].things,
        };
        let stayed = at_start
            .iter()
            .copied()
            .filter(|&thing| !self.state.facts.contains_key(&Fact::Place(thing)));
        let arrived =
            self.state.arrivals.range((place, 0)..=(place, ThingId::MAX)).map(|entry| entry.1);
        let mut things: Vec<_> = stayed.chain(arrived).collect();
        things.sort_unstable();
        things
    }

    /// Returns what can be seen in or on a thing.
    pub fn contents(self, id: ThingId) -> Vec<ThingId> {
        let is_open = self.world.holder(id).is_some() && !self.is(Fact::Lid(id));
        if is_open { self.things_at(world::inside(id)) } else { Vec::new() }
    }

    /// Returns these things, followed by everything that can be seen inside them at any depth.
    pub fn with_contents(self, mut things: Vec<ThingId>) -> Vec<ThingId> {
        let mut next = 0;
        while self.world.has_holders && next < things.len() {
            things.extend(self.contents(things[next]));
            next += 1;
        }
        things
    }

    pub fn things_here(self) -> Vec<ThingId> {
        let mut things = self.things_at(self.room() as Place);
        for door in self.doors_in_adjacent_rooms() {
            things.extend((!things.contains(&door)).then_some(door));
        }
        things
    }

    /// Returns the door items that stand in neighbouring rooms, and are seen from this side of
    /// their exits too.
    fn doors_in_adjacent_rooms(self) -> impl Iterator<Item = ThingId> {
        let exits = self.world.room(self.room()).exits.iter().flatten();
        exits.filter_map(move |exit| {
            let (door, beyond) = exit.door_item.zip(exit.to)?;
            (self.get(Fact::Place(door)) == beyond as Place && !self.is(Fact::Hidden(exit.door)))
                .then_some(door)
        })
    }

    /// Returns the items that the player holds, without the spells.
    pub fn inventory(self) -> Vec<ThingId> {
        self.things_at(world::PLAYER)
            .into_iter()
            .filter(|&id| self.world.item(id).is_some())
            .collect()
    }

    pub fn spells(self) -> Vec<ThingId> {
        let is_spell = |id: &ThingId| matches!(self.world.thing(*id).kind, Kind::Spell(_));
        self.things_at(world::PLAYER).into_iter().filter(is_spell).collect()
    }

    pub fn monsters(self) -> Vec<ThingId> {
        self.things_here().into_iter().filter(|&id| self.world.monster(id).is_some()).collect()
    }

    /// Returns the things that a command can refer to. In the dark, those are only monsters and
    /// what the player carries.
    pub fn in_reach(self) -> Vec<ThingId> {
        let mut things = if self.is_dark() { self.monsters() } else { self.things_here() };
        things.extend(self.things_at(world::PLAYER));
        self.with_contents(things)
    }

    pub fn is_dark(self) -> bool {
        let applies =
            |when: &Option<Vec<Condition>>| when.as_ref().is_some_and(|when| self.all_hold(when));
        let shines = |id: &ThingId| self.world.item(*id).is_some_and(|item| applies(&item.light));
        applies(&self.world.room(self.room()).dark)
            && !self
                .with_contents([self.things_here(), self.inventory()].concat())
                .iter()
                .any(shines)
    }

    pub fn all_hold(self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.passes(condition.test) != condition.is_negated)
    }

    fn passes(self, test: Test) -> bool {
        match test {
            Test::At(thing, place) => self.get(Fact::Place(thing)) == place,
            Test::Has(thing) => self.has(thing),
            Test::Shut(thing, least) => self.get(Fact::Lid(thing)) >= least,
            Test::Here(thing) => self.is_here(thing),
            Test::Wearing(thing) => self.is(Fact::Worn(thing)),
            Test::Wielding(thing) => self.wielded() == Some(thing),
            Test::Dead(thing) => self
                .world
                .monster(thing)
                .is_some_and(|monster| self.get(Fact::Count(thing)) >= monster.health),
            Test::In(room) => self.room() == room,
            Test::Visited(room) => self.is(Fact::Visited(room)),
            Test::Dark => self.is_dark(),
            Test::Compare(number, ordering, value) => self.number(number).cmp(&value) == ordering,
            Test::Roll(number, target) => {
                self.dice(!number).below(20) as i32 + 1 + self.number(number) >= target
            }
        }
    }

    /// Returns this turn's dice for one `purpose`. They depend only on the seed and the turn, so
    /// the player cannot get a new throw by looking or by undoing.
    pub fn dice(self, purpose: u32) -> Random {
        self.has_rolled.inspect(|has_rolled| has_rolled.set(true));
        let words = [self.seed, self.number(world::TURNS) as u32, purpose];
        Random::new(random::hash(words.into_iter().flat_map(u32::to_le_bytes)))
    }
}
