//! Placing the pieces at random.
//!
//! Seeds are promised for good: nothing here may change which numbers are drawn, or their use.

use smallvec::{SmallVec, smallvec};

use super::board::{Board, Robots};
use super::rules::Rules;
use super::solve::{self, Budget};
use crate::error::{Error, Result, invalid};
use crate::grid::{Cell, CellSet, Size};
use crate::random::Random;

/// Rules under which this many deals in a row are hopeless are refused.
const MAX_DEALS: u32 = 5_000;

/// The first board of a game: uniform, or uniform among those that can be won.
pub(super) fn first_board(
    rules: &Rules,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Board> {
    rules.check_counts()?;
    if !rules.winnable {
        return Ok(uniform(rules, random));
    }
    for _ in 0..MAX_DEALS {
        let board = uniform(rules, random);
        match solve::is_winnable(&board, budget) {
            Ok(true) => return Ok(board),
            Ok(false) => {}
            // Skipping this deal would make a seed's board depend on the solver's speed.
            Err(Error::SearchLimit) => break,
            Err(error) => return Err(error),
        }
    }
    Err(invalid!(
        "No winnable board turned up with these counts. Use fewer robots or more transformers, \
         or turn the 'winnable' rule off."
    ))
}

fn uniform(rules: &Rules, random: &mut Random) -> Board {
    let size = rules.size();
    let mut cells = FreeCells::new(size, random);
    let player = cells.draw();
    let mut robots: Robots = (0..rules.robots).map(|_| cells.draw()).collect();
    robots.sort_unstable();
    let transformers = CellSet::of(size, (0..rules.transformers).map(|_| cells.draw()));
    Board { size, player, robots, transformers }
}

/// Draws cells, never the same one twice.
struct FreeCells<'a> {
    size: Size,
    taken: SmallVec<[u64; 8]>,
    random: &'a mut Random,
}

impl<'a> FreeCells<'a> {
    fn new(size: Size, random: &'a mut Random) -> Self {
        Self { size, taken: smallvec![0; size.area().div_ceil(64) as usize], random }
    }

    /// Marks the cell at `index` as taken. Returns whether it was free.
    fn take(&mut self, index: u32) -> bool {
        let (word, bit) = (&mut self.taken[index as usize / 64], 1 << (index % 64));
        let was_free = *word & bit == 0;
        *word |= bit;
        was_free
    }

    /// The caller makes sure that a cell is left.
    fn draw(&mut self) -> Cell {
        loop {
            let index = self.random.below(self.size.area());
            if self.take(index) {
                return self.size.cell(index);
            }
        }
    }
}
