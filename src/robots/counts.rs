//! How many of each extra piece a deal has.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::piece::Piece;

/// The number of each extra piece: walls, mines, crawlers and knights. A save lists those above 0
/// among the other rules, under their plural names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, u32>", into = "BTreeMap<&str, u32>")]
pub struct ExtraCounts([u32; Piece::EXTRA.len()]);

impl ExtraCounts {
    pub const NONE: Self = Self([0; Piece::EXTRA.len()]);

    pub const fn with(mut self, piece: Piece, count: u32) -> Self {
        self.0[index_of(piece)] = count;
        self
    }

    /// Returns each piece whose count is above 0, with that count.
    pub fn in_use(self) -> impl Iterator<Item = (Piece, u32)> {
        Piece::EXTRA.iter().copied().zip(self.0).filter(|&(_, count)| count > 0)
    }

    pub fn robots(self) -> impl Iterator<Item = (Piece, u32)> {
        self.in_use().filter(|(piece, _)| piece.is_robot())
    }

    pub fn fixtures(self) -> impl Iterator<Item = (Piece, u32)> {
        self.in_use().filter(|(piece, _)| !piece.is_robot())
    }
}

pub fn total(counts: impl Iterator<Item = (Piece, u32)>) -> u32 {
    counts.map(|(_, count)| count).sum()
}

pub fn extra_named(plural: &str) -> Option<Piece> {
    Piece::EXTRA.iter().copied().find(|piece| piece.kind().plural == plural)
}

const fn index_of(piece: Piece) -> usize {
    piece as usize - Piece::EXTRA[0] as usize
}

impl Index<Piece> for ExtraCounts {
    type Output = u32;

    fn index(&self, piece: Piece) -> &u32 {
        &self.0[index_of(piece)]
    }
}

impl IndexMut<Piece> for ExtraCounts {
    fn index_mut(&mut self, piece: Piece) -> &mut u32 {
        &mut self.0[index_of(piece)]
    }
}

impl TryFrom<BTreeMap<String, u32>> for ExtraCounts {
    type Error = String;

    fn try_from(counts: BTreeMap<String, u32>) -> Result<Self, String> {
        counts.into_iter().try_fold(Self::NONE, |all, (name, count)| {
            Ok(all.with(extra_named(&name).ok_or(format!("unknown field `{name}`"))?, count))
        })
    }
}

impl From<ExtraCounts> for BTreeMap<&str, u32> {
    fn from(counts: ExtraCounts) -> Self {
        counts.in_use().map(|(piece, count)| (piece.kind().plural, count)).collect()
    }
}
