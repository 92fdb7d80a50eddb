//! The exact solver: a search through every position that the player can reach alive.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::action::Action;
use super::board::Board;
use crate::error::{Error, Result};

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
    /// The most that a user can ask for: about 8 GB.
    pub const MAX: u32 = 50_000_000;
    const POLL_INTERVAL: u64 = 20_000;

    /// A budget of about `positions` positions; crowded ones count as several.
    pub fn new(positions: u64) -> Self {
        Self { left: positions, until_next_poll: Self::POLL_INTERVAL, interrupted: None }
    }

    /// Asks `interrupted` every few milliseconds whether to give up.
    pub fn interruptible<'a>(self, interrupted: &'a mut dyn FnMut() -> bool) -> Budget<'a> {
        Budget {
            left: self.left,
            until_next_poll: self.until_next_poll,
            interrupted: Some(interrupted),
        }
    }

    /// Pays for looking at `board`, in proportion to the time and memory that it takes.
    pub(super) fn spend_on(&mut self, board: &Board) -> Result<()> {
        let cost = 1 + board.robots.len() as u64 / 13;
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
pub(super) fn shortest_win(board: &Board, budget: &mut Budget) -> Result<Option<Vec<Action>>> {
    // Positions are numbered as they are found, so counting up goes breadth first.
    let mut search = Search::new(board);
    let mut next = 0;
    while next < search.seen.len() {
        if let Some(last) = search.expand(next, budget)? {
            return Ok(Some(search.path(next, last)));
        }
        next += 1;
    }
    Ok(None)
}

/// Whether a live board can be cleared. Going deep first finds some win much sooner.
pub(super) fn is_winnable(board: &Board, budget: &mut Budget) -> Result<bool> {
    let mut search = Search::new(board);
    let mut stack = vec![0];
    while let Some(next) = stack.pop() {
        let known = search.seen.len();
        if search.expand(next, budget)?.is_some() {
            return Ok(true);
        }
        stack.extend(known..search.seen.len());
    }
    Ok(false)
}

struct Search {
    seen: IndexSet<Board, FxBuildHasher>,
    /// For each position but the first: the position it was reached from, and by what action.
    links: Vec<(u32, Action)>,
}

impl Search {
    fn new(start: &Board) -> Self {
        let mut seen = IndexSet::with_capacity_and_hasher(256, FxBuildHasher);
        seen.insert(start.clone());
        Self { seen, links: Vec::new() }
    }

    /// Adds the positions that follow number `index`. Returns an action that wins from it, if any.
    fn expand(&mut self, index: usize, budget: &mut Budget) -> Result<Option<Action>> {
        let board = self.seen[index].clone();
        budget.spend_on(&board)?;
        for (action, next) in board.survivable_steps() {
            if next.robots.is_empty() {
                return Ok(Some(action));
            }
            if let (found, true) = self.seen.insert_full(next) {
                budget.spend_on(&self.seen[found])?;
                self.links.push((index as u32, action));
            }
        }
        Ok(None)
    }

    /// The actions that lead to position `index`, and then `last`.
    fn path(&self, mut index: usize, last: Action) -> Vec<Action> {
        let mut actions = vec![last];
        while index > 0 {
            let (parent, action) = self.links[index - 1];
            actions.push(action);
            index = parent as usize;
        }
        actions.reverse();
        actions
    }
}

impl Board {
    /// Each step that the player survives, with the board that it leads to.
    pub(super) fn survivable_steps(&self) -> impl Iterator<Item = (Action, Self)> {
        Action::ALL[..8].iter().filter_map(move |&action| {
            let target = self.target(action).ok().filter(|&cell| !self.is_deadly(cell))?;
            let mut next = self.clone();
            next.play(target, &mut ());
            Some((action, next))
        })
    }
}
