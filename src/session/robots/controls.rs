//! What a player of Robots can ask for, what each thing is called, and its usual keys.

use crate::session::host::Host;
use crate::session::keys::{Control, KeyTable};
use crate::session::view::Choice;
use crate::translation::gettext_noop;

/// The first nine controls are in the order in which they lie on a pad.
pub static KEYS: KeyTable = KeyTable {
    name: "robots",
    controls: &[
        Control::new("nw", gettext_noop("Go up and left"), "Q Num7 Y Home", "y 7 Home"),
        Control::new("n", gettext_noop("Go up"), "W Num8 K Up", "k 8 Up"),
        Control::new("ne", gettext_noop("Go up and right"), "E Num9 U PgUp", "u 9 PgUp"),
        Control::new("w", gettext_noop("Go left"), "A Num4 H Left", "h 4 Left"),
        Control::new("stay", gettext_noop("Stay"), "S Num5 .", ". 5 Space"),
        Control::new("e", gettext_noop("Go right"), "D Num6 L Right", "l 6 Right"),
        Control::new("sw", gettext_noop("Go down and left"), "Z Num1 B End", "b 1 End"),
        Control::new("s", gettext_noop("Go down"), "X Num2 J Down", "j 2 Down"),
        Control::new("se", gettext_noop("Go down and right"), "C Num3 N PgDn", "n 3 PgDn"),
        Control::new("wait", gettext_noop("Wait"), "V Num0", "w"),
        Control::new("teleport", gettext_noop("Teleport"), "T Num*", "t"),
        Control::new("safe_teleport", gettext_noop("Safe teleport"), "G Num+", "s"),
        Control::new("undo", gettext_noop("Undo"), "Backspace Ctrl-Z", "z Backspace Delete"),
        Control::new("hint", gettext_noop("Hint"), "I", "i"),
        Control::new("danger", gettext_noop("Danger"), "O", "o"),
        Control::new("restart", gettext_noop("Restart"), "R", "r"),
        Control::new("take_back", gettext_noop("Undo restart"), "", "x"),
        Control::new("bot", gettext_noop("Watch a bot"), "P", "p"),
        Control::new("retry", gettext_noop("Retry from there"), "", "e"),
        Control::new("zoom", gettext_noop("Zoom"), "", "").in_browser("M"),
    ],
};

/// The keys that work while a replay or a bot is being watched.
pub static WATCH_KEYS: KeyTable = KeyTable {
    name: "watch",
    controls: &[
        Control::new("pause", gettext_noop("Pause"), "Space P", "p"),
        Control::new("step_back", gettext_noop("Step back"), "Left", "Left"),
        Control::new("step_forward", gettext_noop("Step forward"), "Right", "Right"),
        Control::new("zoom", gettext_noop("Zoom"), "", "").in_browser("M"),
    ],
};

pub fn control(id: &str) -> Choice {
    Choice::new(id, KEYS.label(id))
}

pub fn key_advice(host: &Host) -> &'static str {
    match (host.has_touch, host.is_terminal) {
        (true, _) => gettext_noop("Press where you want to go, or use the arrows."),
        (_, true) => gettext_noop("Shift repeats a move while it is safe."),
        _ => gettext_noop("Click where you want to go, or use these keys."),
    }
}
