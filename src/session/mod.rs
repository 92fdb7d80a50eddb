//! The player's flow, written once for every front end: menus, help, finishing, saving and scoring.
//!
//! Start at `dispatch.rs`. docs/architecture.md has the recipes. These words are used throughout:
//!
//! - A **host** is a front end. It sends a [`Command`] for each input, carries out the [`Effect`]s
//!   that come back, and draws the [`View`].
//! - A **screen** is a menu, or the game itself. A game's view has a **scene**, for its own panel.
//! - A **choice** is a button. Its **intent** says what the session does when it is chosen.
//! - A **control** is something that a key can do, such as "undo". A choice with its id shows the key.
//! - A **notice** is a line of news from outside the game, which shows on any screen.
//! - A **kept game** is an unfinished game in the storage. A **try** is one attempt at a board or a
//!   world, and a restart begins another.

mod active_game;
mod adventure;
mod command;
mod context;
mod dispatch;
mod files;
mod game_kind;
mod games;
mod host;
mod intent;
mod keys;
mod maker;
mod menus;
mod navigation;
mod notices;
mod picture;
mod place;
mod robots;
mod scene;
mod screens;
mod sound;
mod storage;
mod survival;
mod theme;
mod view;

pub use command::{Command, Effect, Moment, StorageChange};
pub use dispatch::Session;
pub use files::MAX_FILE_BYTES;
pub use host::Host;
pub use maker::{grid_animation, grid_scene};
pub use robots::{animation, player_looks};
pub use view::View;
