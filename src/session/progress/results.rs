//! Finished games. Only the best on each board is stored, so none can be recorded twice.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::scores::GameResult;
use crate::session::command::{Effect, Moment};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    pub game: String,
    #[serde(flatten)]
    pub result: GameResult,
}

impl Record {
    pub fn new(game: &str, result: GameResult) -> Self {
        Self { version: VERSION, game: game.into(), result }
    }

    fn board(&self) -> (&str, &str, u32) {
        (&self.game, &self.result.table, self.result.seed)
    }
}

#[derive(Default)]
pub struct Results {
    by_key: BTreeMap<String, Record>,
    /// Nothing overwrites these, so they stay where a newer version would look for them.
    unreadable: BTreeSet<String>,
}

impl Results {
    pub fn owns(key: &str) -> bool {
        key.starts_with("score.")
    }

    pub fn take_in(&mut self, key: String, text: Option<&str>) {
        self.by_key.remove(&key);
        self.unreadable.remove(&key);
        let Some(text) = text else { return };
        if let Some(record) =
            serde_json::from_str(text).ok().filter(|it: &Record| it.version == VERSION)
        {
            self.by_key.insert(key, record);
        } else {
            self.unreadable.insert(key);
        }
    }

    pub fn has_unreadable(&self) -> bool {
        !self.unreadable.is_empty()
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.by_key.values()
    }

    pub fn of(&self, game: &str) -> Vec<GameResult> {
        let records = self.records().filter(|record| record.game == game);
        records.map(|record| record.result.clone()).collect()
    }

    /// The best result on the board of `other`, with its key.
    pub fn best(&self, other: &Record) -> Option<(&String, &Record)> {
        self.rivals(other).min_by_key(|(_, record)| record.result.merit())
    }

    fn rivals(&self, other: &Record) -> impl Iterator<Item = (&String, &Record)> {
        self.by_key.iter().filter(|(_, record)| record.board() == other.board())
    }

    /// Returns the effect that stores it, unless an equal or better result is there.
    pub fn add(&mut self, record: Record, now: &Moment) -> Option<Effect> {
        if self.best(&record).is_some_and(|(_, best)| best.result.merit() <= record.result.merit())
        {
            return None;
        }
        let replaces: Vec<_> = self.rivals(&record).map(|(key, _)| key.clone()).collect();
        let mut keys =
            (self.by_key.len()..).map(|at| format!("score.{}-{}-{at}", now.time, now.seed));
        let key = keys.find(|key| !self.by_key.contains_key(key))?;
        let text = serde_json::to_string(&record).expect("a result is plain data");
        self.by_key.retain(|key, _| !replaces.contains(key));
        self.by_key.insert(key.clone(), record);
        Some(Effect::Record { key, text, replaces })
    }
}
