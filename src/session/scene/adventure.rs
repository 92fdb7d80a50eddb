//! What a host shows of Adventure: the story, and the panels round it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::adventure::{CompassPoint, MapRoom, Passage};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AdventureScene {
    /// The code of the world's own language.
    pub language: String,
    pub labels: Labels,
    /// There is an entry for each command that was played, and the newest comes first.
    pub log: Vec<LogEntry>,
    /// The commands that Up recalls: the newest first, and each only once.
    pub history: Vec<String>,
    pub room: String,
    pub compass: Vec<CompassPoint>,
    /// The commands to suggest. Those for carried things come last.
    pub commands: Vec<String>,
    /// The same as buttons, without the compass's. There are none once the story is over.
    pub actions: Vec<ActionSection>,
    pub map: Vec<MapRoom>,
    /// Each heading, such as "Inventory", with the names under it.
    pub belongings: Vec<(String, Vec<String>)>,
    pub stats: Vec<(String, i32)>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LogEntry {
    pub command: String,
    pub passages: Vec<Passage>,
    /// True if the story has moved on since this entry.
    pub is_old: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ActionSection {
    pub heading: String,
    pub groups: Vec<ActionGroup>,
}

/// Commands that begin alike, put together so that their first words are shown only once.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ActionGroup {
    /// The words that the commands share. A lone command has none.
    pub prefix: String,
    /// True if only the prefix is shown until the player presses it.
    pub is_folded: bool,
    pub actions: Vec<ActionButton>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ActionButton {
    pub command: String,
    /// The command without its group's prefix.
    pub label: String,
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
