//! The members of `Game` that say where the pieces stand.

use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::game::{Any, PyGame};
use crate::bindings::python::convert;
use crate::bindings::python::outputs::Tuple;
use crate::grid::Cell;
use crate::robots::{Board, Piece};

/// Gives `Game` a getter such as `walls`, for a piece that has a plural.
macro_rules! positions_getter {
    ($piece:ident, $name:tt, "") => {};
    // This one lists every kind of robot, so it is written out below.
    ($piece:ident, $name:tt, "robots") => {};
    ($piece:ident, $name:tt, $plural:tt) => {
        #[pymethods]
        #[allow(non_snake_case, reason = "only Python calls it, by the plural")]
        impl PyGame {
            #[doc = concat!("The position of each \"", $name, "\", in reading order.")]
            #[getter]
            #[pyo3(name = $plural)]
            fn $piece(&self) -> Tuple<Cell> {
                positions(self.0.board(), Piece::$piece)
            }
        }
    };
}
for_each_piece!(positions_getter);

/// Bots read these on every move, so a kind with a list of its own skips the search of all pieces.
fn positions(board: &Board, piece: Piece) -> Tuple<Cell> {
    match piece {
        Piece::FastRobot => board.fast_robots().collect(),
        Piece::Transformer => board.transformers().collect(),
        Piece::Wreck => board.wrecks().collect(),
        _ => board.cells_of(piece).collect(),
    }
}

#[pymethods]
impl PyGame {
    /// The name of the piece on a cell, which is "fence" anywhere outside.
    ///
    /// The help of `from_text` lists the names.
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

    /// The cells where the player would die if this turn's move ended there.
    #[getter]
    fn dangerous_cells(&self) -> Tuple<Cell> {
        Tuple(self.0.dangerous_cells())
    }

    /// The board as bytes, row by row with its fence: 22 x 22 by default.
    ///
    /// The help of `from_text` lists the code of each piece.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.0.board().codes())
    }

    /// A hashable value for where the pieces stand, to keep in a set during a search.
    #[getter]
    fn position<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.0.board().fingerprint())
    }

    /// The name and cell of every piece but the player, in the order in which to draw them.
    fn _pieces(&self) -> Vec<(&'static str, Cell)> {
        let others = self.0.board().pieces().filter(|(_, piece)| *piece != Piece::Player);
        others.map(|(cell, piece)| (piece.name(), cell)).collect()
    }
}
