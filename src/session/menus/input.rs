//! What a key, a choice's id or some typed text means on the screen that is open.

use super::state::ViewState;
use super::views::view;
use crate::error::{Error, Result};
use crate::session::intent::Intent;
use crate::session::keys::{EVERYWHERE, TITLE_SCREEN, is_text};
use crate::session::screens::Screen;
use crate::translation::trf;
use crate::{random, text};

pub fn control_of_key(key: &str, state: &ViewState) -> Option<&'static str> {
    let everywhere = state.context.keys(&EVERYWHERE).control(key);
    if let Some(play) = state.game_in_view() {
        if state.kind().is_typed && is_text(key) {
            return None;
        }
        // Hosts press the default button with Space. If the game uses Space, it keeps the key even
        // after its end, so that a player who is still tapping does not dismiss the result.
        let in_game = state.context.keys(play.key_table()).control(key);
        return in_game.filter(|id| play.accepts(id) || key == "Space").or(everywhere);
    }
    match state.open.screen {
        Screen::NewKey(_) => everywhere.or(Some("new_key")),
        Screen::Title => everywhere.or(state.context.keys(&TITLE_SCREEN).control(key)),
        _ => everywhere.filter(|_| !(is_text(key) && view(state).field.is_some())),
    }
}

/// What the session does for the choice or control `id`. With no intent, the game is given the id.
pub fn intent_of(id: &str, state: &ViewState) -> Option<Intent> {
    let offered = match state.game_in_view() {
        Some(play) => {
            // With no move left to undo, Undo takes back the restart that began this try.
            let has_earlier_try = state.context.storage.try_before_restart().is_some();
            if id == "undo" && !play.can_undo() && has_earlier_try {
                return Some(Intent::UndoRestart);
            }
            play.choices(state.context)
        }
        None => view(state).all_choices().map(|choice| choice.clone()).collect(),
    };
    if let Some(choice) = offered.into_iter().find(|choice| choice.id == id) {
        return choice.intent.filter(|_| !choice.is_disabled);
    }
    match (id, &state.open.screen) {
        ("help", Screen::Play) => Some(Intent::Go(Screen::Help)),
        ("help", Screen::Help) => Some(Intent::Back),
        ("quit", _) => Some(Intent::Quit),
        ("full_screen", _) => Some(Intent::ToggleFullScreen),
        _ => None,
    }
}

/// The seed in a field, if one has been typed.
pub fn typed_seed(typed: &str) -> Result<Option<u32>> {
    let typed = typed.trim();
    if !typed.bytes().all(|byte| byte.is_ascii_digit()) {
        let typed = text::quoted(typed);
        return Err(Error::Invalid(trf!(
            "A seed is a whole number, such as 7, not {typed}.",
            typed
        )));
    }
    let number = (!typed.is_empty()).then(|| typed.parse().unwrap_or(i64::MAX));
    let too_large =
        |_| Error::Invalid(trf!("A seed is a number from 0 to {most}.", most = u32::MAX));
    number.map(random::checked_seed).transpose().map_err(too_large)
}
