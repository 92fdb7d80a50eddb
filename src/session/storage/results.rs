//! Finished games. Only the best on each board is stored, so none can be recorded twice.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::outbox::Outbox;
use super::printable::printable;
use crate::error::Result;
use crate::save;
use crate::scores::GameResult;
use crate::session::command::Moment;

pub const KEY_PREFIX: &str = "score.";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredResult {
    version: u32,
    game: String,
    #[serde(flatten)]
    result: GameResult,
}

impl StoredResult {
    fn new(game: &str, result: GameResult) -> Self {
        let result = GameResult {
            table: printable(&result.table),
            title: printable(&result.title),
            day: printable(&result.day),
            ..result
        };
        Self { version: VERSION, game: game.into(), result }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let Self { version, game, result } = serde_json::from_str(text).map_err(save::damaged)?;
        save::check_version(version, VERSION)?;
        Ok(Self::new(&game, result))
    }

    pub fn into_parts(self) -> (String, GameResult) {
        (self.game, self.result)
    }
}

#[derive(Default)]
pub struct Results {
    by_key: BTreeMap<String, StoredResult>,
    /// The keys of results that cannot be read. They are never overwritten, since a newer version
    /// may be able to read them.
    unreadable: BTreeSet<String>,
}

impl Results {
    pub fn has_unreadable(&self) -> bool {
        !self.unreadable.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.by_key.is_empty() && self.unreadable.is_empty()
    }

    pub fn of(&self, game: &str) -> Vec<GameResult> {
        self.by_key.values().filter(|it| it.game == game).map(|it| it.result.clone()).collect()
    }

    /// The best stored result on the same board as `result`, with its key.
    pub fn best(&self, game: &str, result: &GameResult) -> Option<(&str, &GameResult)> {
        self.on_same_board(game, result).into_iter().min_by_key(|(_, other)| other.merit())
    }

    /// Returns the stored results on the same board as `result`. There can be several, if two
    /// windows each stored one at the same moment.
    fn on_same_board(&self, game: &str, result: &GameResult) -> Vec<(&str, &GameResult)> {
        let is_same = |it: &StoredResult| it.result.is_on_same_board(result) && it.game == game;
        let found = self.by_key.iter().filter(|(_, stored)| is_same(stored));
        found.map(|(key, stored)| (key.as_str(), &stored.result)).collect()
    }

    pub(super) fn with_keys(&self) -> impl Iterator<Item = (&String, &StoredResult)> {
        self.by_key.iter()
    }

    pub(super) fn apply_change(&mut self, key: &str, text: Option<&str>) {
        self.by_key.remove(key);
        self.unreadable.remove(key);
        let Some(text) = text else { return };
        if let Ok(result) = StoredResult::parse(text) {
            self.by_key.insert(key.into(), result);
        } else {
            self.unreadable.insert(key.into());
        }
    }

    /// Merges `result` with those on its board. Returns the new key, if that improved anything.
    pub(super) fn add(
        &mut self,
        game: &str,
        result: GameResult,
        now: &Moment,
        outbox: &mut Outbox,
    ) -> Option<String> {
        let mut new = StoredResult::new(game, result);
        let earlier = self.on_same_board(game, &new.result);
        let best_so_far = earlier.iter().map(|&(_, it)| it.clone()).reduce(GameResult::merged_with);
        if let Some(best_so_far) = best_so_far {
            new.result = best_so_far.clone().merged_with(new.result);
            if new.result == best_so_far {
                return None;
            }
        }
        let replaces: Vec<_> = earlier.into_iter().map(|(key, _)| key.to_string()).collect();
        let mut keys = (self.by_key.len()..)
            .map(|number| format!("{KEY_PREFIX}{}-{}-{number}", now.time, now.seed));
        let key = keys.find(|key| !self.by_key.contains_key(key))?;
        self.by_key.retain(|key, _| !replaces.contains(key));
        let text = serde_json::to_string(&new).expect("a result is plain data");
        outbox.add_result(&key, text, replaces);
        self.by_key.insert(key.clone(), new);
        Some(key)
    }
}
