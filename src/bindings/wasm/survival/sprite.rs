//! The functions that the class `Sprite` calls. That class holds only a sprite's text.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::bindings::wasm::convert::{self, plain};
use crate::bindings::wasm::errors::wrong_type;
use crate::survival::{self, Screen, Sprite};

fn position(value: &JsValue) -> Result<(i32, i32)> {
    let (x, y) = convert::pair("position", "a pair [x, y]", value)?;
    survival::position(x, y)
}

/// Returns a sprite's tidied text, the width and the height.
#[wasm_bindgen(js_name = readSprite)]
pub fn read_sprite(text: &JsValue) -> Result<JsValue> {
    let sprite = Sprite::new(&convert::text(text)?)?;
    Ok(plain((&sprite, sprite.width(), sprite.height())))
}

#[wasm_bindgen(js_name = librarySprite)]
pub fn library_sprite(name: &JsValue) -> Result<String> {
    Ok(survival::library_sprite(&convert::string("name", name)?)?.to_string())
}

#[wasm_bindgen(js_name = spritesOverlap)]
pub fn sprites_overlap(
    first: &str,
    at: &JsValue,
    second: &str,
    second_at: &JsValue,
) -> Result<bool> {
    Ok(Sprite::new(first)?.overlaps(position(at)?, &Sprite::new(second)?, position(second_at)?))
}

#[wasm_bindgen(js_name = drawSprite)]
pub fn draw_sprite(sprite: &str, rows: &JsValue, at: &JsValue) -> Result<JsValue> {
    let rows: &Array =
        rows.dyn_ref().ok_or_else(|| wrong_type("rows", "an array of strings", rows))?;
    let rows = rows.iter().map(|row| convert::string("each row", &row));
    let mut screen = Screen::of(&rows.collect::<Result<Vec<_>>>()?)?;
    screen.draw(&Sprite::new(sprite)?, position(at)?, ' ');
    Ok(plain(screen.rows()))
}
