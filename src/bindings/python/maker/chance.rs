//! `board.random`. Python's own methods would do, but their results may change between versions.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySequence};

use super::arguments::Any;
use super::board::PyBoard;
use crate::bindings::python::convert;
use crate::bindings::python::errors::wrong_type;
use crate::error::invalid;

/// A game's own chance. It is part of the board, so that undo and replays repeat it.
#[pyclass(name = "Chance", module = "robochase._core", frozen)]
pub struct PyChance(Py<PyBoard>);

#[pymethods]
impl PyBoard {
    /// The game's own chance, with `choice`, `randint`, `random`, `sample` and `shuffle`.
    ///
    /// Use it in place of Python's `random`, so that undo and replays repeat.
    #[getter]
    fn random(this: Bound<'_, Self>) -> PyChance {
        PyChance(this.unbind())
    }
}

/// A set is refused, since its order differs from one run of Python to the next.
fn sequence<'a, 'py>(items: Any<'a, 'py>) -> PyResult<&'a Bound<'py, PySequence>> {
    items.cast().map_err(|_| wrong_type("items", "a list, a tuple, a range or a str", items))
}

impl PyChance {
    fn below(&self, py: Python<'_>, end: usize) -> PyResult<usize> {
        let too_many = |_| invalid!("board.random chooses among at most {} values.", u32::MAX);
        let end = u32::try_from(end).map_err(too_many)?;
        Ok(self.0.try_borrow_mut(py)?.change()?.draw_below(end) as usize)
    }

    /// Returns `count` different numbers below `end`, in a random order.
    fn places(&self, py: Python<'_>, end: usize, count: usize) -> PyResult<Vec<usize>> {
        const MAX_ITEMS: usize = 1_000_000;
        if end > MAX_ITEMS {
            return Err(invalid!("sample and shuffle take at most {MAX_ITEMS} items.").into());
        }
        let mut places: Vec<_> = (0..end).collect();
        for taken in 0..count {
            places.swap(taken, taken + self.below(py, end - taken)?);
        }
        places.truncate(count);
        Ok(places)
    }
}

#[pymethods]
impl PyChance {
    /// One of the items.
    #[pyo3(signature = (items: "Sequence[Item]") -> "Item")]
    fn choice<'py>(&self, items: Any<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
        match sequence(items)?.len()? {
            0 => Err(PyIndexError::new_err("There is nothing to choose from: the list is empty.")),
            length => items.get_item(self.below(items.py(), length)?),
        }
    }

    /// A whole number from `low` to `high`, including both.
    #[pyo3(signature = (low: "SupportsIndex", high: "SupportsIndex"))]
    fn randint(&self, low: Any, high: Any) -> PyResult<i64> {
        let py = low.py();
        let (low, high) = (convert::integer("low", low)?, convert::integer("high", high)?);
        if low > high {
            return Err(invalid!("randint({low}, {high}) needs the lower number first.").into());
        }
        let count = usize::try_from(high.abs_diff(low).saturating_add(1)).unwrap_or(usize::MAX);
        Ok(low + self.below(py, count)? as i64)
    }

    /// A number from 0 up to, but not including, 1.
    fn random(&self, py: Python<'_>) -> PyResult<f64> {
        Ok(self.0.try_borrow_mut(py)?.change()?.draw_fraction())
    }

    /// A list of `count` of the items, none of them twice.
    #[pyo3(signature = (items: "Sequence[Item]", count: "SupportsIndex") -> "list[Item]")]
    fn sample<'py>(&self, items: Any<'_, 'py>, count: Any) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (length, count) = (sequence(items)?.len()?, convert::integer("count", count)?);
        let Some(count) = usize::try_from(count).ok().filter(|&count| count <= length) else {
            return Err(invalid!("{count} items cannot be picked from {length}.").into());
        };
        let places = self.places(items.py(), length, count)?;
        places.into_iter().map(|place| items.get_item(place)).collect()
    }

    /// Put a list in a random order.
    #[pyo3(signature = (items: "list[Any]"))]
    fn shuffle(&self, items: Any) -> PyResult<()> {
        let list = items.cast::<PyList>().map_err(|_| wrong_type("items", "a list", items))?;
        let before = list.to_tuple();
        let places = self.places(items.py(), before.len(), before.len())?;
        for (index, place) in places.into_iter().enumerate() {
            list.set_item(index, before.get_item(place)?)?;
        }
        Ok(())
    }
}
