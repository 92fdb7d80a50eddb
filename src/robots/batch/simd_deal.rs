//! Uniform deals for many games at once, with no retries and so no branches.
//!
//! A seed must always give the same board, so the arithmetic here must not change.

use fearless_simd::{dispatch, prelude::*, u32x16};

use super::lanes::{LANES, Lanes};
use super::simd_field::SimdField;

/// Sets `pieces` to the addresses of a new board in each lane.
pub fn deal(field: &SimdField, seeds: &[u64; LANES], pieces: &mut [Lanes]) {
    dispatch!(field.level, simd => deal_with(simd, field, seeds, pieces));
}

/// Piece `k` draws one of the `area - k` cells that are left, and then skips over those that the
/// pieces before it took: the decoding of a Lehmer code.
#[inline(always)]
fn deal_with<S: Simd>(simd: S, field: &SimdField, seeds: &[u64; LANES], pieces: &mut [Lanes]) {
    let mut first = Xoroshiro::new(simd, &seeds[..LANES / 2]);
    let mut second = Xoroshiro::new(simd, &seeds[LANES / 2..]);
    for (piece, left) in pieces.iter_mut().zip((1..=field.size.area()).rev()) {
        piece.set(first.below(left).relaxed_narrow(second.below(left)).cast_signed());
    }
    // The pieces are taken from last to first, because each needs the earlier draws unadjusted. In
    // this order no addition has to wait for the one before it.
    for number in (0..pieces.len()).rev() {
        let taken = pieces[number].get(simd);
        for later in &mut pieces[number + 1..] {
            let cell = later.get(simd);
            later.set(cell.simd_ge(taken).select(cell + 1, cell));
        }
    }
    for piece in pieces {
        piece.set(field.address(piece.get(simd)));
    }
}

/// Blackman and Vigna's xoroshiro64*, once for each lane. It needs only 32-bit arithmetic.
struct Xoroshiro<S: Simd> {
    low: u32x16<S>,
    high: u32x16<S>,
}

impl<S: Simd> Xoroshiro<S> {
    #[inline(always)]
    fn new(simd: S, seeds: &[u64]) -> Self {
        let low = u32x16::from_fn(simd, |lane| seeds[lane] as u32);
        Self { low, high: u32x16::from_fn(simd, |lane| (seeds[lane] >> 32) as u32) }
    }

    #[inline(always)]
    fn below(&mut self, end: u32) -> u32x16<S> {
        let (low, mixed) = (self.low, self.low ^ self.high);
        self.low = (low << 26 | low >> 6) ^ mixed ^ (mixed << 9);
        self.high = mixed << 13 | mixed >> 19;
        (((low * 0x9e37_79bb) >> 10) * end) >> 22
    }
}
