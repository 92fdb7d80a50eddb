//! The confidence intervals behind a bot's report.

use pyo3::prelude::*;

use crate::statistics;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(rate_interval, module)?)?;
    module.add_function(wrap_pyfunction!(mean_interval, module)?)
}

#[pyfunction]
fn rate_interval(wins: u32, games: u32) -> (f64, f64) {
    statistics::rate_interval(wins, games)
}

#[pyfunction]
fn mean_interval(values: Vec<f64>) -> (f64, f64) {
    statistics::mean_interval(&values)
}
