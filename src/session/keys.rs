//! Which key does what: the host's own tables, with the player's changes.

use std::collections::BTreeMap;

use super::host::Host;
use super::progress::Settings;

/// Whether a key is for writing, wherever there is something to write in.
pub fn is_text(key: &str) -> bool {
    key.chars().count() == 1 || key == "Space" || key == "Backspace"
}

/// Each control's keys. The first is the one to show.
pub struct Keys<'a>(BTreeMap<&'a str, Vec<&'a str>>);

impl<'a> Keys<'a> {
    /// A key that the player chose replaces the control's first, and loses any other meaning.
    pub fn new(table: &str, host: &'a Host, settings: &'a Settings) -> Self {
        let own = settings.keys.get(host.keyboard()).and_then(|tables| tables.get(table));
        let is_free = |key: &&str| !own.is_some_and(|own| own.values().any(|taken| taken == key));
        let keys_of = |(control, names): (&'a String, &'a String)| {
            let chosen = own.and_then(|own| own.get(control)).map(String::as_str);
            let usual = names.split_whitespace().skip(chosen.iter().len()).filter(is_free);
            (control.as_str(), chosen.into_iter().chain(usual).collect())
        };
        Self(host.keys.get(table).into_iter().flatten().map(keys_of).collect())
    }

    /// `None` if the host has no such control.
    pub fn all(&self, control: &str) -> Option<&[&'a str]> {
        self.0.get(control).map(Vec::as_slice)
    }

    pub fn first(&self, control: &str) -> Option<&'a str> {
        self.all(control)?.first().copied()
    }

    pub fn control(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|(_, keys)| keys.contains(&key)).map(|(control, _)| *control)
    }
}
