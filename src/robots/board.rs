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
    FastRobot,
    Wreck,
    Transformer,
}

impl Piece {
    pub const ALL: [Self; 7] = {
        use Piece::*;
        [Empty, Fence, Player, Robot, FastRobot, Wreck, Transformer]
    };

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
            Self::FastRobot => ("fast_robot", 'F', 31),
            Self::Wreck => ("wreck", '*', 35),
            Self::Transformer => ("transformer", 'T', 40),
        }
    }
}

/// A robot's cell and speed in one number, which sorts quickly into reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Robot(u32);

impl Robot {
    pub fn new(cell: Cell, is_fast: bool) -> Self {
        Self((cell.y as u32) << 16 | (cell.x as u32) << 1 | u32::from(is_fast))
    }

    pub fn cell(self) -> Cell {
        Cell::new((self.0 as u16 >> 1) as i16, (self.0 >> 16) as i16)
    }

    pub fn is_fast(self) -> bool {
        self.0 & 1 == 1
    }

    /// The steps that it takes in a turn.
    pub fn speed(self) -> i16 {
        1 + i16::from(self.is_fast())
    }

    pub fn reaches(self, cell: Cell) -> bool {
        self.cell().distance(cell) <= self.speed()
    }

    fn piece(self) -> Piece {
        if self.is_fast() { Piece::FastRobot } else { Piece::Robot }
    }
}

/// Usual numbers of robots need no allocation.
pub(super) type Robots = SmallVec<[Robot; 12]>;

/// Sorts robots that are in no order. For a few, swapping with no branch beats the usual sort.
pub(super) fn sort_shuffled(robots: &mut [Robot]) {
    if robots.len() > 12 {
        return robots.sort_unstable();
    }
    for sorted in 1..robots.len() {
        let mut carried = robots[sorted];
        for robot in &mut robots[..sorted] {
            (*robot, carried) = (Robot(robot.0.min(carried.0)), Robot(robot.0.max(carried.0)));
        }
        robots[sorted] = carried;
    }
}

/// The pieces on a field. No two share a cell, except a dead player and the killer.
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    pub(super) player: Cell,
    /// In reading order, so that equal positions are equal values.
    pub(super) robots: Robots,
    pub(super) transformers: CellSet,
    pub(super) wrecks: CellSet,
}

impl Board {
    /// A board of `pieces`, which must lie on distinct cells of the field.
    pub(super) fn of(size: Size, player: Cell, pieces: &[(Cell, Piece)]) -> Self {
        let all =
            |kind| pieces.iter().filter(move |(_, piece)| *piece == kind).map(|&(cell, _)| cell);
        let slow = all(Piece::Robot).map(|cell| Robot::new(cell, false));
        let mut robots: Robots =
            slow.chain(all(Piece::FastRobot).map(|cell| Robot::new(cell, true))).collect();
        robots.sort_unstable();
        let [transformers, wrecks] =
            [Piece::Transformer, Piece::Wreck].map(|kind| CellSet::of(size, all(kind)));
        Self { size, player, robots, transformers, wrecks }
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

    pub fn fast_robots(&self) -> impl Iterator<Item = Cell> {
        self.robots.iter().filter(|robot| robot.is_fast()).map(|robot| robot.cell())
    }

    pub(super) fn has_fast_robots(&self) -> bool {
        self.robots.iter().fold(false, |found, robot| found | robot.is_fast())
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
        } else if self.transformers.contains(cell) {
            Piece::Transformer
        } else {
            Piece::Empty
        }
    }

    /// Becomes `other`, a board of the same level, without touching what cannot have changed.
    pub(super) fn go_back_to(&mut self, other: &Self) {
        self.player = other.player;
        self.robots.clear();
        self.robots.extend_from_slice(&other.robots);
        self.wrecks.clone_from(&other.wrecks);
    }

    pub(super) fn robot_index(&self, cell: Cell) -> Option<usize> {
        self.robots.binary_search_by_key(&cell, |robot| robot.cell()).ok()
    }

    /// Whether `cell`, which must lie on the field, holds a transformer or a wreck.
    pub(super) fn is_obstacle(&self, cell: Cell) -> bool {
        self.transformers.contains(cell) || self.wrecks.contains(cell)
    }

    /// What shares the player's cell, if anything does.
    pub fn killer(&self) -> Option<Piece> {
        let robot = self.robots.iter().find(|robot| robot.cell() == self.player);
        let transformer = self.transformers.contains(self.player).then_some(Piece::Transformer);
        robot.map(|robot| robot.piece()).or(transformer)
    }

    /// Every piece, with the player last, since the player hides a killer.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let transformers = self.transformers().map(|cell| (cell, Piece::Transformer));
        let wrecks = self.wrecks().map(|cell| (cell, Piece::Wreck));
        let robots = self.robots.iter().map(|robot| (robot.cell(), robot.piece()));
        transformers.chain(wrecks).chain(robots).chain([(self.player, Piece::Player)])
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
    #[inline]
    fn clone(&self) -> Self {
        // `from_slice` copies memory in one go; a derived clone goes robot by robot.
        let robots = Robots::from_slice(&self.robots);
        Self {
            robots,
            transformers: self.transformers.clone(),
            wrecks: self.wrecks.clone(),
            ..*self
        }
    }
}

impl Hash for Board {
    /// Leaves out the transformers, which are the same throughout a search.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.player.hash(hasher);
        self.robots.iter().for_each(|robot| robot.hash(hasher));
        self.wrecks.words().iter().for_each(|word| word.hash(hasher));
    }
}
