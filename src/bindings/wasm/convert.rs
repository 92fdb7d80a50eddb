//! Values that every game takes from JavaScript or gives to it.
//!
//! Arguments arrive as `JsValue`, because wasm would turn `NaN` or `"abc"` into 0.

use js_sys::{Array, Date, JSON, JsString, Math, Object, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::errors::wrong_type;
use crate::error::invalid;
use crate::scores::{self, GameResult};
use crate::{Result, random, text};

/// Reads any integer. One that needs over 64 bits is clamped, so that the engine refuses it as out
/// of range.
pub fn integer(name: &str, value: &JsValue) -> Result<i64> {
    let whole = value.as_f64().filter(|number| number.fract() == 0.0);
    whole.map(|number| number as i64).ok_or_else(|| wrong_type(name, "a whole number", value))
}

pub fn flag(name: &str, value: &JsValue) -> Result<bool> {
    value.as_bool().ok_or_else(|| wrong_type(name, "true or false", value))
}

pub fn string(name: &str, value: &JsValue) -> Result<String> {
    let string: &JsString = value.dyn_ref().ok_or_else(|| wrong_type(name, "a string", value))?;
    text::check_length(string.length() as usize)?;
    Ok(string.into())
}

/// Reads two integers from an array.
pub fn pair(name: &str, wanted: &str, value: &JsValue) -> Result<(i64, i64)> {
    let array: &Array = value.dyn_ref().ok_or_else(|| wrong_type(name, wanted, value))?;
    if array.length() != 2 {
        return Err(invalid!("{name} must be {wanted}, but this has {} items.", array.length()));
    }
    Ok((integer("each coordinate", &array.get(0))?, integer("each coordinate", &array.get(1))?))
}

/// Reads each item of an array or a typed array.
pub fn list<T>(
    name: &str,
    value: &JsValue,
    item: impl Fn(&JsValue) -> Result<T>,
) -> Result<Vec<T>> {
    if !Array::is_array(value) && !js_sys::ArrayBuffer::is_view(value) {
        return Err(wrong_type(name, "an array", value));
    }
    Array::from(value).iter().map(|it| item(&it)).collect()
}

pub fn optional(value: &JsValue) -> Option<&JsValue> {
    Some(value).filter(|value| !value.is_null_or_undefined())
}

/// Returns the options that are neither null nor undefined, since those stand for the default.
pub fn options(value: &JsValue) -> Result<Vec<(String, JsValue)>> {
    let Some(value) = optional(value) else { return Ok(Vec::new()) };
    if !value.is_object() || Array::is_array(value) {
        return Err(wrong_type("options", "an object such as { seed: 7 }", value));
    }
    let entries = Object::entries(value.unchecked_ref::<Object>());
    let given = entries
        .iter()
        .map(JsValue::unchecked_into::<Array>)
        .filter_map(|entry| Some((entry.get(0).as_string()?, optional(&entry.get(1))?.clone())));
    Ok(given.collect())
}

/// Returns the given seed, or a fresh one if there is none.
pub fn seed(value: &JsValue) -> Result<u32> {
    match optional(value) {
        Some(value) => random::checked_seed(integer("seed", value)?),
        None => Ok((Math::random() * 2f64.powi(32)) as u32),
    }
}

pub fn bytes(value: &JsValue) -> Result<Vec<u8>> {
    let bytes: &Uint8Array =
        value.dyn_ref().ok_or_else(|| wrong_type("bytes", "a Uint8Array", value))?;
    text::check_length(bytes.length() as usize)?;
    Ok(bytes.to_vec())
}

/// Reads a string, or bytes in any encoding that the engine reads.
pub fn text(value: &JsValue) -> Result<String> {
    if value.is_instance_of::<Uint8Array>() {
        text::decode(&bytes(value)?)
    } else {
        string("text", value)
    }
}

/// Converts a `Date` or a string to the form "2027-01-31". The default is today, by the local clock.
pub fn iso_date(day: &JsValue) -> Result<String> {
    let format_date = |date: &Date| {
        format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
    };
    let Some(day) = optional(day) else { return Ok(format_date(&Date::new_0())) };
    let formatted = day.dyn_ref().map(format_date).or_else(|| day.as_string());
    formatted.ok_or_else(|| wrong_type("day", "a Date or a string", day))
}

pub fn results(value: &JsValue) -> Result<Vec<GameResult>> {
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    scores::parse(&json.ok_or_else(|| wrong_type("results", "an array of results", value))?)
}

/// Converts anything that serde can write to JavaScript's objects and arrays. The result is a copy,
/// so it stays valid when wasm's memory changes.
pub fn plain(value: impl Serialize) -> JsValue {
    let json = serde_json::to_string(&value).expect("only plain data is converted");
    JSON::parse(&json).expect("serde writes valid JSON")
}
