//! The board as a host draws it.

use serde::Serialize;
use serde_json::{Value, json};

use crate::Status;
use crate::grid::{Cell, Direction};
use crate::robots::{Board, Game, Piece, svg};
use crate::session::picture::Picture;
use crate::session::view::{Figure, Message, View};

/// A sprite's name, where it stands, and where it is going.
pub type Sprite = (&'static str, Cell, Cell);

#[derive(Clone, Serialize)]
pub struct Position {
    width: i16,
    height: i16,
    pub status: Status,
    pub player: Cell,
    /// Every piece but the player, from the bottom up.
    pub pieces: Vec<Sprite>,
}

impl Position {
    pub fn of(board: &Board, status: Status) -> Self {
        let pieces = board.pieces().filter(|(_, piece)| *piece != Piece::Player);
        let pieces = pieces.map(|(cell, piece)| (piece.name(), cell, cell)).collect();
        let size = board.size();
        Self { width: size.width, height: size.height, status, player: board.player(), pieces }
    }
}

fn scene(game: &Game, shows_danger: bool, hint: Option<Direction>) -> Value {
    let danger = if shows_danger { game.dangerous_cells() } else { Vec::new() };
    let board = Position::of(game.board(), game.status());
    json!({"board": board, "danger": danger, "hint": hint.map(Direction::offset)})
}

/// What every screen with a board has.
pub fn board_view(screen: &str, game: &Game, shows_danger: bool, hint: Option<Direction>) -> View {
    let figure = |(label, value): (_, Option<u64>)| {
        Figure::new(label, value.map_or("-".into(), |it| it.to_string()))
    };
    View {
        screen: screen.into(),
        banner: Message::ending(game.status()),
        title: game.title(),
        subtitle: format!("Seed {}", game.seed()),
        figures: game.figures().into_iter().map(figure).collect(),
        scene: Some(scene(game, shows_danger, hint)),
        ..View::default()
    }
}

pub fn picture(name: &str) -> Picture {
    let (symbol, colour) = match name {
        "robot" => ("R", 'r'),
        "fast_robot" => ("F", 'm'),
        "transformer" => ("T", 'y'),
        "wreck" => ("*", 'w'),
        "star" => ("***", 'y'),
        _ => ("@", 'g'),
    };
    let sparks = if name == "transformer" { svg::shapes("spark_a") } else { "" };
    Picture::new([svg::shapes(name), sparks].concat(), symbol, colour)
}

/// The step that best points at a cell this far from the player.
pub fn step_toward(dx: i64, dy: i64) -> (i64, i64) {
    // Within 22.5 degrees of an axis, the step is straight. The tangent of that is about 5/12.
    let along = |this: i64, other: i64| {
        let (length, across) = (this.unsigned_abs(), other.unsigned_abs());
        if length.saturating_mul(12) > across.saturating_mul(5) { this.signum() } else { 0 }
    };
    (along(dx, dy), along(dy, dx))
}
