//! All of a player's progress as one file, and what to say after importing one.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::kept_games::KeptGames;
use super::outbox::Outbox;
use super::results::Results;
use super::settings::Settings;
use crate::error::Result;
use crate::save;
use crate::session::notices::Notices;
use crate::session::view::Message;
use crate::translation::{trf, trn};

pub const FORMAT_NAME: &str = "progress";
/// Version 1 also had the field `helped`, which is ignored.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct ExportedProgress {
    /// The game that was played last comes first, so it is the likeliest to fit in a full storage.
    pub games: Vec<Box<RawValue>>,
    pub results: Vec<Box<RawValue>>,
    pub settings: Settings,
}

impl ExportedProgress {
    pub fn write(games: &KeptGames, results: &Results, settings: &Settings) -> String {
        let texts = games.newest_first().into_iter().map(|(_, kept)| kept.to_text());
        let exported = Self {
            games: texts.filter_map(|text| RawValue::from_string(text).ok()).collect(),
            results: results
                .with_keys()
                .filter_map(|(_, result)| to_raw_value(result).ok())
                .collect(),
            settings: settings.clone(),
        };
        save::write(FORMAT_NAME, VERSION, exported)
    }

    pub fn read(text: &str) -> Result<Self> {
        save::read_any_length(text, FORMAT_NAME, VERSION)
    }
}

/// The keys of the games and results that an import has added, and what it could not read.
#[derive(Default)]
pub struct ImportReport {
    pub games: Vec<String>,
    pub results: Vec<String>,
    /// What is wrong with each game or result of the file that could not be opened.
    pub unreadable: Vec<String>,
}

impl ImportReport {
    /// Tells the player how much the host really stored.
    pub fn finish(self, games: &mut KeptGames, outbox: &mut Outbox, notices: &mut Notices) {
        let count_stored =
            |keys: &[String]| keys.iter().filter(|key| !outbox.has_failed(key)).count();
        let (stored_games, stored_results) =
            (count_stored(&self.games), count_stored(&self.results));
        if stored_games == self.games.len() && stored_results == self.results.len() {
            notices.show(Message::good(trf!(
                "The file had {games} and {results}.",
                games = trn!("{n} new game", "{n} new games", stored_games),
                results = trn!("{n} new result", "{n} new results", stored_results)
            )));
        } else {
            notices.warn(trf!(
                "Not all could be stored. New games: {stored_games} of {games}. New results: \
                 {stored_results} of {results}. Keep the file, make room, and import it again.",
                stored_games,
                games = self.games.len(),
                stored_results,
                results = self.results.len()
            ));
        }
        if let Some(fault) = self.unreadable.first() {
            notices.warn(trn!(
                "{n} item in the file cannot be opened, and was left out. {fault}",
                "{n} items in the file cannot be opened, and were left out. {fault}",
                self.unreadable.len(),
                fault
            ));
        }
        // Games that could not be stored are dropped, since the file still has them. Retrying them
        // would use up the room that the player's next moves need.
        for key in &self.games {
            if outbox.has_failed(key) {
                outbox.cancel(key);
                games.remove(key);
            }
        }
    }
}
