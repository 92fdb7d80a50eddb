//! A grid game's board as a host draws it, which is as a board of Robots with more sprites.

use std::borrow::Cow;

use crate::grid::Cell;
use crate::maker::{Board, Definition, Look, PLAYER};
use crate::robots::Piece;
use crate::session::picture::Picture;
use crate::session::robots::player_looks;
use crate::session::scene::robots::{self as scene, OwnSprite, RobotsScene};
use crate::session::theme::Theme;

/// Stands in for every picture while the game's file is not at hand.
const UNKNOWN: &str = r##"<circle cx="50" cy="50" r="26" fill="#59617d"/>"##;

/// Returns the piece of Robots whose sprite a letter is drawn with, if there is one.
fn usual_piece(letter: char, definition: Option<&Definition>) -> Option<Piece> {
    match definition.and_then(|definition| definition.look(letter)) {
        Some(look) => look.usual,
        None => Piece::ALL.into_iter().find(|piece| piece.symbol() == letter),
    }
}

pub fn sprite_name(letter: char, definition: Option<&Definition>) -> Cow<'static, str> {
    usual_piece(letter, definition).map_or_else(|| letter.to_string().into(), |it| it.name().into())
}

/// Returns the letters to draw, from the bottom one to the top one.
fn letters_to_draw(board: &Board, definition: Option<&Definition>) -> Vec<char> {
    let looks = definition.map_or(&[][..], |definition| &definition.looks);
    let place = |letter: &char| looks.iter().position(|look| look.letter == *letter);
    let is_visible =
        |letter: &char| place(letter).is_none_or(|it| !looks[it].picture.shapes.is_empty());
    let mut letters: Vec<_> = board.letters().filter(is_visible).collect();
    letters.sort_by_key(place);
    letters
}

/// Describes a board on which nothing is moving.
pub fn drawn(board: &Board, definition: Option<&Definition>) -> scene::Board {
    let size = board.size();
    let shows_player = board.player().is_some() && usual_piece(PLAYER, definition).is_some();
    let mut pieces = Vec::new();
    for letter in letters_to_draw(board, definition) {
        if letter != PLAYER || !shows_player {
            let name = sprite_name(letter, definition);
            pieces.extend(board.cells_of(letter).map(|cell| (name.clone(), cell, cell)));
        }
    }
    scene::Board {
        width: size.width,
        height: size.height,
        status: board.status,
        player: board.player().unwrap_or(Cell::new(size.width / 2, size.height / 2)),
        shows_player,
        pieces,
        robots: Piece::placeable().filter(|piece| piece.is_robot()).map(Piece::name).collect(),
    }
}

/// Returns the scene of a board, with no marks.
pub fn grid_scene(definition: Option<&Definition>, board: &Board) -> RobotsScene {
    let on_board = board.letters().filter(|&letter| usual_piece(letter, definition).is_none());
    let unknown = on_board.map(|letter| {
        (letter, OwnSprite { shapes: UNKNOWN.into(), text: letter.into(), colour: 'd' })
    });
    // An animation may show a piece that is no longer on the board, so every sprite is sent.
    let own = definition.into_iter().flat_map(|it| &it.looks).filter(|look| look.usual.is_none());
    let known = own.map(|Look { letter, picture, .. }| {
        let text = picture.label.clone().unwrap_or_else(|| letter.to_string());
        (*letter, OwnSprite { shapes: picture.shapes.clone(), text, colour: picture.colour })
    });
    RobotsScene {
        board: drawn(board, definition),
        floor: Theme::plain().floor(),
        player_looks: player_looks(board.size().width),
        floor_marks: Vec::new(),
        marks: Vec::new(),
        own_sprites: unknown.chain(known).map(|(letter, it)| (letter.into(), it)).collect(),
    }
}

pub fn picture_of(look: &Look) -> Picture {
    Picture::new(&look.picture.shapes, &look.letter.to_string(), look.picture.colour)
}
