//! The boards on which the player has had help. It stays with a board for good.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::outbox::Outbox;
use crate::error::Result;
use crate::save;

const VERSION: u32 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HelpedBoards {
    /// Each is a table's name and a seed, such as `daily:20270131`.
    boards: BTreeSet<String>,
}

impl HelpedBoards {
    pub const KEY: &str = "helped";

    pub fn parse(text: &str) -> Result<Self> {
        save::read(text, Self::KEY, VERSION)
    }

    pub fn contains(&self, board: &str) -> bool {
        self.boards.contains(board)
    }

    pub fn insert(&mut self, board: String, outbox: &mut Outbox) {
        if self.boards.insert(board) {
            self.store(outbox);
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.boards.extend(other.boards);
    }

    pub fn store(&self, outbox: &mut Outbox) {
        outbox.keep(Self::KEY, save::write(Self::KEY, VERSION, self));
    }
}
