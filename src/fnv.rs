//! The hash function for seeds, worlds and translation catalogues. build.rs uses this file too.

/// Returns the FNV-1a hash of `bytes`. Unlike the standard hashers, it is the same on every
/// platform and in every release.
pub fn hash(bytes: impl IntoIterator<Item = u8>) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.into_iter().fold(0x811c_9dc5, mix)
}
