//! The keys of Adventure's command line and panels.

use crate::session::keys::{Control, KeyTable};
use crate::translation::gettext_noop;

/// The session handles only Undo. Each host handles the others itself, and this lists them for help.
pub static KEYS: KeyTable = KeyTable {
    name: "adventure",
    controls: &[
        Control::new("enter", gettext_noop("Do it"), "Enter", "Enter"),
        Control::new("complete", gettext_noop("Complete"), "Tab", "Tab").in_browser(""),
        Control::new("recall", gettext_noop("Recall"), "Up Down", "Up Down"),
        Control::new("scroll", gettext_noop("Scroll"), "PgUp PgDn", "PgUp PgDn").in_browser(""),
        Control::new("map", gettext_noop("Map"), "F2", "F2 Ctrl-G").in_browser(""),
        Control::new("buttons", gettext_noop("Go to the buttons"), "", "").in_browser("Tab"),
        Control::new("delete_word", gettext_noop("Delete a word"), "Ctrl-W", "Ctrl-W")
            .in_browser(""),
        Control::new("clear", gettext_noop("Clear the line"), "Ctrl-U", "Ctrl-U").in_browser("Esc"),
        Control::new("undo", gettext_noop("Undo"), "Ctrl-Z", "").in_browser(""),
    ],
};
