//! Which move the player is about to make.

use super::board::step_toward;
use crate::robots::{Action, Game};
use crate::session::command::Target;

#[derive(Default)]
pub struct Aim {
    /// What the mouse is over. A move does not change this, so the next preview shows at once.
    pub pointed: Option<Target>,
    /// With "Show a move first", this is the move that has been pressed once and is being
    /// previewed.
    pub tapped: Option<Action>,
}

impl Aim {
    pub fn action(&self, game: &Game) -> Option<Action> {
        self.tapped.or_else(|| match self.pointed.as_ref()? {
            Target::Cell(x, y) => Some(toward(game, *x, *y).0),
            Target::Control(id) => Action::named(id).ok(),
        })
    }
}

/// Returns the step that best points at a cell, and true if the cell is more than that step away.
pub fn toward(game: &Game, x: i64, y: i64) -> (Action, bool) {
    let player = game.board().player();
    let offset = (x.saturating_sub(player.x.into()), y.saturating_sub(player.y.into()));
    let step = step_toward(offset.0, offset.1);
    (Action::from_offset(step.0, step.1).unwrap_or(Action::Stay), step != offset)
}
