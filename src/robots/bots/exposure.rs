//! How many cells the robots threaten: the chance of dying in a teleport.

use crate::grid::{Cell, Size};
use crate::robots::board::Board;

/// Counts threatened cells 64 at a time, in rows of bits that it reuses.
pub struct Exposure {
    size: Size,
    words_per_row: usize,
    /// The field's own cells. A spare bit ends each row, and a spare row lies above and below.
    field: Vec<u64>,
    marked: Vec<u64>,
    widened: Vec<u64>,
}

impl Exposure {
    pub fn new(size: Size) -> Self {
        let words_per_row = size.width as usize / 64 + 1;
        let blank = vec![0; words_per_row * (size.height as usize + 2)];
        let mut exposure = Self {
            size,
            words_per_row,
            field: Vec::new(),
            marked: blank.clone(),
            widened: blank.clone(),
        };
        size.cells().for_each(|cell| exposure.mark(cell));
        exposure.field = std::mem::replace(&mut exposure.marked, blank);
        exposure
    }

    /// The share of the field, in ten-thousandths, that is free but within a robot's reach.
    pub fn of(&mut self, board: &Board) -> u32 {
        self.marked.fill(0);
        if board.fast_robots().next().is_some() {
            board.fast_robots().for_each(|cell| self.mark(cell));
            self.spread();
        }
        board.robots().for_each(|cell| self.mark(cell));
        self.spread();
        let reached: u32 = self.marked.iter().map(|word| word.count_ones()).sum();
        let robots = board.robots.len() as u32;
        (reached - robots) * 10_000 / (self.size.area() - robots)
    }

    fn mark(&mut self, cell: Cell) {
        let row = (cell.y as usize + 1) * self.words_per_row;
        self.marked[row + cell.x as usize / 64] |= 1 << (cell.x % 64);
    }

    /// Marks every neighbour of a marked cell: first sideways, then up and down.
    fn spread(&mut self) {
        for (widened, words) in self.widened[1..].iter_mut().zip(self.marked.windows(3)) {
            *widened = words[1] | words[1] << 1 | words[1] >> 1 | words[0] >> 63 | words[2] << 63;
        }
        let row = self.words_per_row;
        let rows = self.widened.iter().zip(&self.widened[row..]).zip(&self.widened[2 * row..]);
        let targets = self.marked[row..].iter_mut().zip(&self.field[row..]);
        for ((marked, field), ((above, level), below)) in targets.zip(rows) {
            *marked = (above | level | below) & field;
        }
    }
}
