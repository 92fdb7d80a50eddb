//! Which move the player is about to make.

use super::board::step_toward;
use crate::robots::{Action, Game};
use crate::session::command::Target;

#[derive(Default)]
pub struct Aim {
    /// What the mouse is over. A move does not change this, so the next preview shows at once.
    pub pointed: Option<Target>,
    /// A move that has been asked for once, and only shown.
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

/// The step that best points at a cell, and whether the cell lies further than that.
pub fn toward(game: &Game, x: i64, y: i64) -> (Action, bool) {
    let player = game.board().player();
    let offset = (x.saturating_sub(player.x.into()), y.saturating_sub(player.y.into()));
    let step = step_toward(offset.0, offset.1);
    (Action::from_offset(step.0, step.1).unwrap_or(Action::Stay), step != offset)
}
