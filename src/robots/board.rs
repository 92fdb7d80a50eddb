//! The board, which holds the position of every piece.
//!
//! # Glossary
//!
//! - The **field** is the cells that pieces can stand on, and the **fence** is the border round it.
//! - A **trap** is a transformer or a mine. It destroys whatever steps on it.
//! - A **wreck** is what crashed robots leave, under rules that have wrecks.
//! - The **fixtures** are the walls and the mines.
//! - The **killer** is the piece that shares a dead player's cell.
//! - **Reading order** is row by row from the top, and from left to right in each row.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::piece::Piece;
use super::robot::{Robot, Robots};
use crate::grid::{Cell, CellSet, Size};

/// The pieces on a field. No two share a cell, except a dead player and the killer.
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    pub(super) player: Cell,
    /// The robots are kept in reading order, so that equal positions compare as equal.
    pub(super) robots: Robots,
    pub(super) transformers: CellSet,
    pub(super) wrecks: CellSet,
    /// This is `None` if there is no wall or mine, so that such boards are quicker to copy and to
    /// test.
    pub(super) fixtures: Option<Arc<Fixtures>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fixtures {
    walls: CellSet,
    mines: CellSet,
}

impl Fixtures {
    pub fn of(size: Size, pieces: &[(Cell, Piece)]) -> Option<Arc<Self>> {
        let [walls, mines] = [Piece::Wall, Piece::Mine].map(|kind| set_of(size, pieces, kind));
        Self { walls, mines }.shared()
    }

    fn shared(self) -> Option<Arc<Self>> {
        (!self.walls.is_empty() || !self.mines.is_empty()).then(|| Arc::new(self))
    }
}

fn set_of(size: Size, pieces: &[(Cell, Piece)], kind: Piece) -> CellSet {
    CellSet::of(size, pieces.iter().filter(|(_, piece)| *piece == kind).map(|&(cell, _)| cell))
}

impl Board {
    /// Creates a board of `pieces`, which must lie on distinct cells of the field.
    pub(crate) fn of(size: Size, player: Cell, pieces: &[(Cell, Piece)]) -> Self {
        let robots = pieces.iter().filter(|(_, piece)| piece.is_robot());
        let mut robots: Robots = robots.map(|&(cell, piece)| Robot::new(cell, piece)).collect();
        robots.sort_unstable();
        let [transformers, wrecks] =
            [Piece::Transformer, Piece::Wreck].map(|kind| set_of(size, pieces, kind));
        Self { size, player, robots, transformers, wrecks, fixtures: Fixtures::of(size, pieces) }
    }

    #[inline]
    pub(super) fn with_robots(&self, robots: Robots) -> Self {
        let Self { transformers, wrecks, fixtures, .. } = self;
        let (transformers, wrecks, fixtures) =
            (transformers.clone(), wrecks.clone(), fixtures.clone());
        Self { robots, transformers, wrecks, fixtures, ..*self }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn player(&self) -> Cell {
        self.player
    }

    pub fn robots(&self) -> impl Iterator<Item = Cell> {
        self.robots.iter().map(|robot| robot.cell())
    }

    /// Returns the cells of the pieces of one kind, in reading order.
    pub fn cells_of(&self, kind: Piece) -> impl Iterator<Item = Cell> {
        self.pieces().filter(move |(_, piece)| *piece == kind).map(|(cell, _)| cell)
    }

    pub fn fast_robots(&self) -> impl Iterator<Item = Cell> {
        self.robots.iter().filter(|robot| robot.is(Piece::FastRobot)).map(|robot| robot.cell())
    }

    pub(super) fn walls(&self) -> impl Iterator<Item = Cell> {
        self.fixtures.iter().flat_map(|fixtures| fixtures.walls.iter())
    }

    pub(super) fn mines(&self) -> impl Iterator<Item = Cell> {
        self.fixtures.iter().flat_map(|fixtures| fixtures.mines.iter())
    }

    pub fn wrecks(&self) -> impl Iterator<Item = Cell> {
        self.wrecks.iter()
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
        } else if let Some(index) = self.robot_index(cell) {
            self.robots[index].piece()
        } else if self.wrecks.contains(cell) {
            Piece::Wreck
        } else if !self.is_open(cell) {
            Piece::Wall
        } else {
            self.trap(cell).unwrap_or(Piece::Empty)
        }
    }

    /// Makes this board equal to `other`, a board of the same level. It skips the transformers,
    /// which cannot have changed.
    pub(super) fn reset_to(&mut self, other: &Self) {
        self.player = other.player;
        self.robots.clear();
        self.robots.extend_from_slice(&other.robots);
        self.wrecks.clone_from(&other.wrecks);
        if self.fixtures != other.fixtures {
            self.fixtures.clone_from(&other.fixtures);
        }
    }

    pub(super) fn robot_index(&self, cell: Cell) -> Option<usize> {
        self.robots.binary_search_by_key(&cell, |robot| robot.cell()).ok()
    }

    /// Returns true if `cell` is inside the fence, and is not a wall.
    #[inline(always)]
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell)
            && !self.fixtures.as_ref().is_some_and(|it| it.walls.contains(cell))
    }

    /// Returns the transformer or the mine on `cell`, which must lie on the field.
    #[inline(always)]
    pub(super) fn trap(&self, cell: Cell) -> Option<Piece> {
        match self.transformers.contains(cell) {
            true => Some(Piece::Transformer),
            false => self.has_mine(cell).then_some(Piece::Mine),
        }
    }

    #[inline(always)]
    pub(super) fn has_mine(&self, cell: Cell) -> bool {
        self.fixtures.as_ref().is_some_and(|fixtures| fixtures.mines.contains(cell))
    }

    pub(super) fn remove_mine(&mut self, cell: Cell) {
        self.fixtures = self.fixtures.take().map(Arc::unwrap_or_clone).and_then(|mut fixtures| {
            fixtures.mines.remove(cell);
            fixtures.shared()
        });
    }

    /// Returns the piece that shares the player's cell, if there is one.
    #[inline]
    pub fn killer(&self) -> Option<Piece> {
        let robot = self.robots.iter().find(|robot| robot.cell() == self.player);
        robot.map(|robot| robot.piece()).or_else(|| self.trap(self.player))
    }

    /// Returns the bit sets of the wrecks and of the mines. No other set can differ between two
    /// positions of a search.
    pub(super) fn changeable_bit_sets(&self) -> [&[u64]; 2] {
        [self.wrecks.words(), self.fixtures.as_ref().map_or(&[], |it| it.mines.words())]
    }

    /// Returns every piece with its cell. The player comes last, so as to be drawn over a killer.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let transformers = self.transformers().map(|cell| (cell, Piece::Transformer));
        let wrecks = self.wrecks().map(|cell| (cell, Piece::Wreck));
        let robots = self.robots.iter().map(|robot| (robot.cell(), robot.piece()));
        let walls = self.walls().map(|cell| (cell, Piece::Wall));
        let fixtures = walls.chain(self.mines().map(|cell| (cell, Piece::Mine)));
        fixtures
            .chain(transformers)
            .chain(wrecks)
            .chain(robots)
            .chain([(self.player, Piece::Player)])
    }

    /// Returns the field and its fence, row by row, with each cell's piece converted to a `T`.
    pub(super) fn fenced<T: Copy>(&self, convert: impl Fn(Piece) -> T) -> Vec<T> {
        let (width, height) = (self.size.width as usize + 2, self.size.height as usize + 2);
        let mut grid = vec![convert(Piece::Fence); width * height];
        for row in grid.chunks_mut(width).take(height - 1).skip(1) {
            row[1..width - 1].fill(convert(Piece::Empty));
        }
        self.draw_on(&mut grid, convert);
        grid
    }

    /// Puts the pieces on a `grid` that has a fence.
    #[inline]
    pub(super) fn draw_on<T>(&self, grid: &mut [T], convert: impl Fn(Piece) -> T) {
        let width = self.size.width as usize + 2;
        self.pieces().for_each(|(cell, piece)| {
            grid[(cell.y as usize + 1) * width + cell.x as usize + 1] = convert(piece);
        });
    }

    /// Returns the code of the piece on each cell, row by row, including the fence.
    pub fn codes(&self) -> Vec<u8> {
        self.fenced(Piece::code)
    }

    /// Returns bytes that are equal exactly when two boards are equal.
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
    #[inline]
    fn clone(&self) -> Self {
        // `from_slice` copies memory in one go; a derived clone goes robot by robot.
        self.with_robots(Robots::from_slice(&self.robots))
    }
}

impl Hash for Board {
    /// Leaves out the transformers and walls, which are the same throughout a search.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.player.hash(hasher);
        self.robots.iter().for_each(|robot| robot.hash(hasher));
        for words in self.changeable_bit_sets() {
            words.iter().for_each(|word| word.hash(hasher));
        }
    }
}
