//! Which key does what: each control's usual keys, with the player's changes.
//!
//! The window and the browser name a key by its place on a US keyboard, so that every layout plays
//! alike. A terminal can only name it by its letter.

use std::collections::BTreeMap;

use super::host::Host;
use super::storage::Settings;
use crate::translation::{gettext_noop, tr};

/// Something that a key can do. Each list of keys is separated by spaces, and its first key is the
/// one that is shown.
pub struct Control {
    pub id: &'static str,
    label: &'static str,
    window_keys: &'static str,
    browser_keys: &'static str,
    terminal_keys: &'static str,
    /// True if it acts for as long as its key or button is down.
    is_held: bool,
}

impl Control {
    /// `keys` are for the window and the browser. A host with no keys for it lacks the control.
    pub const fn new(
        id: &'static str,
        label: &'static str,
        keys: &'static str,
        terminal_keys: &'static str,
    ) -> Self {
        Self { id, label, window_keys: keys, browser_keys: keys, terminal_keys, is_held: false }
    }

    pub const fn in_browser(self, browser_keys: &'static str) -> Self {
        Self { browser_keys, ..self }
    }

    pub const fn held(self) -> Self {
        Self { is_held: true, ..self }
    }

    pub fn label(&self) -> String {
        tr(self.label)
    }

    fn default_keys(&self, host: &Host) -> &'static str {
        if host.is_terminal {
            self.terminal_keys
        } else if host.is_browser {
            self.browser_keys
        } else {
            self.window_keys
        }
    }
}

pub struct KeyTable {
    /// The player's changes are stored under this name.
    pub name: &'static str,
    pub controls: &'static [Control],
}

impl KeyTable {
    fn find(&self, id: &str) -> Option<&Control> {
        self.controls.iter().find(|control| control.id == id)
    }

    pub fn label(&self, id: &str) -> String {
        self.find(id).map(Control::label).unwrap_or_default()
    }

    pub fn is_held(&self, id: &str) -> bool {
        self.find(id).is_some_and(|control| control.is_held)
    }
}

/// These controls work on every screen, so the player cannot bind their keys to anything else.
pub static GLOBAL_KEYS: KeyTable = KeyTable {
    name: "menu",
    controls: &[
        Control::new("help", gettext_noop("Help"), "F1 /", "? F1"),
        Control::new("back", gettext_noop("Menu"), "Esc", "Esc m"),
        Control::new("full_screen", gettext_noop("Full screen"), "F11", "").in_browser(""),
        Control::new("quit", gettext_noop("Quit"), "", "q Ctrl-D"),
    ],
};

pub static TITLE_SCREEN_KEYS: KeyTable = KeyTable {
    name: "title",
    controls: &[Control::new("scores", gettext_noop("Scores"), "", "s")],
};

/// True for a key that edits text, wherever there is a field to type in.
pub fn is_text_key(key: &str) -> bool {
    key.chars().count() == 1 || key == "Space" || key == "Backspace"
}

/// The keys of one table, as they are for this host and this player.
pub struct Keys<'a> {
    by_control: BTreeMap<&'static str, Vec<&'a str>>,
    are_shown: bool,
}

impl<'a> Keys<'a> {
    /// A key that the player chose replaces the control's first key, and loses any other meaning.
    pub fn new(table: &KeyTable, host: &Host, settings: &'a Settings) -> Self {
        let custom = settings.keys.get(host.keyboard()).and_then(|tables| tables.get(table.name));
        let is_free =
            |key: &&str| !custom.is_some_and(|custom| custom.values().any(|taken| taken == key));
        let mut by_control = BTreeMap::new();
        for control in table.controls.iter().filter(|it| !it.default_keys(host).is_empty()) {
            let usual = control.default_keys(host).split_whitespace();
            let keys = match custom.and_then(|custom| custom.get(control.id)) {
                Some(key) => {
                    [key.as_str()].into_iter().chain(usual.skip(1).filter(is_free)).collect()
                }
                None => usual.filter(is_free).collect(),
            };
            by_control.insert(control.id, keys);
        }
        Self { by_control, are_shown: !host.has_touch }
    }

    /// Returns `None` if the host has no such control.
    pub fn all(&self, control: &str) -> Option<&[&'a str]> {
        self.by_control.get(control).map(Vec::as_slice)
    }

    /// Returns the keys to show for `control`, the main one first. A touch screen is shown none.
    pub fn shown(&self, control: &str) -> impl Iterator<Item = &'a str> + use<'a, '_> {
        self.all(control).filter(|_| self.are_shown).into_iter().flatten().copied()
    }

    pub fn control(&self, key: &str) -> Option<&'static str> {
        self.by_control.iter().find(|(_, keys)| keys.contains(&key)).map(|(control, _)| *control)
    }
}
