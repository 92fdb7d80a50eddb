//! Where the pieces stand.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use crate::grid::{Cell, CellSet, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Empty,
    Fence,
    Player,
    Robot,
    Transformer,
}

impl Piece {
    pub const ALL: [Self; 5] =
        [Self::Empty, Self::Fence, Self::Player, Self::Robot, Self::Transformer];

    pub fn name(self) -> &'static str {
        self.spellings().0
    }

    /// The character in a text board.
    pub fn symbol(self) -> char {
        self.spellings().1
    }

    /// The byte in [`Board::codes`].
    pub fn code(self) -> u8 {
        self.spellings().2
    }

    fn spellings(self) -> (&'static str, char, u8) {
        match self {
            Self::Empty => ("empty", '.', 0),
            Self::Fence => ("fence", '#', 10),
            Self::Player => ("player", '@', 20),
            Self::Robot => ("robot", 'R', 30),
            Self::Transformer => ("transformer", 'T', 40),
        }
    }
}

/// Usual numbers of robots need no allocation.
pub(super) type Robots = SmallVec<[Cell; 12]>;

/// The pieces on a field. No two share a cell, except a dead player and the killer.
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    pub(super) player: Cell,
    /// In reading order, so that equal positions are equal values.
    pub(super) robots: Robots,
    pub(super) transformers: CellSet,
}

impl Board {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn player(&self) -> Cell {
        self.player
    }

    pub fn robots(&self) -> impl Iterator<Item = Cell> {
        self.robots.iter().copied()
    }

    pub fn transformers(&self) -> impl Iterator<Item = Cell> {
        self.transformers.iter()
    }

    pub fn at(&self, cell: Cell) -> Piece {
        if cell == self.player { Piece::Player } else { self.ignoring_player(cell) }
    }

    pub(super) fn ignoring_player(&self, cell: Cell) -> Piece {
        if !self.size.contains(cell) {
            Piece::Fence
        } else if self.robots.binary_search(&cell).is_ok() {
            Piece::Robot
        } else if self.transformers.contains(cell) {
            Piece::Transformer
        } else {
            Piece::Empty
        }
    }

    /// What shares the player's cell, if anything does.
    pub fn killer(&self) -> Option<Piece> {
        Some(self.ignoring_player(self.player)).filter(|&piece| piece != Piece::Empty)
    }

    /// Every piece, with the player last, since the player hides a killer.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let transformers = self.transformers().map(|cell| (cell, Piece::Transformer));
        let robots = self.robots().map(|cell| (cell, Piece::Robot));
        transformers.chain(robots).chain([(self.player, Piece::Player)])
    }

    /// The field and its fence, row by row, with each cell's piece turned into a `T`.
    pub(super) fn fenced<T: Copy>(&self, convert: impl Fn(Piece) -> T) -> Vec<T> {
        let (width, height) = (self.size.width as usize + 2, self.size.height as usize + 2);
        let mut grid = vec![convert(Piece::Fence); width * height];
        for row in grid.chunks_mut(width).take(height - 1).skip(1) {
            row[1..width - 1].fill(convert(Piece::Empty));
        }
        for (cell, piece) in self.pieces() {
            grid[(cell.y as usize + 1) * width + cell.x as usize + 1] = convert(piece);
        }
        grid
    }

    /// One byte a cell, row by row, fence included.
    pub fn codes(&self) -> Vec<u8> {
        self.fenced(Piece::code)
    }

    /// Bytes that are equal exactly when two boards are.
    pub fn fingerprint(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(256);
        let corner = (Cell::new(self.size.width, self.size.height), Piece::Fence);
        for (cell, piece) in self.pieces().chain([corner]) {
            let ([x0, x1], [y0, y1]) = (cell.x.to_le_bytes(), cell.y.to_le_bytes());
            bytes.extend([piece.code(), x0, x1, y0, y1]);
        }
        bytes
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        // `from_slice` copies memory in one go; a derived clone goes robot by robot.
        let robots = Robots::from_slice(&self.robots);
        Self { robots, transformers: self.transformers.clone(), ..*self }
    }
}

impl Hash for Board {
    /// Leaves out the transformers, which are the same throughout a search.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.player.hash(hasher);
        self.robots.hash(hasher);
    }
}
