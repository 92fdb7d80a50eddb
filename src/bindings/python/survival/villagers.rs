//! What `robochase.villagers` is built on.

use pyo3::prelude::*;

use crate::bindings::python::convert;
use crate::bindings::python::errors::wrong_type;
use crate::error::invalid;
use crate::survival::brain::{Brain, Intent, SENSES, Weights};
use crate::survival::trial;

/// No list in a valid network is this long. Stopping here keeps an endless iterator from hanging.
const MAX_LENGTH: usize = 64;

/// Reads a network's weights from nested lists or numpy arrays.
pub fn read_weights(weights: &Bound<'_, PyAny>) -> PyResult<Brain> {
    fn list<T>(
        value: &Bound<'_, PyAny>,
        item: impl Fn(&Bound<'_, PyAny>) -> PyResult<T>,
    ) -> PyResult<Vec<T>> {
        let items = value
            .try_iter()
            .map_err(|_| invalid!("weights must be 2 layers, each a list of rows of numbers."))?;
        items.take(MAX_LENGTH).map(|each| item(&each?)).collect()
    }
    if weights.try_iter().is_err() {
        return Err(wrong_type("weights", "a list of layers", weights));
    }
    let row = |row: &Bound<'_, PyAny>| list(row, |weight| convert::integer("each weight", weight));
    Ok(list(weights, |layer| list(layer, row))?.try_into()?)
}

/// The names of the senses and of the intents, and the trained weights.
#[pyfunction]
pub fn villager_network() -> (Vec<&'static str>, Vec<&'static str>, Weights) {
    (SENSES.into(), Intent::ALL.map(Intent::name).into(), Brain::default().into())
}

#[pyfunction]
#[pyo3(signature = (weights: "Weights | None", seed: "int"))]
pub fn villager_trial(
    weights: Option<&Bound<'_, PyAny>>,
    seed: &Bound<'_, PyAny>,
) -> PyResult<(i64, u32, u32, u32)> {
    let (py, brain, seed) =
        (seed.py(), weights.map(read_weights).transpose()?, convert::seed(Some(seed))?);
    let outcome = py.detach(|| trial::run(brain.as_ref(), seed));
    Ok((outcome.score, outcome.survivors, outcome.shared, outcome.followed))
}
