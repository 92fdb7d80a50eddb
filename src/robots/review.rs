//! Advice and judgement: solutions, hints, danger, par, stars, and where a game went wrong.

use super::action::Action;
use super::game::Game;
use super::solve::{self, Budget};
use crate::Status;
use crate::error::Result;
use crate::grid::Cell;

/// A win this many moves over par still earns two stars.
const TWO_STAR_MARGIN: u32 = 2;

impl Game {
    /// A shortest list of actions that clears the board, or `None` when there is none.
    ///
    /// # Errors
    /// [`crate::Error::SearchLimit`] when the budget ends first.
    pub fn solve(&self, budget: &mut Budget) -> Result<Option<Vec<Action>>> {
        match self.status() {
            Status::Playing => solve::shortest_win(self.board(), budget),
            Status::Won => Ok(Some(Vec::new())),
            Status::Lost => Ok(None),
        }
    }

    /// The best next action, or `None` when the game is over or cannot be won.
    pub fn hint(&self, budget: &mut Budget) -> Result<Option<Action>> {
        Ok(self.solve(budget)?.and_then(|actions| actions.first().copied()))
    }

    /// The cells where the player would die if this turn's move ended there.
    pub fn dangerous_cells(&self) -> Vec<Cell> {
        let board = self.board();
        let reach = board.robots().flat_map(|robot| board.size.around(robot, 1));
        let mut cells: Vec<_> = reach.chain(board.transformers()).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The length of the shortest win from the first board, if a quick search finds one.
    pub fn par(&self) -> Option<u32> {
        *self.par.get_or_init(|| {
            let win = solve::shortest_win(&self.start().board, &mut Budget::new(Budget::QUICK));
            win.ok().flatten().map(|actions| actions.len() as u32)
        })
    }

    /// Three stars for a win at par without help, two for one near par, one for any other.
    pub fn stars(&self) -> u8 {
        if self.status() != Status::Won {
            return 0;
        }
        match self.par().map(|par| self.moves() - par) {
            Some(0) if !self.helped => 3,
            Some(0..=TWO_STAR_MARGIN) => 2,
            _ => 1,
        }
    }

    /// How many moves had been played when a win was last possible: the next one threw it away.
    ///
    /// `None` when the game can still be won, never could be, or is too large to tell quickly.
    pub fn turning_point(&self) -> Option<u32> {
        let mut budget = Budget::new(Budget::QUICK);
        for moment in self.past() {
            let winnable = match moment.state.status {
                Status::Playing => solve::is_winnable(&moment.state.board, &mut budget),
                status => Ok(status == Status::Won),
            };
            if winnable.ok()? {
                return Some(moment.moves).filter(|&moves| moves < self.moves());
            }
        }
        None
    }
}
