//! The kinds of game.

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Story,
    Endless,
    Siege,
    /// A world with nothing in it and no hunger, for a program to fill.
    Empty,
}

impl Mode {
    pub fn named(name: &str) -> Result<Self> {
        text::choose(
            "mode",
            name,
            &[Self::Story, Self::Endless, Self::Siege, Self::Empty],
            Self::name,
        )
    }

    pub fn name(self) -> &'static str {
        ["story", "endless", "siege", "empty"][self as usize]
    }
}
