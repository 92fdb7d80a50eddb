//! Bindings convert values and errors, and decide nothing.

#[cfg(feature = "python")]
mod python;
#[cfg(feature = "wasm")]
mod wasm;
