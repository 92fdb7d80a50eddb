//! What a player can try to do in a turn.

use crate::error::{Result, invalid};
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
        text::choose("action", name, &Self::ALL, Self::name)
    }

    /// The action that shifts the player by `(dx, dy)`.
    pub fn from_offset(dx: i64, dy: i64) -> Result<Self> {
        if (dx, dy) == (0, 0) {
            return Ok(Self::Stay);
        }
        let leads_there = |direction: &Direction| {
            let (x, y) = direction.offset();
            (dx, dy) == (x.into(), y.into())
        };
        Direction::ALL.into_iter().find(leads_there).map(Self::Walk).ok_or_else(|| {
            invalid!("({dx}, {dy}) is not a step: dx and dy must each be -1, 0 or 1.")
        })
    }
}
