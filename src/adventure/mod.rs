//! Adventure: rooms joined by exits, described in prose. Worlds are data.

mod actions;
pub mod check;
mod combat;
mod describe;
mod game;
mod language;
mod load;
mod map;
mod offers;
mod parse;
mod people;
mod save;
mod scores;
mod search;
mod state;
mod travel;
mod turn;
mod world;

pub use game::{Adventure, Reply, WORLDS};
pub use language::Way;
pub use load::Problem;
pub use map::{MapExit, MapRoom};
pub use offers::CompassPoint;
