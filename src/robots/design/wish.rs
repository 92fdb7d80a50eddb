//! What is asked of a new board.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::robots::{Facts, Piece, Rules};
use crate::translation::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn par(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 4..=6,
            Self::Medium => 7..=11,
            Self::Hard => 12..=30,
        }
    }

    pub fn cruxes(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 1..=2,
            Self::Medium => 2..=5,
            Self::Hard => 3..=30,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Wish {
    /// The board has each of these kinds, and no other. At least one is a kind of robot.
    pub(super) kinds: Vec<Piece>,
    pub(super) rules: Rules,
    pub par: RangeInclusive<u32>,
    pub cruxes: RangeInclusive<u32>,
    /// How many columns more than is usual for its par a board without walls has.
    pub extra_width: u32,
}

impl Wish {
    /// The kinds of piece to choose from. Wrecks are asked for as a rule, and not as a piece.
    pub fn possible_kinds() -> impl Iterator<Item = Piece> {
        Piece::placeable().filter(|kind| ![Piece::Player, Piece::Wreck].contains(kind))
    }

    pub fn new(kinds: &[Piece], rules: Rules, difficulty: Difficulty) -> Result<Self> {
        let kinds: Vec<_> = Self::possible_kinds().filter(|kind| kinds.contains(kind)).collect();
        if !kinds.iter().any(|kind| kind.is_robot()) {
            return Err(Error::Invalid(tr("Choose at least one kind of robot.")));
        }
        Ok(Self {
            kinds,
            rules,
            par: difficulty.par(),
            cruxes: difficulty.cruxes(),
            extra_width: 0,
        })
    }

    /// Returns by how many moves and cruxes a board misses this wish.
    pub(super) fn distance_to(&self, facts: Facts) -> u32 {
        let outside = |range: &RangeInclusive<u32>, value: u32| {
            range.start().saturating_sub(value) + value.saturating_sub(*range.end())
        };
        outside(&self.par, facts.par) + outside(&self.cruxes, facts.cruxes)
    }
}
