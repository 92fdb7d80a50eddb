//! Survival: a world of text sprites that scrolls round a hungry player, in fixed ticks.

mod actions;
pub mod brain;
mod commentary;
mod days;
mod events;
mod food;
mod game;
mod kind;
mod landscape;
mod mode;
mod object;
mod rect;
mod save;
mod scores;
mod screen;
mod sprite;
mod story;
mod tick;
mod time;
pub mod trial;
mod village;
mod villager;
mod wolves;
mod world;

pub use actions::Action;
pub use events::Tick;
pub use game::Survival;
pub use kind::{library_sprite, sprite_colour};
pub use mode::Mode;
pub use object::{NewObject, Object};
pub use rect::position;
pub use screen::Screen;
pub use sprite::Sprite;
pub use time::TICKS_PER_SECOND;
pub use villager::Villager;
