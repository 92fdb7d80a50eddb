//! The `Board` class. Its doc comments are what `help(Board)` shows.

use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;

use super::arguments::{self, Any};
use crate::Status;
use crate::grid::Cell;
use crate::maker::TurnInProgress;

/// The pieces and counters of a grid game. A turn changes them, and does nothing else.
///
/// A piece is named by its letter. A cell is `(x, y)` from the top-left cell, `(0, 0)`, and y grows
/// downward. A cell holds any number of kinds of piece, and each at most once.
#[pyclass(name = "Board", module = "robochase.maker")]
pub struct PyBoard {
    /// It is taken away when the function returns.
    pub(super) turn: Option<TurnInProgress>,
    pub(super) is_read_only: bool,
}

fn turn_is_over() -> PyErr {
    PyRuntimeError::new_err(
        "This board belongs to an earlier turn. Use the one that the function is given.",
    )
}

impl PyBoard {
    pub(super) fn read(&self) -> PyResult<&TurnInProgress> {
        self.turn.as_ref().ok_or_else(turn_is_over)
    }

    pub(super) fn change(&mut self) -> PyResult<&mut TurnInProgress> {
        if self.is_read_only {
            return Err(PyTypeError::new_err(
                "game.board is read-only. Only the game's function changes it, in game.move().",
            ));
        }
        self.turn.as_mut().ok_or_else(turn_is_over)
    }
}

/// Any value will do for a message, as it does for `print`.
fn words(message: Option<Any>) -> PyResult<String> {
    message.map_or(Ok(String::new()), |it| Ok(it.str()?.to_string_lossy().into_owned()))
}

#[pymethods]
impl PyBoard {
    /// The cells that hold this piece, or any of these, in reading order. "." finds the empty ones.
    #[pyo3(signature = (letter: "str"))]
    fn find(&self, letter: Any) -> PyResult<Vec<Cell>> {
        Ok(self.read()?.find(arguments::letters(letter, "find(letter)")?)?)
    }

    /// Whether the cell holds any of these pieces. Outside the board there is only "#".
    #[pyo3(signature = (cell: "Pair", letters: "str"))]
    fn has(&self, cell: Any, letters: Any) -> PyResult<bool> {
        let usage = "has(cell, letters)";
        Ok(self.read()?.has(arguments::cell(cell, usage)?, arguments::letters(letters, usage)?)?)
    }

    /// The letters of the pieces on a cell, with the top one last. It is "" for an empty cell.
    #[pyo3(signature = (cell: "Pair"))]
    fn at(&self, cell: Any) -> PyResult<String> {
        Ok(self.read()?.at(arguments::cell(cell, "at(cell)")?))
    }

    /// The next cell in a direction such as "n" or "se". It may be outside the board.
    #[pyo3(signature = (cell: "Pair", direction: "str"))]
    fn beside(&self, cell: Any, direction: Any) -> PyResult<Cell> {
        let cell = arguments::cell(cell, "beside(cell, direction)")?;
        Ok(arguments::direction(direction)?.map_or(cell, |direction| cell.step(direction)))
    }

    /// Put a piece on a cell. Nothing changes if the cell has one of that kind already.
    #[pyo3(signature = (letter: "str", cell: "Pair"))]
    fn add(&mut self, letter: Any, cell: Any) -> PyResult<()> {
        let usage = "add(letter, cell)";
        let (letter, cell) = (arguments::letters(letter, usage)?, arguments::cell(cell, usage)?);
        Ok(self.change()?.add(letter, cell)?)
    }

    /// Take a piece off a cell. It is an error if it is not there.
    #[pyo3(signature = (letter: "str", cell: "Pair"))]
    fn remove(&mut self, letter: Any, cell: Any) -> PyResult<()> {
        let usage = "remove(letter, cell)";
        let (letter, cell) = (arguments::letters(letter, usage)?, arguments::cell(cell, usage)?);
        Ok(self.change()?.remove(letter, cell)?)
    }

    /// Slide a piece from one cell to another. It is an error if it is not on `start`.
    #[pyo3(name = "move", signature = (letter: "str", start: "Pair", end: "Pair"))]
    fn move_piece(&mut self, letter: Any, start: Any, end: Any) -> PyResult<()> {
        let usage = "move(letter, start, end)";
        let letter = arguments::letters(letter, usage)?;
        let (start, end) = (arguments::cell(start, usage)?, arguments::cell(end, usage)?);
        Ok(self.change()?.move_piece(letter, start, end)?)
    }

    /// Play the robots' part of a turn, by the rules of Robots. Returns the cell of each robot
    /// that was destroyed.
    ///
    /// The game is lost if "@" is caught, or stands on a robot, a transformer or a mine. It is
    /// never won by this. Robots are held up by "W" and "#", and pass over your own pieces.
    ///
    /// For a game with lives, give `deadly=False`, and then see what shares the player's cell.
    #[pyo3(signature = (*, deadly=true))]
    fn chase(&mut self, deadly: bool) -> PyResult<Vec<Cell>> {
        Ok(self.change()?.chase(deadly)?)
    }

    /// Win the game, unless this turn has already won or lost it.
    #[pyo3(signature = (message: "object"=None), text_signature = "($self, message='')")]
    fn win(&mut self, message: Option<Any>) -> PyResult<()> {
        let message = words(message)?;
        self.change()?.end(Status::Won, &message);
        Ok(())
    }

    /// Lose the game, unless this turn has already won or lost it.
    #[pyo3(signature = (message: "object"=None), text_signature = "($self, message='')")]
    fn lose(&mut self, message: Option<Any>) -> PyResult<()> {
        let message = words(message)?;
        self.change()?.end(Status::Lost, &message);
        Ok(())
    }

    /// Show a message beside the board. If the turn changes nothing, it says why that was refused.
    #[pyo3(signature = (message: "object"))]
    fn say(&mut self, message: Any) -> PyResult<()> {
        let message = words(Some(message))?;
        self.change()?.say(&message);
        Ok(())
    }

    /// The number of cells across.
    #[getter]
    fn width(&self) -> PyResult<i16> {
        Ok(self.read()?.board().size().width)
    }

    /// The number of cells down.
    #[getter]
    fn height(&self) -> PyResult<i16> {
        Ok(self.read()?.board().size().height)
    }

    /// The number of the level, from 1.
    #[getter]
    fn level(&self) -> PyResult<u32> {
        Ok(self.read()?.level())
    }

    fn __str__(&self) -> PyResult<String> {
        let turn = self.read()?;
        Ok(turn.definition().rows(turn.board()).join("\n"))
    }

    fn __repr__(&self) -> String {
        self.__str__().unwrap_or_else(|_| "<Board of an earlier turn>".into())
    }
}
