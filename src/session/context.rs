//! What the menus and the games work with: the host, the time, the storage and the notices.

use std::sync::Arc;

use super::command::{Effect, Moment, Report};
use super::host::Host;
use super::keys::{KeyTable, Keys};
use super::notices::Notices;
use super::storage::Storage;
use crate::maker::Definition;
use crate::translation::Language;

pub struct Context {
    pub host: Host,
    /// The time, date and seed that came with the latest command.
    pub now: Moment,
    pub storage: Storage,
    pub notices: Notices,
    /// What the host will be asked to do, once the command has been handled.
    pub effects: Vec<Effect>,
    /// The grid game that the host can play turns of, if there is one.
    pub definition: Option<Arc<Definition>>,
    /// How many requests the host has been given. Each has its place in this count as its number.
    pub requests: u32,
}

impl Context {
    /// The host's override comes first, then the player's setting, and then the system's languages.
    pub fn language(&self) -> Language {
        let tags = self.host.language.iter().chain(&self.storage.settings().language);
        tags.chain(&self.host.languages).find_map(|tag| Language::from_tag(tag)).unwrap_or_default()
    }

    pub fn keys(&self, table: &KeyTable) -> Keys<'_> {
        Keys::new(table, &self.host, self.storage.settings())
    }

    /// Tells a program's own game object what the player did, if the host has such an object.
    pub fn report(&mut self, report: impl FnOnce() -> Report) {
        if self.host.follows_play {
            self.effects.push(Effect::Played { report: report() });
        }
    }
}
