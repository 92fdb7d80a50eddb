//! Which games of Robots count, and how their tables read.

use super::challenge::{daily_title, puzzle_title, stage_title};
use super::game::Game;
use super::pack::Pack;
use super::rules::Rules;
use crate::Status;
use crate::date::Date;
use crate::scores::{
    self, Column, DAILY_PUZZLE_TABLE, GameResult, Layout, PLAYED, SCORE, STARS, Table,
};
use crate::translation::{gettext_noop, tr, trf};

/// The table of a pack that is not bundled is named by this and the pack's title. There a result's
/// `seed` is its board's id, and its `level` is the board's number.
pub const PACK_TABLE_PREFIX: &str = "pack:";

const BOARD: Column = (gettext_noop("Board"), board_title);
const MOVES: Column = (gettext_noop("Moves"), |result| result.moves.to_string());
const LEVEL: Column = (gettext_noop("Level"), |result| result.level.to_string());
const PAR: Column =
    (gettext_noop("Par"), |result| result.par.map_or("-".into(), |par| par.to_string()));

fn board_title(result: &GameResult) -> String {
    let date = Date::from_digits(result.seed, Date::ALL_YEARS);
    result.title_as(|| match (result.table.as_str(), date) {
        ("campaign", _) => stage_title(result.level as usize),
        ("daily", Some(date)) => daily_title(date),
        (DAILY_PUZZLE_TABLE, Some(date)) => puzzle_title(date),
        ("puzzles", _) => tr(&result.title),
        (table, _) if table.starts_with(PACK_TABLE_PREFIX) => {
            trf!("Board {number}", number = result.level)
        }
        _ => scores::seed_title(result.seed),
    })
}

impl Game {
    /// The score table that this game belongs in: "puzzles", "daily-puzzle", "campaign", "daily"
    /// or a rule set's name.
    ///
    /// Changed rules and home-made boards keep a game out of every table. So does help, except
    /// in the first three.
    pub fn table(&self) -> Option<&'static str> {
        self.table_without_help().filter(|_| !self.helped || self.help_costs_only_a_star())
    }

    pub(crate) fn help_costs_only_a_star(&self) -> bool {
        matches!(self.table_without_help(), Some("puzzles" | DAILY_PUZZLE_TABLE | "campaign"))
    }

    pub(crate) fn table_without_help(&self) -> Option<&'static str> {
        if self.as_puzzle().is_some() {
            Some("puzzles")
        } else if self.puzzle_day().is_some() {
            Some(DAILY_PUZZLE_TABLE)
        } else if self.stage().is_some() {
            Some("campaign")
        } else if self.day().is_some() {
            Some("daily")
        } else {
            self.rules.name().filter(|_| self.dealt)
        }
    }

    /// A win counts; under rules with levels, which only a death ends, that does.
    pub fn result(&self) -> Option<GameResult> {
        let ending = if self.rules.levels { Status::Lost } else { Status::Won };
        let table = Some(self).filter(|game| game.status() == ending)?.table()?;
        let plain =
            GameResult::plain(table, self.seed, ending, self.score() as i64, self.moves().into());
        let is_named = self.rules.name() != Some(table);
        Some(GameResult {
            title: if is_named { self.standard_title() } else { plain.title },
            par: self.par(),
            stars: self.stars(),
            level: self.stage().map_or(self.level(), |stage| stage as u32),
            ..plain
        })
    }

    /// The most stars won on each stage, up to the one after the furthest win.
    pub fn campaign_stars(results: &[GameResult]) -> Vec<u8> {
        let wins = || results.iter().filter(|result| result.table == "campaign");
        let furthest = wins().map(|win| win.level).max().unwrap_or(0);
        let best = |stage| wins().filter(|win| win.level == stage).map(|win| win.stars).max();
        let open = (1..=furthest.saturating_add(1)).take(Pack::classic().boards.len());
        open.map(|stage| best(stage).unwrap_or(0)).collect()
    }

    pub fn score_tables(results: Vec<GameResult>) -> Vec<Table> {
        scores::tables(results, Self::table_layout, scores::ROWS)
    }

    pub(crate) fn table_layout(table: &str) -> Layout {
        let columns = &[BOARD, STARS, MOVES, PAR, PLAYED];
        match table {
            "campaign" => Layout { columns, by: Some(|result| result.level) },
            _ if table.starts_with(PACK_TABLE_PREFIX) => {
                Layout { columns, by: Some(|result| result.level) }
            }
            "puzzles" => Layout {
                columns,
                by: Some(|result| {
                    let mut boards = Pack::puzzles().boards.iter();
                    boards.position(|it| it.seed() == result.seed).unwrap_or(0) as u32
                }),
            },
            // A daily board's seed is its date.
            "daily" | DAILY_PUZZLE_TABLE => Layout { columns, by: Some(|result| result.seed) },
            _ if Rules::named(table).is_ok_and(|rules| rules.levels) => {
                Layout { columns: &[BOARD, SCORE, LEVEL, MOVES, PLAYED], by: None }
            }
            _ => Layout { columns, by: None },
        }
    }
}
