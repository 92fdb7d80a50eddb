//! The wasm module. The classes of web/src wrap it, so that nobody frees its objects by hand.

mod adventure;
mod art;
mod convert;
mod errors;
mod robots;
mod session;
mod statistics;
mod survival;
