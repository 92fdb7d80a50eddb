//! A standard field, and where its cells lie in an observation.
//!
//! A piece is kept as that address, so that drawing it is a single store.

use fearless_simd::{Level, i16x32, prelude::*};

use super::lanes::{LANES, Lanes};
use crate::grid::{Cell, Size};
use crate::robots::{Board, Piece, Rules};

/// Where dead robots and spare pieces are kept: the top-left fence post.
pub const GRAVE: i16 = 0;
/// Past this, comparing every robot with every piece gains little on the ordinary engine.
const MAX_PIECES: u32 = 64;
/// Within these, fence included, [`quotient`] is exact and deals are uniform to 1 part in 4,000.
const MAX_CELLS: u32 = 1024;
const MAX_STRIDE: u32 = 64;

pub struct Field {
    /// The instructions to use.
    pub level: Level,
    pub size: Size,
    /// The distance between two rows' addresses.
    pub stride: i16,
    pub robots: usize,
    /// The player, then the robots, then the transformers.
    pub pieces: usize,
}

impl Field {
    /// `None` unless these rules are the standard ones, at a size that the lanes can hold.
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

    /// The addresses of cells that are given as indexes in reading order.
    #[inline(always)]
    pub fn address<S: Simd>(&self, index: i16x32<S>) -> i16x32<S> {
        index + quotient(index, self.size.width) * 2 + (self.stride + 1)
    }

    /// The columns and rows of addresses. The fence is column 0 and row 0.
    #[inline(always)]
    pub fn coordinates<S: Simd>(&self, address: i16x32<S>) -> (i16x32<S>, i16x32<S>) {
        let row = quotient(address, self.stride);
        (address - row * self.stride, row)
    }

    /// A board's pieces in the first lane, if there is room for them.
    pub fn addresses_of(&self, board: &Board) -> Option<Vec<Lanes>> {
        let mut pieces = vec![Lanes([GRAVE; LANES]); self.pieces];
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

    /// The board in one lane of `pieces`.
    pub fn board(&self, pieces: &[Lanes], lane: usize) -> Board {
        let cell = |address| Cell::new(address % self.stride - 1, address / self.stride - 1);
        let others = pieces[1..].iter().enumerate().filter_map(|(number, Lanes(addresses))| {
            let piece = if number < self.robots { Piece::Robot } else { Piece::Transformer };
            (addresses[lane] != GRAVE).then_some((cell(addresses[lane]), piece))
        });
        Board::of(self.size, cell(pieces[0].0[lane]), &others.collect::<Vec<_>>())
    }
}

/// SIMD cannot divide, so this multiplies by a reciprocal.
#[inline(always)]
fn quotient<S: Simd>(numbers: i16x32<S>, divisor: i16) -> i16x32<S> {
    let (low, high) = numbers.cast_unsigned().widening_mul(u16::MAX / divisor as u16 + 1);
    (low >> 16).narrow(high >> 16).cast_signed()
}
