//! The functions of `robochase.bots`.

use pyo3::prelude::*;

use super::game::{Any, PyGame};
use super::run_search;
use crate::bindings::python::convert;
use crate::bindings::python::errors::wrong_type;
use crate::robots::{Action, Budget, bots};

/// Any action that survives this turn.
///
/// The choice is drawn from `rng`, a `random.Random`. By default it is drawn from Python's `random`,
/// so `random.seed` repeats it.
#[pyfunction]
#[pyo3(signature = (game, rng: "Random | None"=None))]
pub fn random_safe(py: Python<'_>, game: &PyGame, rng: Option<Any>) -> PyResult<Action> {
    let seed = match rng {
        Some(rng) => {
            let draw = rng.getattr("getrandbits");
            draw.map_err(|_| wrong_type("rng", "a random.Random", rng))?.call1((32,))?.extract()?
        }
        None => convert::random_seed(py)?,
    };
    Ok(bots::random_safe_by(&game.0, seed)?)
}

/// The safe step that leaves the fewest robots, and of those the one furthest from them.
#[pyfunction]
pub fn greedy(game: &PyGame) -> PyResult<Action> {
    Ok(bots::greedy(&game.0)?)
}

/// A shortest win where there is one to find. Under rules with levels, a search for a way to
/// clear the board, or else for the safest moment to teleport.
#[pyfunction]
pub fn expert(game: &Bound<'_, PyGame>) -> PyResult<Action> {
    let copy = game.try_borrow()?.0.clone();
    run_search(game.py(), Budget::DEFAULT, |budget| bots::expert(&copy, budget))
}
