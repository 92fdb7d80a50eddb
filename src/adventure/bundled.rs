//! The worlds that come with the game.
//!
//! A save holds its world's text, and refers to rooms, things and rules by their numbers. So a
//! bundled world may be corrected only by rewording it, or by adding rules at its end. After doing
//! so, add the text that was last released to `EARLIER_EDITIONS`.

use crate::random;

pub const WORLDS: [(&str, &str); 3] = [
    ("manor", include_str!("worlds/manor.toml")),
    ("house", include_str!("worlds/house.toml")),
    ("cloak", include_str!("worlds/cloak.toml")),
];

/// The name, the length and the hash of each released text that has since been corrected.
const EARLIER_EDITIONS: [(&str, usize, u32); 1] = [("manor", 40_275, 0x33bb_013a)];

/// Returns the current text of a bundled world if `text` is an earlier edition of it, and otherwise
/// `text`. An old save thus gets the corrections, and still counts for the scores.
pub fn latest_edition(text: &str) -> &str {
    let is_it =
        |&&(_, length, hash): &&_| text.len() == length && random::hash(text.bytes()) == hash;
    let name = EARLIER_EDITIONS.iter().find(is_it).map(|edition| edition.0);
    WORLDS.iter().find(|world| Some(world.0) == name).map_or(text, |world| world.1)
}
