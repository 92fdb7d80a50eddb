//! Designing puzzles: the search that found the bundled ones, and that the editor offers.
//!
//! Every search here can be stopped and resumed, so that a session can run it between frames. Work
//! is counted in positions and never in time, so a seed gives the same board on every machine.

mod climb;
mod designer;
mod idle;
mod sketch;
mod wish;

pub use climb::{Candidate, Climb};
pub use designer::Designer;
pub use idle::{IdleSearch, Part};
pub use wish::{Difficulty, Wish};
