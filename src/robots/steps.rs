//! The steps that a robot can choose from, and its choice.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, invalid};
use crate::grid::Cell;

/// The longest step along either axis.
const MAX_REACH: i16 = 7;

/// A set of steps `(dx, dy)`. It has a bit for each, in reading order, with sixteen bits to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<(i64, i64)>", into = "Vec<(i64, i64)>")]
pub struct Steps([u64; 4]);

const fn bit(dx: i16, dy: i16) -> usize {
    (16 * (dy + MAX_REACH) + dx + MAX_REACH) as usize
}

impl Steps {
    pub const NEIGHBOURS: Self =
        Self::of(&[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]);

    pub(super) const fn of(mut steps: &[(i16, i16)]) -> Self {
        let mut words = [0; 4];
        while let [(dx, dy), rest @ ..] = steps {
            words[bit(*dx, *dy) / 64] |= 1 << (bit(*dx, *dy) % 64);
            steps = rest;
        }
        Self(words)
    }

    pub fn iter(&self) -> impl Iterator<Item = (i16, i16)> {
        let (mut number, mut rest) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while rest == 0 {
                number += 1;
                rest = *self.0.get(number)?;
            }
            let bit = 64 * number as i16 + rest.trailing_zeros() as i16;
            rest &= rest - 1;
            Some((bit % 16 - MAX_REACH, bit / 16 - MAX_REACH))
        })
    }

    /// Returns true if one of the steps leads from `from` to `to`.
    pub(super) fn has_step(&self, from: Cell, to: Cell) -> bool {
        let bit = || bit(to.x - from.x, to.y - from.y);
        from.distance(to) <= MAX_REACH && self.0[bit() / 64] >> (bit() % 64) & 1 == 1
    }

    /// Returns the length of the longest step along either axis.
    pub(super) fn reach(&self) -> i16 {
        self.iter().map(|(dx, dy)| dx.abs().max(dy.abs())).max().unwrap_or(0)
    }

    pub(super) fn targets(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.iter().map(move |(dx, dy)| Cell::new(from.x + dx, from.y + dy))
    }

    /// Returns the open cell nearest to `goal` that a step leads to, taking the first in a tie. If
    /// none is nearer than `from`, it returns `from`.
    pub(super) fn choose(&self, from: Cell, goal: Cell, is_open: impl Fn(Cell) -> bool) -> Cell {
        let mut best = (from.squared_distance(goal), from);
        for target in self.targets(from) {
            if target.squared_distance(goal) < best.0 && is_open(target) {
                best = (target.squared_distance(goal), target);
            }
        }
        best.1
    }
}

impl TryFrom<Vec<(i64, i64)>> for Steps {
    type Error = Error;

    fn try_from(steps: Vec<(i64, i64)>) -> Result<Self> {
        let is_far =
            |(dx, dy): &&(i64, i64)| dx.unsigned_abs().max(dy.unsigned_abs()) > MAX_REACH as u64;
        if let Some((dx, dy)) = steps.iter().find(is_far) {
            return Err(invalid!(
                "robot_steps has ({dx}, {dy}), but dx and dy must be from -{MAX_REACH} to {MAX_REACH}."
            ));
        }
        // A step of (0, 0) is dropped, since a robot can always stay where it is.
        let moves = steps.into_iter().filter(|&step| step != (0, 0));
        match moves.map(|(dx, dy)| (dx as i16, dy as i16)).collect::<Vec<_>>().as_slice() {
            [] => Err(invalid!("robot_steps needs at least one step, such as (1, 0).")),
            steps => Ok(Self::of(steps)),
        }
    }
}

impl From<Steps> for Vec<(i64, i64)> {
    fn from(steps: Steps) -> Self {
        steps.iter().map(|(dx, dy)| (dx.into(), dy.into())).collect()
    }
}
