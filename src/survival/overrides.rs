//! What a program has set in place of the game's own title, goal, score and ending.

use serde::{Deserialize, Serialize};

use crate::Status;
use crate::error::{Result, invalid};

const MAX_TEXT: usize = 200;
const MAX_SCORE: i64 = 1_000_000_000;

/// Each field is `None` while the rules decide it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Overrides {
    pub title: Option<String>,
    pub goal: Option<String>,
    pub score: Option<i64>,
    pub status: Option<Status>,
    pub verdict: Option<String>,
}

impl Overrides {
    pub fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    /// Returns false if a loaded value is one that no program could have set.
    pub fn is_plausible(&self) -> bool {
        let mut texts = [&self.title, &self.goal, &self.verdict].into_iter().flatten();
        texts.all(|text| checked_text("text", text).is_ok())
            && self.score.is_none_or(|score| checked_score(score).is_ok())
            && self.status != Some(Status::Playing)
    }
}

pub(super) fn checked_text(name: &str, text: &str) -> Result<String> {
    if let Some(letter) = text.chars().find(|letter| letter.is_control()) {
        return Err(invalid!("{name} must be one line of plain text, but it holds {letter:?}."));
    }
    if text.chars().count() > MAX_TEXT {
        return Err(invalid!("{name} is too long: the limit is {MAX_TEXT} characters."));
    }
    Ok(text.into())
}

pub(super) fn checked_score(score: i64) -> Result<i64> {
    if !(-MAX_SCORE..=MAX_SCORE).contains(&score) {
        return Err(invalid!("score must be from -{MAX_SCORE} to {MAX_SCORE}."));
    }
    Ok(score)
}
