//! Reads the arguments of `board`'s methods. The errors speak to a beginner who has mixed them up.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::bindings::python::convert;
use crate::bindings::python::errors::wrong_type;
use crate::error::invalid;
use crate::grid::{Cell, Direction};
use crate::text;

pub type Any<'a, 'py> = &'a Bound<'py, PyAny>;

const A_CELL: &str = "a pair such as (2, 0)";

/// `usage` shows the order of the method's arguments.
pub fn cell(value: Any, usage: &str) -> PyResult<Cell> {
    if let Ok(pair) = value.cast_exact::<PyTuple>()
        && let Ok((x, y)) = pair.extract::<(i64, i64)>()
    {
        return Ok(Cell::clamped(x, y));
    }
    if let Ok(word) = value.cast::<PyString>() {
        let word = text::quoted(&word.to_string_lossy());
        let message = format!("A cell is {A_CELL}, not {word}. Write board.{usage}.");
        return Err(PyTypeError::new_err(message));
    }
    if let Ok(list) = value.cast::<PyList>()
        && list.iter().all(|item| item.is_instance_of::<PyTuple>())
    {
        return Err(PyTypeError::new_err(
            "One cell is needed here, and this is a list of cells. Take the first with [0], as in \
             board.find('@')[0].",
        ));
    }
    let (x, y) = convert::pair("A cell", A_CELL, value)?;
    Ok(Cell::clamped(x, y))
}

pub fn letters<'a>(value: Any<'a, '_>, usage: &str) -> PyResult<&'a str> {
    match value.cast::<PyString>() {
        Ok(letters) => letters.to_str(),
        Err(_) => Err(PyTypeError::new_err(format!(
            "A piece is named by its letter in quotes, such as '@', not by a {}. Write \
             board.{usage}.",
            value.get_type().name()?
        ))),
    }
}

/// Returns `None` for "stay".
pub fn direction(value: Any) -> PyResult<Option<Direction>> {
    let name = value.cast::<PyString>();
    let name = name.map_err(|_| wrong_type("direction", "a name such as 'n'", value))?.to_str()?;
    if let Some(direction) = Direction::ALL.into_iter().find(|way| way.name() == name) {
        return Ok(Some(direction));
    }
    if name == "stay" {
        return Ok(None);
    }
    Direction::named(name).map(Some).map_err(|_| {
        let quoted = text::quoted(name);
        let advice = match Direction::ALL.into_iter().find(|way| way.in_words() == name) {
            Some(way) => format!("For {name}, write '{}'.", way.name()),
            None => format!("If it is an action, deal with it first: if action == {quoted}: ..."),
        };
        let names = Direction::ALL.map(Direction::name).join(", ");
        invalid!("{quoted} is not a direction. The directions are {names}. {advice}").into()
    })
}
