//! The confidence intervals behind a bot's report.

use wasm_bindgen::prelude::*;

use crate::statistics;

#[wasm_bindgen(js_name = rateInterval)]
pub fn rate_interval(wins: u32, games: u32) -> Vec<f64> {
    <[f64; 2]>::from(statistics::rate_interval(wins, games)).into()
}

#[wasm_bindgen(js_name = meanInterval)]
pub fn mean_interval(values: &[f64]) -> Vec<f64> {
    <[f64; 2]>::from(statistics::mean_interval(values)).into()
}
