//! What a program can do to a game: answer in its own words, and read and set flags.
//!
//! A program usually sets a flag before it answers. So what the flag sets off waits for the next
//! reply, which tells of it, and one undo takes back both.

use super::game::{Adventure, cleaned_command, paragraphs, truncate_reply};
use super::language::fold;
use super::log::Reply;
use super::turn::Turn;
use super::world::{MAX_NUMBER, NumberId};
use crate::error::{Result, invalid};
use crate::text;

impl Adventure {
    /// Returns the value of one of the world's flags or numbers.
    pub fn flag(&self, name: &str) -> Result<i32> {
        Ok(self.view().number(self.number_named(name)?))
    }

    /// Sets one of the world's flags or numbers, and fires the triggers that watch it.
    pub fn set_flag(&mut self, name: &str, value: i64) -> Result<()> {
        let number = self.number_named(name)?;
        let value = i32::try_from(value)
            .ok()
            .filter(|value| (-MAX_NUMBER..=MAX_NUMBER).contains(value))
            .ok_or_else(|| invalid!("value must be from -{MAX_NUMBER} to {MAX_NUMBER}."))?;
        let mut turn = Turn::new(&self.world, &mut self.state, self.seed);
        turn.set_from_outside(number, value);
        let Turn { journal, text, .. } = turn;
        self.is_changed |= !journal.is_empty() || !text.is_empty();
        self.untold.add_changes(journal);
        self.untold.text = truncate_reply(paragraphs(&self.untold.text, &text));
        Ok(())
    }

    /// Logs a program's own reply to a command. It takes no turn.
    pub fn answer(&mut self, command: &str, text: &str, ok: bool) -> Reply {
        self.request = None;
        self.has_just_restarted = false;
        // "Again" and "oops" are answered by the rules, which know nothing of this command.
        self.memory.forget_last_command();
        let text = self.followed_by_untold(&plain_text(text), ok);
        self.log_reply(Reply { command: cleaned_command(command), text, ok }.into())
    }

    /// Completes the reply to a command that a program has heard, in a game that was `before` until
    /// then. Any `text` becomes the reply's words, and flags that were set after the reply join it.
    pub fn finish_reply(&mut self, before: &Self, command: &str, text: Option<&str>) {
        if self.memory.log == before.memory.log {
            if text.is_some() || !self.untold.is_empty() {
                self.answer(command, text.unwrap_or_default(), true);
            }
            return;
        }
        let Some(logged) = self.memory.log.pop_back() else { return };
        if self.memory.undo == before.memory.undo {
            self.push_undo(Vec::new());
        } else {
            self.join_untold_to_last_turn();
        }
        let text = text.map_or_else(|| logged.reply.text.clone(), plain_text);
        let text = self.followed_by_untold(&text, logged.reply.ok);
        self.log_reply(logged.reworded(text));
    }

    /// Adds what the triggers have said to a reply's text. A refusal stays last, since front ends
    /// mark the last paragraph as the refusal.
    fn followed_by_untold(&mut self, text: &str, ok: bool) -> String {
        let untold = std::mem::take(&mut self.untold.text);
        if ok { paragraphs(text, &untold) } else { paragraphs(&untold, text) }
    }

    fn number_named(&self, name: &str) -> Result<NumberId> {
        let names: Vec<_> = self.world.numbers.iter().map(|number| number.name.as_str()).collect();
        let folded = fold(name);
        let index = names.iter().position(|known| fold(known) == folded).ok_or_else(|| {
            let unknown = text::unknown("flag", name, &names);
            invalid!("{unknown} A new one needs a line under [numbers] in the world.")
        })?;
        Ok(index as NumberId)
    }
}

/// Control characters become spaces, and are not refused, since a reply often quotes the player.
fn plain_text(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', " ")
}
