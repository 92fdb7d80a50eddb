//! Which games of Adventure count, and how their tables read.

use super::bundled::WORLDS;
use super::game::Adventure;
use crate::Status;
use crate::scores::{self, Column, ENDING, GameResult, Layout, PLAYED, SCORE, Table};
use crate::translation::gettext_noop;

const GAME: Column =
    (gettext_noop("Game"), |result| result.title_as(|| scores::seed_title(result.seed)));
const TURNS: Column = (gettext_noop("Turns"), |result| result.moves.to_string());

impl Adventure {
    /// Returns the name of this game's score table, which is its world's name. Only the bundled
    /// worlds have tables, and only until a program changes a flag.
    ///
    /// Undo is a normal part of Adventure, so a game that used it still counts.
    pub fn table(&self) -> Option<&'static str> {
        let (name, _) = WORLDS.iter().find(|(_, source)| *source == self.source())?;
        (!self.is_changed).then_some(name)
    }

    pub(crate) fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub fn result(&self) -> Option<GameResult> {
        self.result_in(self.table()?)
    }

    pub(crate) fn result_in(&self, table: &str) -> Option<GameResult> {
        let (status, score, turns) = (self.status(), self.score().into(), self.turns().into());
        (status != Status::Playing)
            .then(|| GameResult::plain(table, self.seed, status, score, turns))
    }

    pub fn score_tables(results: Vec<GameResult>) -> Vec<Table> {
        scores::tables(results, Self::table_layout, scores::ROWS)
    }

    pub(crate) fn table_layout(_table: &str) -> Layout {
        Layout { columns: &[GAME, ENDING, SCORE, TURNS, PLAYED], by: None }
    }
}
