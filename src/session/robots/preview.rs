//! What a move would do, as marks on the board.
//!
//! It shows only what the rules say, so it does not count as help.

use super::marks::frame;
use crate::grid::Cell;
use crate::robots::{Action, Game, Piece, TurnReport};
use crate::session::scene::robots::SymbolStyle::Colour;
use crate::session::scene::robots::{Layer, Mark, Symbol};
use crate::translation::{tr, trn};

/// Robots further from the player than this get no mark, which keeps a crowded field quick.
const FURTHEST: i16 = 24;
const CALM: &str = "#98a3cc";
const DEADLY: &str = "#ff4d63";
const BURST: &str = r##"<path d="M50 6l10 22 23-11-11 23 22 10-22 10 11 23-23-11-10 22-10-22-23 11 11-23L6 50l22-10-11-23 23 11z" fill="#ffc933" fill-opacity=".55" stroke="#fff3c4" stroke-width="4" stroke-linejoin="round"/>"##;
const STUCK: &str = r##"<circle cx="80" cy="20" r="18" fill="#0b0f1e"/><path d="M74 11v18M86 11v18" stroke="#eef1ff" stroke-width="7"/>"##;

/// Makes an arrow between two cells. Its picture is centred on its tip.
fn arrow(from: Cell, to: Cell, symbol: Option<Symbol>) -> Mark {
    let (dx, dy) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let (span, tail) = (2 * from.distance(to) + 1, 30.0 - 100.0 * dx.hypot(dy));
    let path = format!(
        r#"d="M{tail:.0} 0H-6M-24 -16L-6 0L-24 16" fill="none" stroke-linecap="round" stroke-linejoin="round""#
    );
    let shapes = format!(
        r##"<g transform="translate(50 50) scale({:.4}) rotate({:.0})"><path {path} stroke="#0b0f1e" stroke-width="14"/><path {path} stroke="#ffb3b8" stroke-width="7"/></g>"##,
        1.0 / f64::from(span),
        dy.atan2(dx).to_degrees(),
    );
    Mark { cells: vec![to], layer: Layer::new(shapes, span.into()), symbol }
}

/// Plays a move on a copy. It returns `None` if the move is refused, or its end is left to chance.
pub fn outcome(game: &Game, action: Action) -> Option<TurnReport> {
    Action::STEPS
        .contains(&action)
        .then(|| game.clone().play(action).ok())
        .flatten()
        .map(|turn| turn.report())
}

pub fn marks(turn: &TurnReport) -> Vec<Mark> {
    let is_fatal = turn.killer.is_some();
    let ghost = format!(r#"<g opacity=".5">{}</g>"#, Piece::Player.kind().art);
    let mut marks = Vec::new();
    let moves = turn.steps.iter().flat_map(|step| &step.moves);
    for &(from, to) in moves.filter(|(from, _)| from.distance(turn.end) <= FURTHEST) {
        let survivor = Some(turn.board.at(to)).filter(|piece| piece.is_robot());
        let symbol = survivor
            .map(|piece| (piece.symbol().to_ascii_lowercase(), Colour(piece.kind().colour)));
        marks.push(if from == to { Mark::on(to, STUCK, None) } else { arrow(from, to, symbol) });
    }
    let crashes = turn
        .crashes()
        .filter(|crash| crash.into != Piece::Player && crash.cell.distance(turn.end) <= FURTHEST);
    marks.extend(crashes.map(|crash| Mark::on(crash.cell, BURST, Some(('X', Colour('y'))))));
    let (colour, symbol) =
        if is_fatal { (DEADLY, ('!', Colour('r'))) } else { (CALM, ('o', Colour('g'))) };
    marks.push(Mark::on(turn.end, frame(colour) + &ghost, Some(symbol)));
    marks
}

pub fn in_words(turn: &TurnReport) -> String {
    match (turn.killer, turn.destroyed()) {
        (Some(_), _) => tr("That would kill you."),
        (None, 0) => tr("No robot would crash."),
        (None, robots) => trn!("{n} robot would crash.", "{n} robots would crash.", robots),
    }
}
