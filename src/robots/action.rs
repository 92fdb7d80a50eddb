//! What a player can try to do in a turn.

use crate::error::Result;
use crate::grid::Direction;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Walk(Direction),
    Stay,
    Teleport,
    SafeTeleport,
    Wait,
}

impl Action {
    pub const ALL: [Self; 12] = {
        use {Action::*, Direction::*};
        let [n, ne, e, se] = [Walk(N), Walk(NE), Walk(E), Walk(SE)];
        let [s, sw, w, nw] = [Walk(S), Walk(SW), Walk(W), Walk(NW)];
        [n, ne, e, se, s, sw, w, nw, Stay, Teleport, SafeTeleport, Wait]
    };

    pub(super) const WALKS: &[Self] = Self::ALL.split_at(8).0;
    /// The eight walks, followed by staying still.
    pub(crate) const STEPS: &[Self] = Self::ALL.split_at(9).0;
    pub(super) const OTHERS: &[Self] = Self::ALL.split_at(9).1;

    pub fn name(self) -> &'static str {
        match self {
            Self::Walk(direction) => direction.name(),
            Self::Stay => "stay",
            Self::Teleport => "teleport",
            Self::SafeTeleport => "safe_teleport",
            Self::Wait => "wait",
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        // Most names are directions in lower case, so those are matched first, as packed integers,
        // which is much quicker.
        let letters = |name: &str| match *name.as_bytes() {
            [only] => u32::from(only),
            [first, second] => u32::from_le_bytes([first, second, 1, 0]),
            _ => 0,
        };
        let is_it = |direction: Direction| u32::from(letters(direction.name()) == letters(name));
        let found = Direction::ALL.into_iter().fold(0, |bits, it| bits | is_it(it) << it as u32);
        match Self::WALKS.get(found.trailing_zeros() as usize) {
            Some(&walk) => Ok(walk),
            None => text::choose("action", name, &Self::ALL, Self::name),
        }
    }

    /// Returns how far this action moves the player, which is `(0, 0)` unless it is a walk.
    #[inline(always)]
    pub(super) fn offset(self) -> (i16, i16) {
        if let Self::Walk(direction) = self { direction.offset() } else { (0, 0) }
    }

    /// Returns this action's bit in a set of actions. Bits follow the order of [`Action::ALL`].
    pub(super) fn bit(self) -> u32 {
        1 << match self {
            Self::Walk(direction) => direction as u32,
            Self::Stay => 8,
            Self::Teleport => 9,
            Self::SafeTeleport => 10,
            Self::Wait => 11,
        }
    }

    /// Returns the action that moves the player by `(dx, dy)`.
    pub fn from_offset(dx: i64, dy: i64) -> Result<Self> {
        Ok(Direction::from_offset(dx, dy)?.map_or(Self::Stay, Self::Walk))
    }
}
