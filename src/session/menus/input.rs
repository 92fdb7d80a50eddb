//! What a key, a choice's id or some typed text means on the screen that is open.

use super::state::ViewState;
use super::views::view;
use crate::error::{Error, Result};
use crate::session::intent::Intent;
use crate::session::keys::{GLOBAL_KEYS, TITLE_SCREEN_KEYS, is_text_key};
use crate::session::screens::Screen;
use crate::translation::trf;
use crate::{random, text};

pub fn control_of_key(key: &str, state: &ViewState) -> Option<&'static str> {
    let global = state.context.keys(&GLOBAL_KEYS).control(key);
    if let Some(play) = state.game_in_view() {
        if state.kind().is_typed && is_text_key(key) {
            return None;
        }
        // Hosts press the default button with Space. If the game uses Space, it keeps the key even
        // after its end, so that a player who is still tapping does not dismiss the result.
        let in_game = state.context.keys(play.key_table(state.context)).control(key);
        return in_game.filter(|id| play.accepts(id) || key == "Space").or(global);
    }
    match state.open.screen {
        Screen::NewKey(_) => global.or(Some("new_key")),
        Screen::Title => global.or(state.context.keys(&TITLE_SCREEN_KEYS).control(key)),
        _ => global.filter(|_| !(is_text_key(key) && view(state).field.is_some())),
    }
}

/// Returns the intent of the choice or control `id`. If it has none, the caller passes `id` to the
/// game.
pub fn intent_of(id: &str, state: &ViewState) -> Option<Intent> {
    let offered = match state.game_in_view() {
        Some(play) => {
            // With no move left to undo, Undo takes back the restart that began this try.
            let has_earlier_try = state.context.storage.try_before_restart().is_some();
            if id == "undo" && !play.can_undo() && has_earlier_try {
                return Some(Intent::UndoRestart);
            }
            [play.choices(state.context), play.hidden_choices(state.context)].concat()
        }
        None => view(state).all_choices().map(|choice| choice.clone()).collect(),
    };
    if let Some(choice) = offered.into_iter().find(|choice| choice.id == id) {
        let is_in_play_menu = matches!(state.open.screen, Screen::PlayMenu(_));
        let intent =
            choice.intent.or_else(|| is_in_play_menu.then_some(Intent::TellGame(choice.id)));
        return intent.filter(|_| !choice.is_disabled);
    }
    match (id, &state.open.screen) {
        ("help", Screen::Play) => Some(Intent::Go(Screen::Help)),
        ("help", Screen::Help) => Some(Intent::Back),
        ("quit", _) => Some(Intent::Quit),
        ("full_screen", _) => Some(Intent::ToggleFullScreen),
        _ => None,
    }
}

/// Parses the seed that was typed in a field. Returns `None` if the field is empty.
pub fn typed_seed(typed: &str) -> Result<Option<u32>> {
    let typed = typed.trim();
    if !typed.bytes().all(|byte| byte.is_ascii_digit()) {
        let typed = text::quoted(typed);
        return Err(Error::Invalid(trf!(
            "A seed is a whole number, such as 7, not {typed}.",
            typed
        )));
    }
    if typed.is_empty() {
        return Ok(None);
    }
    // A number that overflows is refused below, like any other that is too large.
    let number = typed.parse().unwrap_or(i64::MAX);
    let too_large =
        |_| Error::Invalid(trf!("A seed is a number from 0 to {most}.", most = u32::MAX));
    random::checked_seed(number).map(Some).map_err(too_large)
}
