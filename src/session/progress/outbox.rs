//! Changes on their way to the storage. One that fails is tried again with the next.

use std::collections::BTreeMap;

use crate::session::command::Effect;

#[derive(Default)]
pub struct Outbox {
    waiting: Vec<Effect>,
    sent: Vec<Effect>,
    has_news: bool,
    /// The cause, for each key that the host could not store.
    failures: BTreeMap<String, String>,
}

fn key_of(effect: &Effect) -> &str {
    match effect {
        Effect::Keep { key, .. }
        | Effect::Forget { key }
        | Effect::Record { key, .. }
        | Effect::SetAside { key } => key,
        _ => "",
    }
}

impl Outbox {
    pub fn keep(&mut self, key: &str, text: String) {
        self.push(Effect::Keep { key: key.into(), text });
    }

    pub fn forget(&mut self, key: &str) {
        self.push(Effect::Forget { key: key.into() });
    }

    /// Whatever else is waiting for `key` is done afterwards, and only if this succeeds.
    pub fn set_aside(&mut self, key: String) {
        self.waiting.insert(0, Effect::SetAside { key });
        self.has_news = true;
    }

    /// It takes the place of any waiting change to its key, but not of a setting aside.
    pub fn push(&mut self, effect: Effect) {
        let stays = |other: &Effect| matches!(other, Effect::SetAside { .. });
        self.waiting.retain(|other| key_of(other) != key_of(&effect) || stays(other));
        self.waiting.push(effect);
        self.has_news = true;
    }

    /// Takes back what was meant for an entry that has changed since. Returns any text to keep.
    pub fn withdraw(&mut self, changed: &str) -> Option<String> {
        for effect in &mut self.waiting {
            if let Effect::Record { replaces, .. } = effect {
                replaces.retain(|key| key != changed);
            }
        }
        let withdrawn = self.waiting.extract_if(.., |effect| key_of(effect) == changed);
        match withdrawn.last()? {
            Effect::Keep { text, .. } => Some(text),
            _ => None,
        }
    }

    /// Whether anything has been added since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    pub fn send(&mut self) -> Vec<Effect> {
        // Deleting comes first, since it may make the room that the rest need.
        self.waiting.sort_by_key(|effect| match effect {
            Effect::SetAside { .. } => 0,
            Effect::Forget { .. } => 1,
            _ => 2,
        });
        self.sent = std::mem::take(&mut self.waiting);
        self.has_news = false;
        self.failures.clear();
        self.sent.clone()
    }

    pub fn failed(&mut self, key: String, cause: String) {
        self.waiting.extend(self.sent.extract_if(.., |effect| key_of(effect) == key));
        self.failures.insert(key, cause);
    }

    /// Removes an entry that could not be brought up to date, along with the next changes.
    pub fn give_up(&mut self, key: &str) {
        let had_news = self.has_news;
        self.forget(key);
        self.has_news = had_news;
    }

    pub fn has_failed(&self, key: &str) -> bool {
        self.failures.contains_key(key)
    }

    pub fn failure(&self) -> Option<&str> {
        self.failures.values().next().map(String::as_str)
    }
}
