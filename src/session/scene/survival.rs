//! What a host shows of Survival besides the world, which it asks for at the size of its screen.

use schemars::JsonSchema;
use serde::Serialize;

use crate::session::picture::Picture;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SurvivalScene {
    pub player: (i32, i32),
    pub is_night: bool,
    pub slots: Vec<Slot>,
    /// What the player can do here, with its key.
    pub prompt: String,
    /// True if the prompt warns of a danger.
    pub is_warning: bool,
}

/// A place in the inventory. It is also a button, which selects it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Slot {
    pub id: &'static str,
    pub name: String,
    pub picture: Option<Picture>,
    pub is_selected: bool,
}
