//! The games in progress. Each is stored as its save, with one more field for its metadata.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::outbox::Outbox;
use super::printable::printable;
use crate::error::Result;
use crate::session::command::Moment;
use crate::session::notices::Notices;
use crate::session::view::Message;
use crate::translation::{Language, tr, trf};
use crate::{random, save};

/// Every loss is kept so that it can be undone, and without a limit they would fill the storage.
pub const MAX_LOST_GAMES: usize = 200;
pub const KEY_PREFIX: &str = "saves/";
const METADATA_FIELD: &str = r#","kept":"#;

/// How a list shows a game, as in "Stage 3" and "move 5".
#[derive(Clone, Default)]
pub struct Summary {
    pub title: String,
    pub progress: String,
}

/// All that the storage needs to know of a game as it stands. `Play` explains the fields.
pub struct Snapshot {
    pub game: &'static str,
    pub save: String,
    pub origin: String,
    pub series: String,
    pub has_begun: bool,
    pub is_lost: bool,
    /// True if the game is won, or is lost and cannot be undone.
    pub is_finished: bool,
}

/// The storage knows none of the games, so it is given this to open their saves with.
pub struct SaveReader {
    /// Tells which game a save is for, which is much quicker than opening it.
    pub game_of: fn(&str) -> Result<&'static str>,
    pub read: fn(&str) -> Result<Snapshot>,
    pub summary_of: fn(&str) -> Result<Summary>,
    /// Tells whether the second save is the game of the first, played further.
    pub leads_to: fn(&str, &str) -> bool,
}

/// The facts that are stored beside a save, so that games can be found and sorted without being
/// opened.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveMetadata {
    /// When the game was last played, in milliseconds since 1970.
    pub played: u64,
    /// The local date on which it was last played.
    pub day: String,
    /// The local date on which its first try was opened.
    pub begun: String,
    pub origin: String,
    pub series: String,
    pub lost: bool,
    /// True if the game came from a link.
    pub linked: bool,
    /// The key of the try that this one was restarted from.
    pub restarted_from: Option<String>,
    /// The `played` time that the earlier try had at the moment of the restart.
    pub restarted_at: u64,
}

impl SaveMetadata {
    /// True if a game with this metadata can earn all that one with `other` can. One from a link
    /// earns nothing, and a daily puzzle that was begun later may be too late for the streak.
    pub(super) fn counts_as_much_as(&self, other: &Self) -> bool {
        let is_as_early = other.begun.is_empty() || self.begun <= other.begun;
        other.linked || (!self.linked && is_as_early)
    }

    /// Reads the metadata in a stored game, however its JSON is laid out.
    pub fn read_from(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Stored {
            kept: SaveMetadata,
        }
        let stored: Stored = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
        Some(stored.kept)
    }
}

pub struct KeptGame {
    pub game: &'static str,
    pub save: String,
    pub metadata: SaveMetadata,
    /// Making a summary means opening the save, so it is done once for each language.
    summaries: Mutex<BTreeMap<&'static str, Summary>>,
}

impl KeptGame {
    fn new(game: &'static str, save: String, metadata: SaveMetadata) -> Self {
        let mut metadata = SaveMetadata { day: printable(&metadata.day), ..metadata };
        if metadata.begun.is_empty() {
            // A game that an earlier release stored says only when it was last played.
            metadata.begun.clone_from(&metadata.day);
        }
        Self { game, save, metadata, summaries: Mutex::default() }
    }

    pub(super) fn from_snapshot(snapshot: Snapshot, metadata: SaveMetadata) -> Self {
        let Snapshot { game, save, origin, series, is_lost, .. } = snapshot;
        Self::new(game, save, SaveMetadata { origin, series, lost: is_lost, ..metadata })
    }

    pub(super) fn to_text(&self) -> String {
        save::with_field(&self.save, "kept", &self.metadata)
    }
}

/// Splits a text that [`KeptGame::to_text`] wrote into the save and its metadata, without parsing
/// the save. Returns `None` for any other text.
fn split_save_and_metadata(text: &str) -> Option<(String, SaveMetadata)> {
    let (fields, metadata) = text.rsplit_once(METADATA_FIELD)?;
    Some((format!("{fields}}}"), serde_json::from_str(metadata.strip_suffix('}')?).ok()?))
}

pub struct KeptGames {
    by_key: BTreeMap<String, KeptGame>,
    reader: SaveReader,
}

impl KeptGames {
    pub(super) fn new(reader: SaveReader) -> Self {
        Self { by_key: BTreeMap::new(), reader }
    }

    /// True if `key` names a kept game. The first release's page for a single world stored its game
    /// as `adventure.TITLE`.
    pub(super) fn is_game_key(key: &str) -> bool {
        key.starts_with(KEY_PREFIX) || key.starts_with("adventure.")
    }

    pub fn get(&self, key: &str) -> Option<&KeptGame> {
        self.by_key.get(key)
    }

    pub fn newest_first(&self) -> Vec<(&str, &KeptGame)> {
        let mut games: Vec<_> = self.by_key.iter().map(|(key, it)| (key.as_str(), it)).collect();
        games.sort_by_key(|(_, kept)| Reverse(kept.metadata.played));
        games
    }

    /// Returns the key of the most recently played game for which `wanted` is true.
    pub fn newest(&self, wanted: impl Fn(&KeptGame) -> bool) -> Option<&str> {
        let found = self.by_key.iter().filter(|(_, kept)| wanted(kept));
        found.min_by_key(|(_, kept)| Reverse(kept.metadata.played)).map(|(key, _)| key.as_str())
    }

    pub fn key_of_save(&self, save: &str) -> Option<&str> {
        self.newest(|kept| kept.save == save)
    }

    /// Returns the key of the latest kept game that began on the board or world `origin`.
    pub fn in_progress(&self, origin: &str, linked: bool) -> Option<&str> {
        self.newest(|kept| kept.metadata.origin == origin && kept.metadata.linked == linked)
    }

    pub fn summary(&self, key: &str) -> Summary {
        let Some(kept) = self.get(key) else { return Summary::default() };
        let summarise = || match (self.reader.summary_of)(&kept.save) {
            Ok(summary) => summary,
            Err(_) => Summary { title: tr("A damaged game"), progress: tr("it cannot be opened") },
        };
        let mut summaries = kept.summaries.lock().unwrap_or_else(PoisonError::into_inner);
        summaries.entry(Language::spoken().code()).or_insert_with(summarise).clone()
    }

    pub(super) fn read(&self, save: &str) -> Result<Snapshot> {
        (self.reader.read)(save)
    }

    /// Adds a stored entry to the list, unless its game is already finished.
    pub(super) fn load(&mut self, key: &str, text: &str) -> Result<()> {
        let kept = match split_save_and_metadata(text) {
            Some((save, metadata)) if !save::is_newer(text) => {
                KeptGame::new((self.reader.game_of)(text)?, save, metadata)
            }
            _ => {
                let game = self.read(text)?;
                if game.is_finished {
                    return Ok(());
                }
                KeptGame::from_snapshot(game, SaveMetadata::read_from(text).unwrap_or_default())
            }
        };
        self.by_key.insert(key.into(), kept);
        Ok(())
    }

    pub(super) fn store(&mut self, key: &str, game: KeptGame, outbox: &mut Outbox) {
        outbox.write(key, game.to_text());
        self.by_key.insert(key.into(), game);
    }

    /// Stores a game that came from elsewhere, and returns its new key. A game that is finished is
    /// left out, and so is one that is here already, in the same state or played further.
    pub(super) fn add(
        &mut self,
        game: Snapshot,
        metadata: SaveMetadata,
        outbox: &mut Outbox,
    ) -> Option<String> {
        let is_same_game = |kept: &KeptGame| {
            kept.metadata.origin == game.origin
                && kept.metadata.counts_as_much_as(&metadata)
                && (kept.save == game.save || (self.reader.leads_to)(&game.save, &kept.save))
        };
        if game.is_finished || self.newest(is_same_game).is_some() {
            return None;
        }
        let key = self.unused_key(game.game, random::hash(game.save.bytes()));
        // The key of its earlier try meant something only in the storage that it came from.
        let metadata = SaveMetadata { restarted_from: None, ..metadata };
        self.store(&key, KeptGame::from_snapshot(game, metadata), outbox);
        Some(key)
    }

    /// Stores a game again whose write had failed before a reload. If another window has used its
    /// key since, it gets a new one.
    pub(super) fn restore_unsaved(&mut self, key: &str, text: &str, outbox: &mut Outbox) {
        let (Ok(game), Some(metadata)) = (self.read(text), SaveMetadata::read_from(text)) else {
            return;
        };
        if self.get(key).is_none_or(|stored| stored.metadata.played < metadata.played) {
            self.store(key, KeptGame::from_snapshot(game, metadata), outbox);
        } else {
            self.add(game, metadata, outbox);
        }
    }

    /// Stores a game under another key than `old_key`, and returns the new one.
    pub(super) fn fork(
        &mut self,
        old_key: &str,
        game: KeptGame,
        now: &Moment,
        outbox: &mut Outbox,
    ) -> String {
        let seed = random::hash(old_key.bytes().chain(now.seed.to_le_bytes()));
        let key = self.unused_key(game.game, seed);
        self.store(&key, game, outbox);
        key
    }

    /// Takes a game off the list, and leaves the host's storage as it is.
    pub(super) fn remove(&mut self, key: &str) -> Option<KeptGame> {
        self.by_key.remove(key)
    }

    pub(super) fn delete(&mut self, key: &str, outbox: &mut Outbox) {
        if self.remove(key).is_some() {
            outbox.delete(key);
        }
    }

    /// At the limit, deletes the lost game that was played longest ago, and says so.
    pub(super) fn make_room_for_lost_game(&mut self, outbox: &mut Outbox, notices: &mut Notices) {
        let mut lost = self.newest_first();
        lost.retain(|(_, kept)| kept.metadata.lost);
        if lost.len() < MAX_LOST_GAMES {
            return;
        }
        let oldest = lost[lost.len() - 1].0.to_string();
        let Summary { title, progress } = self.summary(&oldest);
        notices.show(Message::plain(trf!(
            "Only {most} lost games are kept, so the oldest was deleted: {title}, {progress}.",
            most = MAX_LOST_GAMES,
            title,
            progress
        )));
        self.delete(&oldest, outbox);
    }

    pub(super) fn unused_key(&self, game: &str, seed: u32) -> String {
        let mut keys =
            (0..).map(|step| format!("{KEY_PREFIX}{game}-{:08x}", seed.wrapping_add(step)));
        keys.find(|key| !self.by_key.contains_key(key)).unwrap_or_default()
    }

    /// Returns a `played` time that is later than every other game's, even if the clock has gone
    /// back.
    pub(super) fn next_timestamp(&self, now: &Moment) -> u64 {
        let after_each = self.by_key.values().map(|kept| kept.metadata.played.saturating_add(1));
        after_each.fold(now.time, u64::max)
    }
}
