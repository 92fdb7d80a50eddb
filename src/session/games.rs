//! The table of games.

use super::context::Context;
use super::game_kind::{GameKind, Play};
use super::robots::packs::stored;
use super::storage::{SaveReader, Snapshot};
use super::{adventure, maker, robots, survival};
use crate::error::Result;
use crate::robots::{PACK_TABLE_PREFIX, Pack, Rules};
use crate::translation::tr;
use crate::{Status, save, text};

/// The games that the title screen offers.
pub static GAMES: [&GameKind; 3] = [&robots::KIND, &survival::KIND, &adventure::KIND];
/// Every kind of game that can have saves and scores.
pub static KINDS: [&GameKind; 4] = [&robots::KIND, &survival::KIND, &adventure::KIND, &maker::KIND];

pub fn named(name: &str) -> Result<&'static GameKind> {
    text::choose("game", name, &KINDS, |kind| kind.name)
}

/// Returns the game that the menus are about once a game of this `kind` has been left.
pub fn kind_to_return_to(kind: &'static GameKind, context: &Context) -> &'static GameKind {
    match context.definition {
        Some(_) => &maker::KIND,
        None if maker::is_its_kind(kind) => GAMES[0],
        None => kind,
    }
}

/// Returns what to call a kind of game. The grid game that the host offers goes by its own name.
pub fn title(kind: &GameKind, context: &Context) -> String {
    match &context.definition {
        Some(definition) if maker::is_its_kind(kind) => maker::title(&definition.name),
        _ => tr(kind.title),
    }
}

/// Returns the title to show for the score table that is stored under the name `table`.
pub fn table_title(kind: &GameKind, table: &str) -> String {
    if kind.name == adventure::KIND.name {
        return adventure::table_title(table);
    }
    if maker::is_its_kind(kind) {
        return maker::title(table);
    }
    match table {
        "puzzles" => tr("Puzzles"),
        "campaign" => tr("Classic"),
        "daily-puzzle" => tr("Daily puzzle"),
        "daily" => tr("Daily board"),
        "story" => tr("Story"),
        "endless" => tr("Endless"),
        "siege" => tr("Siege"),
        PACK_TABLE_PREFIX => tr("Untitled pack"),
        _ => table
            .strip_prefix(PACK_TABLE_PREFIX)
            .map_or_else(|| Rules::title_of(table), String::from),
    }
}

fn kind_of_save(save: &str) -> Result<&'static GameKind> {
    match save::game_of(save)?.as_str() {
        Pack::FORMAT_NAME => Ok(&robots::KIND),
        name => named(name),
    }
}

/// Opens a save of any game.
pub fn load(save: &str) -> Result<(&'static GameKind, Box<dyn Play>)> {
    let kind = kind_of_save(save)?;
    Ok((kind, (kind.load)(save)?))
}

pub fn snapshot(kind: &GameKind, play: &dyn Play) -> Snapshot {
    let is_lost = play.status() == Status::Lost;
    Snapshot {
        game: kind.name,
        save: play.save(),
        origin: play.origin(),
        series: play.series().into(),
        has_begun: play.has_begun(),
        is_lost,
        is_finished: play.status() == Status::Won || (is_lost && !play.is_kept_when_lost()),
    }
}

pub const SAVE_READER: SaveReader = SaveReader {
    game_of: |save| Ok(kind_of_save(save)?.name),
    read: |save| match Pack::is_save(save) {
        true => stored::read(save).map(|pack| stored::snapshot(&pack)),
        false => load(save).map(|(kind, play)| snapshot(kind, &*play)),
    },
    summary_of: |save| match Pack::is_save(save) {
        true => stored::read(save).map(|pack| stored::summary(&pack)),
        false => load(save).map(|(_, play)| play.summary()),
    },
    leads_to: |earlier, later| load(earlier).is_ok_and(|(_, play)| play.leads_to(later)),
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::host::Host;
    use crate::session::keys::{GLOBAL_KEYS, Keys};
    use crate::session::storage::Settings;

    #[test]
    fn no_key_has_two_meanings() {
        let settings = Settings::default();
        let window = Host::default();
        let browser = Host { is_browser: true, ..Host::default() };
        let terminal = Host { is_terminal: true, ..Host::default() };
        for host in [window, browser, terminal] {
            let grid_tables = [&maker::FOUR_WAY_KEYS, &maker::EIGHT_WAY_KEYS];
            let tables = [&robots::KEYS, &robots::WATCH_KEYS, &survival::KEYS];
            for table in tables.into_iter().chain(grid_tables) {
                let own = Keys::new(table, &host, &settings);
                let global = Keys::new(&GLOBAL_KEYS, &host, &settings);
                for control in table.controls {
                    for key in own.all(control.id).unwrap_or_default() {
                        assert_eq!(own.control(key), Some(control.id), "{key}");
                        assert_eq!(global.control(key), None, "{key}");
                    }
                }
            }
        }
    }
}
