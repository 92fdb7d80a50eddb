//! What a host shows of Survival besides the world, which it asks for at the size of its screen.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::session::picture::Picture;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SurvivalScene {
    pub player: (i32, i32),
    pub lighting: Lighting,
    /// Where each villager who is under attack stands, in cells from the middle of the screen.
    pub alarms: Vec<(i32, i32)>,
    pub slots: Vec<Slot>,
    /// What the player can do here, with its key.
    pub prompt: String,
    /// True if the prompt warns of a danger.
    pub is_warning: bool,
}

/// The colours of the world at this time of day.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Lighting {
    pub phase: Phase,
    pub ground: String,
    /// The colours that replace the usual ones on this ground, by their letters.
    pub inks: BTreeMap<&'static str, &'static str>,
    pub glows: Vec<Glow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Day,
    Dusk,
    Night,
}

/// A round pool of light on the ground, which fades toward its rim.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Glow {
    /// Its middle, in cells from the middle of the screen.
    pub at: (i32, i32),
    /// Its radius, in columns.
    pub radius: i32,
    pub colour: &'static str,
}

/// A place in the inventory. It is also a button, which selects it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Slot {
    pub id: &'static str,
    pub name: String,
    pub picture: Option<Picture>,
    pub is_selected: bool,
}
