//! The Survival classes.

pub mod game;
pub mod sprite;
pub mod tick;
pub mod villagers;
pub mod world_object;
