//! Robots in the session: its menus, and the ways to begin a game.

mod aim;
pub(super) mod animation;
pub(super) mod board;
mod controls;
mod daily;
pub(super) mod describe;
mod editor;
mod finish;
pub(super) mod help;
mod marks;
mod play;
mod preview;
pub(super) mod puzzles;
mod watch;

pub use animation::animation;
use board::picture;
pub use board::step_toward;
#[cfg(test)]
pub use controls::{KEYS, WATCH_KEYS};
use editor::Editor;
pub use marks::player_looks;
use play::RobotsPlay;
use watch::Watch;

use super::command::Moment;
use super::context::Context;
use super::game_kind::{GameKind, Play};
use super::intent::Intent;
use super::view::{Choice, Field, Layout, Lesson, View};
use crate::date::Date;
use crate::error::Result;
use crate::robots::{Budget, CAMPAIGN, DAILY_YEARS, Game, Piece, Rules};
use crate::translation::{gettext_noop, tr};

pub static KIND: GameKind = GameKind {
    name: "robots",
    title: gettext_noop("Robots"),
    tagline: gettext_noop("They follow your every step. Make them crash."),
    poster: || ["robot", "transformer", "player"].map(picture).into(),
    lessons: |_| lessons(),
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

fn lessons() -> Vec<Lesson> {
    let extra = Piece::EXTRA.iter().map(|piece| (piece.name(), piece.kind().lesson));
    Game::legend()
        .chain(extra)
        .map(|(name, text)| Lesson { picture: picture(name), text: tr(text) })
        .collect()
}

fn title_choices(context: &Context) -> Vec<Choice> {
    let stars: u32 = finish::campaign_stars(context).into_iter().map(u32::from).sum();
    vec![
        Choice::game_menu("puzzles", tr("Puzzles")).note(puzzles::progress(context)),
        Choice::game_menu("calendar", tr("Daily puzzle")).note(daily::progress(context)),
        Choice::game_menu("campaign", tr("Classic"))
            .note(puzzles::star_tally(stars, CAMPAIGN.len())),
        Choice::game_menu("choose", tr("Free play")).note(tr("random boards")),
        Choice::start("editor", tr("Editor")).note(tr("draw your own")),
    ]
}

fn menu(name: &str, page: usize, context: &Context) -> View {
    match name.split_once(':').unwrap_or((name, "")) {
        ("puzzles", _) => puzzles::chapters(context),
        ("chapter", number) => puzzles::chapter(number.parse().unwrap_or(0), context),
        ("calendar", _) => daily::calendar(page, context),
        ("campaign", _) => campaign(context),
        _ => new_game(),
    }
}

fn campaign(context: &Context) -> View {
    let won = finish::campaign_stars(context);
    let tile = |number: usize| {
        let stars = won.get(number - 1).copied();
        let choice = Choice::start(format!("stage:{number}"), number.to_string());
        let choice = choice.note(tr(CAMPAIGN[number - 1].name)).disabled_if(stars.is_none());
        Choice { stars, ..choice.default_if(number == won.len()) }
    };
    let choices = (1..=CAMPAIGN.len()).map(tile).collect();
    View { layout: Layout::Tiles, choices, ..View::menu("campaign", tr("CLASSIC")) }
}

fn rule_sets(screen: &str, banner: String, intent: fn(&'static str) -> Intent) -> View {
    let card = |(name, rules): (&'static str, Rules)| {
        let choice =
            Choice::new(format!("rules:{name}"), Rules::title_of(name)).note(tr(rules.summary()));
        choice.does(intent(name)).default_if(rules == Rules::default())
    };
    let choices = Rules::presets().map(card).collect();
    View { layout: Layout::Cards, choices, ..View::menu(screen, banner) }
}

fn new_game() -> View {
    let cards = rule_sets("choose", tr("FREE PLAY"), |name| Intent::Start(format!("rules:{name}")));
    View { field: Field::seed(), footer: vec![Choice::start("daily", tr("Daily board"))], ..cards }
}

/// The question for a text board that does not state its rules.
pub fn board_rules() -> View {
    let title = tr("Under which rules will you play this board?");
    View { title, ..rule_sets("board_rules", tr("RULES"), Intent::StartBoard) }
}

fn start(name: &str, seed: u32, context: &Context) -> Result<Box<dyn Play>> {
    let game = match name.split_once(':').unwrap_or((name, "")) {
        ("daily", _) => Game::daily(Date::parse(&context.now.day, DAILY_YEARS)?),
        ("editor", _) => return Ok(Box::new(Editor::new(RobotsPlay::boxed))),
        ("puzzle", name) => Game::puzzle(name),
        ("day", day) => Date::parse(day, Date::ALL_YEARS).map(Game::daily_puzzle),
        ("stage", number) => Game::campaign(number.parse().unwrap_or(0)),
        (_, rules) => Game::deal(Rules::named(rules)?, seed, &mut Budget::default()),
    };
    game.map(RobotsPlay::boxed)
}

fn load(save: &str) -> Result<Box<dyn Play>> {
    let game = Game::load(save)?;
    if editor::is_draft(save) {
        Ok(Box::new(Editor::with_saved_draft(&game, RobotsPlay::boxed)?))
    } else {
        Ok(RobotsPlay::boxed(game))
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
    pub is_daily_puzzle_on_time: bool,
}

pub fn from_link(link: &str, context: &Context) -> Result<OpenedLink> {
    let mut game = Game::from_link(link, &mut Budget::default())?;
    let replay = (game.moves() > 0).then(|| Watch::replay(&game, true, &context.now));
    game.rewind(0)?;
    Ok(OpenedLink {
        is_replay: replay.is_some(),
        is_daily_puzzle_on_time: game
            .puzzle_day()
            .is_some_and(|day| daily::is_on_time(day, context)),
        play: Box::new(RobotsPlay::new(game, replay)),
    })
}

pub fn load_for_watching(save: &str, caption: String, now: &Moment) -> Result<Box<dyn Play>> {
    let game = Game::load(save)?;
    Ok(Box::new(RobotsPlay::new(game.clone(), Some(Watch::from_host_moves(game, caption, now)))))
}
