//! The player's flow, once for every front end: menus, help, finishing, keeping and scoring.
//!
//! A host turns input into [`Command`]s, carries out the [`Effect`]s that come back, and draws the
//! [`View`]. Start at `flow.rs`. docs/architecture.md has the recipes.

mod adventure;
mod command;
mod controls;
mod files;
mod flow;
mod games;
mod host;
mod keeping;
mod keys;
mod menus;
mod picture;
mod place;
mod play;
mod playing;
mod progress;
mod robots;
mod scene;
mod screen;
mod sound;
mod state;
mod stored;
mod survival;
mod view;

pub use command::{Command, Effect, Moment};
pub use files::MAX_FILE_BYTES;
pub use host::Host;
pub use robots::{animation, step_toward};
pub use state::Session;
pub use view::View;
