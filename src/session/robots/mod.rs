//! Robots in the session: its menus, and the ways to begin a game.

mod aim;
mod animation;
mod board;
mod controls;
mod daily;
mod describe;
mod editor;
mod finish;
mod help;
mod play;
mod preview;
mod puzzles;
mod watch;

pub use animation::animation;
use board::picture;
pub use board::step_toward;
use editor::Editor;
use play::RobotsPlay;
use watch::Watch;

use super::command::Moment;
use super::play::{GameKind, Play, Started, Surroundings};
use super::screen::{Intent, Screen};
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
    lessons,
    controls: &controls::CONTROLS,
    held: &[],
    is_typed: false,
    key_advice: controls::key_advice,
    input_grace_ms: 400.0,
    offers,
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

fn offers(around: &Surroundings) -> Vec<Choice> {
    let menu = |name: &str, label| {
        Choice::new(name, label).does(Intent::Go(Screen::GameMenu(name.into())))
    };
    let stars: u32 = finish::campaign_stars(around).into_iter().map(u32::from).sum();
    vec![
        menu("puzzles", tr("Puzzles")).note(puzzles::progress(around)),
        menu("calendar", tr("Daily puzzle")).note(daily::progress(around)),
        menu("campaign", tr("Classic")).note(puzzles::star_tally(stars, CAMPAIGN.len())),
        menu("choose", tr("Free play")).note(tr("random boards")),
        Choice::start("editor", tr("Editor")).note(tr("draw your own")),
    ]
}

fn menu(name: &str, page: usize, around: &Surroundings) -> View {
    match name.split_once(':').unwrap_or((name, "")) {
        ("puzzles", _) => puzzles::chapters(around),
        ("chapter", number) => puzzles::chapter(number.parse().unwrap_or(0), around),
        ("calendar", _) => daily::calendar(page, around),
        ("campaign", _) => campaign(around),
        _ => new_game(),
    }
}

fn campaign(around: &Surroundings) -> View {
    let won = finish::campaign_stars(around);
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

/// A text board does not say which rules it is for.
pub fn board_rules() -> View {
    let title = tr("Under which rules will you play this board?");
    View { title, ..rule_sets("board_rules", tr("RULES"), Intent::StartBoard) }
}

fn start(name: &str, seed: u32, around: &Surroundings) -> Started {
    let game = match name.split_once(':').unwrap_or((name, "")) {
        ("daily", _) => Game::daily(Date::parse(&around.now.day, DAILY_YEARS)?),
        ("editor", _) => return Editor::open(None, RobotsPlay::boxed),
        ("puzzle", name) => Game::puzzle(name),
        ("day", day) => Date::parse(day, Date::ALL_YEARS).map(Game::daily_puzzle),
        ("stage", number) => Game::campaign(number.parse().unwrap_or(0)),
        (_, rules) => Game::deal(Rules::named(rules)?, seed, &mut Budget::default()),
    };
    game.map(RobotsPlay::boxed)
}

fn load(save: &str) -> Started {
    let game = Game::load(save)?;
    match editor::is_draft(save) {
        true => Editor::open(Some(&game), RobotsPlay::boxed),
        false => Ok(RobotsPlay::boxed(game)),
    }
}

pub fn on_board(text: &str, rules: &str, seed: u32) -> Started {
    Game::from_text(text, Rules::named(rules)?, seed).map(RobotsPlay::boxed)
}

/// The link's first board, and whether it opens on a replay of the sender's moves.
pub fn from_link(link: &str, now: &Moment) -> Result<(Box<dyn Play>, bool)> {
    let mut game = Game::from_link(link, &mut Budget::default())?;
    let replay = (game.moves() > 0).then(|| Watch::replay(&game, true, now));
    game.rewind(0)?;
    let is_replay = replay.is_some();
    Ok((Box::new(RobotsPlay::new(game, replay)), is_replay))
}

pub fn watched(save: &str, caption: String, now: &Moment) -> Started {
    let game = Game::load(save)?;
    Ok(Box::new(RobotsPlay::new(game.clone(), Some(Watch::hosts_bot(game, caption, now)))))
}
