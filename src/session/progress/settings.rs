//! The player's settings. One that a stored file lacks has its default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::outbox::Outbox;
use crate::error::Result;
use crate::save;

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub animation: Animation,
    pub full_screen: bool,
    /// By keyboard, then by game, then by control: the key that the player has given it.
    pub keys: BTreeMap<String, BTreeMap<String, BTreeMap<String, String>>>,
    /// A later version's settings, which must outlast a visit to this one.
    #[serde(flatten)]
    unknown: BTreeMap<String, serde_json::Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Animation {
    #[default]
    Normal,
    Fast,
    Off,
    Slow,
}

impl Animation {
    pub fn next(self) -> Self {
        [Self::Fast, Self::Off, Self::Slow, Self::Normal][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["normal", "fast", "off", "slow"][self as usize]
    }

    /// How many times as long as usual a move takes.
    pub fn length(self) -> f64 {
        [1.0, 0.5, 0.0, 2.0][self as usize]
    }
}

impl Settings {
    pub const KEY: &str = "settings";

    pub fn parse(text: &str) -> Result<Self> {
        let mut settings: Self = save::read(text, Self::KEY, VERSION)?;
        settings.unknown.retain(|name, _| name != "robochase" && name != "version");
        Ok(settings)
    }

    /// Takes what another computer had changed, but not whether it filled its screen.
    pub fn merge(&mut self, other: Self) {
        if other.animation != Animation::default() {
            self.animation = other.animation;
        }
        for (keyboard, games) in other.keys {
            self.keys.entry(keyboard).or_default().extend(games);
        }
    }

    pub fn store(&self, outbox: &mut Outbox) {
        outbox.keep(Self::KEY, save::write(Self::KEY, VERSION, self));
    }
}
