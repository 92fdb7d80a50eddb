//! Small sets of numbers, stored with one bit for each member.

/// Returns the positions of the bits that are set, from the lowest.
pub fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (bits != 0).then_some(bits.trailing_zeros() as usize % 32);
        bits &= bits.wrapping_sub(1);
        member
    })
}
