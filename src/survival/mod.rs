//! Survival: a world of text sprites that scrolls round a hungry player, in fixed ticks.

mod actions;
pub mod brain;
mod commentary;
mod food;
mod game;
mod kind;
mod landscape;
mod object;
mod rect;
mod save;
mod scores;
mod screen;
mod sprite;
mod story;
mod tick;
pub mod trial;
mod villagers;
mod wolves;
mod world;

pub use actions::Action;
pub use game::{Mode, Survival, TICKS_PER_SECOND};
pub use kind::{library_sprite, sprite_colour};
pub use object::{NewObject, Object};
pub use rect::position;
pub use screen::Screen;
pub use sprite::Sprite;
pub use tick::Tick;
pub use villagers::Villager;
