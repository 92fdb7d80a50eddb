//! Which differences between states matter, and which moves are worth a search's time.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::adventure::language::Verb;
use crate::adventure::state::{State, View};
use crate::adventure::turn::Act;
use crate::adventure::world::{self, Effect, Fact, Kind, NumberId, Test, ThingId, World};

/// How many different throws of the dice are tried from one state.
const THROWS: i32 = 8;

/// Identifies a state in a search. Two states share a key only if they will play alike.
pub type StateKey = Vec<(Fact, i32)>;

/// The rooms, things and numbers that the world's conditions test. States that differ only in other
/// ways count as the same.
#[derive(Default)]
pub struct Relevance {
    rooms: FxHashSet<u32>,
    things: FxHashSet<ThingId>,
    /// The things whose loss could make the game unwinnable, such as keys, lights and gifts.
    needed: FxHashSet<ThingId>,
    /// For each number that matters, the value above which no condition can tell the difference.
    ceilings: FxHashMap<NumberId, i32>,
}

impl Relevance {
    pub fn of(world: &World) -> Self {
        let mut found = Self::default();
        for condition in world.conditions() {
            match condition.test {
                Test::Visited(room) => drop(found.rooms.insert(room)),
                Test::At(thing, _)
                | Test::Has(thing)
                | Test::Shut(thing, _)
                | Test::Here(thing)
                | Test::Wearing(thing)
                | Test::Wielding(thing) => drop(found.things.insert(thing)),
                Test::Compare(number, _, value) => found.raise_ceiling(number, value + 1),
                Test::Roll(number, _) => found.raise_ceiling(number, i32::MAX),
                Test::Dark => found.things.extend(
                    (0..world.things.len() as u32)
                        .filter(|&id| world.item(id).is_some_and(|item| item.light.is_some())),
                ),
                Test::Dead(_) | Test::In(_) => {}
            }
        }
        for rule in &world.rules {
            found.things.extend(rule.thing().into_iter().chain(rule.second));
            for effect in &rule.effects {
                // A number that can fall must be known exactly.
                if let Effect::Add(number, ..0) = effect {
                    found.ceilings.entry(*number).and_modify(|ceiling| *ceiling = i32::MAX);
                }
            }
        }
        found.rooms.extend((0..).zip(&world.rooms).filter(|(_, it)| it.points != 0).map(|it| it.0));
        let skills = (0..world.things.len() as u32).filter_map(|id| world.item(id)?.skill);
        let always = [
            world::HEALTH,
            world::MANA,
            world::MAX_HEALTH,
            world::MAX_MANA,
            world::STRENGTH,
            world::AGILITY,
        ];
        skills.chain(always).for_each(|number| found.raise_ceiling(number, i32::MAX));
        let exits = world.rooms.iter().flat_map(|room| room.exits.iter().flatten());
        found.needed.extend(exits.filter_map(|exit| exit.key).chain(found.things.iter().copied()));
        for (id, thing) in (0..).zip(&world.things) {
            match &thing.kind {
                Kind::Character(character) => found.needed.extend(character.wants),
                Kind::Item(item) => {
                    found.needed.extend(item.light.is_some().then_some(id));
                    found.needed.extend(item.holder.as_ref().and_then(|holder| holder.key));
                }
                _ => {}
            }
        }
        found
    }

    fn raise_ceiling(&mut self, number: NumberId, value: i32) {
        let ceiling = self.ceilings.entry(number).or_insert(value);
        *ceiling = value.max(*ceiling);
    }

    /// Returns false for an act that cannot bring a win nearer. Dropping something or wielding a
    /// worse weapon helps only if a rule depends on it.
    pub fn can_help(&self, act: &Act, view: View) -> bool {
        let has_a_rule = || {
            view.candidate_rules(act.thing())
                .iter()
                .any(|(_, rule)| rule.verbs.contains(&act.verb) && !rule.effects.is_empty())
        };
        let Some(thing) = act.thing().filter(|&it| !is_or_contains_any(view, it, &self.things))
        else {
            return true;
        };
        let weapon = |id| view.world.item(id).map(|item| (item.damage, item.skill));
        match (act.verb, weapon(thing), view.wielded().and_then(weapon)) {
            (Verb::Wield, Some(new), Some(old)) => {
                new.0 > old.0 || (new.1 != old.1 && new.1.is_some()) || has_a_rule()
            }
            (verb, ..) => !matches!(verb, Verb::Drop | Verb::Remove | Verb::Close) || has_a_rule(),
        }
    }

    /// Returns true if the act drops something that may be needed, or shuts it away.
    pub fn can_harm(&self, act: &Act, view: View) -> bool {
        matches!(act.verb, Verb::Drop | Verb::Close)
            && act.thing().is_some_and(|thing| is_or_contains_any(view, thing, &self.needed))
    }

    fn facts<'a>(&'a self, state: &'a State) -> impl Iterator<Item = (Fact, i32)> + 'a {
        state.facts.iter().filter_map(|(&fact, &value)| match fact {
            Fact::Number(number) => Some((fact, value.min(*self.ceilings.get(&number)?))),
            Fact::Visited(room) => self.rooms.contains(&room).then_some((fact, value)),
            _ => Some((fact, value)),
        })
    }

    pub fn key(&self, view: View, has_rolled: bool) -> StateKey {
        let throw = has_rolled.then(|| (Fact::Ending, view.number(world::TURNS) % THROWS));
        self.facts(view.state).chain(throw).collect()
    }

    /// Estimates how much the player has achieved, so that the search can try promising states
    /// first.
    pub fn progress(&self, state: &State) -> i32 {
        let worth = |(fact, value)| match fact {
            Fact::Room | Fact::Number(world::TURNS | world::MANA | world::HEALTH) => 0,
            Fact::Place(_) if value >= 0 || world::holder_at(value).is_some() => 0,
            Fact::Worn(_) => value,
            Fact::Count(_) => i32::min(value, 1000),
            Fact::Number(_) | Fact::Wielded => 1,
            _ => 20,
        };
        self.facts(state).map(worth).sum()
    }
}

/// Returns true if `thing` is one of `those`, or contains one, even behind a closed lid.
fn is_or_contains_any(view: View, thing: ThingId, those: &FxHashSet<ThingId>) -> bool {
    let is_inside =
        |&other: &ThingId| view.enclosing_places(other).any(|it| it == world::inside(thing));
    those.contains(&thing) || (view.world.holder(thing).is_some() && those.iter().any(is_inside))
}
