//! The board as a host draws it.

use super::marks::player_looks;
use super::{describe, lessons};
use crate::Status;
use crate::grid::{Cell, Direction};
use crate::robots::{Board, Game, Piece};
use crate::session::scene::Scene;
use crate::session::scene::robots::{self as scene, Mark, RobotsScene};
use crate::session::theme::Theme;
use crate::session::view::{Figure, Message, View};
use crate::translation::tr;

/// Describes a board on which nothing is moving.
pub fn drawn(board: &Board, status: Status) -> scene::Board {
    let pieces = board.pieces().filter(|(_, piece)| *piece != Piece::Player);
    scene::Board {
        width: board.size().width,
        height: board.size().height,
        status,
        player: board.player(),
        shows_player: true,
        pieces: pieces.map(|(cell, piece)| (piece.name().into(), cell, cell)).collect(),
        robots: Piece::placeable().filter(|piece| piece.is_robot()).map(Piece::name).collect(),
    }
}

pub fn scene(
    board: scene::Board,
    danger: Vec<Cell>,
    hint: Option<Direction>,
    marks: Vec<Mark>,
) -> Scene {
    let mut floor_marks = Vec::new();
    if !danger.is_empty() {
        floor_marks.push(Mark::danger(danger));
    }
    if let Some(direction) = hint {
        floor_marks.push(Mark::hint(board.player, direction));
    }
    Scene::Robots(Box::new(RobotsScene {
        floor: Theme::plain().floor(),
        player_looks: player_looks(board.width),
        board,
        floor_marks,
        marks,
        own_sprites: Default::default(),
    }))
}

/// Returns the parts of a view that every screen with a game's board has.
pub fn board_view(
    screen: &str,
    game: &Game,
    danger: Vec<Cell>,
    hint: Option<Direction>,
    marks: Vec<Mark>,
) -> View {
    let figure = |(label, value): (_, Option<u64>)| {
        Figure::new(tr(label), value.map_or("-".into(), |it| it.to_string()))
    };
    View {
        screen: screen.into(),
        banner: Message::ending(game.status()),
        badges: lessons::badges(game),
        figures: game.figures().into_iter().map(figure).collect(),
        scene: Some(scene(drawn(game.board(), game.status()), danger, hint, marks)),
        scene_in_words: describe::board(game),
        ..View::default()
    }
}

/// Returns the step that best points at a cell this far from the player.
pub fn step_toward(dx: i64, dy: i64) -> (i64, i64) {
    // Within 22.5 degrees of an axis, the step is straight. The tangent of that is about 5/12.
    let along = |this: i64, other: i64| {
        let (length, across) = (this.unsigned_abs(), other.unsigned_abs());
        if length.saturating_mul(12) > across.saturating_mul(5) { this.signum() } else { 0 }
    };
    (along(dx, dy), along(dy, dx))
}
