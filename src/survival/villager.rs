//! What a villager feels and holds.

use serde::{Deserialize, Serialize};

use super::brain::{Intent, ONE};
use crate::translation::gettext_noop;

/// A villager eats what it holds when it is less full than this.
pub(super) const HUNGRY_BELOW: i8 = 50;
const FRIEND_TRUST: i8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Villager {
    pub intent: Intent,
    /// How well the player has treated this villager, from -64 to 64.
    pub trust: i8,
    pub fullness: i8,
    pub health: i8,
    pub has_food: bool,
}

impl Default for Villager {
    fn default() -> Self {
        Self { intent: Intent::Rest, trust: 0, fullness: 60, health: 100, has_food: false }
    }
}

impl Villager {
    pub fn is_friend(&self) -> bool {
        self.trust >= FRIEND_TRUST
    }

    pub(super) fn change_trust(&mut self, change: i8) {
        self.trust = self.trust.saturating_add(change).clamp(-ONE as i8, ONE as i8);
    }

    pub(super) fn greeting(&self) -> &'static str {
        match self {
            Self { intent: Intent::Flee, .. } => gettext_noop("Not now! Run!"),
            Self { trust: ..0, .. } => {
                gettext_noop("You took the food from under my nose. Go away.")
            }
            Self { trust: FRIEND_TRUST.., .. } => {
                gettext_noop("You fed me, friend. When you are hungry, I will feed you.")
            }
            Self { fullness: ..HUNGRY_BELOW, .. } => {
                gettext_noop("I am so hungry. Could you drop me something?")
            }
            _ => gettext_noop("Berries heal. Mushrooms fill you up, but they hurt."),
        }
    }
}
