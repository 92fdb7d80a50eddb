//! One robot, and a board's list of them.

use smallvec::SmallVec;

use super::piece::{Gait, Piece};
use super::steps::Steps;
use crate::grid::Cell;

const KIND_BITS: u32 = 6;
const KIND_MASK: u32 = (1 << KIND_BITS) - 1;

/// A robot's cell and kind in one number, which sorts quickly into reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Robot(u32);

/// A board's robots. Up to twelve are stored inline, with no allocation.
pub type Robots = SmallVec<[Robot; 12]>;

impl Robot {
    pub fn new(cell: Cell, piece: Piece) -> Self {
        Self(piece as u32).moved_to(cell)
    }

    pub fn moved_to(self, cell: Cell) -> Self {
        Self((cell.y as u32) << 16 | (cell.x as u32) << KIND_BITS | self.0 & KIND_MASK)
    }

    pub fn cell(self) -> Cell {
        Cell::new((self.0 as u16 >> KIND_BITS) as i16, (self.0 >> 16) as i16)
    }

    pub fn piece(self) -> Piece {
        Piece::ALL[(self.0 & KIND_MASK) as usize]
    }

    pub fn is(self, piece: Piece) -> bool {
        self.0 & KIND_MASK == piece as u32
    }

    pub fn gait(self) -> &'static Gait {
        self.piece().kind().gait.as_ref().expect("only a robot's piece is given to Robot::new")
    }

    /// Returns the steps that this robot can take: those of its kind, or else the `usual` ones that
    /// the rules give.
    pub fn steps(self, usual: &Steps) -> &Steps {
        self.gait().steps.as_ref().unwrap_or(usual)
    }

    /// Returns the speed of a plain or a fast robot, without looking in the table of pieces. It is
    /// wrong for any other kind.
    pub fn plain_or_fast_speed(self) -> i16 {
        1 + (self.0 & 1) as i16
    }
}

/// Returns the bitwise "or" of the robots' kinds. That is 0 if all are plain, 1 if each is plain or
/// fast, and more otherwise.
pub fn kind_bits(robots: &[Robot]) -> u32 {
    const { assert!(Piece::Robot as u32 == 0 && Piece::FastRobot as u32 == 1) };
    robots.iter().fold(0, |bits, robot| bits | robot.0) & KIND_MASK
}

/// Sorts robots into reading order. For a few robots in random order, a sort with no branches is
/// quicker than the standard one.
pub fn sort_robots(robots: &mut [Robot]) {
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
