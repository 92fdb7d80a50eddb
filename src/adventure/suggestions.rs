//! Sorting the commands that make sense now by what they are about.

use rustc_hash::FxHashSet;

use super::game::Adventure;
use super::language::Verb;
use super::state::View;
use super::turn::Act;
use super::world::{Condition, Kind, Rule, Test, ThingId};
use crate::Status;

/// Each of [`Adventure::commands`] is in one of these.
#[derive(Clone, Debug, Default)]
pub struct Suggestions {
    /// The commands for this room's exits, things and rules, even those that use a carried thing.
    pub here: Vec<String>,
    /// The commands that need no thing and no place, such as "wait".
    pub anywhere: Vec<String>,
    /// The commands that are about nothing but the player's own items and spells.
    pub carried: Vec<String>,
}

impl Adventure {
    pub fn suggestions(&self) -> Suggestions {
        if self.status() != Status::Playing {
            return Suggestions { anywhere: self.commands(), ..Suggestions::default() };
        }
        let (view, mut sorted) = (self.view(), Suggestions::default());
        let of_local_rules = view.commands_of_local_rules();
        let mut offers = view.offers(false);
        // Everything can be examined, so those commands say the least about a room.
        offers.sort_by_key(|(act, _)| act.verb == Verb::Examine);
        for (act, command) in offers {
            let list = if of_local_rules.contains(&command) {
                &mut sorted.here
            } else if act.noun.is_none() {
                &mut sorted.anywhere
            } else if view.is_only_about_belongings(&act) {
                &mut sorted.carried
            } else {
                &mut sorted.here
            };
            list.push(command);
        }
        sorted
    }
}

impl View<'_> {
    /// Returns the commands of the rules that apply because of where the player is. Secret rules
    /// are left out, or the place of a button would give them away.
    fn commands_of_local_rules(self) -> FxHashSet<String> {
        let needs_this_place = |condition: &Condition| match condition.test {
            Test::In(room) => room == self.room(),
            Test::Here(thing) => self.is_here(thing) && !self.has(thing),
            _ => false,
        };
        let is_local =
            |rule: &Rule| rule.room.is_some() || rule.conditions.iter().any(needs_this_place);
        let things = self.in_reach();
        self.candidate_rules(things.iter().copied())
            .into_iter()
            .filter(|(_, rule)| !rule.is_secret && is_local(rule))
            .filter_map(|(_, rule)| self.available_offer_for_rule(rule, &things))
            .map(|(_, command)| command)
            .collect()
    }

    fn is_only_about_belongings(self, act: &Act) -> bool {
        let is_own = |thing: ThingId| match &self.world.thing(thing).kind {
            // A spell that does damage is aimed at a monster in the room.
            Kind::Spell(spell) => act.verb != Verb::Cast || spell.damage == 0,
            _ => self.has(thing),
        };
        act.thing().is_some_and(is_own) && act.second.is_none_or(is_own)
    }
}
