//! A level, and reading one from the text that its author typed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::board::{Board, EMPTY, FENCE};
use crate::error::{Result, invalid};
use crate::grid::Cell;
use crate::robots::caption;
use crate::text;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    /// Tells this level from the others, and from an edited version of itself.
    pub id: u32,
    pub title: Option<String>,
    pub hint: Option<String>,
    pub board: Board,
}

/// The pieces that each character of a level stands for.
pub(super) type Legend = BTreeMap<char, Vec<char>>;

impl Level {
    pub(super) fn parse(typed: &str, legend: &Legend) -> Result<Self> {
        let text = text::normalise(typed)?;
        let (fields, rows): (Vec<_>, Vec<_>) = text.lines().partition(|line| line.contains(':'));
        let mut level = Self { id: 0, title: None, hint: None, board: read_board(&rows, legend)? };
        for (name, value) in fields.into_iter().filter_map(|line| line.split_once(':')) {
            level.read_field(name.trim(), value.trim())?;
        }
        level.id = level.board.fingerprint();
        Ok(level)
    }

    /// Reads a line such as `title: The cellar`, or `lives: 3`, which sets a counter.
    fn read_field(&mut self, name: &str, value: &str) -> Result<()> {
        if text::same_name(name, "title") {
            self.title = caption::tidy("title", value, caption::MAX_TITLE)?;
        } else if text::same_name(name, "hint") {
            self.hint = caption::tidy("hint", value, caption::MAX_HINT)?;
        } else if let Ok(number) = value.parse() {
            self.board.counters.set(name, number)?;
        } else {
            return Err(invalid!(
                "{} is not title or hint, so it sets a counter, and needs a whole number, not {}.",
                text::quoted(name),
                text::quoted(value)
            ));
        }
        Ok(())
    }
}

fn read_board(lines: &[&str], legend: &Legend) -> Result<Board> {
    let without_spaces = |line: &&str| line.chars().filter(|it| !it.is_whitespace()).collect();
    let rows: Vec<Vec<char>> =
        lines.iter().map(without_spaces).filter(|row: &Vec<char>| !row.is_empty()).collect();
    let width = rows.first().ok_or_else(|| invalid!("It has no board."))?.len();
    if let Some((number, row)) = (1..).zip(&rows).find(|(_, row)| row.len() != width) {
        return Err(invalid!(
            "Row {number} has {}, but row 1 has {width}. Spaces do not count, so write . for an \
             empty cell.",
            text::counted(row.len() as u64, "cell")
        ));
    }
    let margin = usize::from(is_fenced(&rows));
    let mut board = Board::blank(width - 2 * margin, rows.len() - 2 * margin)?;
    for cell @ Cell { x, y } in board.size().cells() {
        let (row, column) = (y as usize + margin, x as usize + margin);
        let typed = rows[row][column];
        match legend.get(&typed) {
            Some(letters) => letters.iter().for_each(|&letter| board.add(letter, cell)),
            None if typed == EMPTY => {}
            None => {
                return Err(invalid!(
                    "Row {} has {typed:?}, which has no picture.{} To give it one, write \
                     pieces={{{typed:?}: 'gem'}}.",
                    row + 1,
                    other_case(typed, legend.keys().copied())
                ));
            }
        }
    }
    board.check_limits()?;
    Ok(board)
}

/// True if the rows have a ring of `#` round them. Every board is shown inside a fence already.
fn is_fenced(rows: &[Vec<char>]) -> bool {
    let [top, middle @ .., bottom] = rows else { return false };
    let is_between_posts = |row: &Vec<char>| matches!(row[..], [FENCE, _, .., FENCE]);
    !middle.is_empty()
        && middle.iter().all(is_between_posts)
        && top.iter().chain(bottom).all(|&letter| letter == FENCE)
}

/// Returns a sentence that suggests the known letter that differs only in case, if there is one.
pub(super) fn other_case(typed: char, mut known: impl Iterator<Item = char>) -> String {
    let found = known.find(|letter| letter.to_lowercase().eq(typed.to_lowercase()));
    found.map(|letter| format!(" Did you mean {letter:?}?")).unwrap_or_default()
}
