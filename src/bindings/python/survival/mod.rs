//! The Survival classes.

pub mod game;
pub mod parts;
pub mod sprite;
pub mod villagers;
