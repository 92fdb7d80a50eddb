//! All that the editor holds.

use super::judge::Judge;
use super::stroke::Stroke;
use super::surprise::{Order, Surprise};
use super::trial::Trial;
use super::workbook::Workbook;
use crate::grid::Cell;
use crate::robots::Piece;
use crate::session::screens::Screen;
use crate::session::view::Message;

/// What the editor's own screen shows, under any menu.
pub enum Activity {
    Drawing,
    Searching(Box<Surprise>),
    Trying(Box<Trial>),
}

pub struct Editor {
    pub(super) workbook: Workbook,
    pub(super) judge: Judge,
    pub(super) activity: Activity,
    pub(super) tool: Piece,
    /// Where the keys place a piece, once one has been pressed.
    pub(super) cursor: Option<Cell>,
    pub(super) stroke: Option<Stroke>,
    /// What "Surprise me" looks for.
    pub(super) order: Order,
    /// Shown in place of the verdict until the player's next input.
    pub(super) news: Option<Message>,
    /// False until the player changes the pack, so that merely looking at one stores nothing.
    pub(super) is_players_own: bool,
    /// The map of the pack that this one began as a copy of.
    pub(super) original: Option<Screen>,
}
