//! Picks the view of the open screen, and adds the parts that every view has.

use super::state::ViewState;
use super::{files, kept, keys, scores, settings, title};
use crate::lettering::block_letters;
use crate::session::intent::Intent;
use crate::session::keys::{GLOBAL_KEYS, TITLE_SCREEN_KEYS, is_text_key};
use crate::session::robots;
use crate::session::screens::Screen;
use crate::session::view::{Choice, View};
use crate::translation::tr;

fn view_of_screen(state: &ViewState) -> View {
    let context = state.context;
    match &state.open.screen {
        Screen::Title => title::title(state),
        Screen::Play => state.game.view(context),
        Screen::GameMenu(name) => (state.kind().menu)(name, state.open.page, context),
        Screen::PlayMenu(name) => {
            let menu = state.game.play().map(|play| play.menu(name, state.open.page, context));
            menu.unwrap_or_default()
        }
        Screen::Help => title::help(state),
        Screen::Scores => scores::scores(state),
        Screen::KeptGames => kept::kept_games(state),
        Screen::KeptGame(key) => kept::kept_game(key, context),
        Screen::Delete(key) => kept::delete(key, context),
        Screen::Settings => settings::settings(context),
        Screen::Languages => settings::languages(context),
        Screen::Keys => keys::key_list(state),
        Screen::NewKey(control) => keys::new_key(control, state),
        Screen::Share => files::share(state),
        Screen::Open => files::open(&context.host),
        Screen::BoardRules(_) => robots::board_rules(),
        Screen::SaveAs(export) => files::save_as(export),
    }
}

pub fn view(state: &ViewState) -> View {
    let context = state.context;
    let mut view = view_of_screen(state);
    let has_back = view.all_choices().any(|choice| choice.id == "back");
    if !has_back && !matches!(state.open.screen, Screen::Title | Screen::Play) {
        let has_default = view.all_choices().any(|choice| choice.is_default);
        let back = Choice::new("back", tr("Back")).does(Intent::Back);
        view.footer.push(back.default_if(view.choices.is_empty() && !has_default));
    }
    // If the block font lacks a letter of the translation, the banner is shown as a plain title.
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

/// Gives each choice the name of its key. On a touch screen, it removes the choice that lists the
/// keys.
fn add_keys(view: &mut View, state: &ViewState) {
    if state.context.host.has_touch {
        for choices in [&mut view.choices, &mut view.footer] {
            choices.retain(|choice| choice.intent != Some(Intent::Go(Screen::Keys)));
        }
    }
    let screen_keys = match state.open.screen {
        Screen::Title => Some(&TITLE_SCREEN_KEYS),
        _ => state.game_in_view().map(|play| play.key_table(state.context)),
    };
    let tables = screen_keys.into_iter().chain([&GLOBAL_KEYS]);
    let keys: Vec<_> = tables.map(|table| state.context.keys(table)).collect();
    let takes_text = view.field.is_some() || (state.kind().is_typed && view.scene.is_some());
    for choice in view.all_choices() {
        let mut names = keys.iter().flat_map(|keys| keys.shown(&choice.id));
        let name = names.find(|name| !(takes_text && is_text_key(name)));
        choice.key = name.unwrap_or_default().into();
    }
}
