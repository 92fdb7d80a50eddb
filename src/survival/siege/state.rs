//! What a siege remembers, besides its objects.

use serde::{Deserialize, Serialize};

use super::raid::Raider;

pub const FULL_FIRE: i32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Siege {
    /// The beacon's health.
    pub fire: i32,
    /// The ticks until the player can strike again.
    pub recovery: u8,
    pub defeat: Option<Defeat>,
}

/// What ended the siege. Starvation is not listed, since the player's fullness shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    BeaconOut(Raider),
    Killed,
    VillageEmpty,
}

impl Default for Siege {
    fn default() -> Self {
        Self { fire: FULL_FIRE, recovery: 0, defeat: None }
    }
}

impl Siege {
    pub fn is_plausible(&self) -> bool {
        (0..=FULL_FIRE).contains(&self.fire) && (self.fire > 0 || self.defeat.is_some())
    }

    pub fn feed_fire(&mut self, amount: i32) {
        self.fire = (self.fire + amount).min(FULL_FIRE);
    }
}
