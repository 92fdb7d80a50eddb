//! Cells, directions and sets of cells on a rectangular field.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::{Result, invalid};
use crate::text;
use crate::translation::gettext_noop;

/// A place on the field, from the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(from = "(i16, i16)", into = "(i16, i16)")]
#[repr(C, align(4))]
pub struct Cell {
    pub x: i16,
    pub y: i16,
}

impl Cell {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The nearest cell to coordinates of any size. Far ones stay outside every field.
    pub fn clamped(x: i64, y: i64) -> Self {
        let clamp = |value: i64| value.clamp(-10_000, 10_000) as i16;
        Self::new(clamp(x), clamp(y))
    }

    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    /// One step closer to `target`, along both axes at once.
    pub fn toward(self, target: Self) -> Self {
        let step = |from: i16, to: i16| from + (to - from).clamp(-1, 1);
        Self::new(step(self.x, target.x), step(self.y, target.y))
    }

    /// The number of steps to `other`, diagonals included.
    pub fn distance(self, other: Self) -> i16 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// In a straight line.
    pub fn squared_distance(self, other: Self) -> i32 {
        i32::from(self.x - other.x).pow(2) + i32::from(self.y - other.y).pow(2)
    }

    /// Both coordinates as one number, which compares and hashes faster than two.
    fn key(self) -> u32 {
        u32::from(self.y as u16) << 16 | u32::from(self.x as u16)
    }
}

impl PartialEq for Cell {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Cell {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(self.key());
    }
}

impl From<(i16, i16)> for Cell {
    fn from((x, y): (i16, i16)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (i16, i16) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Direction {
    pub const ALL: [Self; 8] =
        [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];

    pub fn named(name: &str) -> Result<Self> {
        text::choose("direction", name, &Self::ALL, Self::name)
    }

    /// The direction that shifts by `(dx, dy)`, or `None` for `(0, 0)`.
    pub fn from_offset(dx: i64, dy: i64) -> Result<Option<Self>> {
        if dx.unsigned_abs().max(dy.unsigned_abs()) > 1 {
            return Err(invalid!("({dx}, {dy}) is not a step: dx and dy must each be -1, 0 or 1."));
        }
        Ok(Self::ALL.into_iter().find(|way| way.offset() == (dx as i16, dy as i16)))
    }

    pub fn name(self) -> &'static str {
        ["n", "ne", "e", "se", "s", "sw", "w", "nw"][self as usize]
    }

    /// As a player sees it on the screen.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::N => gettext_noop("up"),
            Self::NE => gettext_noop("up and right"),
            Self::E => gettext_noop("right"),
            Self::SE => gettext_noop("down and right"),
            Self::S => gettext_noop("down"),
            Self::SW => gettext_noop("down and left"),
            Self::W => gettext_noop("left"),
            Self::NW => gettext_noop("up and left"),
        }
    }

    pub fn offset(self) -> (i16, i16) {
        static OFFSETS: [(i16, i16); 8] =
            [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        OFFSETS[self as usize]
    }
}

/// The extent of a field, without its fence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: i16,
    pub height: i16,
}

impl Size {
    pub fn area(self) -> u32 {
        self.width as u32 * self.height as u32
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// The place of `cell` in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The inverse of [`Size::index`].
    pub fn cell(self, index: u32) -> Cell {
        let width = self.width as u32;
        Cell::new((index % width) as i16, (index / width) as i16)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The cells at most `radius` steps from `centre`, in reading order.
    pub fn around(self, centre: Cell, radius: i16) -> impl Iterator<Item = Cell> {
        let span =
            move |middle: i16, end: i16| (middle - radius).max(0)..(middle + radius + 1).min(end);
        span(centre.y, self.height)
            .flat_map(move |y| span(centre.x, self.width).map(move |x| Cell::new(x, y)))
    }
}

/// A set of cells of one field, as a bit each. Copies share memory until one changes.
#[derive(Clone, Debug, Eq)]
pub struct CellSet {
    size: Size,
    /// `None` while the set is empty, so that an empty set costs nothing to make or copy.
    words: Option<Arc<[u64]>>,
}

impl PartialEq for CellSet {
    fn eq(&self, other: &Self) -> bool {
        // A search compares boards that share their transformers, which may be 30 KB of words.
        let (ours, theirs) = (self.words(), other.words());
        self.size == other.size && (std::ptr::eq(ours, theirs) || ours == theirs)
    }
}

impl CellSet {
    pub fn new(size: Size) -> Self {
        Self { size, words: None }
    }

    /// The set of `cells`, which must lie on the field.
    pub fn of(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::of_indexes(size, cells.into_iter().map(|cell| size.index(cell)))
    }

    /// The same, by their places in reading order.
    pub fn of_indexes(size: Size, indexes: impl Iterator<Item = usize>) -> Self {
        let (mut set, mut indexes) = (Self::new(size), indexes.peekable());
        if indexes.peek().is_some() {
            let words = set.words_mut();
            indexes.for_each(|index| words[index / 64] |= 1 << (index % 64));
        }
        set
    }

    /// The cells of the field that are in none of the `sets`.
    pub fn outside(size: Size, sets: &[&Self]) -> Self {
        let word = |number: u32| {
            let on_field = u64::MAX >> 64u32.saturating_sub(size.area() - 64 * number);
            let taken = sets.iter().filter_map(|set| set.words().get(number as usize));
            taken.fold(on_field, |free, taken| free & !taken)
        };
        let words: Arc<[u64]> = (0..size.area().div_ceil(64)).map(word).collect();
        Self { size, words: words.iter().any(|&word| word != 0).then_some(words) }
    }

    /// What `iter().nth(rank)` gives, but skipping 64 cells at a time.
    pub fn nth(&self, mut rank: u32) -> Option<Cell> {
        for (&word, number) in self.words().iter().zip(0..) {
            if rank < word.count_ones() {
                let rest = (0..rank).fold(word, |rest, _| rest & (rest - 1));
                return Some(self.size.cell(number * 64 + rest.trailing_zeros()));
            }
            rank -= word.count_ones();
        }
        None
    }

    /// Whether the set holds `cell`, which must lie on the field.
    pub fn contains(&self, cell: Cell) -> bool {
        let index = self.size.index(cell);
        self.words.as_ref().is_some_and(|words| words[index / 64] >> (index % 64) & 1 == 1)
    }

    pub fn insert(&mut self, cell: Cell) {
        let index = self.size.index(cell);
        self.words_mut()[index / 64] |= 1 << (index % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        let index = self.size.index(cell);
        self.words_mut()[index / 64] &= !(1 << (index % 64));
        if self.words().iter().all(|&word| word == 0) {
            self.words = None;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_none()
    }

    pub fn len(&self) -> u32 {
        self.words().iter().map(|word| word.count_ones()).sum()
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.words().iter().zip(0..).flat_map(move |(&word, number): (&u64, u32)| {
            let without_lowest = |&rest: &u64| Some(rest & rest.wrapping_sub(1));
            std::iter::successors(Some(word), without_lowest)
                .take_while(|&rest| rest != 0)
                .map(move |rest| self.size.cell(number * 64 + rest.trailing_zeros()))
        })
    }

    pub fn words(&self) -> &[u64] {
        self.words.as_deref().unwrap_or_default()
    }

    fn words_mut(&mut self) -> &mut [u64] {
        let length = self.size.area().div_ceil(64) as usize;
        Arc::make_mut(self.words.get_or_insert_with(|| std::iter::repeat_n(0, length).collect()))
    }
}
