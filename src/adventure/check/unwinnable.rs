//! A quick proof that a game can no longer be won.
//!
//! It imagines a player for whom nothing is ever used up: whatever could be true at one time stays
//! possible, every die is lucky, and every monster is beaten. If even that player cannot win,
//! nobody can.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use crate::adventure::language::Verb;
use crate::adventure::state::View;
use crate::adventure::world::{
    self, Condition, Effect, Fact, Kind, Place, RoomId, Rule, Test, ThingId,
};

/// Everything that the imagined player has been found to reach so far. It only ever grows.
struct Reachable<'a> {
    view: View<'a>,
    rooms: Vec<RoomId>,
    is_reached: Vec<bool>,
    /// For each thing, the places that it could be in.
    places: Vec<Vec<Place>>,
    /// For each number, the least and the greatest value that it could have.
    numbers: Vec<(i32, i32)>,
    /// The locks, hidden exits and lids that could be opened.
    opened: FxHashSet<Fact>,
    lights: Vec<ThingId>,
    can_win: bool,
    has_grown: bool,
}

/// Returns true if the game certainly cannot be won, and the cost of finding out in units of the
/// budget.
pub fn is_unwinnable(view: View) -> (bool, u64) {
    let (world, mut reachable) = (view.world, Reachable::new(view));
    let is_left = |&(id, rule): &(u32, &Rule)| {
        let is_spent = rule.is_once && view.is(Fact::Fired(id));
        !is_spent && !rule.effects.is_empty()
    };
    let mut rules: Vec<_> = (0..).zip(&world.rules).filter(is_left).map(|it| it.1).collect();
    let mut work = 0;
    while std::mem::take(&mut reachable.has_grown) && !reachable.can_win {
        work += reachable.rooms.len() + world.things.len() + rules.len();
        reachable.explore_exits();
        reachable.apply_default_actions();
        rules.retain(|rule| !reachable.apply(rule));
    }
    (!reachable.can_win, work as u64 / 16)
}

impl<'a> Reachable<'a> {
    fn new(view: View<'a>) -> Self {
        let (world, things) = (view.world, 0..view.world.things.len() as ThingId);
        let range = |id| match id {
            world::HEALTH | world::MANA | world::SCORE | world::TURNS => (i32::MIN, i32::MAX),
            _ => (view.number(id), view.number(id)),
        };
        let mut reachable = Self {
            view,
            rooms: Vec::new(),
            is_reached: vec![false; world.rooms.len()],
            places: things.clone().map(|id| vec![view.get(Fact::Place(id))]).collect(),
            numbers: (0..world.numbers.len() as u32).map(range).collect(),
            opened: FxHashSet::default(),
            lights: things
                .filter(|&id| world.item(id).is_some_and(|it| it.light.is_some()))
                .collect(),
            can_win: false,
            has_grown: false,
        };
        reachable.reach(view.room());
        reachable
    }

    fn explore_exits(&mut self) {
        let (world, mut next) = (self.view.world, 0);
        while let Some(&room) = self.rooms.get(next) {
            for exit in world.room(room).exits.iter().flatten() {
                exit.door_item.inspect(|&door| self.put(door, room as Place));
                let is_unlocked = self.can_open(Fact::Locked(exit.door))
                    || exit.key.is_some_and(|key| self.can_have(key));
                if is_unlocked
                    && self.can_open(Fact::Hidden(exit.door))
                    && self.could_be_true(&exit.conditions, room)
                {
                    exit.to.inspect(|&to| self.reach(to));
                }
            }
            next += 1;
        }
    }

    /// Adds whatever the verbs' default actions could achieve with the things in reach.
    fn apply_default_actions(&mut self) {
        for (id, thing) in (0..).zip(&self.view.world.things) {
            let is_met = |&place: &Place| match place {
                // A holder counts even in the dark, because the room's only light may be inside it.
                0.. if self.view.world.holder(id).is_some() => self.is_reached[place as usize],
                0.. => self.is_reached[place as usize] && self.can_refer_to(id, place as RoomId),
                _ => self.is_within_reach(place),
            };
            if !self.places[id as usize].iter().any(is_met) {
                continue;
            }
            match &thing.kind {
                Kind::Item(item) => {
                    if let Some(holder) = &item.holder
                        && (self.view.get(Fact::Lid(id)) < world::LOCKED
                            || holder.key.is_some_and(|key| self.can_have(key)))
                    {
                        self.open(Fact::Lid(id));
                    }
                    if !item.is_fixed {
                        self.put(id, world::PLAYER);
                    }
                }
                Kind::Character(character)
                    if !self.view.is(Fact::Done(id))
                        && character.wants.is_none_or(|gift| self.can_have(gift)) =>
                {
                    character.gives.iter().for_each(|&gift| self.put(gift, world::PLAYER));
                }
                Kind::Monster(monster) => {
                    self.put(id, world::NOWHERE);
                    monster.drops.iter().for_each(|&item| self.put(item, world::PLAYER));
                }
                _ => {}
            }
        }
    }

    /// Applies a rule's effects if it could fire. Returns true if it did, since it then has no more
    /// to add.
    fn apply(&mut self, rule: &Rule) -> bool {
        let needs_reach = !rule.verbs.is_empty() && !rule.verbs.contains(&Verb::Turn);
        let fires_in = |&room: &RoomId| {
            rule.room.is_none_or(|only| only == room)
                && rule
                    .thing()
                    .into_iter()
                    .chain(rule.second)
                    .all(|id| !needs_reach || self.can_refer_to(id, room))
                && self.could_be_true(&rule.conditions, room)
        };
        if !self.rooms.iter().any(fires_in) {
            return false;
        }
        for &effect in &rule.effects {
            let door = |room, way| self.view.world.exit(room, way).map_or(0, |exit| exit.door);
            match effect {
                Effect::Move(thing, place) => self.put(thing, place),
                // The thing could arrive in any room, which is what being carried already means
                // here.
                Effect::MoveHere(thing) => self.put(thing, world::PLAYER),
                Effect::Goto(room) => self.reach(room),
                Effect::Lock(room, way, false) => self.open(Fact::Locked(door(room, way))),
                Effect::Hide(room, way, false) => self.open(Fact::Hidden(door(room, way))),
                Effect::Lid(holder, ..world::LOCKED) | Effect::Unlock(holder) => {
                    self.open(Fact::Lid(holder))
                }
                Effect::Set(number, value) => self.widen(number, value),
                Effect::Add(number, change) => self.widen(number, change.signum() * i32::MAX),
                Effect::Win => self.can_win = true,
                _ => {}
            }
        }
        true
    }

    fn could_be_true(&self, conditions: &[Condition], room: RoomId) -> bool {
        conditions.iter().all(|&Condition { test, is_negated }| match (test, is_negated) {
            (Test::In(there), _) => (there == room) != is_negated,
            (Test::Visited(there), true) => !self.view.is(Fact::Visited(there)),
            (Test::Visited(there), false) => {
                self.is_reached[there as usize] || self.view.is(Fact::Visited(there))
            }
            (Test::Dark, true) => self.can_see_in(room),
            (Test::Compare(number, ordering, value), _) => {
                let (least, most) = self.numbers[number as usize];
                let could_be = [
                    (Ordering::Less, least < value),
                    (Ordering::Equal, (least..=most).contains(&value)),
                    (Ordering::Greater, most > value),
                ];
                could_be
                    .into_iter()
                    .any(|(it, is_possible)| is_possible && (it == ordering) != is_negated)
            }
            (Test::At(thing, place), false) => {
                self.is_carried(thing) || self.places[thing as usize].contains(&place)
            }
            (Test::Has(thing) | Test::Wearing(thing) | Test::Wielding(thing), false) => {
                self.can_have(thing)
            }
            (Test::Here(thing), false) => self.can_be_in(thing, room),
            (Test::Shut(holder, _), true) => {
                self.can_open(Fact::Lid(holder)) || self.view.get(Fact::Lid(holder)) < world::LOCKED
            }
            _ => true,
        })
    }

    fn can_see_in(&self, room: RoomId) -> bool {
        let shines = |&id: &ThingId| {
            let when = self.view.world.item(id).and_then(|item| item.light.as_ref());
            self.can_be_in(id, room) && when.is_some_and(|when| self.could_be_true(when, room))
        };
        // A room that is dark only under some conditions may become light.
        self.view.world.room(room).dark.as_ref().is_none_or(|when| !when.is_empty())
            || self.lights.iter().any(shines)
    }

    fn can_refer_to(&self, thing: ThingId, room: RoomId) -> bool {
        self.can_be_in(thing, room)
            && (self.can_have(thing)
                || self.view.world.monster(thing).is_some()
                || self.can_see_in(room))
    }

    /// Returns true if the thing could be in `room`. Anything that can be carried could be left
    /// anywhere.
    fn can_be_in(&self, thing: ThingId, room: RoomId) -> bool {
        self.places[thing as usize]
            .iter()
            .any(|&place| place == room as Place || self.is_within_reach(place))
    }

    fn can_have(&self, thing: ThingId) -> bool {
        self.places[thing as usize].iter().any(|&place| self.is_within_reach(place))
    }

    fn is_carried(&self, thing: ThingId) -> bool {
        self.places[thing as usize].contains(&world::PLAYER)
    }

    /// Returns true if `place` is the player's hands, or a holder that can be reached and opened.
    fn is_within_reach(&self, place: Place) -> bool {
        place == world::PLAYER
            || world::holder_at(place).is_some_and(|it| self.opened.contains(&Fact::Lid(it)))
    }

    fn can_open(&self, fact: Fact) -> bool {
        !self.view.is(fact) || self.opened.contains(&fact)
    }

    fn open(&mut self, fact: Fact) {
        if self.view.is(fact) || matches!(fact, Fact::Lid(_)) {
            self.has_grown |= self.opened.insert(fact);
        }
    }

    fn reach(&mut self, room: RoomId) {
        if !std::mem::replace(&mut self.is_reached[room as usize], true) {
            self.rooms.push(room);
            self.has_grown = true;
        }
    }

    fn put(&mut self, thing: ThingId, place: Place) {
        if !self.places[thing as usize].contains(&place) {
            self.places[thing as usize].push(place);
            self.has_grown = true;
        }
    }

    fn widen(&mut self, number: u32, value: i32) {
        let range = &mut self.numbers[number as usize];
        let wider = (range.0.min(value), range.1.max(value));
        self.has_grown |= std::mem::replace(range, wider) != wider;
    }
}
