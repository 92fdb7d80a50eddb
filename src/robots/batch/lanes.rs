//! One number, or one bit, for each game of a block.

use fearless_simd::{i16x32, mask16x32, prelude::*};

pub const LANES: usize = 32;

/// A set of a block's games, with one bit for each lane.
pub type LaneMask = u32;

/// Returns the mask of the games whose flag is true.
pub fn mask_from_flags(flags: &[bool]) -> LaneMask {
    flags.iter().rfold(0, |bits, &flag| bits << 1 | LaneMask::from(flag))
}

/// A table of the bits of every byte, from the lowest bit to the highest.
pub const BITS_OF: [[bool; 8]; 256] = {
    let (mut table, mut bit) = ([[false; 8]; 256], 0);
    while bit < 256 * 8 {
        table[bit / 8][bit % 8] = (bit / 8) >> (bit % 8) & 1 == 1;
        bit += 1;
    }
    table
};

/// Sets the flags of the `chosen` games, and clears the rest.
pub fn mask_to_flags(chosen: LaneMask, flags: &mut [bool]) {
    let bits = chosen.to_le_bytes().map(|byte| BITS_OF[usize::from(byte)]);
    flags.copy_from_slice(&bits.as_flattened()[..flags.len()]);
}

/// One number for each game of a block, aligned so that it loads quickly into a SIMD register.
#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
#[repr(align(64))]
pub struct Lanes(pub [i16; LANES]);

impl Lanes {
    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, values: i16x32<S>) {
        values.store_array(&mut self.0);
    }

    #[inline(always)]
    pub fn set_where<S: Simd>(&mut self, condition: mask16x32<S>, values: i16x32<S>) {
        self.set(condition.select(values, self.get(values.simd)));
    }
}
