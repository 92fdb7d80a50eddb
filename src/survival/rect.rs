//! Bounding boxes, and distances in a grid whose cells are twice as tall as they are wide.

use crate::error::{Result, invalid};

/// How far the world reaches from its middle, along each axis.
pub const MAX_COORDINATE: i32 = 1_000_000;

pub type Point = (i32, i32);

/// Checks a position that came from a user.
pub fn position(x: i64, y: i64) -> Result<Point> {
    let fits = |value: i64| value.unsigned_abs() <= MAX_COORDINATE as u64;
    if !(fits(x) && fits(y)) {
        return Err(invalid!("x and y must be from -{MAX_COORDINATE} to {MAX_COORDINATE}."));
    }
    Ok((x as i32, y as i32))
}

/// Returns the rectangle that reaches `across` columns and `down` rows each way from a point.
pub const fn around((x, y): Point, across: i32, down: i32) -> Rect {
    Rect { x: x - across, y: y - down, width: 2 * across, height: 2 * down }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// Returns true if the two rectangles share a cell.
    pub fn overlaps(self, other: Self) -> bool {
        (self.x < other.x + other.width)
            & (other.x < self.x + self.width)
            & (self.y < other.y + other.height)
            & (other.y < self.y + self.height)
    }

    pub fn corner(self) -> Point {
        (self.x, self.y)
    }

    pub fn middle(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Returns the rectangle moved by an offset, stopping at the edge of the world.
    pub fn shifted(self, (dx, dy): Point) -> Self {
        let clamp = |value: i32| value.clamp(-MAX_COORDINATE, MAX_COORDINATE);
        Self { x: clamp(self.x + dx), y: clamp(self.y + dy), ..self }
    }

    pub fn grown(self, dx: i32, dy: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x - dx, y: y - dy, width: width + 2 * dx, height: height + 2 * dy }
    }

    /// Returns the offset from the middle of this rectangle to the middle of `other`.
    pub fn offset_to(self, other: Self) -> Point {
        let ((x, y), (other_x, other_y)) = (self.middle(), other.middle());
        (other_x - x, other_y - y)
    }

    /// Returns the distance between the middles in columns, with a row counting as two.
    pub fn distance(self, other: Self) -> i32 {
        let (dx, dy) = self.offset_to(other);
        dx.abs().max(2 * dy.abs())
    }

    /// Returns a step of one cell toward `other`, which may be diagonal.
    pub fn toward(self, other: Self) -> Point {
        let (dx, dy) = self.offset_to(other);
        (dx.signum(), dy.signum())
    }
}
