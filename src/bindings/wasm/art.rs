//! The functions of `art`.

use wasm_bindgen::prelude::*;

use super::convert;
use crate::robots::svg;
use crate::{Result, lettering, survival};

#[wasm_bindgen(js_name = spriteSvg)]
pub fn sprite_svg(name: &JsValue, size: &JsValue) -> Result<String> {
    svg::sprite(&convert::string("name", name)?, convert::integer("size", size)?)
}

#[wasm_bindgen(js_name = spriteColour)]
pub fn sprite_colour(name: &JsValue) -> Result<String> {
    Ok(survival::sprite_colour(&convert::string("name", name)?).into())
}

#[wasm_bindgen(js_name = blockLetters)]
pub fn block_letters(text: &JsValue) -> Result<JsValue> {
    Ok(convert::plain(lettering::block_letters(&convert::string("text", text)?)?))
}
