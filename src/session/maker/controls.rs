//! The keys of a grid game, and the action that each key or click stands for.

use crate::grid::{Cell, Direction};
use crate::maker::{Action, Definition};
use crate::session::context::Context;
use crate::session::keys::{Control, KeyTable};
use crate::session::robots::step_toward;
use crate::translation::gettext_noop;

/// Makes a table of the given moves, followed by the controls that every grid game has.
macro_rules! key_table {
    ($name:literal, $($move:expr,)*) => {
        KeyTable {
            name: $name,
            controls: &[
                $($move,)*
                Control::new("press", gettext_noop("Choose, or the first action"), "Space", "Space"),
                Control::new("action1", gettext_noop("Action 1"), "1", "1"),
                Control::new("action2", gettext_noop("Action 2"), "2", "2"),
                Control::new("action3", gettext_noop("Action 3"), "3", "3"),
                Control::new("action4", gettext_noop("Action 4"), "4", "4"),
                Control::new("action5", gettext_noop("Action 5"), "5", "5"),
                Control::new("action6", gettext_noop("Action 6"), "6", "6"),
                Control::new("action7", gettext_noop("Action 7"), "7", "7"),
                Control::new("action8", gettext_noop("Action 8"), "8", "8"),
                Control::new("action9", gettext_noop("Action 9"), "9", "9"),
                Control::new("undo", gettext_noop("Undo"), "Backspace Ctrl-Z", "z Backspace Delete"),
                Control::new("hint", gettext_noop("Hint"), "I", "i"),
                Control::new("restart", gettext_noop("Restart"), "R", "r"),
                Control::new("pause", gettext_noop("Pause"), "P", "p"),
                Control::new("zoom", gettext_noop("Zoom"), "", "").in_browser("M"),
            ],
        }
    };
}

pub static EIGHT_WAY_KEYS: KeyTable = key_table!(
    "grid-8",
    Control::new("nw", gettext_noop("Go up and left"), "Q Num7 Y Home", "y Home"),
    Control::new("n", gettext_noop("Go up"), "W Num8 K Up", "k Up"),
    Control::new("ne", gettext_noop("Go up and right"), "E Num9 U PgUp", "u PgUp"),
    Control::new("w", gettext_noop("Go left"), "A Num4 H Left", "h Left"),
    Control::new("stay", gettext_noop("Stay"), "S Num5 .", "."),
    Control::new("e", gettext_noop("Go right"), "D Num6 L Right", "l Right"),
    Control::new("sw", gettext_noop("Go down and left"), "Z Num1 B End", "b End"),
    Control::new("s", gettext_noop("Go down"), "X Num2 J Down", "j Down"),
    Control::new("se", gettext_noop("Go down and right"), "C Num3 N PgDn", "n PgDn"),
);

/// With no diagonals, players expect S to go down.
pub static FOUR_WAY_KEYS: KeyTable = key_table!(
    "grid-4",
    Control::new("n", gettext_noop("Go up"), "W Up Num8 K", "w Up k"),
    Control::new("w", gettext_noop("Go left"), "A Left Num4 H", "a Left h"),
    Control::new("stay", gettext_noop("Stay"), ". Num5", "."),
    Control::new("e", gettext_noop("Go right"), "D Right Num6 L", "d Right l"),
    Control::new("s", gettext_noop("Go down"), "S Down Num2 J", "s Down j"),
);

/// The ids of the moves, in the order in which they lie on a pad.
pub const PAD: [&str; 9] = ["nw", "n", "ne", "w", "stay", "e", "sw", "s", "se"];

pub fn key_table(context: &Context) -> &'static KeyTable {
    let is_diagonal = |action: &Action| match action {
        Action::Walk(way) => way.offset().0 != 0 && way.offset().1 != 0,
        _ => false,
    };
    match &context.definition {
        Some(definition) if definition.actions.iter().any(is_diagonal) => &EIGHT_WAY_KEYS,
        _ => &FOUR_WAY_KEYS,
    }
}

pub fn has_walks(definition: &Definition) -> bool {
    definition.actions.iter().any(|action| matches!(action, Action::Walk(_)))
}

/// Returns each of the author's own actions, with the id of its control.
pub fn own_controls(definition: &Definition) -> impl Iterator<Item = (String, &Action)> {
    (1..).map(|number| format!("action{number}")).zip(definition.own_actions())
}

/// Returns the action that the control `id` stands for, if the game has it.
pub fn action_of(id: &str, definition: &Definition) -> Option<Action> {
    let offered = |action: Action| definition.actions.contains(&action).then_some(action);
    match id {
        "press" => definition.own_actions().next().cloned().or_else(|| offered(Action::Stay)),
        _ if PAD.contains(&id) => offered(Action::named(id)),
        _ => own_controls(definition).find(|(own, _)| own == id).map(|(_, action)| action.clone()),
    }
}

/// Returns the game's move that best points from `player` at a cell.
pub fn action_toward(player: Cell, target: Cell, definition: &Definition) -> Option<Action> {
    let (dx, dy) = (i64::from(target.x - player.x), i64::from(target.y - player.y));
    let straight = if dx.abs() >= dy.abs() { (dx.signum(), 0) } else { (0, dy.signum()) };
    let action =
        |(dx, dy)| Direction::from_offset(dx, dy).ok().flatten().map_or(Action::Stay, Action::Walk);
    [step_toward(dx, dy), straight]
        .map(action)
        .into_iter()
        .find(|it| definition.actions.contains(it))
}
