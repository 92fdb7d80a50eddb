//! Boards as JSON. A board is written as its changes from another, so that a save stays small.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::{Board, EMPTY};
use super::counters::Counters;
use crate::Status;
use crate::error::{Result, invalid};
use crate::random::Random;

/// How one board differs from another. Whatever is the same is left out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Changes {
    /// For each letter, the cells where it has come or gone, by their places in reading order.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pieces: BTreeMap<char, Vec<u32>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    counters: Vec<(String, i64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    random: Option<Random>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Status>,
}

impl Changes {
    pub fn between(before: &Board, after: &Board) -> Self {
        let mut pieces = BTreeMap::new();
        for letter in before.letters().chain(after.letters()).collect::<BTreeSet<_>>() {
            let cells = before.differing_cells(after, letter);
            if !cells.is_empty() {
                let places = cells.into_iter().map(|cell| after.size().index(cell) as u32);
                pieces.insert(letter, places.collect());
            }
        }
        let is_new = |&(name, value): &(&str, i64)| before.counters.find(name) != Some(value);
        let counters = after.counters.iter().filter(is_new);
        Self {
            pieces,
            counters: counters.map(|(name, value)| (name.into(), value)).collect(),
            random: before.drew_before(after).then(|| after.random.clone()),
            status: Some(after.status).filter(|&status| status != before.status),
        }
    }

    /// Returns `board` with these changes, which may come from a damaged file.
    pub fn applied_to(self, mut board: Board) -> Result<Board> {
        for (letter, places) in self.pieces {
            if letter == EMPTY || letter.is_control() {
                return Err(invalid!("{letter:?} cannot be a piece"));
            }
            for place in places {
                if place >= board.size().area() {
                    return Err(invalid!("a piece is outside the board"));
                }
                let cell = board.size().cell(place);
                if board.has(cell, letter) {
                    board.remove(letter, cell);
                } else {
                    board.add(letter, cell);
                }
            }
            board.check_limits()?;
        }
        set_all(&mut board.counters, self.counters)?;
        board.status = self.status.unwrap_or(board.status);
        if let Some(random) = self.random {
            board.random = random;
        }
        Ok(board)
    }
}

fn set_all(counters: &mut Counters, values: Vec<(String, i64)>) -> Result<()> {
    values.into_iter().try_for_each(|(name, value)| counters.set(&name, value))
}

/// A whole board is its size, and its changes from a blank one.
#[derive(Serialize, Deserialize)]
struct WholeBoard {
    width: usize,
    height: usize,
    contents: Changes,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (width, height) = (self.size().width as usize, self.size().height as usize);
        let blank = Self::blank(width, height).expect("a board of this size exists");
        WholeBoard { width, height, contents: Changes::between(&blank, self) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WholeBoard { width, height, contents } = WholeBoard::deserialize(deserializer)?;
        let board = Self::blank(width, height).and_then(|blank| contents.applied_to(blank));
        board.map_err(serde::de::Error::custom)
    }
}
