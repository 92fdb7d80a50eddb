//! The Survival classes.

mod game;
mod sprite;
