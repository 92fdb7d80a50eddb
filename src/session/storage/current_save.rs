//! Where the game that is being played is stored, and which tries led to it.

use serde::{Deserialize, Serialize};

use super::kept_games::{KeptGame, KeptGames, SaveMetadata, Snapshot};
use super::outbox::Outbox;
use crate::session::command::Moment;
use crate::session::notices::Notices;
use crate::session::view::Message;
use crate::translation::tr;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CurrentSave {
    /// A game has no key until it is first stored.
    key: Option<String>,
    metadata: SaveMetadata,
    /// True if another window has taken over the game's key. The player is told at the next save.
    #[serde(skip)]
    has_diverged: bool,
}

impl CurrentSave {
    pub fn for_new_game(origin: String, now: &Moment, linked: bool) -> Self {
        let metadata =
            SaveMetadata { origin, begun: now.day.clone(), linked, ..SaveMetadata::default() };
        Self { metadata, ..Self::default() }
    }

    pub fn for_kept_game(key: &str, kept: &KeptGame) -> Self {
        Self { key: Some(key.into()), metadata: kept.metadata.clone(), has_diverged: false }
    }

    pub fn for_next_try(&self) -> Self {
        let mut metadata = SaveMetadata { lost: false, ..self.metadata.clone() };
        if self.key.is_some() {
            metadata.restarted_from.clone_from(&self.key);
            metadata.restarted_at = metadata.played;
        }
        Self { metadata, ..Self::default() }
    }

    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    pub fn is_linked(&self) -> bool {
        self.metadata.linked
    }

    pub(super) fn metadata(&self) -> &SaveMetadata {
        &self.metadata
    }

    pub(super) fn restarted_from(&self) -> Option<&str> {
        self.metadata.restarted_from.as_deref()
    }

    pub(super) fn store(
        &mut self,
        game: Snapshot,
        now: &Moment,
        games: &mut KeptGames,
        outbox: &mut Outbox,
        notices: &mut Notices,
    ) {
        if std::mem::take(&mut self.has_diverged) {
            notices.show(divergence_notice());
        }
        let key = self.key.get_or_insert_with(|| games.unused_key(game.game, now.seed));
        self.metadata.played = games.next_timestamp(now);
        self.metadata.day.clone_from(&now.day);
        let kept = KeptGame::from_snapshot(game, self.metadata.clone());
        self.metadata = kept.metadata.clone();
        games.store(key, kept, outbox);
    }

    /// Takes an earlier try that was lost by the very same moves off the list, and returns its key.
    pub(super) fn take_duplicate_loss(
        &mut self,
        game: &Snapshot,
        games: &mut KeptGames,
    ) -> Option<String> {
        let duplicate = games.newest(|kept| {
            game.is_lost
                && kept.save == game.save
                && self.metadata.counts_as_much_as(&kept.metadata)
        });
        let key = duplicate.filter(|&key| Some(key) != self.key())?.to_string();
        if let Some(duplicate) = games.get(&key).filter(|_| self.restarted_from() == Some(&key)) {
            self.metadata.restarted_from.clone_from(&duplicate.metadata.restarted_from);
            self.metadata.restarted_at = duplicate.metadata.restarted_at;
        }
        games.remove(&key);
        Some(key)
    }

    /// Returns the keys of a finished game and of the tries that led to it, and forgets them, so
    /// that the caller can delete those entries.
    pub(super) fn take_keys_of_all_tries(&mut self, games: &KeptGames) -> Vec<String> {
        let mut keys = Vec::from_iter(self.key.take());
        let mut later = &self.metadata;
        while let Some(key) = &later.restarted_from
            && let Some(earlier) = games.get(key)
            // A try that was taken up again after the restart is a game of its own.
            && earlier.metadata.played <= later.restarted_at
            && !keys.contains(key)
        {
            keys.push(key.clone());
            later = &earlier.metadata;
        }
        self.metadata.restarted_from = None;
        keys
    }

    /// Switches this game from `key`, which another window has changed or deleted, to `new_key`.
    /// With no new key, it gets one at its next save. Nothing happens if `key` is another game's.
    pub(super) fn replace_key(&mut self, key: &str, new_key: Option<String>, are_both_kept: bool) {
        if self.key() == Some(key) {
            self.has_diverged = are_both_kept && new_key.is_none();
            self.key = new_key;
        }
    }
}

pub fn divergence_notice() -> Message {
    Message::plain(tr(
        "This game was also changed in another window. Both are kept, as separate games.",
    ))
}
