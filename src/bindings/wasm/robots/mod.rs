//! The Robots classes and constants.

mod bots;
mod game;
mod rules;
mod turn;

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::convert::plain;
use crate::grid::Direction;
use crate::robots::{Pack, Rules};

#[wasm_bindgen(js_name = robotsConstants)]
pub fn robots_constants() -> JsValue {
    plain(json!({
        "rules": Rules::presets().map(|(name, _)| name).collect::<Vec<_>>(),
        "directions": Direction::ALL.map(|way| (way.name(), way.offset())),
        "puzzles": Pack::puzzles().board_titles(),
        "campaign": Pack::classic().board_titles(),
    }))
}
