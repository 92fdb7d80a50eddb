//! A board of Robots or of a grid game, its marks and its animation, as a host draws them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::Status;
use crate::grid::Cell;
use crate::session::theme::Floor;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RobotsScene {
    pub board: Board,
    pub floor: Floor,
    pub player_looks: PlayerLooks,
    /// The marks that lie under the pieces: the danger and the hint.
    pub floor_marks: Vec<Mark>,
    /// The marks that lie over the pieces: a move's preview and the editor's cursor.
    pub marks: Vec<Mark>,
    /// The sprites that a grid game's author has chosen. Each is named by its letter.
    pub own_sprites: BTreeMap<String, OwnSprite>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct OwnSprite {
    /// These are SVG shapes on a square of 100 units, or one `<image>` that holds a whole file.
    pub shapes: String,
    /// What a terminal shows for it: its letter, or the number that is written on it.
    pub text: String,
    /// The colour in a terminal, as in `Picture`.
    pub colour: char,
}

/// A sprite's name, the cell where it stands, and the cell where it is going.
pub type Sprite = (Cow<'static, str>, Cell, Cell);

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Board {
    pub width: i16,
    pub height: i16,
    pub status: Status,
    /// The camera follows this cell.
    pub player: Cell,
    /// False if no player is to be drawn there, as in a grid game that has none.
    pub shows_player: bool,
    /// Lists every piece but the player, in the order of drawing.
    pub pieces: Vec<Sprite>,
    /// The names of the sprites that are robots.
    pub robots: Vec<&'static str>,
}

/// A picture that is centred on a cell.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Layer {
    /// These are SVG shapes on a square of 100 units.
    pub shapes: String,
    /// The square is drawn this many cells wide.
    pub span: f64,
}

/// The character that a terminal shows on a cell, and its style.
pub type Symbol = (char, SymbolStyle);

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SymbolStyle {
    Highlighted,
    Stacked,
    Danger,
    Player,
    LostPlayer,
    // The letter is one of the palette's, as in `Picture`.
    #[serde(untagged)]
    Colour(char),
}

/// One picture that is drawn on each of some cells.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Mark {
    pub cells: Vec<Cell>,
    pub layer: Layer,
    /// A terminal leaves out a mark that has no symbol.
    pub symbol: Option<Symbol>,
}

/// How the player is drawn for each status, which may change in the course of an animation.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlayerLooks {
    pub playing: PlayerLook,
    pub won: PlayerLook,
    pub lost: PlayerLook,
}

/// The pictures that move with the player.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlayerLook {
    /// This is drawn before the other pieces.
    pub under: Layer,
    /// These are drawn after the other pieces, in order. The last is the player's own figure.
    pub over: Vec<Layer>,
    pub symbol: Symbol,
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
