//! The Robots classes and constants.

mod batch;
mod board;
mod bots;
mod game;
mod pictures;
mod position;
mod rules;
mod turn;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyMappingProxy, PyTuple};

pub use self::turn::PyTurn;
use crate::Error;
use crate::grid::Direction;
use crate::robots::{Budget, CAMPAIGN, PUZZLES, Piece, Rules};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    bots::register(module)?;
    module.add_class::<batch::PyBatch>()?;
    module.add_class::<game::PyGame>()?;
    module.add_class::<rules::PyRules>()?;
    module.add_class::<turn::PyTurn>()?;
    module.add_class::<turn::PyStep>()?;
    module.add_class::<turn::PyCrash>()?;

    let rules =
        Rules::presets().map(|(name, rules)| (name, rules::PyRules(rules))).into_py_dict(py)?;
    module.add("RULES", PyMappingProxy::new(py, rules.as_mapping()))?;
    let directions = Direction::ALL.map(|way| (way.name(), way.offset())).into_py_dict(py)?;
    module.add("DIRECTIONS", PyMappingProxy::new(py, directions.as_mapping()))?;
    let row = |piece: Piece| {
        let kind = piece.kind();
        let count = Some(kind.plural).filter(|_| Piece::EXTRA.contains(&piece));
        (kind.name, kind.symbol, kind.colour, kind.code, piece.is_robot(), count)
    };
    module.add("PIECES", Piece::ALL.map(row))?;
    module.add("PUZZLES", PyTuple::new(py, PUZZLES.iter().map(|puzzle| puzzle.name))?)?;
    module.add("CAMPAIGN", PyTuple::new(py, CAMPAIGN.iter().map(|stage| stage.name))?)
}

/// Runs a search with the GIL released, and stops it on Ctrl-C.
fn searching<T: Send>(
    py: Python<'_>,
    positions: u64,
    search: impl FnOnce(&mut Budget) -> crate::Result<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let mut signal = None;
        let mut interrupted = || {
            signal = Python::attach(|py| py.check_signals().err());
            signal.is_some()
        };
        let result = search(&mut Budget::new(positions).interruptible(&mut interrupted));
        result.map_err(|error: Error| signal.unwrap_or_else(|| error.into()))
    })
}
