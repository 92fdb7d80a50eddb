//! Listing everything that a player can do to change a game, which is more than its buttons offer.

use std::cell::Cell;

use crate::adventure::language::Verb;
use crate::adventure::offers::Offer;
use crate::adventure::state::{State, View};
use crate::adventure::turn::{Act, Turn};
use crate::adventure::world::{Noun, Rule, ThingId};

impl View<'_> {
    /// Returns the possible moves, and true if the list depended on dice, as an exit's condition
    /// may.
    pub fn moves(self) -> (Vec<Offer>, bool) {
        let (near, has_rolled) = (self.in_reach(), Cell::new(false));
        let mut moves = View { has_rolled: Some(&has_rolled), ..self }.offers(true);
        let rules = self.candidate_rules(near.iter().copied());
        for (_, rule) in rules.into_iter().filter(|(_, it)| it.is_once || !it.effects.is_empty()) {
            for act in rule.verbs.iter().flat_map(|&verb| self.acts_for(rule, verb, &near)) {
                if moves.iter().all(|(known, _)| *known != act) {
                    moves.push(self.offer(act));
                }
            }
        }
        (moves, has_rolled.get())
    }

    /// Returns the acts that would fire `rule` through one of its verbs.
    fn acts_for(self, rule: &Rule, verb: Verb, near: &[ThingId]) -> Vec<Act> {
        let nouns: Vec<_> = match (verb, rule.noun) {
            _ if verb.is_meta() || rule.second.is_some_and(|it| !near.contains(&it)) => Vec::new(),
            (Verb::Any | Verb::Turn, _) => Vec::new(),
            (_, Some(noun)) => vec![Some(noun)],
            (Verb::Go | Verb::Blocked, None) => {
                self.ways_of_world().map(|way| Some(Noun::Way(way))).collect()
            }
            _ if verb.needs_noun() => near.iter().map(|&id| Some(Noun::Thing(id))).collect(),
            _ => vec![None],
        };
        let verb = if verb == Verb::Blocked { Verb::Go } else { verb };
        nouns.into_iter().map(|noun| Act { second: rule.second, ..Act::new(verb, noun) }).collect()
    }

    /// Returns the state after `act`, and true if dice played a part in it.
    pub fn after(self, act: Act) -> (State, bool) {
        let mut next = self.state.clone();
        let mut turn = Turn::new(self.world, &mut next, self.seed);
        turn.play(&[act]);
        let has_rolled = turn.has_rolled.get();
        (next, has_rolled)
    }

    /// Returns how much of a search's budget it costs to try one move from this state.
    pub fn cost_of_move(self) -> u64 {
        10 + self.state.facts.len() as u64
    }
}
