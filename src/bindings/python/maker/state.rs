//! One game at one moment. It never changes, so a turn that fails leaves nothing half done.

use pyo3::prelude::*;

use super::arguments::Any;
use crate::Status;
use crate::bindings::python::convert;
use crate::bindings::python::outputs::Tuple;
use crate::maker::{Action, GridGame};

/// What `robochase.maker.GridGame` holds.
#[pyclass(name = "GridState", module = "robochase._core", frozen, eq)]
#[derive(PartialEq)]
pub struct PyGridState(pub GridGame);

#[pymethods]
impl PyGridState {
    #[staticmethod]
    #[pyo3(signature = (text: "str | bytes"))]
    fn load(text: Any) -> PyResult<Self> {
        Ok(Self(GridGame::load(&convert::text(text)?)?))
    }

    fn save(&self) -> String {
        self.0.save()
    }

    /// Returns the game before its last turn, and that turn's action.
    fn undone(&self) -> PyResult<(Self, Action)> {
        let mut game = self.0.clone();
        let action = game.undo()?;
        Ok((Self(game), action))
    }

    fn blind_copy(&self) -> Self {
        Self(self.0.blind_copy())
    }

    fn stars(&self, par: Option<u32>) -> u8 {
        self.0.stars(par)
    }

    #[getter]
    fn awaits_setup(&self) -> bool {
        self.0.awaits_setup
    }

    #[getter]
    fn status(&self) -> Status {
        self.0.status()
    }

    #[getter]
    fn message(&self) -> &str {
        &self.0.last_turn().message
    }

    #[getter]
    fn history(&self) -> Tuple<Action> {
        Tuple(self.0.history())
    }

    #[getter]
    fn score(&self) -> i64 {
        self.0.board().counters.score().unwrap_or(0)
    }

    #[getter]
    fn level(&self) -> u32 {
        self.0.level
    }

    #[getter]
    fn seed(&self) -> u32 {
        self.0.seed
    }
}
