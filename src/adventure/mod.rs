//! Adventure is a text game of rooms joined by exits. Each world is a TOML file.
//!
//! A typed line goes through `dispatch.rs`, which has `parse/` turn it into acts and `turn.rs` play
//! them. `load/` reads a world, and `check/` tests one for its author.
//!
//! # Glossary
//!
//! - A **world** is everything that play never changes: rooms, things, rules and vocabulary.
//! - A **thing** is an item, a character, a monster or a spell.
//! - A **holder** is an item that others can be put in (a container) or on (a supporter).
//! - A **way** is a direction, such as north or in.
//! - A **fact** is one value that play can change, such as where a thing is.
//! - The **state** holds the facts that differ from the start, and a **view** answers questions
//!   about it.
//! - An **act** is a parsed command: a verb, perhaps a noun, and perhaps a **second** noun, like
//!   the key in "unlock door with key".
//! - A **rule** is the author's answer to an act. If none matches, the verb's default action runs.
//! - A **trigger** is a rule with no verb. It fires when its conditions become true.
//! - A **journal** lists the facts that a turn changed with their old values, so that it can be
//!   undone.
//! - An **offer** is an act that makes sense now, with the command that a button would type for it.
//! - An **exchange** is one command of a line, with its part of the reply. A **passage** is a part
//!   of that with a look of its own, such as a room's name.
//! - **Folded** text has no capitals, accents or punctuation. Words are always compared folded.

mod bundled;
mod characters;
pub mod check;
mod combat;
mod containers;
mod default_actions;
mod describe;
mod dispatch;
mod doors;
mod game;
mod language;
mod load;
mod log;
mod map;
mod offers;
mod parse;
mod passages;
mod program;
mod route;
mod save;
mod scores;
mod state;
mod suggestions;
mod travel;
mod turn;
mod world;

pub use bundled::WORLDS;
pub use game::{Adventure, Request};
pub use language::Way;
pub use load::Problem;
pub use log::Reply;
pub use map::{MapExit, MapRoom};
pub use offers::CompassPoint;
pub use passages::{Passage, PassageKind};
pub use suggestions::Suggestions;
