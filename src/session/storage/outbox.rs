//! Changes on their way to the host's storage. One that fails is tried again at the next sync.

use std::collections::BTreeMap;

use crate::session::command::StorageChange;

#[derive(Default)]
pub struct Outbox {
    waiting: Vec<StorageChange>,
    sent: Vec<StorageChange>,
    /// The keys to delete later, each with the prefix of the keys that must be written first.
    delayed_deletions: BTreeMap<String, &'static str>,
    needs_sync: bool,
    /// The cause, for each key that the host could not write.
    failures: BTreeMap<String, String>,
    /// What is wrong with each entry that the host has been asked to set aside.
    set_aside_reasons: BTreeMap<String, String>,
}

impl Outbox {
    pub fn write(&mut self, key: &str, text: String) {
        self.push(StorageChange::Write { key: key.into(), text });
    }

    pub fn delete(&mut self, key: &str) {
        self.push(StorageChange::Delete { key: key.into() });
    }

    /// Deletes `key` only when all that is waiting under `prefix` has been written. A finished game
    /// thus outlasts a failure to store its result, and an old file a failure to migrate it.
    pub fn delete_after_writes(&mut self, key: &str, prefix: &'static str) {
        self.delayed_deletions.insert(key.into(), prefix);
        self.queue_unblocked_deletions();
    }

    pub fn add_result(&mut self, key: &str, text: String, mut replaces: Vec<String>) {
        // A replaced result may still be waiting. It is dropped, and the new result inherits its
        // list of results to delete.
        for replaced in replaces.clone() {
            for change in self.waiting.extract_if(.., |change| change.key() == replaced) {
                if let StorageChange::AddResult { replaces: earlier, .. } = change {
                    replaces.extend(earlier);
                }
            }
        }
        self.push(StorageChange::AddResult { key: key.into(), text, replaces });
    }

    /// Asks the host to rename the unreadable entry `key`. Any other change to `key` is made
    /// afterwards, and only if the renaming succeeds.
    pub fn set_aside(&mut self, key: &str, fault: String) {
        self.set_aside_reasons.insert(key.into(), fault);
        self.waiting.push(StorageChange::SetAside { key: key.into() });
        self.needs_sync = true;
    }

    pub fn take_set_aside_reason(&mut self, key: &str) -> Option<String> {
        self.set_aside_reasons.remove(key)
    }

    /// Queues `change`, and drops any other that is waiting for the same key, except a `SetAside`.
    fn push(&mut self, change: StorageChange) {
        let stays = |other: &StorageChange| matches!(other, StorageChange::SetAside { .. });
        self.waiting.retain(|other| other.key() != change.key() || stays(other));
        self.delayed_deletions.remove(change.key());
        self.waiting.push(change);
        self.needs_sync = true;
    }

    /// Cancels all that was going to be done to `key`. Returns true if that included a write.
    pub fn cancel(&mut self, key: &str) -> bool {
        for change in &mut self.waiting {
            if let StorageChange::AddResult { replaces, .. } = change {
                replaces.retain(|replaced| replaced != key);
            }
        }
        self.delayed_deletions.remove(key);
        self.failures.remove(key);
        let had_write = self.waiting.iter().any(|change| change.key() == key && change.is_write());
        self.waiting.retain(|change| change.key() != key);
        had_write
    }

    pub fn request_sync(&mut self) {
        self.needs_sync = true;
    }

    pub fn take_sync_request(&mut self) -> bool {
        std::mem::take(&mut self.needs_sync)
    }

    pub fn take_for_sync(&mut self) -> Vec<StorageChange> {
        // Room may be short, so deletions come before writes, and small results before large games.
        self.waiting.sort_by_key(|change| match change {
            StorageChange::SetAside { .. } => 0,
            StorageChange::Delete { .. } => 1,
            StorageChange::AddResult { .. } => 2,
            _ => 3,
        });
        self.sent = std::mem::take(&mut self.waiting);
        self.needs_sync = false;
        self.sent.clone()
    }

    pub fn finish_sync(&mut self, failures: BTreeMap<String, String>) {
        let sent = self.sent.drain(..);
        self.waiting.extend(sent.filter(|change| failures.contains_key(change.key())));
        self.failures = failures;
        self.queue_unblocked_deletions();
    }

    fn queue_unblocked_deletions(&mut self) {
        for (key, prefix) in self.delayed_deletions.clone() {
            let blocks =
                |change: &StorageChange| change.is_write() && change.key().starts_with(prefix);
            if !self.waiting.iter().any(blocks) {
                self.delete(&key);
            }
        }
    }

    pub fn has_failed(&self, key: &str) -> bool {
        self.failures.contains_key(key)
    }

    /// The cause of one of the last sync's failures, if it had any.
    pub fn failure(&self) -> Option<&str> {
        self.failures.values().next().map(String::as_str)
    }
}
