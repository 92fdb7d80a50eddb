//! Small pictures that every host can show.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Picture {
    /// SVG shapes on a square of 100 units, if there are any.
    pub shapes: String,
    /// The same picture as rows of characters.
    pub rows: Vec<String>,
    /// The colour of the characters, as a letter of Survival's palette.
    pub colour: char,
}

impl Picture {
    pub fn new(shapes: impl Into<String>, rows: &str, colour: char) -> Self {
        Self { shapes: shapes.into(), rows: rows.lines().map(Into::into).collect(), colour }
    }
}
