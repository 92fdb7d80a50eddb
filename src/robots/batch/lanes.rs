//! One number, or one bit, for each game of a block.

use fearless_simd::{i16x32, mask16x32, prelude::*};

pub const LANES: usize = 32;

/// Some of a block's games, as a bit each.
pub type Chosen = u32;

/// The games whose flag is set.
pub fn chosen(flags: &[bool]) -> Chosen {
    flags.iter().rfold(0, |bits, &flag| bits << 1 | Chosen::from(flag))
}

/// Each byte's bits, from the lowest.
pub const BITS_OF: [[bool; 8]; 256] = {
    let (mut table, mut bit) = ([[false; 8]; 256], 0);
    while bit < 256 * 8 {
        table[bit / 8][bit % 8] = (bit / 8) >> (bit % 8) & 1 == 1;
        bit += 1;
    }
    table
};

/// Sets the flags of the `chosen` games, and clears the rest.
pub fn spread(chosen: Chosen, flags: &mut [bool]) {
    let bits = chosen.to_le_bytes().map(|byte| BITS_OF[usize::from(byte)]);
    flags.copy_from_slice(&bits.as_flattened()[..flags.len()]);
}

/// A number for each game, at rest in memory.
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
