//! A pack is a set of boards with a title, an author and chapters. docs/packs.md describes its text.

mod board;
mod bundled;
mod contents;
mod link;
mod reading;
mod save;
mod writing;

pub use board::PackBoard;
pub use contents::{Chapter, MAX_BOARDS, MAX_PACK_BYTES, MAX_PACK_SIDE, Pack};
