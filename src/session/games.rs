//! The table of games.

use super::play::{GameKind, Play};
use super::{adventure, robots, survival};
use crate::error::Result;
use crate::translation::{gettext_noop, tr};
use crate::{save, text};

pub static GAMES: [&GameKind; 3] = [&robots::KIND, &survival::KIND, &adventure::KIND];

/// The score tables whose names are words.
const TABLES: [&str; 11] = [
    gettext_noop("score table::puzzles"),
    gettext_noop("score table::daily-puzzle"),
    gettext_noop("score table::campaign"),
    gettext_noop("score table::daily"),
    gettext_noop("score table::easy"),
    gettext_noop("score table::normal"),
    gettext_noop("score table::hard"),
    gettext_noop("score table::nightmare"),
    gettext_noop("score table::story"),
    gettext_noop("score table::endless"),
    gettext_noop("score table::siege"),
];

pub fn named(name: &str) -> Result<&'static GameKind> {
    text::choose("game", name, &GAMES, |kind| kind.name)
}

/// What players call the score table that is stored under this name.
pub fn table_title(kind: &GameKind, table: &str) -> String {
    let is_it = |marked: &&&str| marked.strip_prefix("score table::") == Some(table);
    match TABLES.iter().find(is_it) {
        _ if kind.name == adventure::KIND.name => adventure::table_title(table),
        Some(title) => tr(title),
        None => table.into(),
    }
}

/// Opens a save of any game.
pub fn load(save: &str) -> Result<(&'static GameKind, Box<dyn Play>)> {
    let kind = named(&save::game_of(save)?)?;
    Ok((kind, (kind.load)(save)?))
}
