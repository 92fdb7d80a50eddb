//! Judging each legal move by the shortest win that begins with it.

use super::action::Action;
use super::budget::Budget;
use super::game::Game;
use super::solve;
use super::turn::Intent;
use crate::Status;
use crate::error::Result;

impl Game {
    /// Returns each legal action with the length of the shortest win that begins with it, if there
    /// is one. As in [`Game::solve`], a win may not use a teleport.
    ///
    /// # Errors
    /// When one of the searches passes `limit` positions.
    pub fn analyse(&self, limit: u64, budget: &mut Budget) -> Result<Vec<(Action, Option<u32>)>> {
        let (board, rules) = (self.board(), &self.rules);
        let judged = |action| {
            let after = match self.now.state.intent(rules, action) {
                Ok(Intent::GoTo(cell)) => Some(board.after_walk(rules, cell)),
                Ok(Intent::Wait) => board.after_safe_wait(rules),
                Ok(Intent::Teleport(_)) | Err(_) => None,
            };
            let rest = match after.as_ref().map(|after| (after, after.status())) {
                Some((_, Status::Won)) => Some(0),
                Some((after, Status::Playing)) => {
                    solve::shortest_win(after, rules, &mut budget.share(limit))?.map(|it| it.len())
                }
                _ => None,
            };
            Ok((action, rest.map(|moves| moves as u32 + 1)))
        };
        self.legal_moves().into_iter().map(judged).collect()
    }
}
