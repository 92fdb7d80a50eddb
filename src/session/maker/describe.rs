//! A grid game in words: its title, its help, its hints, and its board for a screen reader.

use std::sync::Arc;

use super::scene::picture_of;
use crate::Error;
use crate::grid::Cell;
use crate::maker::{Action, Board, Definition, GridGame, Hint, Look, PLAYER};
use crate::session::context::Context;
use crate::session::robots::describe::offset;
use crate::session::robots::pictures::picture;
use crate::session::view::{Lesson, Message};
use crate::text;
use crate::translation::{tr, trf};

const MAX_CELLS_LISTED: usize = 200;

/// Makes a title of a function's name, as "Lights out" of `lights_out`.
pub fn title(name: &str) -> String {
    text::capitalised(name.replace('_', " ").trim())
}

/// Returns the host's definition, if it is this game's.
pub fn definition_of<'a>(game: &GridGame, context: &'a Context) -> Option<&'a Arc<Definition>> {
    context.definition.as_ref().filter(|definition| definition.name == *game.name)
}

pub fn needs_its_file() -> Error {
    Error::Invalid(tr("This game is kept, but needs its own file. Run: robochase play FILE.py"))
}

/// Returns the piece that a paragraph such as `$: A coin.` is about, and the rest of the paragraph.
fn about_piece<'a>(paragraph: &'a str, definition: &'a Definition) -> Option<(&'a Look, &'a str)> {
    let (letter, rest) = paragraph.split_once(':')?;
    Some((definition.look(letter.parse().ok()?)?, rest.trim_start()))
}

/// Returns the docstring's first paragraph, which says what the game is.
pub fn goal(definition: &Definition) -> String {
    let first = definition.help.first().filter(|it| about_piece(it, definition).is_none());
    first.cloned().unwrap_or_default()
}

/// Returns the pieces that best stand for the game: the player, and then the author's own.
pub fn chief_pieces(definition: &Definition) -> impl Iterator<Item = &Look> {
    let has_player = definition.levels.iter().any(|level| level.board.player().is_some());
    let player = definition.look(PLAYER).filter(|_| has_player);
    let is_own = |look: &&Look| look.usual.is_none() && look.letter != PLAYER;
    let own = definition.looks.iter().rev().filter(is_own);
    player.into_iter().chain(own).filter(|look| !look.picture.shapes.is_empty())
}

pub fn lessons(context: &Context) -> Vec<Lesson> {
    let Some(definition) = &context.definition else { return Vec::new() };
    let lesson = |paragraph: &String| match about_piece(paragraph, definition) {
        Some((look, text)) => Lesson { picture: picture_of(look), text: text.into() },
        None => Lesson {
            picture: chief_pieces(definition).next().map_or_else(|| picture("player"), picture_of),
            text: paragraph.clone(),
        },
    };
    let stars =
        tr("Win without help for three stars. If a level has a par, you must also match it.");
    let last = Lesson { picture: picture("star"), text: stars };
    definition.help.iter().map(lesson).chain([last]).collect()
}

pub fn hint(hint: &Hint) -> Message {
    let advice = match hint.action() {
        None => return Message::warning(tr("No win is left from here. Undo, or restart.")),
        Some(Action::Walk(way)) => trf!("Try going {direction}.", direction = tr(way.in_words())),
        Some(Action::Stay) => tr("Try staying where you are."),
        Some(Action::Tick) => tr("Try doing nothing for a moment."),
        Some(Action::Cell(cell)) => trf!("Try: {action}.", action = place(*cell)),
        Some(Action::Own(name)) => trf!("Try: {action}.", action = title(name)),
    };
    match hint {
        Hint::Guess(_) => Message::plain(format!("{advice} {}", tr("That is only a guess."))),
        _ => Message::plain(advice),
    }
}

fn place(cell: Cell) -> String {
    trf!("column {x}, row {y}", x = cell.x + 1, y = cell.y + 1)
}

/// Says what a player can see on a cell, and where it is. It is `None` for an empty cell.
fn contents(definition: &Definition, board: &Board, cell: Cell) -> Option<String> {
    let name = |look: &Look| match look.usual {
        Some(piece) => piece.in_words(),
        None if look.picture.name.is_empty() => look.letter.into(),
        None => look.picture.name.clone(),
    };
    let names: Vec<_> = definition.visible_at(board, cell).into_iter().map(name).collect();
    let from_player = board.player().filter(|&player| player != cell).map(|it| offset(it, cell));
    let place = from_player.unwrap_or_else(|| place(cell));
    (!names.is_empty()).then(|| format!("{}: {place}", names.join(", ")))
}

pub fn cell(definition: &Definition, board: &Board, cell: Cell) -> String {
    contents(definition, board, cell).unwrap_or_else(|| place(cell))
}

/// Lists the cells that hold something, beginning with those nearest to the player.
pub fn board(definition: &Definition, board: &Board) -> Vec<String> {
    let mut cells: Vec<_> = board.size().cells().collect();
    if let Some(player) = board.player() {
        cells.sort_by_key(|cell| cell.distance(player));
    }
    let described = cells.into_iter().filter_map(|cell| contents(definition, board, cell));
    described.take(MAX_CELLS_LISTED).collect()
}
