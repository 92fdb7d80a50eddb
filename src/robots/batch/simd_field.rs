//! A standard field, and where its cells lie in an observation.
//!
//! A piece's position is stored as that index, its address, so that drawing it is a single write.

use fearless_simd::{Level, i16x32, prelude::*};

use super::lanes::{LANES, Lanes};
use crate::grid::{Cell, Size};
use crate::robots::{Board, Piece, Rules};

/// The address of dead robots and unused pieces. It is the top-left corner of the fence, where no
/// live piece can be.
pub const OFF_BOARD: i16 = 0;
/// With more pieces than this, the SIMD code is hardly faster than the ordinary engine, since it
/// compares every robot with every piece.
const MAX_PIECES: u32 = 64;
/// Within these limits, which include the fence, [`quotient`] is exact and deals are uniform to 1
/// part in 4,000.
const MAX_CELLS: u32 = 1024;
const MAX_STRIDE: u32 = 64;

pub struct SimdField {
    /// The set of SIMD instructions to use.
    pub level: Level,
    pub size: Size,
    /// The distance between two rows' addresses.
    pub stride: i16,
    pub robots: usize,
    /// The number of pieces. They are stored with the player first, then the robots, and then the
    /// transformers.
    pub pieces: usize,
}

impl SimdField {
    /// Returns `None` unless the rules are the standard ones, at a size that the SIMD code can
    /// handle.
    pub fn new(rules: &Rules, level: Level) -> Option<Self> {
        let Rules { width, height, robots, transformers, .. } = *rules;
        let standard = Rules { width, height, robots, transformers, ..Rules::default() };
        let (size, stride, pieces) = (rules.size(), width + 2, 1 + robots + transformers);
        let fits = *rules == Rules { winnable: false, ..standard }
            && (4..=MAX_STRIDE).contains(&stride)
            && stride * (height + 2) <= MAX_CELLS
            && pieces <= MAX_PIECES;
        let (stride, robots, pieces) = (stride as i16, robots as usize, pieces as usize);
        fits.then_some(Self { level, size, stride, robots, pieces })
    }

    /// Converts indexes of cells, in reading order and without the fence, to addresses.
    #[inline(always)]
    pub fn address<S: Simd>(&self, index: i16x32<S>) -> i16x32<S> {
        index + quotient(index, self.size.width) * 2 + (self.stride + 1)
    }

    /// Converts addresses to columns and rows. The fence is column 0 and row 0.
    #[inline(always)]
    pub fn coordinates<S: Simd>(&self, address: i16x32<S>) -> (i16x32<S>, i16x32<S>) {
        let row = quotient(address, self.stride);
        (address - row * self.stride, row)
    }

    /// Returns the addresses of a board's pieces in the first lane, or `None` if the board has
    /// pieces that do not fit.
    pub fn addresses_of(&self, board: &Board) -> Option<Vec<Lanes>> {
        let mut pieces = vec![Lanes([OFF_BOARD; LANES]); self.pieces];
        let (mut robots, mut transformers) = (1..=self.robots, self.robots + 1..self.pieces);
        for (cell, piece) in board.pieces() {
            let number = match piece {
                Piece::Player => 0,
                Piece::Robot => robots.next()?,
                Piece::Transformer => transformers.next()?,
                _ => return None,
            };
            pieces[number].0[0] = (cell.y + 1) * self.stride + cell.x + 1;
        }
        Some(pieces)
    }

    /// Returns the board in one lane of `pieces`.
    pub fn board(&self, pieces: &[Lanes], lane: usize) -> Board {
        let cell = |address| Cell::new(address % self.stride - 1, address / self.stride - 1);
        let others = pieces[1..].iter().enumerate().filter_map(|(number, Lanes(addresses))| {
            let piece = if number < self.robots { Piece::Robot } else { Piece::Transformer };
            (addresses[lane] != OFF_BOARD).then_some((cell(addresses[lane]), piece))
        });
        Board::of(self.size, cell(pieces[0].0[lane]), &others.collect::<Vec<_>>())
    }
}

/// Divides each number by multiplying by a reciprocal, since SIMD has no integer division.
#[inline(always)]
fn quotient<S: Simd>(numbers: i16x32<S>, divisor: i16) -> i16x32<S> {
    let (low, high) = numbers.cast_unsigned().widening_mul(u16::MAX / divisor as u16 + 1);
    (low >> 16).narrow(high >> 16).cast_signed()
}
