//! Survival's score, which games count, and how their tables read.

use super::game::Survival;
use super::time::{DAY, SIEGE_DAYS, TICKS_PER_SECOND};
use crate::Status;
use crate::scores::{self, Column, ENDING, GameResult, Layout, PLAYED, SCORE, Table};
use crate::translation::gettext_noop;

const WORLD: Column =
    (gettext_noop("World"), |result| result.title_as(|| scores::seed_title(result.seed)));
const NIGHTS: Column = (gettext_noop("Nights"), SCORE.1);
const TIME: Column = (gettext_noop("Time"), |result| {
    let seconds = result.moves / TICKS_PER_SECOND as i64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
});

impl Survival {
    pub fn score(&self) -> i64 {
        self.overrides.score.unwrap_or_else(|| self.score_by_the_rules() as i64)
    }

    /// Returns the seconds survived in the endless mode, points for achievements in the story, and
    /// the nights survived in a siege. An empty world has nothing to score.
    fn score_by_the_rules(&self) -> u64 {
        if self.is_empty_mode {
            return 0;
        }
        if self.siege.is_some() {
            // A player who dies on the last tick of a night has not survived it.
            let ticks_lived = self.ticks.saturating_sub((self.status() == Status::Lost).into());
            return ticks_lived / SIEGE_DAYS.length;
        }
        let Some(story) = &self.story else { return self.ticks / TICKS_PER_SECOND };
        let deeds = 200 * u64::from(story.requests_done)
            + 25 * u64::from(story.wolves_trapped)
            + 100 * (self.ticks / DAY);
        let friends = self
            .objects()
            .filter_map(|object| object.villager())
            .filter(|villager| villager.is_friend());
        let ending = 500 + 100 * friends.count() as u64 + self.player.health as u64;
        deeds + if self.status() == Status::Won { ending } else { 0 }
    }

    /// Returns the name of this game's score table, which is its mode. A game that a program has
    /// changed has none.
    pub fn table(&self) -> Option<&'static str> {
        (!self.is_changed).then_some(self.mode().name())
    }

    pub fn result(&self) -> Option<GameResult> {
        let table = self.table().filter(|_| self.status() != Status::Playing)?;
        let (score, ticks) = (self.score(), self.ticks as i64);
        Some(GameResult::plain(table, self.seed(), self.status(), score, ticks))
    }

    pub fn score_tables(results: Vec<GameResult>) -> Vec<Table> {
        scores::tables(results, Self::table_layout, scores::ROWS)
    }

    pub(crate) fn table_layout(table: &str) -> Layout {
        match table {
            "endless" => Layout { columns: &[WORLD, SCORE, TIME, PLAYED], by: None },
            "siege" => Layout { columns: &[WORLD, NIGHTS, TIME, PLAYED], by: None },
            _ => Layout { columns: &[WORLD, ENDING, SCORE, TIME, PLAYED], by: None },
        }
    }
}
