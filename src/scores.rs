//! Score tables. Hosts keep the results; how they rank and read is decided here.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::Status;
use crate::error::{Result, invalid};
use crate::translation::{Language, gettext_noop, tr, trf};

/// How many results `score_tables` puts in a table.
pub(crate) const ROWS: usize = 10;
/// In this table, a result's `level` is 1 if the puzzle was solved on time, and otherwise 0.
pub(crate) const DAILY_PUZZLE_TABLE: &str = "daily-puzzle";
const MAX_STARS: u8 = 3;
/// A win this many moves over par still earns two stars.
const TWO_STAR_MARGIN: u32 = 2;

/// A finished game that counts. Hosts store these fields, so they are a format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub table: String,
    /// What was played. A table keeps only the best result of each title.
    pub title: String,
    pub seed: u32,
    pub status: Status,
    pub score: i64,
    /// Moves, turns or ticks.
    pub moves: i64,
    pub par: Option<u32>,
    pub stars: u8,
    /// The level reached, or the campaign's stage.
    pub level: u32,
    /// When it was played. The host adds this.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub day: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
pub struct Table {
    pub name: String,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// A heading, and what to write under it.
pub type Column = (&'static str, fn(&GameResult) -> String);

pub const ENDING: Column = (gettext_noop("Ending"), |result| match result.status {
    Status::Won => tr("won"),
    Status::Lost => tr("lost"),
    Status::Playing => result.status.name().into(),
});
pub const SCORE: Column = (gettext_noop("Score"), |result| result.score.to_string());
pub const STARS: Column =
    (gettext_noop("Stars"), |result| "*".repeat(result.stars.min(MAX_STARS).into()));
pub const PLAYED: Column = (gettext_noop("Played"), |result| result.day.clone());

/// How a game wants one of its tables shown.
pub struct Layout {
    pub columns: &'static [Column],
    /// Lists the results by this number, highest first, and not by merit.
    pub by: Option<fn(&GameResult) -> u32>,
}

impl GameResult {
    /// A result with no par, stars or levels.
    pub(crate) fn plain(table: &str, seed: u32, status: Status, score: i64, moves: i64) -> Self {
        let (table, title, day) = (table.into(), seed_title(seed), String::new());
        Self { table, title, seed, status, score, moves, par: None, stars: 0, level: 1, day }
    }

    /// A title is stored in English. As far as `name` words it, this is in the player's language.
    pub(crate) fn title_as(&self, name: impl Fn() -> String) -> String {
        let rest = self.title.strip_prefix(&Language::English.speak(&name));
        rest.map_or_else(|| self.title.clone(), |rest| name() + rest)
    }

    pub(crate) fn is_on_same_board(&self, other: &Self) -> bool {
        self.seed == other.seed && self.table == other.table && self.title == other.title
    }

    /// The better of two results on one board. A daily puzzle was on time if either result was,
    /// so that no better but later result can cut a streak.
    pub(crate) fn merged_with(self, other: Self) -> Self {
        let highest_level = self.level.max(other.level);
        let best = if other.merit() < self.merit() { other } else { self };
        if best.table == DAILY_PUZZLE_TABLE { Self { level: highest_level, ..best } } else { best }
    }

    /// Less is better. Of two wins at par, the longer puzzle is the greater feat.
    pub(crate) fn merit(&self) -> impl Ord + use<> {
        let over_par = self.par.map_or(0, |par| self.moves.saturating_sub(par.into()));
        let (has_won, Self { stars, par, score, moves, .. }) = (self.status == Status::Won, self);
        (Reverse((has_won, *stars)), over_par, Reverse((*par, *score)), *moves)
    }
}

/// Gives three stars for a win at par without help, two for a win near par, and one for any other.
pub(crate) fn stars_for_win(moves: u32, par: u32, had_help: bool) -> u8 {
    match moves.saturating_sub(par) {
        0 if !had_help => MAX_STARS,
        0..=TWO_STAR_MARGIN => 2,
        _ => 1,
    }
}

pub(crate) fn seed_title(seed: u32) -> String {
    trf!("Seed {seed}", seed)
}

/// Reads a JSON list of results.
pub fn parse(json: &str) -> Result<Vec<GameResult>> {
    serde_json::from_str(json).map_err(|cause| {
        let cause = cause.to_string();
        let cause: String =
            cause.split(" at line ").take(1).flat_map(str::chars).take(200).collect();
        invalid!("results must be a list of finished games' results, but it has: {cause}.")
    })
}

/// The tables in order of name. Of equal results, the earlier stands higher.
pub(crate) fn tables(
    mut results: Vec<GameResult>,
    layout: fn(&str) -> Layout,
    most_rows: usize,
) -> Vec<Table> {
    results.sort_by_key(GameResult::merit);
    let mut seen = FxHashSet::default();
    let mut by_table = BTreeMap::<_, Vec<_>>::new();
    for result in results {
        if seen.insert((result.table.clone(), result.title.clone())) {
            by_table.entry(result.table.clone()).or_default().push(result);
        }
    }
    let table = |(name, mut results): (String, Vec<GameResult>)| {
        let Layout { columns, by } = layout(&name);
        if let Some(number) = by {
            results.sort_by_key(|result| Reverse(number(result)));
        }
        let row = |result| columns.iter().map(|(_, cell)| cell(result)).collect();
        let rows = results.iter().take(most_rows).map(row).collect();
        Table { name, headings: columns.iter().map(|column| tr(column.0)).collect(), rows }
    };
    by_table.into_iter().map(table).collect()
}
