//! The player's settings. A setting that is missing from the stored file has its default value.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::outbox::Outbox;
use super::printable::printable;
use crate::error::Result;
use crate::save;
use crate::translation::{gettext_noop, tr};

pub const KEY: &str = "settings";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub animation: Animation,
    /// A language's code. With none, the system's language is used.
    pub language: Option<String>,
    pub full_screen: bool,
    pub is_silent: bool,
    /// True if a first press only shows a move of Robots, and a second makes it.
    pub previews_first: bool,
    /// True if no screen introduces a piece or a rule when the player first meets it.
    pub skips_introductions: bool,
    /// The pieces and rules that have been introduced. It is a map so that two windows' changes merge.
    pub met: BTreeMap<String, bool>,
    pub last_win: Option<LastWin>,
    /// The keys that the player has chosen, by keyboard, then by game, and then by control.
    pub keys: BTreeMap<String, BTreeMap<String, BTreeMap<String, String>>>,
    /// A later version's settings, which are written back so that they are not lost.
    #[serde(flatten)]
    unknown: BTreeMap<String, Value>,
}

/// The board of a pack that the player won last.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LastWin {
    pub pack: String,
    /// The board's index in the pack.
    pub board: usize,
    /// It can be compared with the time at which a kept game was last played.
    pub time: u64,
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
        match self {
            Self::Normal => Self::Fast,
            Self::Fast => Self::Off,
            Self::Off => Self::Slow,
            Self::Slow => Self::Normal,
        }
    }

    pub fn label(self) -> String {
        tr(match self {
            Self::Normal => gettext_noop("speed::normal"),
            Self::Fast => gettext_noop("speed::fast"),
            Self::Off => gettext_noop("off"),
            Self::Slow => gettext_noop("speed::slow"),
        })
    }

    /// Returns the factor by which the duration of a move's animation is multiplied.
    pub fn duration_factor(self) -> f64 {
        match self {
            Self::Normal => 1.0,
            Self::Fast => 0.5,
            Self::Off => 0.0,
            Self::Slow => 2.0,
        }
    }
}

impl Settings {
    /// Gives `key` to `control`. It loses any other meaning that the player gave it in that game.
    pub fn bind(&mut self, keyboard: &str, game: &str, control: &str, key: &str) {
        let custom = self.custom_keys(keyboard, game);
        custom.retain(|_, taken| taken != key);
        custom.insert(control.into(), key.into());
    }

    pub fn reset_keys(&mut self, keyboard: &str, game: &str) {
        self.keys.entry(keyboard.into()).or_default().remove(game);
    }

    fn custom_keys(&mut self, keyboard: &str, game: &str) -> &mut BTreeMap<String, String> {
        self.keys.entry(keyboard.into()).or_default().entry(game.into()).or_default()
    }

    /// Takes another computer's settings, where the player has not changed ours. Full screen is
    /// left out, since it suits one display and not another.
    pub(super) fn merge(&mut self, other: Self) {
        if self.animation == Animation::default() {
            self.animation = other.animation;
        }
        self.language = self.language.take().or(other.language);
        self.is_silent |= other.is_silent;
        self.previews_first |= other.previews_first;
        self.skips_introductions |= other.skips_introductions;
        self.met.extend(other.met);
        for (keyboard, games) in other.keys {
            for (game, keys) in games {
                let custom = self.custom_keys(&keyboard, &game);
                for (control, key) in keys {
                    if !custom.values().any(|taken| *taken == key) {
                        custom.entry(control).or_insert(printable(&key));
                    }
                }
            }
        }
    }
}

/// The settings, and what they were before any unsaved changes. All windows share one entry, so
/// each must overwrite only what it has changed.
#[derive(Default)]
pub struct StoredSettings {
    values: Settings,
    /// What the storage holds, for as long as this window has changes that are not yet in it.
    before_unsaved_changes: Option<Value>,
}

impl StoredSettings {
    pub fn values(&self) -> &Settings {
        &self.values
    }

    /// Loads the settings that another window has stored, and makes our unsaved changes to them.
    pub fn apply_change(&mut self, text: Option<&str>, outbox: &mut Outbox) -> Result<()> {
        let Some(text) = text else { return Ok(()) };
        let mut stored: Map<_, _> = save::read(text, KEY, VERSION)?;
        stored.retain(|name, _| name != "robochase" && name != "version");
        let theirs: Settings = serde_json::from_value(stored.into()).map_err(save::damaged)?;
        let Some(before) = self.before_unsaved_changes.take() else {
            self.values = theirs;
            return Ok(());
        };
        let mut merged = json!(theirs);
        repeat_changes(&before, &json!(self.values), &mut merged);
        self.values = serde_json::from_value(merged).map_err(save::damaged)?;
        self.before_unsaved_changes = Some(json!(theirs));
        outbox.write(KEY, save::write(KEY, VERSION, &self.values));
        Ok(())
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings), outbox: &mut Outbox) {
        let before = json!(self.values);
        change(&mut self.values);
        if json!(self.values) != before {
            self.before_unsaved_changes.get_or_insert(before);
            outbox.write(KEY, save::write(KEY, VERSION, &self.values));
        }
    }

    pub fn mark_saved(&mut self) {
        self.before_unsaved_changes = None;
    }
}

/// Makes in `target` the changes that turned `before` into `after`, and leaves the rest of it.
fn repeat_changes(before: &Value, after: &Value, target: &mut Value) {
    let (Value::Object(after_fields), Value::Object(fields)) = (after, &mut *target) else {
        target.clone_from(after);
        return;
    };
    let was_removed = |name: &str| before.get(name).is_some() && after.get(name).is_none();
    fields.retain(|name, _| !was_removed(name));
    for (name, value) in after_fields {
        if before[name] != *value {
            repeat_changes(&before[name], value, fields.entry(name).or_insert(Value::Null));
        }
    }
}
