//! Robots in the session: its menus, and the ways to begin a game.

mod aim;
pub(super) mod animation;
mod arcade;
pub(super) mod board;
mod controls;
mod daily;
pub(super) mod describe;
mod editor;
pub(super) mod help;
mod lessons;
mod marks;
pub(super) mod packs;
pub(super) mod pictures;
mod play;
mod preview;
mod watch;

pub use animation::animation;
pub use arcade::board_rules;
pub use board::step_toward;
#[cfg(test)]
pub use controls::{KEYS, WATCH_KEYS};
use editor::Editor;
pub use marks::player_looks;
use packs::{KnownPack, PackPlace};
use pictures::picture;
use play::RobotsPlay;
use watch::Watch;

use super::command::Moment;
use super::context::Context;
use super::game_kind::{GameKind, Play};
use super::intent::Intent;
use super::view::{Choice, View};
use crate::date::Date;
use crate::error::{Error, Result};
use crate::robots::{Budget, DAILY_YEARS, Game, Rules};
use crate::translation::{gettext_noop, tr};

pub static KIND: GameKind = GameKind {
    name: "robots",
    title: gettext_noop("Robots"),
    tagline: gettext_noop("They follow your every step. Make them crash."),
    poster: || ["robot", "transformer", "player"].map(picture).into(),
    lessons: |_| lessons::general_help(),
    keys: |_| &controls::KEYS,
    is_typed: false,
    key_advice: controls::key_advice,
    input_grace_ms: 400.0,
    title_choices,
    menu,
    start,
    load,
    table_layout: Game::table_layout,
};

fn title_choices(context: &Context) -> Vec<Choice> {
    vec![
        packs::map_choice(&KnownPack::puzzles(), context),
        daily::title_choice(context),
        Choice::game_menu("arcade", tr("Arcade")).note(tr("random boards")),
        Choice::game_menu("create", tr("Create")).note(tr("your own puzzles")),
    ]
}

/// Returns the intent that plays the very first puzzle.
pub fn first_puzzle() -> Intent {
    Intent::Start(PackPlace::new(KnownPack::puzzles(), 0).start_name())
}

/// Returns a Continue that plays the next unsolved board of the pack that the player won in last.
/// There is none if they have played a game that is still kept since then, at the time `played`.
pub fn next_puzzle_choice(played: Option<u64>, context: &Context) -> Option<Choice> {
    let win = context.storage.settings().last_win.as_ref().filter(|win| played < Some(win.time))?;
    let pack = KnownPack::find(&win.pack, context)?;
    let stars = pack.stars(context);
    let mut from_there = (0..stars.len()).cycle().skip(win.board % stars.len()).take(stars.len());
    let place = PackPlace::new(pack, from_there.find(|&index| stars[index] == 0)?);
    Some(place.choice("continue", tr("Continue")).note(place.title()))
}

fn menu(name: &str, page: usize, context: &Context) -> View {
    match name.split_once(':').unwrap_or((name, "")) {
        ("arcade", _) => arcade::arcade(),
        ("variants", _) => arcade::variants(),
        ("calendar", _) => daily::calendar(page, context),
        ("result", day) => daily::result(day, context),
        ("packs", _) => packs::other_packs(page, context),
        ("create", _) => packs::create(page, context),
        (name, argument) => packs::menu(name, argument, page, context),
    }
}

fn start(name: &str, seed: u32, context: &Context) -> Result<Box<dyn Play>> {
    let find_pack = |id| {
        KnownPack::find(id, context)
            .ok_or_else(|| Error::Invalid(tr("That pack is no longer kept.")))
    };
    let game = match name.split_once(':').unwrap_or((name, "")) {
        ("board", argument) => {
            let (id, index) = argument.split_once(':').unwrap_or_default();
            let place = PackPlace::new(find_pack(id)?, index.parse().unwrap_or(0));
            return Ok(Box::new(RobotsPlay::at(&place)));
        }
        ("editor", _) => return Ok(Box::new(Editor::new(seed))),
        ("edit", id) => return Ok(Box::new(Editor::on_pack(find_pack(id)?, seed))),
        ("draw", text) => {
            let game = Game::from_text(text, Rules::default(), seed)?;
            return Ok(Box::new(Editor::on_board_of(&game, seed)?));
        }
        ("daily", _) => Game::daily(Date::parse(&context.now.day, DAILY_YEARS)?),
        ("today", _) => Date::parse(&context.now.day, Date::ALL_YEARS).map(Game::daily_puzzle),
        ("day", day) => Date::parse(day, Date::ALL_YEARS).map(Game::daily_puzzle),
        (_, rules) => Game::deal(Rules::named(rules)?, seed, &mut Budget::default()),
    };
    game.map(RobotsPlay::boxed)
}

fn load(save: &str) -> Result<Box<dyn Play>> {
    if editor::opens(save) {
        Ok(Box::new(Editor::load(save)?))
    } else {
        Ok(Box::new(RobotsPlay::load(save)?))
    }
}

pub fn from_board_text(text: &str, rules: &str, seed: u32) -> Result<Box<dyn Play>> {
    Game::from_text(text, Rules::named(rules)?, seed).map(RobotsPlay::boxed)
}

pub struct OpenedLink {
    /// A game on the link's first board.
    pub play: Box<dyn Play>,
    /// True if it opens on a replay of the sender's moves.
    pub is_replay: bool,
    pub is_daily_puzzle: bool,
}

pub fn from_link(link: &str, context: &Context) -> Result<OpenedLink> {
    let mut game = Game::from_link(link, &mut Budget::default())?;
    let replay = (game.moves() > 0).then(|| Watch::replay(&game, true, &context.now));
    game.rewind(0)?;
    Ok(OpenedLink {
        is_replay: replay.is_some(),
        is_daily_puzzle: game.puzzle_day().is_some(),
        play: Box::new(RobotsPlay::new(game, replay)),
    })
}

pub fn load_for_watching(save: &str, caption: String, now: &Moment) -> Result<Box<dyn Play>> {
    let game = Game::load(save)?;
    Ok(Box::new(RobotsPlay::new(game.clone(), Some(Watch::from_host_moves(game, caption, now)))))
}
