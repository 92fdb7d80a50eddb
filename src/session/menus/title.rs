//! The title screen, and how to play.

use super::kept;
use super::pages::page_of;
use super::state::ViewState;
use crate::session::context::Context;
use crate::session::game_kind::GameKind;
use crate::session::games::{self, GAMES};
use crate::session::intent::Intent;
use crate::session::robots::packs::is_received;
use crate::session::screens::Screen;
use crate::session::storage::{KeptGame, Summary};
use crate::session::view::{Choice, View};
use crate::session::{maker, robots};
use crate::translation::{tr, trf};

const LESSONS_ON_A_PAGE: usize = 8;

pub fn title(state: &ViewState) -> View {
    let (kind, context) = (state.kind(), state.context);
    if let Some(view) = maker::title_screen(context) {
        return View { footer: footer(context), ..view };
    }
    let latest_game = |kind: &GameKind| {
        let is_a_game = |kept: &KeptGame| !is_received(&kept.metadata.origin);
        context.storage.games().newest(|kept| kept.game == kind.name && is_a_game(kept))
    };
    let mut choices = (kind.title_choices)(context);
    choices.splice(..0, continue_choice(kind, latest_game(kind), context));
    choices[0].is_default = true;
    let poster = |kind: &&'static GameKind| {
        let note = if latest_game(kind).is_some() { tr("in progress") } else { String::new() };
        Choice { pictures: (kind.poster)(), ..state.game_tab(kind).note(note) }
    };
    // Safari erases a site's storage after seven days without a visit.
    let has_progress = latest_game(kind).is_some() || !context.storage.results().is_empty();
    let mut caption = String::new();
    if context.host.is_page() && has_progress {
        caption = tr("Your progress is stored in this browser. To back it up, choose Kept games.");
    }
    View {
        tabs: GAMES.iter().map(poster).collect(),
        subtitle: tr(kind.tagline),
        caption,
        choices,
        footer: footer(context),
        ..View::menu("title", "ROBOCHASE".into())
    }
}

/// `latest_game` is the key of this kind's latest kept game.
fn continue_choice(
    kind: &GameKind,
    latest_game: Option<&str>,
    context: &Context,
) -> Option<Choice> {
    if kind.name == robots::KIND.name {
        let kept = latest_game.and_then(|key| context.storage.games().get(key));
        if let Some(next) = robots::next_puzzle_choice(kept.map(|it| it.metadata.played), context) {
            return Some(next);
        }
    }
    let key = latest_game?;
    let Summary { title, progress } = kept::summary(key, context);
    let choice = Choice::new("continue", tr("Continue")).does(Intent::Continue(key.into()));
    Some(choice.note(format!("{title}, {progress}")))
}

fn footer(context: &Context) -> Vec<Choice> {
    let mut footer = vec![
        Choice::go("help", tr("How to play"), Screen::Help),
        Choice::go("scores", tr("Scores"), Screen::Scores),
        Choice::go("kept", tr("Kept games"), Screen::KeptGames),
        Choice::go("open", tr("Open"), Screen::Open),
        Choice::go("settings", tr("Settings"), Screen::Settings),
    ];
    if !context.host.is_page() {
        footer.push(Choice::new("quit", tr("Quit")).does(Intent::Quit));
    }
    footer
}

pub fn help(state: &ViewState) -> View {
    let kind = state.kind();
    let lessons = state
        .game
        .play()
        .and_then(|play| play.lessons())
        .unwrap_or_else(|| (kind.lessons)(state.context));
    let (lessons, mut footer) = page_of(lessons, state.open.page, LESSONS_ON_A_PAGE);
    footer.push(Choice::go("keys", tr("Keys"), Screen::Keys));
    View {
        title: trf!("How to play {game}", game = games::title(kind, state.context)),
        lessons,
        footer,
        ..View::menu("help", tr("HELP"))
    }
}
