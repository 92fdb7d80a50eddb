//! What a player of Robots can ask for, and what each thing is called.

use crate::session::host::Host;
use crate::session::view::Choice;
use crate::translation::{gettext_noop, tr};

/// The first nine lie as on a pad.
pub const CONTROLS: [(&str, &str); 20] = [
    ("nw", gettext_noop("Go up and left")),
    ("n", gettext_noop("Go up")),
    ("ne", gettext_noop("Go up and right")),
    ("w", gettext_noop("Go left")),
    ("stay", gettext_noop("Stay")),
    ("e", gettext_noop("Go right")),
    ("sw", gettext_noop("Go down and left")),
    ("s", gettext_noop("Go down")),
    ("se", gettext_noop("Go down and right")),
    ("wait", gettext_noop("Wait")),
    ("teleport", gettext_noop("Teleport")),
    ("safe_teleport", gettext_noop("Safe teleport")),
    ("undo", gettext_noop("Undo")),
    ("hint", gettext_noop("Hint")),
    ("danger", gettext_noop("Danger")),
    ("restart", gettext_noop("Restart")),
    ("take_back", gettext_noop("Undo restart")),
    ("bot", gettext_noop("Watch a bot")),
    ("retry", gettext_noop("Retry from there")),
    ("zoom", gettext_noop("Zoom")),
];

pub fn control(id: &str) -> Choice {
    Choice::new(
        id,
        tr(CONTROLS.iter().find(|(known, _)| *known == id).map_or("", |(_, label)| label)),
    )
}

pub fn key_advice(host: &Host) -> &'static str {
    match (host.has_touch, host.is_terminal) {
        (true, _) => gettext_noop("Press where you want to go, or use the arrows."),
        (_, true) => gettext_noop("Shift repeats a move while it is safe."),
        _ => gettext_noop(
            "Shift repeats a move while it is safe. You can also press where you want to go.",
        ),
    }
}
