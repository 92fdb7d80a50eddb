//! A standard field, and where its cells lie in an observation.
//!
//! A piece is kept as that address, so that drawing it is a single store.

use fearless_simd::{Level, i16x32, prelude::*};

use super::lanes::Lanes;
use crate::grid::{Cell, Direction, Size};
use crate::robots::{Board, Piece, Rules};

/// Where dead robots are kept: the top-left fence post.
pub const GRAVE: i16 = 0;
/// Games are drawn a few at a time, which spreads the cost of the loops.
pub const DRAWN_TOGETHER: usize = 4;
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
    /// The observations of [`DRAWN_TOGETHER`] games with no pieces.
    pub blank: Vec<u8>,
    /// The action mask, by a bit each for room to the north, east, south and west.
    pub masks: [[i8; 8]; 16],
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
        fits.then(|| {
            let mut blank = Board::of(size, Cell::new(0, 0), &[]).codes();
            blank[stride as usize + 1] = Piece::Empty.code();
            let blank = blank.repeat(DRAWN_TOGETHER);
            let (stride, robots, pieces) = (stride as i16, robots as usize, pieces as usize);
            Self { level, size, stride, robots, pieces, blank, masks: std::array::from_fn(mask) }
        })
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

fn mask(open_sides: usize) -> [i8; 8] {
    let [north, east, south, west] = [1, 2, 4, 8].map(|side| open_sides & side != 0);
    Direction::ALL.map(Direction::offset).map(|(dx, dy)| {
        i8::from([west, true, east][(dx + 1) as usize] && [north, true, south][(dy + 1) as usize])
    })
}
