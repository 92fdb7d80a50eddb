//! `board.counters`, which works like a dictionary.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyList, PyString};

use super::arguments::Any;
use super::board::PyBoard;
use crate::bindings::python::convert;
use crate::bindings::python::errors::wrong_type;
use crate::bindings::python::outputs::Dict;
use crate::error::invalid;

/// Whole numbers by name, as in `board.counters["coins"] += 1`. Each is 0 until it is set.
#[pyclass(name = "Counters", module = "robochase._core", frozen, mapping)]
pub struct PyCounters(Py<PyBoard>);

#[pymethods]
impl PyBoard {
    /// Whole numbers by name, as in `board.counters["coins"] += 1`. Each is 0 until it is set.
    ///
    /// They are shown beside the board, unless the name starts with "_".
    #[getter]
    fn counters(this: Bound<'_, Self>) -> PyCounters {
        PyCounters(this.unbind())
    }
}

fn name<'a>(value: Any<'a, '_>) -> PyResult<&'a str> {
    let wrong = |_| wrong_type("A counter's name", "a str such as 'coins'", value);
    value.cast::<PyString>().map_err(wrong)?.to_str()
}

impl PyCounters {
    fn as_dict(&self, py: Python<'_>) -> PyResult<Dict<String, i64>> {
        let board = self.0.try_borrow(py)?;
        let counters = board.read()?.board().counters.iter();
        Ok(counters.map(|(name, value)| (name.into(), value)).collect())
    }
}

#[pymethods]
impl PyCounters {
    fn __getitem__(&self, key: Any) -> PyResult<i64> {
        Ok(self.0.try_borrow(key.py())?.read()?.board().counters.get(name(key)?))
    }

    fn __setitem__(&self, key: Any, value: Any) -> PyResult<()> {
        let value = match value.cast::<PyBool>() {
            Ok(flag) => flag.is_true().into(),
            Err(_) => convert::integer("A counter", value)?,
        };
        Ok(self.0.try_borrow_mut(key.py())?.change()?.set_counter(name(key)?, value)?)
    }

    /// A counter's value. It is there for those who are used to a dictionary.
    #[pyo3(signature = (key: "str", default=0))]
    fn get(&self, key: Any, default: i64) -> PyResult<i64> {
        if default != 0 {
            return Err(invalid!(
                "Every counter starts at 0. For another start, write a line such as lives: \
                 {default} above the level."
            )
            .into());
        }
        self.__getitem__(key)
    }

    /// The names of the counters that have been set.
    fn keys(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        Ok(self.as_dict(py)?.into_keys().collect())
    }

    /// Each name with its value.
    fn items(&self, py: Python<'_>) -> PyResult<Vec<(String, i64)>> {
        Ok(self.as_dict(py)?.into_iter().collect())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(PyList::new(py, self.keys(py)?)?.try_iter()?.into_any())
    }

    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        Ok(self.as_dict(py)?.len())
    }

    fn __eq__(&self, other: Any) -> PyResult<bool> {
        self.as_dict(other.py())?.into_pyobject(other.py())?.eq(other)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.as_dict(py)?.into_pyobject(py)?.repr()?.to_string())
    }
}
