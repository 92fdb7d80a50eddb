//! The engine's errors as Python exceptions.

use pyo3::create_exception;
use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::Error;

create_exception!(
    robochase,
    IllegalMove,
    PyValueError,
    "The rules refuse the action, or the game is over. Nothing has changed."
);
create_exception!(
    robochase,
    SearchLimit,
    PyRuntimeError,
    "A search ended before it found a win or proved that there is none."
);

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid(message) | Error::InLine(message) => PyValueError::new_err(message),
            Error::WrongType(message) => PyTypeError::new_err(message),
            Error::IllegalMove(message) => IllegalMove::new_err(message),
            Error::SearchLimit => SearchLimit::new_err(error.to_string()),
            Error::Interrupted => PyKeyboardInterrupt::new_err(()),
        }
    }
}

/// Makes the `TypeError` for an argument called `name` that is not of the `wanted` type.
pub fn wrong_type(name: &str, wanted: &str, value: &Bound<'_, PyAny>) -> PyErr {
    let given = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{name} must be {wanted}, not {given}."))
}
