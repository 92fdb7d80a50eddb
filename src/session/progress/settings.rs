//! The player's settings. One that a stored file lacks has its default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::outbox::Outbox;
use crate::error::Result;
use crate::save;
use crate::translation::{gettext_noop, tr};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub animation: Animation,
    /// A language's code. With none, the system's language is used.
    pub language: Option<String>,
    pub full_screen: bool,
    pub is_silent: bool,
    /// In Robots, a move is only shown until it is asked for again.
    pub previews_first: bool,
    /// By keyboard, then by game, then by control: the key that the player has given it.
    pub keys: BTreeMap<String, BTreeMap<String, BTreeMap<String, String>>>,
    /// A later version's settings, which must outlast a visit to this one.
    #[serde(flatten)]
    unknown: BTreeMap<String, Value>,
    /// Those that this window has changed, and has not yet sent to the storage.
    #[serde(skip)]
    unsent: Map<String, Value>,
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

    pub fn label(self) -> String {
        tr([
            gettext_noop("speed::normal"),
            gettext_noop("speed::fast"),
            gettext_noop("off"),
            gettext_noop("speed::slow"),
        ][self as usize])
    }

    /// How many times as long as usual a move takes.
    pub fn length(self) -> f64 {
        [1.0, 0.5, 0.0, 2.0][self as usize]
    }
}

impl Settings {
    pub const KEY: &str = "settings";

    /// Becomes what is stored, but for any setting that has only just been changed here.
    pub fn take_in(&mut self, text: &str) -> Result<()> {
        let mut stored: Map<_, _> = save::read(text, Self::KEY, VERSION)?;
        stored.retain(|name, _| name != "robochase" && name != "version");
        stored.extend(self.unsent.clone());
        *self = serde_json::from_value(stored.into()).map_err(save::damaged)?;
        Ok(())
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Self), outbox: &mut Outbox) {
        let before = json!(self);
        change(self);
        let Value::Object(after) = json!(self) else { return };
        self.unsent.extend(after.into_iter().filter(|(name, value)| before[name] != *value));
        self.store(outbox);
    }

    pub fn mark_sent(&mut self) {
        self.unsent.clear();
    }

    /// `key` loses any other meaning that the player gave it in that game.
    pub fn bind(&mut self, keyboard: &str, game: &str, control: &str, key: &str) {
        let own = self.keys.entry(keyboard.into()).or_default().entry(game.into()).or_default();
        own.retain(|_, taken| taken != key);
        own.insert(control.into(), key.into());
    }

    /// Takes what another computer had changed, but not whether it filled its screen.
    pub fn merge(&mut self, other: Self) {
        if other.animation != Animation::default() {
            self.animation = other.animation;
        }
        self.language = self.language.take().or(other.language);
        self.is_silent |= other.is_silent;
        self.previews_first |= other.previews_first;
        for (keyboard, games) in &other.keys {
            for (game, keys) in games {
                keys.iter().for_each(|(control, key)| self.bind(keyboard, game, control, key));
            }
        }
    }

    pub fn store(&self, outbox: &mut Outbox) {
        outbox.keep(Self::KEY, save::write(Self::KEY, VERSION, self));
    }
}
