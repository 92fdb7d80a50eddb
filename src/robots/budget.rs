//! How much searching a call may do.

use super::board::Board;
use crate::error::{Error, Result, check_range};

/// For every this many robots on a board, looking at it costs one more position of the budget.
pub(super) const ROBOTS_IN_A_POSITION: usize = 13;

/// How much searching a call may do, and how its host can stop it early.
pub struct Budget<'a> {
    left: u64,
    until_next_poll: u64,
    interrupted: Option<&'a mut dyn FnMut() -> bool>,
}

impl Budget<'_> {
    /// The default budget, which allows about two seconds and 300 MB.
    pub const DEFAULT: u64 = 2_000_000;
    /// A budget for a search that a player waits for between two moves.
    pub const QUICK: u64 = 200_000;
    /// The most that a user can ask for: about 8 GB, or 2 GB of the 4 that wasm can address.
    const MAX: u32 = if cfg!(target_pointer_width = "64") { 50_000_000 } else { 8_000_000 };
    const POLL_INTERVAL: u64 = 20_000;

    /// Creates a budget of about `positions` positions. A crowded position counts as several.
    pub fn new(positions: u64) -> Self {
        Self { left: positions, until_next_poll: Self::POLL_INTERVAL, interrupted: None }
    }

    /// Validates a user's `limit`, and returns it or else the default.
    pub fn checked(limit: Option<i64>) -> Result<u64> {
        limit.map_or(Ok(Self::DEFAULT), |limit| {
            Ok(check_range("limit", limit, 1..=Self::MAX)?.into())
        })
    }

    /// Asks `interrupted` every few milliseconds whether to give up.
    pub fn interruptible<'a>(self, interrupted: &'a mut dyn FnMut() -> bool) -> Budget<'a> {
        Budget {
            left: self.left,
            until_next_poll: self.until_next_poll,
            interrupted: Some(interrupted),
        }
    }

    /// Returns a separate budget of `positions`, which the same host can interrupt. Spending it
    /// does not reduce this one.
    pub(super) fn share(&mut self, positions: u64) -> Budget<'_> {
        match &mut self.interrupted {
            Some(interrupted) => Budget::new(positions).interruptible(&mut **interrupted),
            None => Budget::new(positions),
        }
    }

    /// Pays for looking at `board`, in proportion to the time and memory that it takes.
    pub(super) fn spend_on(&mut self, board: &Board) -> Result<()> {
        let [wrecks, mines] = board.changeable_bit_sets();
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
