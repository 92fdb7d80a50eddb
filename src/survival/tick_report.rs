//! What a tick reports.

use crate::translation::{Language, tr};

/// What happened in one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tick {
    /// The names of the events, in order. docs/survival.md and docs/siege.md list them.
    pub events: Vec<&'static str>,
    /// What there is to tell the player, if anything.
    pub message: String,
    /// The message in the player's language. It is empty if that is English.
    pub(crate) translation: String,
    /// True if the message is the prompt, which a host may reword to name its own keys.
    pub is_prompt: bool,
}

impl Tick {
    /// Records an event, and adds a sentence about it to the message.
    pub(super) fn tell(&mut self, event: &'static str, english: &str) {
        self.tell_with(event, || tr(english));
    }

    pub(super) fn tell_with(&mut self, event: &'static str, words: impl Fn() -> String) {
        self.events.push(event);
        self.add(words);
    }

    /// Adds a sentence to the message and to its translation. The message is saved with the game,
    /// so it is always English.
    pub(super) fn add(&mut self, words: impl Fn() -> String) {
        let append = |text: &mut String, more: String| {
            // What happens twice in one tick is said once.
            if !text.contains(&more) {
                *text = format!("{text} {more}").trim_start().into();
            }
        };
        append(&mut self.message, Language::English.speak(&words));
        if Language::spoken() != Language::English {
            append(&mut self.translation, words());
        }
    }
}
