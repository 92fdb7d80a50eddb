//! The `Turn` class and its parts.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::Status;
use crate::bindings::python::common::picklable;
use crate::bindings::python::outputs::Tuple;
use crate::grid::Cell;
use crate::robots::{Action, Budget, Crash, Game, Piece, Step, Turn, TurnReport, svg};

/// What happened in one turn: all that an animation needs. `Game.move` returns it.
#[pyclass(name = "Turn", module = "robochase", frozen)]
pub struct PyTurn {
    pub turn: Turn,
    report: OnceLock<Box<TurnReport>>,
}

impl From<Turn> for PyTurn {
    fn from(turn: Turn) -> Self {
        Self { turn, report: OnceLock::new() }
    }
}

impl PyTurn {
    fn report(&self) -> &TurnReport {
        self.report.get_or_init(|| Box::new(self.turn.report()))
    }
}

#[pymethods]
impl PyTurn {
    /// The action's name.
    #[getter]
    fn action(&self) -> Action {
        self.report().action
    }

    /// Where the player stood before.
    #[getter]
    fn start(&self) -> Cell {
        self.report().start
    }

    /// Where the player went.
    #[getter]
    fn end(&self) -> Cell {
        self.report().end
    }

    /// Where the wreck that stood on `end` was pushed to, or None.
    #[getter]
    fn pushed(&self) -> Option<Cell> {
        self.report().push.map(|push| push.to)
    }

    /// Whether the last robot was destroyed. Under rules with levels, the next is then dealt.
    #[getter]
    fn cleared(&self) -> bool {
        self.report().cleared
    }

    /// The robots' steps, in order. There is none if the player walked into something deadly.
    #[getter]
    fn steps(&self) -> Tuple<PyStep> {
        self.report().steps.iter().cloned().map(PyStep).collect()
    }

    /// Every crash of the turn.
    #[getter]
    fn crashes(&self) -> Tuple<PyCrash> {
        self.report().crashes().map(PyCrash).collect()
    }

    /// How many robots were destroyed.
    #[getter]
    fn destroyed(&self) -> usize {
        self.report().destroyed()
    }

    /// The piece that killed the player, at `end`, or None.
    #[getter]
    fn killer(&self) -> Option<Piece> {
        self.report().killer
    }

    /// The score gained.
    #[getter]
    fn points(&self) -> u64 {
        self.report().points
    }

    /// The game's status after the turn.
    #[getter]
    fn status(&self) -> Status {
        self.report().status
    }

    /// A sentence on what happened, or "" for a quiet turn.
    #[getter]
    fn message(&self) -> String {
        self.report().message()
    }

    #[staticmethod]
    fn _unpickle(save: &str, action: &str) -> PyResult<Self> {
        let mut game = Game::load_from_midway(save, &mut Budget::default())?;
        Ok(game.play(Action::named(action)?)?.into())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (Game::before(&self.turn).save(), self.action());
        (py.get_type::<Self>().getattr("_unpickle")?, arguments).into_pyobject(py)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.report() == other.report()
    }

    fn __repr__(&self) -> String {
        let action = self.action().name();
        let [start, end] = [self.start(), self.end()].map(<(i16, i16)>::from);
        format!(
            "<Turn '{action}': {start:?} to {end:?}, {} destroyed, {}>",
            self.destroyed(),
            self.status().name()
        )
    }

    fn _repr_svg_(this: &Bound<'_, Self>) -> PyResult<String> {
        let marks = this.py().import("robochase._display.marks")?;
        let (under, over): (String, String) = marks.call_method1("of_turn", (this,))?.extract()?;
        let extras = svg::Extras { under: &under, over: &over, pixels: None };
        Ok(svg::board_with(&this.get().report().board, extras))
    }
}

/// One step that the robots took together.
#[pyclass(name = "Step", module = "robochase", frozen, eq)]
#[derive(PartialEq)]
pub struct PyStep(Step);

#[pymethods]
impl PyStep {
    /// For each robot that stepped, the cell it left and the cell it landed on.
    #[getter]
    fn moves(&self) -> Tuple<(Cell, Cell)> {
        self.0.moves.iter().copied().collect()
    }

    /// The crashes when they landed.
    #[getter]
    fn crashes(&self) -> Tuple<PyCrash> {
        self.0.crashes.iter().copied().map(PyCrash).collect()
    }

    fn __repr__(&self) -> String {
        format!("<Step: {} moved, {} crashes>", self.0.moves.len(), self.0.crashes.len())
    }
}

/// Robots destroyed on one cell.
#[pyclass(name = "Crash", module = "robochase", frozen, eq)]
#[derive(PartialEq)]
pub struct PyCrash(Crash);

#[pymethods]
impl PyCrash {
    /// Where it happened.
    #[getter]
    fn cell(&self) -> Cell {
        self.0.cell
    }

    /// How many robots it destroyed.
    #[getter]
    fn robots(&self) -> usize {
        self.0.robots
    }

    /// The piece that they hit: "robot" when they hit only each other.
    #[getter(into)]
    fn obstacle(&self) -> Piece {
        self.0.into
    }

    /// Whether a new wreck stands there now.
    #[getter]
    fn leaves_wreck(&self) -> bool {
        self.0.leaves_wreck
    }

    fn __repr__(&self) -> String {
        let Cell { x, y } = self.cell();
        format!("<Crash at ({x}, {y}): {} into {}>", self.robots(), self.obstacle().name())
    }
}

picklable!(PyStep);
picklable!(PyCrash);
