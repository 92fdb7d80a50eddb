//! Picks the view of the open screen, and adds the parts that every view has.

use super::state::ViewState;
use super::{files, kept, keys, scores, settings, title};
use crate::lettering::block_letters;
use crate::session::intent::Intent;
use crate::session::keys::{EVERYWHERE, TITLE_SCREEN, is_text};
use crate::session::robots;
use crate::session::screens::Screen;
use crate::session::view::{Choice, View};
use crate::translation::tr;

fn own_view(state: &ViewState) -> View {
    let context = state.context;
    match &state.open.screen {
        Screen::Title => title::title(state),
        Screen::Play => state.game.view(context),
        Screen::GameMenu(name) => (state.kind().menu)(name, state.open.page, context),
        Screen::Help => title::help(state),
        Screen::Scores => scores::scores(state),
        Screen::KeptGames => kept::kept_games(state),
        Screen::KeptGame(key) => kept::kept_game(key, context),
        Screen::Delete(key) => kept::delete(key, context),
        Screen::Settings => settings::settings(context),
        Screen::Languages => settings::languages(context),
        Screen::Keys => keys::key_list(state),
        Screen::NewKey(control) => keys::new_key(control, state.kind()),
        Screen::Share => files::share(state),
        Screen::Open => files::open(&context.host),
        Screen::BoardRules(_) => robots::board_rules(),
        Screen::SaveAs(_) => files::save_as(),
    }
}

pub fn view(state: &ViewState) -> View {
    let context = state.context;
    let mut view = own_view(state);
    if !matches!(state.open.screen, Screen::Title | Screen::Play) {
        let has_default = view.all_choices().any(|choice| choice.is_default);
        let back = Choice::new("back", tr("Back")).does(Intent::Back);
        view.footer.push(back.default_if(view.choices.is_empty() && !has_default));
    }
    // A language may have letters that there are no blocks for.
    if block_letters(&view.banner.text).is_err() {
        let words = std::mem::take(&mut view.banner.text);
        if view.title.is_empty() {
            view.title = words;
        }
    }
    if let Some(field) = &mut view.field {
        field.value.clone_from(&state.open.typed);
    }
    add_keys(&mut view, state);
    View {
        game: state.kind().name,
        language: context.language().code(),
        notices: context.storage.warning().into_iter().chain(context.notices.messages()).collect(),
        link: state.game.link().into(),
        full_screen: context.storage.settings().full_screen,
        ..view
    }
}

/// Gives each choice the key that works it. A player with only a finger is offered nothing on keys.
fn add_keys(view: &mut View, state: &ViewState) {
    if state.context.host.has_touch {
        for choices in [&mut view.choices, &mut view.footer] {
            choices.retain(|choice| choice.intent != Some(Intent::Go(Screen::Keys)));
        }
    }
    let own_table = match state.open.screen {
        Screen::Title => Some(&TITLE_SCREEN),
        _ => state.game_in_view().map(|play| play.key_table()),
    };
    let tables = own_table.into_iter().chain([&EVERYWHERE]);
    let keys: Vec<_> = tables.map(|table| state.context.keys(table)).collect();
    let takes_text = view.field.is_some() || (state.kind().is_typed && view.scene.is_some());
    for choice in view.all_choices() {
        let mut names = keys.iter().flat_map(|keys| keys.shown(&choice.id));
        let name = names.find(|name| !(takes_text && is_text(name)));
        choice.key = name.unwrap_or_default().into();
    }
}
