//! The values of the module's constants for Robots.

use super::rules::PyRules;
use crate::bindings::python::outputs::{ReadOnly, Tuple};
use crate::grid::Direction;
use crate::robots::{Pack, Piece, Rules};

/// The fields of `Piece` in python/robochase/_pieces.py.
pub type PieceRow = (&'static str, &'static str, char, char, u8, bool, Option<&'static str>);

pub fn campaign() -> Tuple<&'static str> {
    Tuple(Pack::classic().board_titles())
}

pub fn directions() -> ReadOnly<&'static str, (i16, i16)> {
    ReadOnly(Direction::ALL.map(|direction| (direction.name(), direction.offset())).into())
}

pub fn pieces() -> Vec<PieceRow> {
    let row = |piece: Piece| {
        let kind = piece.kind();
        let count = Some(kind.plural).filter(|_| Piece::EXTRA.contains(&piece));
        (kind.name, kind.plural, kind.symbol, kind.colour, kind.code, piece.is_robot(), count)
    };
    Piece::ALL.map(row).into()
}

pub fn puzzles() -> Tuple<&'static str> {
    Tuple(Pack::puzzles().board_titles())
}

pub fn rule_sets() -> ReadOnly<&'static str, PyRules> {
    ReadOnly(Rules::presets().map(|(name, rules)| (name, PyRules(rules))).collect())
}
