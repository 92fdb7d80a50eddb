//! Which games of Adventure count, and how their tables read.

use super::game::{Adventure, WORLDS};
use crate::Status;
use crate::scores::{self, Column, ENDING, GameResult, Layout, PLAYED, SCORE, Table};

const GAME: Column = ("Game", |result| result.title.clone());
const TURNS: Column = ("Turns", |result| result.moves.to_string());

impl Adventure {
    /// The score table for this game: a bundled world's name, or none for any other.
    ///
    /// Undo is part of play here, and keeps no game out.
    pub fn table(&self) -> Option<&'static str> {
        WORLDS.iter().find(|(_, source)| *source == self.source()).map(|(name, _)| *name)
    }

    pub fn result(&self) -> Option<GameResult> {
        let table = self.table().filter(|_| self.status() != Status::Playing)?;
        let (score, turns) = (self.score().into(), self.turns().into());
        Some(GameResult::plain(table, self.seed, self.status(), score, turns))
    }

    pub fn score_tables(results: Vec<GameResult>) -> Vec<Table> {
        scores::tables(results, Self::table_layout, scores::ROWS)
    }

    pub(crate) fn table_layout(_table: &str) -> Layout {
        Layout { columns: &[GAME, ENDING, SCORE, TURNS, PLAYED], by: None }
    }
}
