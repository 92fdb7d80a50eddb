//! The table of games.

use super::play::{GameKind, Play};
use super::{adventure, robots, survival};
use crate::error::Result;
use crate::{save, text};

pub static GAMES: [&GameKind; 3] = [&robots::KIND, &survival::KIND, &adventure::KIND];

pub fn named(name: &str) -> Result<&'static GameKind> {
    text::choose("game", name, &GAMES, |kind| kind.name)
}

/// Opens a save of any game.
pub fn load(save: &str) -> Result<(&'static GameKind, Box<dyn Play>)> {
    let kind = named(&save::game_of(save)?)?;
    Ok((kind, (kind.load)(save)?))
}
