//! Advice and judgement: solutions, hints, danger, par, stars, and where a game went wrong.

use super::action::Action;
use super::bots;
use super::budget::Budget;
use super::game::Game;
use super::solve;
use crate::Status;
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::scores;

impl Game {
    /// Returns a shortest list of actions that clears the board, or `None` if there is none.
    ///
    /// # Errors
    /// [`Error::SearchLimit`] when the budget ends first.
    pub fn solve(&self, budget: &mut Budget) -> Result<Option<Vec<Action>>> {
        match self.status() {
            Status::Playing => solve::shortest_win(self.board(), &self.rules, budget),
            Status::Won => Ok(Some(Vec::new())),
            Status::Lost => Ok(None),
        }
    }

    /// Returns the best next action, or `None` if the game is over or cannot be won.
    ///
    /// Where the solver cannot settle the game, this is the expert bot's guess.
    pub fn hint(&self, budget: &mut Budget) -> Result<Option<Action>> {
        if !self.goes_on() {
            return Ok(None);
        }
        if !self.rules.levels {
            match self.solve(&mut budget.share(Budget::DEFAULT)) {
                Ok(Some(actions)) => return Ok(Some(actions[0])),
                Ok(None) if self.rules.is_puzzle() => return Ok(None),
                Ok(None) | Err(Error::SearchLimit) => {}
                Err(error) => return Err(error),
            }
        }
        bots::best_guess(self, &mut budget.share(u64::MAX)).map(Some)
    }

    /// Returns the cells where the player would die if this turn's move ended there.
    pub fn dangerous_cells(&self) -> Vec<Cell> {
        let (board, rules) = (self.board(), &self.rules);
        let mut cells = board.danger(rules);
        let targets = Action::WALKS.iter().filter_map(|&walk| board.target(rules, walk).ok());
        let pushes = targets.filter(|&cell| board.wrecks.contains(cell));
        pushes.filter(|&cell| board.is_deadly(rules, cell)).for_each(|cell| cells.insert(cell));
        cells.iter().collect()
    }

    /// Returns the length of the shortest win from the first board, if a quick search finds one.
    pub fn par(&self) -> Option<u32> {
        if self.rules.levels {
            return None;
        }
        *self.par.get_or_init(|| {
            let win = solve::shortest_win(
                &self.start().board,
                &self.rules,
                &mut Budget::new(Budget::QUICK),
            );
            win.ok().flatten().map(|actions| actions.len() as u32)
        })
    }

    /// True if a quick search proves that the first board cannot be won.
    pub fn is_unwinnable(&self) -> bool {
        let mut budget = Budget::new(Budget::QUICK);
        self.rules.is_puzzle()
            && self.par().is_none()
            && solve::is_winnable(&self.start().board, &self.rules, &mut budget) == Ok(false)
    }

    /// Rates the game: three stars for a win at par without help, two for a win near par, and one
    /// for any other win.
    pub fn stars(&self) -> u8 {
        if self.status() != Status::Won {
            return 0;
        }
        self.par().map_or(1, |par| scores::stars_for_win(self.now.moves, par, self.helped))
    }

    /// Returns how many moves had been played when a win was last possible. The move after those
    /// lost the game.
    ///
    /// Returns `None` if the game can still be won, never could be, is too large to judge quickly,
    /// or depends on chance.
    pub fn turning_point(&self) -> Option<u32> {
        if !self.rules.is_puzzle() {
            return None;
        }
        let mut budget = Budget::new(Budget::QUICK);
        for snapshot in self.past() {
            let winnable = match snapshot.state.status {
                Status::Playing => {
                    solve::is_winnable(&snapshot.state.board, &self.rules, &mut budget)
                }
                status => Ok(status == Status::Won),
            };
            if winnable.ok()? {
                return Some(self.earlier.len() as u32 + snapshot.moves)
                    .filter(|&moves| moves < self.moves());
            }
        }
        None
    }
}
