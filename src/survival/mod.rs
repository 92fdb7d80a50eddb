//! Survival is a real-time game in a world of text sprites, which scrolls round a hungry player.
//!
//! Start at `tick.rs`, which runs one step of time. `plan.rs` decides what an action would do, and
//! `player_actions.rs` does it.
//!
//! # Glossary
//!
//! - A **tick** is one step of time, a twentieth of a second. The type [`Tick`] reports what
//!   happened in one.
//! - The **mode** is the story, the endless game, the siege, or an empty world for a program to
//!   fill.
//! - An **object** is anything in the world but the player, and its **kind** decides how it
//!   behaves.
//! - An object's **id** is permanent. Its **index** in the world is valid only until an object is
//!   removed.
//! - **Distances** are in columns. A row counts as two, because a character cell is twice as tall
//!   as it is wide.
//! - **Fullness** is the opposite of hunger. The player starves when it reaches 0.
//! - A **slot** is one of the four places in the player's inventory.
//! - **Wear** is the damage or the use that an object has had.
//! - A **plan** is what an action would do if the player took it now.
//! - A **prompt** is a sentence that warns the player, or suggests an action.
//! - A **sign** is a few words on the screen that point to something, and keep clear of sprites.
//! - The **keeper** is the character who looks after the beacon, and makes the story's requests.
//! - A villager's **brain** is a small neural network that turns its **senses** into an **intent**.

mod action;
pub mod brain;
mod canvas;
mod food;
mod game;
mod inventory;
mod kind;
mod landscape;
mod legend;
mod light;
mod mode;
pub(crate) mod names;
mod object;
mod observation;
mod overrides;
mod plan;
mod player_actions;
mod program;
mod prompts;
mod rect;
mod render;
mod save;
mod scores;
mod siege;
mod signs;
mod sprite;
mod status_text;
mod story;
mod story_events;
mod tick;
mod tick_report;
mod time;
pub mod trial;
mod villager;
mod villager_behaviour;
mod wolves;
mod world;

pub use action::Action;
pub use canvas::Screen;
pub use game::Survival;
pub use kind::{library_sprite, sprite_colour};
pub(crate) use light::Sun;
pub use mode::Mode;
pub use object::{NewObject, Object};
pub use observation::kind_names;
pub(crate) use prompts::Prompt;
pub use rect::position;
pub use sprite::Sprite;
pub use tick_report::Tick;
pub use time::TICKS_PER_SECOND;
pub use villager::Villager;
