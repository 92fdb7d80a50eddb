//! The search for a win.
//!
//! Breadth-first search drowns in the orders in which things can be picked up. This one tries
//! first whichever state has achieved most, and keeps the rest, so that it can still prove that
//! there is no win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::game::Adventure;
use super::language::Verb;
use super::state::{State, View};
use super::turn::{Act, Turn};
use super::world::{self, Effect, Fact, Noun, NumberId, Test, ThingId, World};
use crate::Status;

/// Shortening takes time by the square of the length.
const MAX_SHORTENED: usize = 300;
/// How many different throws of the dice are tried from one state.
const THROWS: i32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Win(Vec<String>),
    NoWin,
    /// Every state was tried, but other dice might have won.
    NoWinWithTheseDice,
    OutOfBudget,
}

/// What the world's conditions can tell apart. States that differ in nothing else are the same.
#[derive(Default)]
struct Relevance {
    rooms: FxHashSet<u32>,
    things: FxHashSet<ThingId>,
    /// Values above this one behave alike.
    ceilings: FxHashMap<NumberId, i32>,
}

/// `keep_going` is told what each step costs, and may end the search.
pub fn find_win(game: &Adventure, keep_going: &mut dyn FnMut(u64) -> bool) -> Finding {
    let (world, relevance) = (&*game.world, Relevance::of(&game.world));
    if game.status() != Status::Playing {
        return if game.status() == Status::Won {
            Finding::Win(Vec::new())
        } else {
            Finding::NoWin
        };
    }
    // Each state with the one before it, and the command between them.
    let mut nodes = vec![(Some(game.state.clone()), 0, String::new())];
    let mut seen = FxHashSet::from_iter([relevance.key(&game.state, None)]);
    // Two queues take turns. The careful one minds health and mana, so that a costly fight does
    // not become a dead end.
    let [mut eager, mut careful] = [(); 2].map(|()| BinaryHeap::from([(0, Reverse(0), 0)]));
    let (mut has_rolled, mut is_careful) = (false, false);
    while let Some((_, Reverse(depth), index)) =
        if is_careful { careful.pop() } else { eager.pop() }
    {
        let Some(state) = nodes[index].0.take() else { continue };
        is_careful = !is_careful;
        let view = View { state: &state, ..game.view() };
        let offers = view.offers(true).into_iter();
        for (act, command) in offers.filter(|(act, _)| relevance.is_worth_trying(act, view)) {
            if !keep_going(10 + state.facts.len() as u64) {
                return Finding::OutOfBudget;
            }
            let mut next = state.clone();
            let mut turn = Turn::new(world, &mut next, game.seed);
            turn.play(&[act]);
            let (status, rolled, room) =
                (turn.view().status(), turn.has_rolled.get(), turn.view().room());
            has_rolled |= rolled;
            if status == Status::Won {
                let way_back = std::iter::successors(Some(index), |&at| Some(nodes[at].1))
                    .take_while(|&at| at != 0);
                let mut commands: Vec<_> = std::iter::once(command)
                    .chain(way_back.map(|at| nodes[at].2.clone()))
                    .collect();
                commands.reverse();
                return Finding::Win(shortened(game, commands));
            }
            if !relevance.rooms.contains(&room) && world.room(room).points == 0 {
                next.set(world, Fact::Visited(room), 0);
            }
            let throw = rolled.then(|| next.get(world, Fact::Number(world::TURNS)) % THROWS);
            if status == Status::Playing && seen.insert(relevance.key(&next, throw)) {
                let progress = relevance.progress(&next);
                let fitness =
                    [world::HEALTH, world::MANA].map(|id| next.get(world, Fact::Number(id)));
                eager.push((progress, Reverse(depth + 1), nodes.len()));
                careful.push((
                    progress + 4 * (fitness[0] + fitness[1]),
                    Reverse(depth + 1),
                    nodes.len(),
                ));
                nodes.push((Some(next), index, command));
            }
        }
    }
    if has_rolled { Finding::NoWinWithTheseDice } else { Finding::NoWin }
}

impl Relevance {
    fn of(world: &World) -> Self {
        let mut found = Self::default();
        for condition in world.conditions() {
            match condition.test {
                Test::Visited(room) => drop(found.rooms.insert(room)),
                Test::At(thing, _)
                | Test::Here(thing)
                | Test::Wearing(thing)
                | Test::Wielding(thing) => drop(found.things.insert(thing)),
                Test::Compare(number, _, value) => found.raise(number, value + 1),
                Test::Roll(number, _) => found.raise(number, i32::MAX),
                Test::Dark => found.things.extend(
                    (0..world.things.len() as u32)
                        .filter(|&id| world.item(id).is_some_and(|item| item.light.is_some())),
                ),
                Test::Dead(_) | Test::In(_) => {}
            }
        }
        for rule in &world.rules {
            found.things.extend(if let Some(Noun::Thing(thing)) = rule.noun {
                Some(thing)
            } else {
                None
            });
            for effect in &rule.effects {
                // A number that can fall must be known exactly.
                if let Effect::Add(number, ..0) = effect {
                    found.ceilings.entry(*number).and_modify(|ceiling| *ceiling = i32::MAX);
                }
            }
        }
        let skills = (0..world.things.len() as u32).filter_map(|id| world.item(id)?.skill);
        let always = [
            world::HEALTH,
            world::MANA,
            world::MAX_HEALTH,
            world::MAX_MANA,
            world::STRENGTH,
            world::AGILITY,
        ];
        skills.chain(always).for_each(|number| found.raise(number, i32::MAX));
        found
    }

    fn raise(&mut self, number: NumberId, value: i32) {
        let ceiling = self.ceilings.entry(number).or_insert(value);
        *ceiling = value.max(*ceiling);
    }

    /// Parting with something, or taking up a worse weapon, can only help if a rule cares.
    fn is_worth_trying(&self, act: &Act, view: View) -> bool {
        let Some(thing) = act.thing().filter(|thing| !self.things.contains(thing)) else {
            return true;
        };
        let weapon = |id| view.world.item(id).map(|item| (item.damage, item.skill));
        match (act.verb, weapon(thing), view.wielded().and_then(weapon)) {
            (Verb::Wield, Some(new), Some(old)) => {
                new.0 > old.0 || (new.1 != old.1 && new.1.is_some())
            }
            (verb, ..) => !matches!(verb, Verb::Drop | Verb::Remove),
        }
    }

    fn facts<'a>(&'a self, state: &'a State) -> impl Iterator<Item = (Fact, i32)> + 'a {
        state.facts.iter().filter_map(|(&fact, &value)| match fact {
            Fact::Number(number) => Some((fact, value.min(*self.ceilings.get(&number)?))),
            _ => Some((fact, value)),
        })
    }

    fn key(&self, state: &State, throw: Option<i32>) -> Vec<(Fact, i32)> {
        self.facts(state).chain(throw.map(|throw| (Fact::Ending, throw))).collect()
    }

    fn progress(&self, state: &State) -> i32 {
        let worth = |(fact, value)| match fact {
            Fact::Room | Fact::Number(world::TURNS | world::MANA | world::HEALTH) => 0,
            Fact::Place(_) if value >= 0 => 0,
            Fact::Worn(_) => value,
            Fact::Count(_) => i32::min(value, 1000),
            Fact::Number(_) | Fact::Wielded => 1,
            _ => 20,
        };
        self.facts(state).map(worth).sum()
    }
}

/// Leaves out whatever stretches the win does not need.
fn shortened(game: &Adventure, mut commands: Vec<String>) -> Vec<String> {
    let wins = |before: &[String], after: &[String]| {
        let mut game = game.clone();
        before.iter().chain(after).all(|command| game.perform(command).ok)
            && game.status() == Status::Won
    };
    for length in
        [1, 2, 4, 2, 1].into_iter().filter(|_| commands.len() <= MAX_SHORTENED).collect::<Vec<_>>()
    {
        for start in (0..commands.len()).rev() {
            if start + length <= commands.len()
                && wins(&commands[..start], &commands[start + length..])
            {
                commands.drain(start..start + length);
            }
        }
    }
    commands
}
