//! The two packs that come with the game.
//!
//! Results are stored under a puzzle's title and a stage's number, so neither those nor the boards
//! may change once they are released.

use std::sync::{Arc, LazyLock};

use super::{Pack, PackBoard};
use crate::error::{Result, check_range};
use crate::robots::Game;
use crate::text;

/// Leaves the boards undealt, since the packs' titles are needed as the library starts.
fn read(text: &str) -> Arc<Pack> {
    Arc::new(Pack::read(text, |_| Ok(())).expect("a test opens every bundled board"))
}

impl Pack {
    /// The designed puzzles. tests/puzzles.rs proves what is claimed of each.
    pub fn puzzles() -> &'static Arc<Self> {
        static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| read(include_str!("puzzles.txt")));
        &PACK
    }

    /// The stages of the campaign. The seeds are chosen so that a player who picks safe moves at
    /// random wins each stage less often than the one before.
    pub fn classic() -> &'static Arc<Self> {
        static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| read(include_str!("classic.txt")));
        &PACK
    }

    pub fn board_titles(&self) -> Vec<&str> {
        self.boards.iter().map(|board| board.title.as_str()).collect()
    }
}

impl Game {
    pub fn puzzle(name: &str) -> Result<Self> {
        let all: Vec<_> = Pack::puzzles().boards.iter().collect();
        Ok(text::choose("puzzle", name, &all, |puzzle| &puzzle.title)?.game_without_caption())
    }

    /// Returns the designed puzzle that this game is, if it is one.
    pub fn as_puzzle(&self) -> Option<&'static PackBoard> {
        Pack::puzzles().boards.iter().find(|board| board.is_start_of(self))
    }

    /// Stage `number` of the campaign, counted from 1.
    pub fn campaign(number: i64) -> Result<Self> {
        let stages = &Pack::classic().boards;
        let number = check_range("stage", number, 1..=stages.len() as u32)?;
        Ok(stages[number as usize - 1].game_without_caption())
    }

    /// Which stage of the campaign this is, if any.
    pub fn stage(&self) -> Option<usize> {
        Pack::classic().index_of(self).map(|index| index + 1)
    }
}
