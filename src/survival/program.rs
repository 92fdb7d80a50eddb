//! How a program sets a game's title, goal, score and ending.

use super::game::Survival;
use super::overrides::{checked_score, checked_text};
use crate::error::{Result, invalid};
use crate::{Status, text};

impl Survival {
    pub fn set_title(&mut self, title: &str) -> Result<()> {
        self.overrides.title = Some(checked_text("title", title)?);
        self.is_changed = true;
        Ok(())
    }

    pub fn set_goal(&mut self, goal: &str) -> Result<()> {
        self.overrides.goal = Some(checked_text("goal", goal)?);
        self.is_changed = true;
        Ok(())
    }

    /// Sets the sentence that is shown once the game has ended.
    pub fn set_verdict(&mut self, verdict: &str) -> Result<()> {
        self.overrides.verdict = Some(checked_text("verdict", verdict)?);
        self.is_changed = true;
        Ok(())
    }

    /// Sets the score, which the rules then no longer count.
    pub fn set_score(&mut self, score: i64) -> Result<()> {
        self.overrides.score = Some(checked_score(score)?);
        self.is_changed = true;
        Ok(())
    }

    /// Ends the game as "won" or "lost". "playing" takes back such an ending.
    pub fn set_status(&mut self, name: &str) -> Result<()> {
        let all = [Status::Playing, Status::Won, Status::Lost];
        self.overrides.status = match text::choose("status", name, &all, Status::name)? {
            Status::Playing if self.status_by_the_rules() != Status::Playing => {
                return Err(invalid!("The rules have ended this game, so it cannot go on."));
            }
            Status::Playing => None,
            ending => Some(ending),
        };
        self.is_changed = true;
        Ok(())
    }
}
