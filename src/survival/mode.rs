//! The kinds of game.

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::text;
use crate::translation::{gettext_noop, tr};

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

    /// Returns what a player calls the mode.
    pub(crate) fn title(self) -> String {
        tr(match self {
            Self::Story => gettext_noop("Story"),
            Self::Endless => gettext_noop("Endless"),
            Self::Siege => gettext_noop("Siege"),
            Self::Empty => gettext_noop("Survival"),
        })
    }
}
