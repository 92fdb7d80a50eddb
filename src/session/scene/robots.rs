//! A board of Robots, its marks and its animation, as a host draws them.

use schemars::JsonSchema;
use serde::Serialize;

use crate::Status;
use crate::grid::Cell;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RobotsScene {
    pub board: Board,
    pub danger: Vec<Cell>,
    pub hint: Option<(i16, i16)>,
    pub marks: Vec<Mark>,
}

/// A sprite's name, the cell where it stands, and the cell where it is going.
pub type Sprite = (&'static str, Cell, Cell);

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Board {
    pub width: i16,
    pub height: i16,
    pub status: Status,
    pub player: Cell,
    /// Every piece but the player, in the order of drawing.
    pub pieces: Vec<Sprite>,
    /// The names of the sprites that are robots.
    pub robots: Vec<&'static str>,
}

/// A shape that is drawn on a cell of the board.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Mark {
    pub cell: Cell,
    /// SVG on a square of 100 units, which is `span` cells wide and has `cell` in its middle.
    pub shapes: String,
    pub span: i16,
    /// What a terminal shows on the cell, if anything, and the letter of its colour.
    pub symbol: Option<(char, char)>,
}

/// One part of an animation: some pieces slide, and then some crash.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Stage {
    pub board: Board,
    pub player_to: Cell,
    pub crashes: Vec<Cell>,
    /// How many robots have been destroyed since the last turn that had no crash.
    #[serde(skip)]
    pub chain: u32,
    /// The text to show over the last crash, if the chain is long enough for one.
    pub cheer: String,
    pub ms: f64,
}
