//! A pack as text, which `reading.rs` reads back.

use super::Pack;
use super::board::{PackBoard, Start};
use crate::robots::{Piece, header, text_board};

impl Pack {
    pub fn to_text(&self) -> String {
        // The line `pack` is written even if it is empty, since it shows what the file is.
        let first_part = format!("pack: {}\n{}", self.title, line("author", &self.author));
        let parts = [first_part].into_iter().chain(self.boards.iter().map(PackBoard::to_text));
        parts.collect::<Vec<_>>().join("---\n")
    }
}

impl PackBoard {
    fn to_text(&self) -> String {
        let texts = [("chapter", &self.chapter), ("title", &self.title), ("hint", &self.hint)];
        texts.map(|(name, value)| line(name, value)).concat() + &self.rules_and_picture()
    }

    /// [`PackBoard::id`] is a hash of this text, so a change to it would lose players their stars.
    pub(super) fn rules_and_picture(&self) -> String {
        let (seed, (base, changes), picture) = match &self.start {
            Start::Drawn { board, seed } => {
                let fenced = board.to_string();
                let rows = fenced.lines().map(|row| row.trim_matches(Piece::Fence.symbol()));
                let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
                let picture = format!("\n{}\n", rows.join("\n"));
                (*seed, text_board::shortest_recipe(self.rules, board), picture)
            }
            Start::Dealt { seed, .. } => (Some(*seed), self.rules.recipe(), String::new()),
        };
        let seed = seed.map(|seed| seed.to_string()).unwrap_or_default();
        let base = if base == "normal" { "" } else { base };
        [line("seed", &seed), line("rules", base), header::rule_lines(&changes), picture].concat()
    }
}

/// Returns a line of `name: value`, or nothing if the value is empty.
fn line(name: &str, value: &str) -> String {
    if value.is_empty() { String::new() } else { format!("{name}: {value}\n") }
}
