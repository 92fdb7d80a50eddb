//! The whole state of a grid game. It knows nothing of a definition, so a save needs none.

use std::hash::{Hash, Hasher};

use super::counters::Counters;
use crate::Status;
use crate::error::{Result, invalid};
use crate::grid::{Cell, CellSet, Size};
use crate::random::Random;

pub const EMPTY: char = '.';
pub const FENCE: char = '#';
pub const PLAYER: char = '@';
pub const MAX_SIDE: usize = 64;
/// The most letters that one game can have.
pub const MAX_KINDS: usize = 100;
const MAX_PIECES: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// The cells of each letter that is on the board. The letters are kept sorted, so that equal
    /// boards compare as equal.
    layers: Vec<(char, CellSet)>,
    pub counters: Counters,
    pub status: Status,
    pub(super) random: Random,
}

impl Board {
    pub(super) fn blank(width: usize, height: usize) -> Result<Self> {
        if !(1..=MAX_SIDE).contains(&width) || !(1..=MAX_SIDE).contains(&height) {
            return Err(invalid!(
                "A board is 1 to {MAX_SIDE} cells each way, and this one is {width} by {height}."
            ));
        }
        Ok(Self {
            size: Size { width: width as i16, height: height as i16 },
            layers: Vec::new(),
            counters: Counters::default(),
            status: Status::Playing,
            random: Random::new(0),
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the letters that are on the board.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.layers.iter().map(|(letter, _)| *letter)
    }

    fn layer(&self, letter: char) -> Option<&CellSet> {
        self.layers.iter().find(|(known, _)| *known == letter).map(|(_, cells)| cells)
    }

    /// Returns the cells that hold a piece, in reading order.
    pub fn cells_of(&self, letter: char) -> impl Iterator<Item = Cell> {
        self.layer(letter).into_iter().flat_map(CellSet::iter)
    }

    /// Returns the player's cell, if the board has exactly one player.
    pub fn player(&self) -> Option<Cell> {
        self.layer(PLAYER).filter(|cells| cells.len() == 1)?.iter().next()
    }

    /// Outside the board there is only the fence, and [`EMPTY`] is wherever no piece is.
    pub fn has(&self, cell: Cell, letter: char) -> bool {
        if !self.size.contains(cell) {
            letter == FENCE
        } else if letter == EMPTY {
            self.layers.iter().all(|(_, cells)| !cells.contains(cell))
        } else {
            self.layer(letter).is_some_and(|cells| cells.contains(cell))
        }
    }

    /// Puts a piece on `cell`, which must lie on the board.
    pub(super) fn add(&mut self, letter: char, cell: Cell) {
        match self.layers.binary_search_by_key(&letter, |(known, _)| *known) {
            Ok(index) => self.layers[index].1.insert(cell),
            Err(index) => self.layers.insert(index, (letter, CellSet::of(self.size, [cell]))),
        }
    }

    /// Takes a piece off `cell`, which must lie on the board.
    pub(super) fn remove(&mut self, letter: char, cell: Cell) {
        if let Some(index) = self.layers.iter().position(|(known, _)| *known == letter) {
            self.layers[index].1.remove(cell);
            if self.layers[index].1.is_empty() {
                self.layers.remove(index);
            }
        }
    }

    /// Returns the cells where only one of the two boards has `letter`.
    pub(super) fn differing_cells(&self, other: &Self, letter: char) -> Vec<Cell> {
        if self.layer(letter) == other.layer(letter) {
            return Vec::new();
        }
        let only_here = self.cells_of(letter).filter(|&cell| !other.has(cell, letter));
        only_here.chain(other.cells_of(letter).filter(|&cell| !self.has(cell, letter))).collect()
    }

    pub fn piece_count(&self) -> u32 {
        self.layers.iter().map(|(_, cells)| cells.len()).sum()
    }

    pub(super) fn check_limits(&self) -> Result<()> {
        // Most boards have no room for too many pieces, and so need not be counted at each change.
        let room = self.layers.len() as u32 * self.size.area();
        if room > MAX_PIECES && self.piece_count() > MAX_PIECES {
            let count = self.piece_count();
            Err(invalid!("A board holds at most {MAX_PIECES} pieces, and this one has {count}."))
        } else if self.layers.len() > MAX_KINDS {
            Err(invalid!("A board holds at most {MAX_KINDS} kinds of piece."))
        } else {
            Ok(())
        }
    }

    /// True if the boards have the same pieces, counters and status, whatever chance has in store.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.layers == other.layers
            && self.counters == other.counters
            && self.status == other.status
    }

    /// True if a turn that led from this board to `later` drew a random number.
    pub fn drew_before(&self, later: &Self) -> bool {
        self.random != later.random
    }

    /// Returns a number that depends only on the pieces and the counters, on every machine.
    pub(super) fn fingerprint(&self) -> u32 {
        let mut bytes = [self.size.width, self.size.height].map(i16::to_le_bytes).concat();
        for (letter, cells) in &self.layers {
            bytes.extend(u32::from(*letter).to_le_bytes());
            bytes.extend(cells.words().iter().flat_map(|word| word.to_le_bytes()));
        }
        for (name, value) in self.counters.iter() {
            bytes.extend(name.bytes().chain(value.to_le_bytes()));
        }
        crate::random::hash(bytes)
    }

    /// Returns this board with a future that is unrelated to its own. Each `variant` gives another.
    pub(super) fn with_imagined_future(&self, variant: u32) -> Self {
        let words = [self.fingerprint(), variant].map(u32::to_le_bytes);
        Self { random: Random::new(crate::random::hash(words.concat())), ..self.clone() }
    }

    /// Estimates the most memory that a copy of this board can take.
    pub(super) fn bytes(&self) -> usize {
        let layer = size_of::<(char, CellSet)>() + self.size.area() as usize / 8;
        size_of::<Self>() + self.layers.len() * layer + self.counters.iter().count() * 24
    }
}

/// The generator is left out, so that boards which look alike have the same hash.
impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for (letter, cells) in &self.layers {
            letter.hash(hasher);
            cells.words().iter().for_each(|word| word.hash(hasher));
        }
        self.counters.hash(hasher);
    }
}
