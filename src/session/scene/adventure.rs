//! What a host shows of Adventure: the story, and the panels round it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::adventure::{CompassPoint, MapRoom};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AdventureScene {
    /// The code of the world's own language.
    pub language: String,
    pub labels: Labels,
    /// The newest entry comes first.
    pub log: Vec<LogEntry>,
    /// The commands that Up recalls: the newest first, and each only once.
    pub history: Vec<String>,
    pub room: String,
    pub compass: Vec<CompassPoint>,
    /// The commands to suggest.
    pub commands: Vec<String>,
    pub map: Vec<MapRoom>,
    /// Each heading, such as "Inventory", with the names under it.
    pub belongings: Vec<(String, Vec<String>)>,
    pub stats: Vec<(String, i32)>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LogEntry {
    pub command: String,
    pub story: String,
    pub refusal: String,
    /// True if the story has moved on since this entry.
    pub is_old: bool,
}

/// The words on the panels.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Labels {
    pub health: String,
    pub mana: String,
    pub score: String,
    pub inventory: String,
    pub spells: String,
    pub map: String,
    pub actions: String,
    pub command: String,
    pub open: String,
    pub closed: String,
    pub undo: String,
    pub restart: String,
}
