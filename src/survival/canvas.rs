//! A grid of coloured characters to draw on.

use super::light::Light;
use super::rect::{Point, Rect};
use super::sprite::{Sprite, checked_line};
use crate::error::{Result, check_range, invalid};
use crate::random;

const MAX_SIDE: u32 = 1000;

/// A character and a colour's letter for each cell.
pub struct Screen {
    pub(super) width: i32,
    pub(super) height: i32,
    cells: Vec<(char, char)>,
}

impl Screen {
    pub(super) fn blank(width: i64, height: i64) -> Result<Self> {
        let width = check_range("width", width, 1..=MAX_SIDE)? as i32;
        let height = check_range("height", height, 1..=MAX_SIDE)? as i32;
        Ok(Self { width, height, cells: vec![(' ', ' '); (width * height) as usize] })
    }

    /// Creates a screen that holds a user's own rows of text.
    pub fn of(rows: &[impl AsRef<str>]) -> Result<Self> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut screen = Self::blank(width as i64, rows.len() as i64)?;
        for (number, (row, cells)) in (1..).zip(rows.iter().zip(screen.cells.chunks_mut(width))) {
            let row = row.as_ref();
            if row.chars().count() != width {
                return Err(invalid!("Row {number} is not as long as the first."));
            }
            cells
                .iter_mut()
                .zip(checked_line(row, number)?)
                .for_each(|(cell, symbol)| cell.0 = symbol);
        }
        Ok(screen)
    }

    pub fn draw(&mut self, sprite: &Sprite, at: Point, colour: char) {
        for (index, symbol) in sprite.clipped(at, self.width, self.height) {
            self.cells[index] = (symbol, if symbol == ' ' { ' ' } else { colour });
        }
    }

    /// Writes a line of text. Its spaces hide what is under them, unlike the spaces round a sprite.
    pub(super) fn write(&mut self, text: &str, (left, y): Point, colour: char) {
        for (x, symbol) in (left..).zip(text.chars()) {
            if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
                let colour = if symbol == ' ' { ' ' } else { colour };
                self.cells[(y * self.width + x) as usize] = (symbol, colour);
            }
        }
    }

    pub fn rows(&self) -> Vec<String> {
        self.lines(|cell| cell.0)
    }

    pub fn colours(&self) -> Vec<String> {
        self.lines(|cell| cell.1)
    }

    fn lines(&self, part: fn(&(char, char)) -> char) -> Vec<String> {
        self.cells.chunks(self.width as usize).map(|row| row.iter().map(part).collect()).collect()
    }

    /// Draws specks at fixed places in the world, so that the player sees movement even on empty
    /// ground.
    pub(super) fn draw_ground_specks(&mut self, view: Rect) {
        for (y, row) in (view.y..).zip(self.cells.chunks_mut(self.width as usize)) {
            for (x, cell) in (view.x..).zip(row) {
                if (random::hash(y.to_le_bytes().into_iter().chain(x.to_le_bytes())) >> 9)
                    .is_multiple_of(61)
                {
                    *cell = ('.', 'd');
                }
            }
        }
    }

    /// Returns true if `area` is all on the screen, and holds nothing but ground and plants.
    pub(super) fn is_clear(&self, area: Rect) -> bool {
        let is_clear = |x, y| {
            (0..self.width).contains(&x)
                && (0..self.height).contains(&y)
                && matches!(self.cells[(y * self.width + x) as usize].1, ' ' | 'd' | 'g')
        };
        (area.y..area.y + area.height)
            .all(|y| (area.x..area.x + area.width).all(|x| is_clear(x, y)))
    }

    /// Dims the screen for night, except in the `lights` and in the colours that are `glowing`.
    pub(super) fn darken(&mut self, lights: &[Light], glowing: &str) {
        for (y, row) in (-self.height / 2..).zip(self.cells.chunks_mut(self.width as usize)) {
            for (x, (_, colour)) in (-self.width / 2..).zip(row) {
                if !matches!(*colour, ' ' | 'd')
                    && !glowing.contains(*colour)
                    && !lights.iter().any(|light| light.shines_on((x, y)))
                {
                    *colour = 'd';
                }
            }
        }
    }
}
