//! The members of `Game` that say where the pieces stand.

use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::game::{Any, PyGame};
use crate::bindings::python::convert;
use crate::bindings::python::outputs::Tuple;
use crate::grid::Cell;
use crate::robots::Piece;

#[pymethods]
impl PyGame {
    /// The piece on a cell: "empty", "player", "robot", "fast_robot", "crawler", "knight",
    /// "transformer", "mine", "wall" or "wreck"; "fence" outside.
    #[pyo3(signature = (x: "SupportsIndex", y: "SupportsIndex"))]
    fn at(&self, x: Any, y: Any) -> PyResult<Piece> {
        let cell = Cell::clamped(convert::integer("x", x)?, convert::integer("y", y)?);
        Ok(self.0.board().at(cell))
    }

    /// The number of columns inside the fence.
    #[getter]
    fn width(&self) -> i16 {
        self.0.board().size().width
    }

    /// The number of rows inside the fence.
    #[getter]
    fn height(&self) -> i16 {
        self.0.board().size().height
    }

    /// The player's position.
    #[getter]
    fn player(&self) -> Cell {
        self.0.board().player()
    }

    /// The robots' positions, those of every kind included, in reading order.
    #[getter]
    fn robots(&self) -> Tuple<Cell> {
        self.0.board().robots().collect()
    }

    /// The positions of the robots that take two steps.
    #[getter]
    fn fast_robots(&self) -> Tuple<Cell> {
        self.0.board().fast_robots().collect()
    }

    /// The wrecks' positions, in reading order.
    #[getter]
    fn wrecks(&self) -> Tuple<Cell> {
        self.0.board().wrecks().collect()
    }

    /// The transformers' positions, in reading order.
    #[getter]
    fn transformers(&self) -> Tuple<Cell> {
        self.0.board().transformers().collect()
    }

    /// The cells where the player would die if this turn's move ended there.
    #[getter]
    fn dangerous_cells(&self) -> Tuple<Cell> {
        Tuple(self.0.dangerous_cells())
    }

    /// The board as bytes, row by row with its fence: 22 x 22 by default.
    ///
    /// 0 is empty, 10 fence, 11 wall, 20 player, 30 robot, 31 fast robot, 32 crawler, 33 knight,
    /// 35 wreck, 40 transformer and 41 mine.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.0.board().codes())
    }

    /// A hashable value for where the pieces stand, to keep in a set during a search.
    #[getter]
    fn position<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.0.board().fingerprint())
    }

    /// The positions of the robots that never step diagonally.
    #[getter]
    fn crawlers(&self) -> Tuple<Cell> {
        self.0.board().cells_of(Piece::Crawler).collect()
    }

    /// The positions of the robots that jump like a knight in chess.
    #[getter]
    fn knights(&self) -> Tuple<Cell> {
        self.0.board().cells_of(Piece::Knight).collect()
    }

    /// The walls' positions, in reading order.
    #[getter]
    fn walls(&self) -> Tuple<Cell> {
        self.0.board().cells_of(Piece::Wall).collect()
    }

    /// The positions of the mines that are left, in reading order.
    #[getter]
    fn mines(&self) -> Tuple<Cell> {
        self.0.board().cells_of(Piece::Mine).collect()
    }

    /// The name and cell of every piece but the player, from the bottom up.
    fn _pieces(&self) -> Vec<(&'static str, Cell)> {
        let others = self.0.board().pieces().filter(|(_, piece)| *piece != Piece::Player);
        others.map(|(cell, piece)| (piece.name(), cell)).collect()
    }
}
