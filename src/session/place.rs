//! A "place" is the open screens and the current game, as JSON. A web page stores it as it unloads,
//! and restores it after a reload.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::active_game::ActiveGame;
use super::context::Context;
use super::games;
use super::screens::{Screen, ScreenStack};
use super::storage::{CurrentSave, Unsaved};

#[derive(Serialize, Deserialize)]
struct Place {
    screens: ScreenStack,
    game: String,
    link: String,
    current: Option<CurrentGame>,
    unsaved: Unsaved,
}

#[derive(Serialize, Deserialize)]
struct CurrentGame {
    /// A game that is new or finished is not among the kept ones, so the place has its own copy.
    save: String,
    stored_as: CurrentSave,
    display_state: Value,
}

pub fn serialise(screens: &ScreenStack, game: &ActiveGame, context: &Context) -> String {
    let current = game.play().map(|play| CurrentGame {
        save: play.save(),
        stored_as: context.storage.current().clone(),
        display_state: play.display_state(),
    });
    let place = Place {
        screens: screens.clone(),
        game: game.kind().name.into(),
        link: game.link().into(),
        current,
        unsaved: context.storage.unsaved(),
    };
    serde_json::to_string(&place).expect("a place is plain data")
}

/// Opens the place's game and returns its screens. Returns `None` if the place cannot be read, or
/// if the address now has another link.
pub fn restore(
    place: &str,
    link: &str,
    game: &mut ActiveGame,
    context: &mut Context,
) -> Option<ScreenStack> {
    let place: Place = serde_json::from_str(place).ok()?;
    context.storage.restore_unsaved(place.unsaved, &context.now);
    let kind = games::named(&place.game).ok()?;
    if place.screens.contains(&Screen::Play) != place.current.is_some() || place.link != link {
        return None;
    }
    game.choose_kind(kind);
    if let Some(CurrentGame { save, stored_as, display_state }) = place.current {
        // The kept game is preferred to the place's copy, since another tab may have played on.
        if stored_as.key().is_none_or(|key| game.continue_game(key, context).is_err()) {
            game.open(kind, (kind.load)(&save).ok()?, stored_as, context);
        }
        game.restore_display_state(display_state);
        game.set_link(link);
    }
    Some(place.screens)
}
