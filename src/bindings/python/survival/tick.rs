//! The `Tick` class.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::bindings::python::common::picklable;
use crate::bindings::python::outputs::Tuple;
use crate::survival::Tick;

/// What happened in one tick. `Survival.step` returns it.
#[pyclass(name = "Tick", module = "robochase", frozen, eq)]
#[derive(PartialEq)]
pub struct PyTick(TickData);

/// A copy of the engine's `Tick` that can own its events' names, as one from a pickle must.
#[derive(PartialEq, serde::Serialize, serde::Deserialize)]
struct TickData {
    events: Vec<Cow<'static, str>>,
    message: String,
}

impl From<Tick> for PyTick {
    fn from(Tick { events, message, .. }: Tick) -> Self {
        Self(TickData { events: events.into_iter().map(Cow::from).collect(), message })
    }
}

#[pymethods]
impl PyTick {
    /// The names of what happened, in order, such as "walked" and "ate".
    #[getter]
    fn events(&self) -> Tuple<&str> {
        self.0.events.iter().map(Cow::as_ref).collect()
    }

    /// What there is to tell the player, or "".
    #[getter]
    fn message(&self) -> &str {
        &self.0.message
    }

    fn __repr__(&self) -> String {
        format!("<Tick {:?}: {:?}>", self.0.events, self.0.message)
    }
}

picklable!(PyTick);
