//! The functions of `bots`.

use wasm_bindgen::prelude::*;

use super::game::RawGame;
use crate::Result;
use crate::robots::{Budget, bots};

#[wasm_bindgen(js_name = randomSafe)]
pub fn random_safe(game: &RawGame, seed: u32) -> Result<String> {
    Ok(bots::random_safe_by(&game.0, seed)?.name().into())
}

#[wasm_bindgen]
pub fn greedy(game: &RawGame) -> Result<String> {
    Ok(bots::greedy(&game.0)?.name().into())
}

#[wasm_bindgen]
pub fn expert(game: &RawGame) -> Result<String> {
    Ok(bots::expert(&game.0, &mut Budget::default())?.name().into())
}
