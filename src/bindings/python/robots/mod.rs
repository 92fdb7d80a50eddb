//! The Robots classes and constants.

pub mod batch;
mod board;
pub mod bots;
pub mod constants;
pub mod game;
pub mod pack;
mod pictures;
mod position;
pub mod rules;
pub mod turn;

use pyo3::prelude::*;

pub use self::turn::PyTurn;
use crate::Error;
use crate::robots::Budget;

/// Runs a search with the GIL released, and stops it on Ctrl-C.
fn run_search<T: Send>(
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
