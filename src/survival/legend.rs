//! How to play each mode.

use super::mode::Mode;
use crate::translation::gettext_noop;

/// A sprite's name, and a sentence to show beside it.
pub type Legend = &'static [(&'static str, &'static str)];

const FOOD: (&str, &str) = (
    "meat",
    gettext_noop("You are always getting hungrier. Stand on food, pick it up, and eat it."),
);

const STORY: Legend = &[
    FOOD,
    (
        "keeper",
        gettext_noop("In the story, the keeper has a request each day. Your goal shows the way."),
    ),
    ("wolf", gettext_noop("Wolves hunt at night, and run straight at you.")),
    ("pit", gettext_noop("Keep a pit between you and a wolf, and in it goes.")),
    (
        "block",
        gettext_noop("Blocks build walls, and armour takes bites. But you have only four slots."),
    ),
    (
        "villager",
        gettext_noop("Villagers remember how you treat them. Drop food by one to make a friend."),
    ),
];

const ENDLESS: Legend = &[
    FOOD,
    (
        "player",
        gettext_noop("Each second that you last is a point. Every step costs a little fullness."),
    ),
    ("tree", gettext_noop("Meat appears near you. Carry up to four, and eat when there is room.")),
];

const SIEGE: Legend = &[
    (
        "beacon_lit",
        gettext_noop("In a siege, keep the beacon alight. Your score is the nights that it lasts."),
    ),
    (
        "meat",
        gettext_noop(
            "By day, follow the signs to food, logs and blocks. Pick food up, and eat it.",
        ),
    ),
    ("wolf", gettext_noop("Wolves come where the red tracks are. Get close, and hold Strike.")),
    (
        "block",
        gettext_noop("Build blocks into the dotted ring. Walls stop wolves, but you climb over."),
    ),
    (
        "villager",
        gettext_noop("Drop food by a villager. A friend fights and mends for two nights."),
    ),
    (
        "moon",
        gettext_noop("Call the night when you are ready. You get as hungry as if you had waited."),
    ),
    (
        "log",
        gettext_noop(
            "Build with a log to feed the beacon. Or add a second item to it, and Make something.",
        ),
    ),
    (
        "moth",
        gettext_noop(
            "Moths fly over walls and blows. A log and meat make a torch, which lures them.",
        ),
    ),
    (
        "boar",
        gettext_noop("Boars smash walls. Two logs make a trap: drop it on the boars' tracks."),
    ),
    (
        "spear",
        gettext_noop(
            "A log and a block make a spear. It reaches further, and fells a wolf at once.",
        ),
    ),
    ("berries", gettext_noop("Berries heal you. Mushrooms fill you up, but they hurt.")),
    (
        "player",
        gettext_noop("Select a slot to choose what you drop, eat, build with, or add to a log."),
    ),
    (
        "keeper",
        gettext_noop("The keeper knows what comes tonight. If every villager flees, you lose."),
    ),
];

const EMPTY: Legend =
    &[("player", gettext_noop("A program made this world, and it sets your goal."))];

impl Mode {
    pub fn legend(self) -> Legend {
        [STORY, ENDLESS, SIEGE, EMPTY][self as usize]
    }
}
