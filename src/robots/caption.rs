//! The title and the hint that an author gives to a text board.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::translation::trf;

/// The limits are in characters.
pub const MAX_TITLE: usize = 100;
pub const MAX_HINT: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Caption {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

impl Caption {
    /// Holds a caption from a save to the same limits as one that was typed.
    pub fn checked(&self) -> Result<Self> {
        Ok(Self {
            title: tidy("title", self.title.as_deref().unwrap_or_default(), MAX_TITLE)?,
            hint: tidy("hint", self.hint.as_deref().unwrap_or_default(), MAX_HINT)?,
        })
    }
}

/// Returns the text on one line with single spaces, or `None` if it is blank.
pub fn tidy(name: &str, typed: &str, limit: usize) -> Result<Option<String>> {
    // No-break spaces stay, since French puts them before some punctuation.
    let line = typed.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() > limit {
        let message = trf!("{name} is too long. Its length can be at most {limit}.", name, limit);
        return Err(Error::Invalid(message));
    }
    // A terminal would take these for commands.
    if line.contains(char::is_control) {
        return Err(Error::Invalid(trf!("{name} cannot hold control characters.", name)));
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}
