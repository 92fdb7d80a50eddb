//! What a player of Survival can ask for, and the usual keys.

use crate::session::keys::{Control, KeyTable};
use crate::translation::gettext_noop;

pub static KEYS: KeyTable = KeyTable {
    name: "survival",
    controls: &[
        Control::new("n", gettext_noop("Walk up"), "W Up Num8", "w 8 Up").held(),
        Control::new("w", gettext_noop("Walk left"), "A Left Num4", "a 4 Left").held(),
        Control::new("s", gettext_noop("Walk down"), "S Down Num2", "s 2 Down").held(),
        Control::new("e", gettext_noop("Walk right"), "D Right Num6", "d 6 Right").held(),
        Control::new("nw", gettext_noop("Walk up and left"), "Num7", "7 Home").held(),
        Control::new("ne", gettext_noop("Walk up and right"), "Num9", "9 PgUp").held(),
        Control::new("sw", gettext_noop("Walk down and left"), "Num1", "1 End").held(),
        Control::new("se", gettext_noop("Walk down and right"), "Num3", "3 PgDn").held(),
        Control::new("pick_up", gettext_noop("Pick up"), "F", "f"),
        Control::new("eat", gettext_noop("Eat"), "E", "e"),
        Control::new("drop", gettext_noop("Drop"), "X", "x"),
        Control::new("talk", gettext_noop("Talk"), "T", "t"),
        Control::new("build", gettext_noop("Build"), "B", "b"),
        Control::new("wear", gettext_noop("Wear"), "R", "r"),
        Control::new("make", gettext_noop("Make"), "V", "v"),
        Control::new("strike", gettext_noop("Strike"), "G Space", "g").held(),
        Control::new("call_night", gettext_noop("Call night"), "N", "n"),
        Control::new("select", gettext_noop("Select the next item"), "C", "c"),
        Control::new("run", gettext_noop("Run on, or stop"), "", "Space 5"),
        Control::new("pause", gettext_noop("Pause"), "P Pause", "p"),
    ],
};
