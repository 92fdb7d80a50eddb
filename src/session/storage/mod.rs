//! All that lasts between visits: kept games, results and settings.
//!
//! The host holds them as texts, each under a **key**, and other windows may change those at any
//! time. So every change here waits in the [`Outbox`] for a **sync**, which has three steps:
//!
//! 1. The host says what other windows have changed: [`Storage::apply_changes`].
//! 2. It carries out the writes that this returns.
//! 3. It says which of them failed: [`Storage::finish_sync`].

mod current_save;
mod export;
mod kept_games;
mod migration;
mod outbox;
mod printable;
mod results;
mod settings;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use current_save::CurrentSave;
pub use export::FORMAT_NAME as EXPORT_FORMAT_NAME;
pub use kept_games::{KeptGame, KeptGames, MAX_LOST_GAMES, SaveReader, Snapshot, Summary};
pub use results::Results;
pub use settings::Settings;

use self::export::{ExportedProgress, ImportReport};
use self::kept_games::SaveMetadata;
use self::outbox::Outbox;
use self::results::StoredResult;
use self::settings::{LastWin, StoredSettings};
use super::command::{Moment, StorageChange};
use super::notices::Notices;
use super::view::Message;
use crate::error::Result;
use crate::save;
use crate::scores::GameResult;
use crate::translation::{tr, trf};

/// Games, by their keys, and results that the host has failed to store.
#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    games: BTreeMap<String, String>,
    results: Vec<StoredResult>,
}

pub struct Storage {
    games: KeptGames,
    current: CurrentSave,
    results: Results,
    settings: StoredSettings,
    outbox: Outbox,
    /// An import is reported only after the next sync, when it is known how much was stored.
    unreported_import: Option<ImportReport>,
}

impl Storage {
    pub fn new(reader: SaveReader) -> Self {
        Self {
            games: KeptGames::new(reader),
            current: CurrentSave::default(),
            results: Results::default(),
            settings: StoredSettings::default(),
            outbox: Outbox::default(),
            unreported_import: None,
        }
    }

    pub fn games(&self) -> &KeptGames {
        &self.games
    }

    pub fn current(&self) -> &CurrentSave {
        &self.current
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    pub fn settings(&self) -> &Settings {
        self.settings.values()
    }

    /// True if the latest attempt to write `key` failed.
    pub fn has_failed(&self, key: &str) -> bool {
        self.outbox.has_failed(key)
    }

    /// Returns a warning for as long as something cannot be written.
    pub fn warning(&self) -> Option<Message> {
        let cause = self.outbox.failure()?;
        Some(Message::warning(trf!(
            "Progress cannot be saved: {cause}. What is new lasts only until you leave.",
            cause
        )))
    }

    /// The key of the try that the current one was restarted from, if that is still kept.
    pub fn try_before_restart(&self) -> Option<&str> {
        self.current.restarted_from().filter(|key| self.games.get(key).is_some())
    }

    /// True if the player's own game on `origin`, open or kept, was begun on this date.
    pub fn has_try_begun_on(&self, day: &str, origin: &str) -> bool {
        let matches = |it: &SaveMetadata| it.begun == day && it.origin == origin && !it.linked;
        matches(self.current.metadata())
            || self.games.newest(|kept| matches(&kept.metadata)).is_some()
    }

    /// The writes that have failed, for a page to carry across a reload.
    pub fn unsaved(&self) -> Unsaved {
        let games = self.games.newest_first().into_iter().filter(|(key, _)| self.has_failed(key));
        let results = self.results.with_keys().filter(|(key, _)| self.has_failed(key));
        Unsaved {
            games: games.map(|(key, kept)| (key.into(), kept.to_text())).collect(),
            results: results.map(|(_, result)| result.clone()).collect(),
        }
    }

    pub fn restore_unsaved(&mut self, unsaved: Unsaved, now: &Moment) {
        for (key, text) in unsaved.games {
            self.games.restore_unsaved(&key, &text, &mut self.outbox);
        }
        for (game, result) in unsaved.results.into_iter().map(StoredResult::into_parts) {
            self.add_result(&game, result, now);
        }
    }

    pub fn set_current(&mut self, current: CurrentSave) {
        self.current = current;
    }

    /// Saves the current game as it now stands, if it has begun. A finished game is deleted.
    pub fn save_or_delete_current(&mut self, game: Snapshot, now: &Moment, notices: &mut Notices) {
        if game.is_finished {
            for key in self.current.take_keys_of_all_tries(&self.games) {
                self.games.remove(&key);
                self.outbox.delete_after_writes(&key, results::KEY_PREFIX);
            }
        } else if game.has_begun || self.current.key().is_some() {
            self.save_current(game, now, notices);
        }
    }

    /// Saves the current game, even if it has not begun.
    pub fn save_current(&mut self, game: Snapshot, now: &Moment, notices: &mut Notices) {
        if game.is_finished {
            return;
        }
        let is_newly_lost = game.is_lost && !self.current.metadata().lost;
        let duplicate = self.current.take_duplicate_loss(&game, &mut self.games);
        if is_newly_lost && duplicate.is_none() {
            self.games.make_room_for_lost_game(&mut self.outbox, notices);
        }
        self.current.store(game, now, &mut self.games, &mut self.outbox, notices);
        if let Some(key) = duplicate {
            self.outbox.delete_after_writes(&key, kept_games::KEY_PREFIX);
        }
    }

    /// Stores something among the kept games that is not being played, as the latest of them. The
    /// entries that it `replaces` are deleted once it has been written.
    pub fn keep(&mut self, snapshot: Snapshot, replaces: &[String], now: &Moment) {
        let mut save = CurrentSave::for_new_game(snapshot.origin.clone(), now, false);
        save.store(snapshot, now, &mut self.games, &mut self.outbox, &mut Notices::default());
        for key in replaces {
            self.games.remove(key);
            self.outbox.delete_after_writes(key, kept_games::KEY_PREFIX);
        }
    }

    /// Notes the latest win in a pack, so that Continue can go on from there.
    pub fn remember_win(&mut self, pack: &str, board: usize, now: &Moment) {
        let win = LastWin { pack: pack.into(), board, time: self.games.next_timestamp(now) };
        if !self.current.is_linked() {
            self.change_settings(|settings| settings.last_win = Some(win));
        }
    }

    /// True if nothing shows that the player has been here before.
    pub fn is_new(&self) -> bool {
        let settings = self.settings();
        self.games.newest(|_| true).is_none()
            && self.results.is_empty()
            && settings.met.is_empty()
            && !settings.skips_introductions
    }

    pub fn delete_game(&mut self, key: &str) {
        self.games.delete(key, &mut self.outbox);
    }

    /// Asks the host to rename an entry that cannot be read, so that it is not overwritten.
    pub fn set_aside(&mut self, key: &str, fault: impl ToString) {
        self.games.remove(key);
        self.outbox.set_aside(key, fault.to_string());
    }

    pub fn add_result(&mut self, game: &str, result: GameResult, now: &Moment) {
        self.results.add(game, result, now, &mut self.outbox);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change, &mut self.outbox);
    }

    pub fn export(&self) -> String {
        ExportedProgress::write(&self.games, &self.results, self.settings())
    }

    /// Adds exported progress to what is here. It takes nothing away, and makes nothing worse.
    pub fn import(&mut self, text: &str, now: &Moment) -> Result<()> {
        let ExportedProgress { games, results, settings } = ExportedProgress::read(text)?;
        let mut import = ImportReport::default();
        for text in results {
            match StoredResult::parse(text.get()).map(StoredResult::into_parts) {
                Ok((game, result)) => {
                    import.results.extend(self.results.add(&game, result, now, &mut self.outbox))
                }
                Err(fault) => import.unreadable.push(fault.to_string()),
            }
        }
        for text in games {
            let metadata = SaveMetadata::read_from(text.get()).unwrap_or_default();
            match self.games.read(text.get()) {
                Ok(game) => import.games.extend(self.games.add(game, metadata, &mut self.outbox)),
                Err(fault) => import.unreadable.push(fault.to_string()),
            }
        }
        self.change_settings(|ours| ours.merge(settings));
        self.unreported_import = Some(import);
        self.outbox.request_sync();
        Ok(())
    }

    /// True if a sync is needed. It is true only once for each change.
    pub fn take_sync_request(&mut self) -> bool {
        self.outbox.take_sync_request()
    }

    pub fn retry_failed_writes(&mut self) {
        if self.outbox.failure().is_some() {
            self.outbox.request_sync();
        }
    }

    /// Applies the changes that other windows have made, and returns the writes that are waiting.
    pub fn apply_changes(
        &mut self,
        mut changes: Vec<(String, Option<String>)>,
        now: &Moment,
        notices: &mut Notices,
    ) -> Vec<StorageChange> {
        // The kept games come first, since a migration must know which games are among them.
        changes.sort_by_key(|(key, _)| !KeptGames::is_game_key(key));
        for (key, text) in changes {
            if let Err(fault) = self.apply_change(&key, text.as_deref(), now, notices) {
                self.set_aside(&key, fault);
            }
        }
        self.outbox.take_for_sync()
    }

    fn apply_change(
        &mut self,
        key: &str,
        text: Option<&str>,
        now: &Moment,
        notices: &mut Notices,
    ) -> Result<()> {
        if key == settings::KEY {
            return self.settings.apply_change(text, &mut self.outbox);
        }
        let has_unsaved_change = self.outbox.cancel(key);
        if KeptGames::is_game_key(key) {
            self.apply_change_to_game(key, text, has_unsaved_change, now, notices)
        } else if key.starts_with(results::KEY_PREFIX) {
            self.results.apply_change(key, text);
            Ok(())
        } else if let Some(text) = text {
            migration::migrate(key, text, now, &mut self.games, &mut self.outbox)
        } else {
            Ok(())
        }
    }

    fn apply_change_to_game(
        &mut self,
        key: &str,
        text: Option<&str>,
        has_unsaved_change: bool,
        now: &Moment,
        notices: &mut Notices,
    ) -> Result<()> {
        let ours = self.games.remove(key);
        let loaded = text.map_or(Ok(()), |text| self.games.load(key, text));
        let their_save = self.games.get(key).map(|theirs| &theirs.save);
        if let Some(ours) = ours.filter(|ours| Some(&ours.save) != their_save) {
            // The key now belongs to the other window's game, so ours goes on under a new one.
            let are_both_kept = their_save.is_some();
            let new_key =
                has_unsaved_change.then(|| self.games.fork(key, ours, now, &mut self.outbox));
            if are_both_kept && new_key.is_some() {
                notices.show(current_save::divergence_notice());
            }
            self.current.replace_key(key, new_key, are_both_kept);
        }
        if loaded.is_err() && text.is_some_and(save::is_newer) {
            // Nothing overwrites it, so it stays where the newer version will look for it.
            notices.warn(tr(
                "A kept game comes from a newer robochase. It is left as it is, and not listed.",
            ));
            return Ok(());
        }
        loaded
    }

    /// Ends a sync. `failed` gives the cause for each key that could not be written, and
    /// `set_aside` gives the new name of each entry that was set aside.
    pub fn finish_sync(
        &mut self,
        failed: BTreeMap<String, String>,
        set_aside: BTreeMap<String, String>,
        notices: &mut Notices,
    ) {
        for (key, name) in set_aside {
            let fault =
                self.outbox.take_set_aside_reason(&key).unwrap_or_else(|| tr("It is damaged."));
            notices.warn(trf!(
                "What was stored as '{key}' cannot be opened. {fault} It was set aside as {name}.",
                key,
                fault,
                name
            ));
        }
        self.outbox.finish_sync(failed);
        if !self.outbox.has_failed(settings::KEY) {
            self.settings.mark_saved();
        }
        if let Some(import) = self.unreported_import.take() {
            import.finish(&mut self.games, &mut self.outbox, notices);
        }
    }
}
