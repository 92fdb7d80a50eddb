//! Pictures made of characters.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::rect::{Point, Rect};
use crate::error::{Error, Result, invalid};
use crate::text;

/// A sprite has at most this many columns, and at most this many lines.
const MAX_SIDE: usize = 256;

/// A picture made of characters. Cloning one is cheap, because copies share their cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Sprite {
    width: usize,
    /// The cells, row by row. `None` is transparent.
    cells: Arc<[Option<char>]>,
}

impl Sprite {
    /// Reads a sprite from text. Blank lines at its start and end are dropped, since a
    /// triple-quoted string usually has them.
    pub fn new(text: &str) -> Result<Self> {
        let text: String = text::normalise(text)?.nfc().collect();
        let is_drawn = |line: &&str| !line.trim().is_empty();
        let mut lines: Vec<_> = text.lines().skip_while(|line| !is_drawn(line)).collect();
        lines.truncate(lines.iter().rposition(is_drawn).map_or(0, |last| last + 1));
        let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        if width == 0 {
            return Err(invalid!("A sprite cannot be empty: draw at least one character."));
        }
        if width.max(lines.len()) > MAX_SIDE {
            let height = lines.len();
            return Err(invalid!(
                "This sprite is {width} x {height}. The limit is {MAX_SIDE} x {MAX_SIDE}."
            ));
        }
        let mut cells = Vec::new();
        for (number, line) in (1..).zip(&lines) {
            cells.extend(checked_line(line, number)?.into_iter().map(Some));
            cells.resize(number * width, Some(' '));
        }
        make_outside_transparent(&mut cells, width);
        Ok(Self { width, cells: cells.into() })
    }

    pub fn width(&self) -> i32 {
        self.width as i32
    }

    pub fn height(&self) -> i32 {
        (self.cells.len() / self.width) as i32
    }

    /// Returns the sprite's bounding box when its top left is at `(x, y)`.
    pub(super) fn at(&self, (x, y): Point) -> Rect {
        Rect { x, y, width: self.width(), height: self.height() }
    }

    /// Returns true if the two sprites' bounding boxes share a cell.
    pub fn overlaps(&self, position: Point, other: &Self, other_position: Point) -> bool {
        self.at(position).overlaps(other.at(other_position))
    }

    /// Returns the characters that fall on a screen of `width` x `height`, each with its index on
    /// that screen.
    pub(super) fn clipped(
        &self,
        (x, y): Point,
        width: i32,
        height: i32,
    ) -> impl Iterator<Item = (usize, char)> {
        let columns = x.max(0)..(x + self.width()).min(width);
        (y.max(0)..(y + self.height()).min(height)).flat_map(move |row| {
            columns.clone().filter_map(move |column| {
                let symbol = self.cells[((row - y) * self.width() + column - x) as usize]?;
                Some(((row * width + column) as usize, symbol))
            })
        })
    }
}

/// Checks that every character of a line takes up exactly one cell. Otherwise the screen's columns
/// would not line up.
pub(super) fn checked_line(line: &str, number: usize) -> Result<Vec<char>> {
    let check = |(column, symbol): (usize, char)| {
        let fault = match symbol.width() {
            _ if symbol == '\u{a0}' => return Ok(' '),
            _ if symbol == '\t' => "a tab. Use spaces",
            Some(1) if !matches!(symbol, '\u{2028}' | '\u{2029}' | '\u{1f1e6}'..='\u{1f1ff}') => {
                return Ok(symbol);
            }
            Some(2..) => "wider than one cell. Use a narrower character",
            _ => "a control or combining character, which has no cell of its own",
        };
        Err(Error::InLine(format!("line {number}, column {column}: {symbol:?} is {fault}.")))
    };
    (1..).zip(line.chars()).map(check).collect()
}

/// Makes transparent each space that can be reached from outside. Enclosed ones stay solid.
fn make_outside_transparent(cells: &mut [Option<char>], width: usize) {
    let count = cells.len();
    let is_edge = |index: &usize| {
        index.is_multiple_of(width)
            || index % width == width - 1
            || *index < width
            || *index >= count - width
    };
    let mut reached: Vec<_> = (0..count).filter(is_edge).collect();
    while let Some(index) = reached.pop() {
        if cells.get(index) == Some(&Some(' ')) {
            cells[index] = None;
            // A step off the end of a row lands on the edge, which is outside anyway.
            reached.extend([
                index + 1,
                index.wrapping_sub(1),
                index + width,
                index.wrapping_sub(width),
            ]);
        }
    }
}

impl fmt::Display for Sprite {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |row: &[Option<char>]| row.iter().map(|cell| cell.unwrap_or(' ')).collect();
        out.write_str(&self.cells.chunks(self.width).map(line).collect::<Vec<String>>().join("\n"))
    }
}

impl From<Sprite> for String {
    fn from(sprite: Sprite) -> Self {
        sprite.to_string()
    }
}

impl TryFrom<String> for Sprite {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::new(&text)
    }
}
