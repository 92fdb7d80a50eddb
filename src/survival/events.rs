//! What a tick reports.

/// What happened in one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tick {
    /// In order. docs/survival.md lists them.
    pub events: Vec<&'static str>,
    /// What there is to tell the player, if anything.
    pub message: String,
}

impl Tick {
    pub(super) fn tell(&mut self, event: &'static str, message: impl AsRef<str>) {
        self.events.push(event);
        if !self.message.is_empty() {
            self.message.push(' ');
        }
        self.message.push_str(message.as_ref());
    }
}
