//! A breadth-first search for a shortest win. It can be paused, so that no front end freezes.

use std::hash::{Hash, Hasher};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::action::Action;
use super::board::Board;
use super::definition::Definition;
use super::rules::Rules;
use crate::Status;
use crate::error::Result;

/// The limit for a hint or a par, which a player waits for.
pub(super) const QUICK_LIMIT: u64 = 500_000;
/// Each turn costs 1 of the limit, and so does each this many bytes of a board that is kept.
const BYTES_IN_A_POSITION: usize = 256;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// These rounds win.
    Win(Vec<Action>),
    /// Every position has been looked at, and none wins.
    NoWin,
    /// No win is certain, but some turns depend on chance, and might lead to one.
    OnlyByChance,
    Limit,
}

impl Found {
    /// Returns the number of rounds in the win, if there is one.
    pub fn length(&self) -> Option<u32> {
        if let Self::Win(rounds) = self { Some(rounds.len() as u32) } else { None }
    }
}

/// A board that equals any other that looks the same.
struct Position(Board);

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.0.looks_like(&other.0)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

/// A position and an action, by their indexes.
#[derive(Clone, Copy, Default)]
struct Edge {
    position: usize,
    action: usize,
}

pub struct Search {
    /// Each position in the order in which it was found, with the edge that led to it.
    positions: IndexMap<Position, Edge, FxBuildHasher>,
    actions: Vec<Action>,
    next: Edge,
    budget: u64,
    /// False if turns that draw on chance are dead ends.
    follows_chance: bool,
    has_met_chance: bool,
}

impl Search {
    /// Starts a search for a win that is certain, because none of its turns draws on chance.
    pub fn for_certain_win(definition: &Definition, board: &Board, limit: u64) -> Self {
        // With the real generator, even an error or a refusal could give the future away.
        let start = Position(board.with_imagined_future(0));
        Self {
            positions: [(start, Edge::default())].into_iter().collect(),
            actions: definition.actions_on(board),
            next: Edge::default(),
            budget: limit,
            follows_chance: false,
            has_met_chance: false,
        }
    }

    pub fn for_par(definition: &Definition, board: &Board) -> Self {
        Self::for_certain_win(definition, board, QUICK_LIMIT)
    }

    /// Starts a search in which chance falls in one imagined way.
    pub(super) fn for_lucky_win(definition: &Definition, board: &Board, limit: u64) -> Self {
        Self { follows_chance: true, ..Self::for_certain_win(definition, board, limit) }
    }

    /// Searches until it ends, or until `should_pause` is true, and then it returns `None`.
    pub fn run(
        &mut self,
        rules: &mut Rules,
        should_pause: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Found>> {
        loop {
            if let Some(found) = self.try_next_edge(rules)? {
                return Ok(Some(found));
            }
            if should_pause() {
                return Ok(None);
            }
        }
    }

    fn try_next_edge(&mut self, rules: &mut Rules) -> Result<Option<Found>> {
        let edge = self.next;
        let Some((Position(board), _)) = self.positions.get_index(edge.position) else {
            return Ok(Some(if self.has_met_chance { Found::OnlyByChance } else { Found::NoWin }));
        };
        match board.status {
            Status::Won => return Ok(Some(Found::Win(Vec::new()))),
            Status::Lost => return Ok(Some(Found::NoWin)),
            Status::Playing if self.budget == 0 => return Ok(Some(Found::Limit)),
            Status::Playing => self.budget -= 1,
        }
        let trial = rules.try_round(board, &self.actions[edge.action])?;
        self.has_met_chance |= trial.has_drawn;
        match trial.after.filter(|_| self.follows_chance || !trial.has_drawn) {
            Some(after) if after.status == Status::Won => {
                return Ok(Some(Found::Win(self.rounds_in_hand())));
            }
            Some(after) if after.status == Status::Playing => self.keep(after, edge),
            _ => {}
        }
        self.next = if edge.action + 1 < self.actions.len() {
            Edge { action: edge.action + 1, ..edge }
        } else {
            Edge { position: edge.position + 1, action: 0 }
        };
        Ok(None)
    }

    fn keep(&mut self, board: Board, edge: Edge) {
        let (cost, count) = (1 + board.bytes() / BYTES_IN_A_POSITION, self.positions.len());
        self.positions.entry(Position(board)).or_insert(edge);
        if self.positions.len() > count {
            self.budget = self.budget.saturating_sub(cost as u64);
        }
    }

    /// Returns the rounds that the search is trying. After an error, they are those that raise it.
    pub fn rounds_in_hand(&self) -> Vec<Action> {
        let mut rounds = self.rounds_to(self.next.position);
        rounds.push(self.actions[self.next.action].clone());
        rounds
    }

    fn rounds_to(&self, mut position: usize) -> Vec<Action> {
        let mut rounds = Vec::new();
        while position > 0 {
            let edge = self.positions[position];
            rounds.push(self.actions[edge.action].clone());
            position = edge.position;
        }
        rounds.reverse();
        rounds
    }

    pub(super) fn has_met_chance(&self) -> bool {
        self.has_met_chance
    }

    /// Returns the first action on the way to the best position found: the nearest with the highest
    /// score, or if no score is higher than now, the one that stays alive longest.
    pub(super) fn best_guess(&self) -> Option<Action> {
        let score = |index: &usize| {
            let (Position(board), _) = self.positions.get_index(*index)?;
            board.counters.score()
        };
        let nearest_best = (0..self.positions.len()).rev().max_by_key(score)?;
        let goal = if nearest_best > 0 { nearest_best } else { self.positions.len() - 1 };
        self.rounds_to(goal).into_iter().next()
    }
}
