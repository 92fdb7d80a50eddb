//! The confidence intervals behind a bot's report.

use pyo3::prelude::*;

use crate::statistics;

#[pyfunction]
pub fn rate_interval(wins: u32, games: u32) -> (f64, f64) {
    statistics::rate_interval(wins, games)
}

#[pyfunction]
pub fn mean_interval(values: Vec<f64>) -> (f64, f64) {
    statistics::mean_interval(&values)
}
