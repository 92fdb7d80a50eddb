//! The names of what the player can do besides walk.

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    PickUp,
    Eat,
    Drop,
    Talk,
    Build,
    Wear,
    Strike,
    Make,
    Select1,
    Select2,
    Select3,
    Select4,
    CallNight,
}

/// Each action's name, and its usual key.
const ACTIONS: [(Action, &str, &str); 13] = [
    (Action::PickUp, "pick_up", "F"),
    (Action::Eat, "eat", "E"),
    (Action::Drop, "drop", "X"),
    (Action::Talk, "talk", "T"),
    (Action::Build, "build", "B"),
    (Action::Wear, "wear", "R"),
    (Action::Strike, "strike", "G"),
    (Action::Make, "make", "V"),
    (Action::Select1, "select_1", "C"),
    (Action::Select2, "select_2", "C"),
    (Action::Select3, "select_3", "C"),
    (Action::Select4, "select_4", "C"),
    (Action::CallNight, "call_night", "N"),
];

impl Action {
    /// The action that selects each slot.
    pub const SELECT: [Self; 4] = [Self::Select1, Self::Select2, Self::Select3, Self::Select4];

    pub fn all() -> [Self; ACTIONS.len()] {
        ACTIONS.map(|(action, ..)| action)
    }

    pub fn named(name: &str) -> Result<Self> {
        text::choose("action", name, &Self::all(), Self::name)
    }

    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    pub(super) fn usual_key(self) -> &'static str {
        ACTIONS[self as usize].2
    }
}
