//! The exact solver: a search through every position that the player can reach alive,
//! without a teleport.

use indexmap::IndexMap;
use indexmap::map::RawEntryApiV1;
use indexmap::map::raw_entry_v1::RawEntryMut;
use rustc_hash::FxBuildHasher;

use super::action::Action;
use super::board::Board;
use super::plain_search::PlainSearch;
use super::rules::Rules;
use crate::error::{Error, Result, within};

/// A board with this many more robots costs a budget as much as another position.
pub(super) const ROBOTS_IN_A_POSITION: usize = 13;

/// How much searching a call may do, and how its host can stop it early.
pub struct Budget<'a> {
    left: u64,
    until_next_poll: u64,
    interrupted: Option<&'a mut dyn FnMut() -> bool>,
}

impl Budget<'_> {
    /// About two seconds and 300 MB.
    pub const DEFAULT: u64 = 2_000_000;
    /// For a search that someone is waiting on between two moves.
    pub const QUICK: u64 = 200_000;
    /// The most that a user can ask for: about 8 GB, or 2 GB of the 4 that wasm can address.
    const MAX: u32 = if cfg!(target_pointer_width = "64") { 50_000_000 } else { 8_000_000 };
    const POLL_INTERVAL: u64 = 20_000;

    /// A budget of about `positions` positions; crowded ones count as several.
    pub fn new(positions: u64) -> Self {
        Self { left: positions, until_next_poll: Self::POLL_INTERVAL, interrupted: None }
    }

    /// The positions for a user's `limit`, if one was given.
    pub fn checked(limit: Option<i64>) -> Result<u64> {
        limit.map_or(Ok(Self::DEFAULT), |limit| Ok(within("limit", limit, 1..=Self::MAX)?.into()))
    }

    /// Asks `interrupted` every few milliseconds whether to give up.
    pub fn interruptible<'a>(self, interrupted: &'a mut dyn FnMut() -> bool) -> Budget<'a> {
        Budget {
            left: self.left,
            until_next_poll: self.until_next_poll,
            interrupted: Some(interrupted),
        }
    }

    /// A separate budget of `positions`, which the same host can interrupt.
    pub(super) fn share(&mut self, positions: u64) -> Budget<'_> {
        match &mut self.interrupted {
            Some(interrupted) => Budget::new(positions).interruptible(&mut **interrupted),
            None => Budget::new(positions),
        }
    }

    /// Pays for looking at `board`, in proportion to the time and memory that it takes.
    pub(super) fn spend_on(&mut self, board: &Board) -> Result<()> {
        let [wrecks, mines] = board.changing_words();
        self.spend(
            (1 + board.robots.len() / ROBOTS_IN_A_POSITION + (wrecks.len() + mines.len()) / 32)
                as u64,
        )
    }

    /// Pays for work that takes as long as looking at `cost` positions.
    #[inline]
    pub(super) fn spend(&mut self, cost: u64) -> Result<()> {
        self.left = self.left.checked_sub(cost).ok_or(Error::SearchLimit)?;
        self.until_next_poll = self.until_next_poll.saturating_sub(cost);
        if self.until_next_poll == 0 {
            self.until_next_poll = Self::POLL_INTERVAL;
            if self.interrupted.as_mut().is_some_and(|interrupted| interrupted()) {
                return Err(Error::Interrupted);
            }
        }
        Ok(())
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new(Self::DEFAULT)
    }
}

/// A shortest list of actions that clears a live board, or `None` when there is none.
pub(super) fn shortest_win(
    board: &Board,
    rules: &Rules,
    budget: &mut Budget,
) -> Result<Option<Vec<Action>>> {
    match PlainSearch::new(board, rules) {
        Some(mut search) => search.breadth_first(&mut 0, budget),
        None => Search::new(board, rules).go_on(budget),
    }
}

/// Whether a live board can be cleared.
pub(super) fn is_winnable(board: &Board, rules: &Rules, budget: &mut Budget) -> Result<bool> {
    match PlainSearch::new(board, rules) {
        Some(mut search) => search.depth_first(budget),
        None => Search::new(board, rules).depth_first(budget),
    }
}

/// The positions that a search has found, numbered as they came. The first is its start.
pub(super) trait Positions {
    fn count(&self) -> usize;

    /// The position from which number `index` was first reached, and by what action.
    fn reached_from(&self, index: usize) -> (usize, Action);

    /// Adds the positions that follow number `index`. Returns an action that wins from it, if any.
    fn expand(&mut self, index: usize, budget: &mut Budget) -> Result<Option<Action>>;

    /// A shortest win. `done` counts the positions that have been expanded.
    fn breadth_first(
        &mut self,
        done: &mut usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Action>>> {
        while *done < self.count() {
            if let Some(last) = self.expand(*done, budget)? {
                let link =
                    |&(index, _): &(usize, Action)| (index > 0).then(|| self.reached_from(index));
                let backwards = std::iter::successors(Some((*done, last)), link);
                let mut actions: Vec<_> = backwards.map(|(_, action)| action).collect();
                actions.reverse();
                return Ok(Some(actions));
            }
            *done += 1;
        }
        Ok(None)
    }

    /// Whether there is a win. Going deep first finds one much sooner.
    fn depth_first(&mut self, budget: &mut Budget) -> Result<bool> {
        let mut stack = vec![0];
        while let Some(next) = stack.pop() {
            let known = self.count();
            if self.expand(next, budget)?.is_some() {
                return Ok(true);
            }
            stack.extend(known..self.count());
        }
        Ok(false)
    }
}

/// A search that can be taken up again after its budget has run out.
pub struct Search {
    rules: Rules,
    /// How many positions `go_on` has expanded.
    done: usize,
    /// Each position, with the number of the one that it was reached from, and by what action.
    seen: IndexMap<Board, (u32, Action), FxBuildHasher>,
    /// Where moves are tried out, since most lead to a position that is already known.
    trial: Board,
}

impl Search {
    pub fn new(start: &Board, rules: &Rules) -> Self {
        let mut seen = IndexMap::with_capacity_and_hasher(512, FxBuildHasher);
        seen.insert(start.clone(), (0, Action::Stay));
        Self { rules: *rules, done: 0, seen, trial: start.clone() }
    }

    /// Looks further for a shortest win.
    pub fn go_on(&mut self, budget: &mut Budget) -> Result<Option<Vec<Action>>> {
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
            trial.go_back_to(&board);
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
