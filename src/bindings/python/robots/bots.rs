//! The functions of `robochase.bots`.

use pyo3::prelude::*;

use super::game::PyGame;
use super::searching;
use crate::robots::{Budget, bots};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(random_safe, module)?)?;
    module.add_function(wrap_pyfunction!(greedy, module)?)?;
    module.add_function(wrap_pyfunction!(expert, module)?)
}

/// Any action that survives this turn. The same game always gets the same choice.
#[pyfunction]
fn random_safe(game: &PyGame) -> PyResult<&'static str> {
    Ok(bots::random_safe(&game.0)?.name())
}

/// The safe step that leaves the fewest robots, and of those the one furthest from them.
#[pyfunction]
fn greedy(game: &PyGame) -> PyResult<&'static str> {
    Ok(bots::greedy(&game.0)?.name())
}

/// A shortest win where there is one to find. Under rules with levels, a search for a way to
/// clear the board, or else for the safest moment to teleport.
#[pyfunction]
fn expert(game: &Bound<'_, PyGame>) -> PyResult<&'static str> {
    let copy = game.try_borrow()?.0.clone();
    Ok(searching(game.py(), Budget::DEFAULT, |budget| bots::expert(&copy, budget))?.name())
}
