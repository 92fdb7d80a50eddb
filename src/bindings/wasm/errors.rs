//! The engine's errors as JavaScript ones.

use js_sys::{Array, Number};
use wasm_bindgen::prelude::*;

use crate::Error;

#[wasm_bindgen(raw_module = "robochase:errors")]
extern "C" {
    /// The classes are in web/src/errors.ts, where users can import them.
    #[wasm_bindgen(js_name = errorNamed)]
    fn error_named(name: &str, message: &str) -> JsValue;
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let name = match error {
            Error::Invalid(_) | Error::InLine(_) => "ValueError",
            Error::WrongType(_) => "TypeError",
            Error::IllegalMove(_) => "IllegalMove",
            Error::SearchLimit | Error::Interrupted => "SearchLimit",
        };
        error_named(name, &error.to_string())
    }
}

/// Makes the error for an argument called `name` that is not of the `wanted` type.
pub fn wrong_type(name: &str, wanted: &str, value: &JsValue) -> Error {
    let given = if value.is_null() {
        "null".into()
    } else if let Some(number) = value.dyn_ref::<Number>() {
        number.to_string_with_radix(10).map(String::from).unwrap_or_default()
    } else if Array::is_array(value) {
        "array".into()
    } else {
        value.js_typeof().as_string().unwrap_or_default()
    };
    Error::WrongType(format!("{name} must be {wanted}, not {given}."))
}
