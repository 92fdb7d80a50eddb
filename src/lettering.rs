//! Large letters made of blocks, for titles and banners.

use crate::error::{Result, invalid};

const HEIGHT: usize = 5;
const MAX_LETTERS: usize = 100;

/// Each letter's rows, top to bottom.
const LETTERS: [(char, &str); 28] = [
    ('A', ".##. #..# #### #..# #..#"),
    ('B', "###. #..# ###. #..# ###."),
    ('C', ".### #... #... #... .###"),
    ('D', "###. #..# #..# #..# ###."),
    ('E', "#### #... ###. #... ####"),
    ('F', "#### #... ###. #... #..."),
    ('G', ".### #... #.## #..# .###"),
    ('H', "#..# #..# #### #..# #..#"),
    ('I', "### .#. .#. .#. ###"),
    ('J', "...# ...# ...# #..# .##."),
    ('K', "#..# #.#. ##.. #.#. #..#"),
    ('L', "#... #... #... #... ####"),
    ('M', "#...# ##.## #.#.# #...# #...#"),
    ('N', "#...# ##..# #.#.# #..## #...#"),
    ('O', ".##. #..# #..# #..# .##."),
    ('P', "###. #..# ###. #... #..."),
    ('Q', ".##. #..# #..# #.#. .#.#"),
    ('R', "###. #..# ###. #.#. #..#"),
    ('S', ".### #... .##. ...# ###."),
    ('T', "##### ..#.. ..#.. ..#.. ..#.."),
    ('U', "#..# #..# #..# #..# .##."),
    ('V', "#...# #...# #...# .#.#. ..#.."),
    ('W', "#...# #...# #.#.# ##.## #...#"),
    ('X', "#...# .#.#. ..#.. .#.#. #...#"),
    ('Y', "#...# .#.#. ..#.. ..#.. ..#.."),
    ('Z', "#### ...# .##. #... ####"),
    ('!', "# # # . #"),
    (' ', ".. .. .. .. .."),
];

/// Spells `text` as five rows of `#` for a block and `.` for a gap.
pub fn block_letters(text: &str) -> Result<Vec<String>> {
    if text.len() > MAX_LETTERS {
        return Err(invalid!("A banner holds at most {MAX_LETTERS} letters."));
    }
    let mut rows = vec![Vec::new(); HEIGHT];
    for letter in text.chars() {
        let (_, shape) =
            LETTERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter)).ok_or_else(
                || invalid!("There is no block letter for {letter:?}. Use A to Z, ! and spaces."),
            )?;
        rows.iter_mut().zip(shape.split(' ')).for_each(|(row, part)| row.push(part));
    }
    Ok(rows.iter().map(|parts| parts.join(".")).collect())
}
