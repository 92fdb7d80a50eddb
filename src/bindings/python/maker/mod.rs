//! The classes under `robochase.maker`. Python's `_maker/` guards each call of an author's code.

mod arguments;
pub mod board;
pub mod chance;
pub mod counters;
pub mod rules;
pub mod state;
