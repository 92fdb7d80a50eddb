//! The arrays that a batch writes to. The host owns them, and each runs game after game.

use super::setup::Setup;

/// What the players see.
pub struct Views<'a> {
    /// Each board's cells.
    pub observations: &'a mut [u8],
    /// For each game and action, 1 if it would not be refused.
    pub masks: &'a mut [i8],
}

pub struct Outputs<'a> {
    pub views: Views<'a>,
    /// The games as the step left them, before any was dealt again.
    pub final_views: Option<Views<'a>>,
    pub outcomes: Outcomes<'a>,
}

pub struct Outcomes<'a> {
    pub rewards: &'a mut [f64],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
}

fn take<'a, T>(slice: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    slice.split_off_mut(..count).expect("the host sizes the arrays for the batch")
}

impl<'a> Views<'a> {
    /// Splits off the first `games`.
    pub(super) fn take(&mut self, games: usize, setup: &Setup) -> Self {
        Self {
            observations: take(&mut self.observations, games * setup.cells),
            masks: take(&mut self.masks, games * setup.actions.len()),
        }
    }
}

impl<'a> Outputs<'a> {
    /// Splits off the first `games`.
    pub(super) fn take(&mut self, games: usize, setup: &Setup) -> Self {
        Self {
            views: self.views.take(games, setup),
            final_views: self.final_views.as_mut().map(|views| views.take(games, setup)),
            outcomes: self.outcomes.take(games),
        }
    }
}

impl Outcomes<'_> {
    /// Splits off the first `games`.
    pub(super) fn take(&mut self, games: usize) -> Self {
        Self {
            rewards: take(&mut self.rewards, games),
            terminated: take(&mut self.terminated, games),
            truncated: take(&mut self.truncated, games),
        }
    }
}
