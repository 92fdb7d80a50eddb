//! The log of replies, which remembers what each command of a line added to the line's one reply.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// What the player typed. It is empty for the opening text.
    pub command: String,
    pub text: String,
    /// False if the command was refused or not understood.
    pub ok: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LoggedReply {
    #[serde(flatten)]
    pub reply: Reply,
    /// This is empty unless the line played several commands, and is one of the newest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
}

/// One command of a line that had several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Step {
    pub command: String,
    /// The byte of the reply's text at which the answer to this command begins.
    pub start: usize,
}

/// One command, and the part of a reply that answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange<'a> {
    pub command: &'a str,
    pub text: &'a str,
    pub ok: bool,
}

impl From<Reply> for LoggedReply {
    fn from(reply: Reply) -> Self {
        Self { reply, steps: Vec::new() }
    }
}

impl LoggedReply {
    /// Replaces the text. The steps are kept only if the new text has the whole of the old one.
    pub fn reworded(mut self, text: String) -> Self {
        match text.find(&self.reply.text) {
            // What was put in front is told with the first command.
            Some(shift) => self.steps.iter_mut().skip(1).for_each(|step| step.start += shift),
            None => self.steps.clear(),
        }
        self.reply.text = text;
        self
    }

    /// Returns false if the steps do not divide the whole text in order, as in a damaged save.
    pub fn has_sound_steps(&self) -> bool {
        self.steps.first().is_none_or(|step| step.start == 0)
            && self.steps.is_sorted_by_key(|step| step.start)
            && self.steps.iter().all(|step| self.reply.text.is_char_boundary(step.start))
    }

    pub fn exchanges(&self) -> Vec<Exchange<'_>> {
        let Reply { command, text, ok } = &self.reply;
        if self.steps.is_empty() {
            return vec![Exchange { command, text, ok: *ok }];
        }
        let mut exchanges = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let next = self.steps.get(index + 1);
            exchanges.push(Exchange {
                command: &step.command,
                text: text[step.start..next.map_or(text.len(), |it| it.start)].trim_end(),
                // A line stops at its first refusal, so only its last command can be one.
                ok: *ok || next.is_some(),
            });
        }
        exchanges
    }
}
