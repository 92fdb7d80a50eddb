//! The exact solver: a search through every position that the player can reach alive,
//! without a teleport.

use indexmap::IndexMap;
use indexmap::map::RawEntryApiV1;
use indexmap::map::raw_entry_v1::RawEntryMut;
use rustc_hash::FxBuildHasher;

use super::action::Action;
use super::board::Board;
use super::budget::Budget;
use super::plain_search::PlainSearch;
use super::rules::Rules;
use super::search_order::Positions;
use crate::error::Result;

/// Returns a shortest list of actions that clears a board, or `None` if there is none. The game
/// must not be over.
pub(super) fn shortest_win(
    board: &Board,
    rules: &Rules,
    budget: &mut Budget,
) -> Result<Option<Vec<Action>>> {
    match PlainSearch::new(board, rules) {
        Some(mut search) => search.breadth_first(&mut 0, budget),
        None => Search::new(board, rules).resume(budget),
    }
}

/// Returns true if a board can be cleared. The game must not be over.
pub(super) fn is_winnable(board: &Board, rules: &Rules, budget: &mut Budget) -> Result<bool> {
    match PlainSearch::new(board, rules) {
        Some(mut search) => search.depth_first(budget),
        None => Search::new(board, rules).depth_first(budget),
    }
}

/// A search that can be taken up again after its budget has run out.
pub struct Search {
    rules: Rules,
    /// How many positions `resume` has expanded.
    done: usize,
    /// Each position, with the number of the one that it was reached from, and by what action.
    seen: IndexMap<Board, (u32, Action), FxBuildHasher>,
    /// A scratch board for trying moves. Most lead to a known position, so this saves making a copy
    /// for each.
    trial: Board,
}

impl Search {
    pub fn new(start: &Board, rules: &Rules) -> Self {
        let mut seen = IndexMap::with_capacity_and_hasher(512, FxBuildHasher);
        seen.insert(start.clone(), (0, Action::Stay));
        Self { rules: *rules, done: 0, seen, trial: start.clone() }
    }

    /// Starts or resumes the search for a shortest win.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Option<Vec<Action>>> {
        let mut done = self.done;
        let win = self.breadth_first(&mut done, budget);
        self.done = done;
        win
    }
}

impl Positions for Search {
    fn count(&self) -> usize {
        self.seen.len()
    }

    fn reached_from(&self, index: usize) -> (usize, Action) {
        (self.seen[index].0 as usize, self.seen[index].1)
    }

    fn expand(&mut self, index: usize, budget: &mut Budget) -> Result<Option<Action>> {
        let board = self.seen.keys()[index].clone();
        budget.spend_on(&board)?;
        if let Some(after) = self.rules.wait.then(|| board.after_safe_wait(&self.rules)).flatten() {
            if after.robots.is_empty() {
                return Ok(Some(Action::Wait));
            }
            // The robots that are left are stuck, and the game goes on.
            budget.spend_on(&after)?;
            self.seen.entry(after).or_insert((index as u32, Action::Wait));
        }
        let kind = board.chase_kind(&self.rules);
        for (action, target) in board.safe_steps(&self.rules) {
            let trial = &mut self.trial;
            trial.reset_to(&board);
            trial.walk_safely(kind, &self.rules, target);
            if trial.robots.is_empty() {
                return Ok(Some(action));
            }
            if let RawEntryMut::Vacant(entry) = self.seen.raw_entry_mut_v1().from_key(trial) {
                budget.spend_on(trial)?;
                entry.insert(trial.clone(), (index as u32, action));
            }
        }
        Ok(None)
    }
}
