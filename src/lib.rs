//! The robochase engine. Every rule lives here, once.
//!
//! The engine is pure: it has no clock, files or entropy. Hosts pass in seeds and dates,
//! so the same input gives the same game on every platform.
//!
//! ```
//! use robochase::robots::{Budget, Game, Rules};
//!
//! let mut game = Game::deal(Rules::named("normal")?, 7, &mut Budget::default())?;
//! for action in game.solve(&mut Budget::default())?.expect("deals are winnable") {
//!     game.play(action)?;
//! }
//! assert_eq!(game.status(), robochase::Status::Won);
//! # Ok::<(), robochase::Error>(())
//! ```

// It comes first, because the bindings use macros that its table of pieces defines. rustc cannot
// resolve those by their paths inside a doc attribute.
#[macro_use]
pub mod robots;

pub mod adventure;
mod bindings;
mod bits;
pub mod date;
pub mod error;
mod fnv;
pub mod grid;
pub mod lettering;
mod link;
pub mod maker;
pub mod random;
pub mod save;
pub mod scores;
pub mod session;
mod snapshot;
pub mod statistics;
mod status;
pub mod survival;
pub mod text;
pub mod translation;

pub use error::{Error, Result};
pub use status::Status;
