//! News from outside the game, such as trouble with a file. It shows on whichever screen is open.

use super::view::Message;

/// A player who is pressing keys quickly still has this long to read a notice.
const READING_MS: f64 = 5000.0;

struct Notice {
    message: Message,
    raised_at: f64,
}

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    dismissed: Vec<Notice>,
    clock: f64,
}

impl Notices {
    pub fn set_clock(&mut self, clock: f64) {
        self.clock = clock;
    }

    pub fn show(&mut self, message: Message) {
        self.shown.retain(|notice| notice.message != message);
        self.shown.push(Notice { message, raised_at: self.clock });
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.show(Message::warning(text));
    }

    /// Drops every notice for good, because what they were about has changed.
    pub fn clear(&mut self) {
        *self = Self { clock: self.clock, ..Self::default() };
    }

    pub fn dismiss(&mut self) {
        self.dismissed = std::mem::take(&mut self.shown);
    }

    /// Shows again the notices that were dismissed too soon to be read, unless a newer one is
    /// showing.
    pub fn restore_unread(&mut self) {
        if self.shown.is_empty() {
            self.shown = std::mem::take(&mut self.dismissed);
            self.shown.retain(|notice| self.clock < notice.raised_at + READING_MS);
        }
    }

    pub fn messages(&self) -> impl Iterator<Item = Message> {
        self.shown.iter().map(|notice| notice.message.clone())
    }
}
