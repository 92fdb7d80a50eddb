//! The list of kept games, and what can be done with one.

use serde_json::{Value, json};

use super::pages::page_of;
use super::state::ViewState;
use crate::session::context::Context;
use crate::session::games;
use crate::session::intent::Intent;
use crate::session::screens::{Export, Screen};
use crate::session::storage::{KeptGame, MAX_LOST_GAMES, Summary};
use crate::session::view::{Choice, Message, View};
use crate::translation::{gettext_noop, tr, trf};

const GAMES_ON_A_PAGE: usize = 8;
const NO_GAMES: &str =
    gettext_noop("No game is in progress. Each one that you leave unfinished will be here.");

/// A kept game's summary, which says so if the storage has refused the game.
pub fn summary(key: &str, context: &Context) -> Summary {
    let mut summary = context.storage.games().summary(key);
    if context.storage.has_failed(key) {
        summary.progress = format!("{}, {}", summary.progress, tr("not saved"));
    }
    summary
}

fn list_item(key: &str, kept: &KeptGame, context: &Context) -> Choice {
    let Summary { title, progress } = summary(key, context);
    let game = tr(games::named(kept.game).map_or("", |kind| kind.title));
    let note = format!("{progress}, {}", kept.metadata.day);
    Choice::go(key, trf!("{game}: {title}", game, title), Screen::KeptGame(key.into()))
        .note(note.trim_end_matches(", "))
}

pub fn kept_games(state: &ViewState) -> View {
    let context = state.context;
    let all = context.storage.games().newest_first();
    let caption = if all.is_empty() {
        tr(NO_GAMES)
    } else {
        trf!(
            "A game stays until you finish or delete it. The latest {most} lost games stay too.",
            most = MAX_LOST_GAMES
        )
    };
    let (shown, mut footer) = page_of(all, state.open.page, GAMES_ON_A_PAGE);
    let import = if context.host.is_page() { Intent::ChooseFile } else { Intent::Go(Screen::Open) };
    footer.push(Choice::new("export", tr("Export all")).does(Intent::Export(Export::Progress)));
    footer.push(Choice::new("import", tr("Import")).does(import));
    let choices = shown.into_iter().map(|(key, kept)| list_item(key, kept, context)).collect();
    View { choices, footer, caption, ..View::menu("kept", tr("KEPT GAMES")) }
}

pub fn kept_game(key: &str, context: &Context) -> View {
    let export = Intent::Export(Export::KeptGame(key.into()));
    let choices = vec![
        Choice::new("continue", tr("Continue")).does(Intent::Continue(key.into())).default_if(true),
        Choice::new("export", tr("Export its save")).does(export),
        Choice::go("delete", tr("Delete"), Screen::Delete(key.into())),
    ];
    with_game_title(key, View { choices, ..View::menu("kept_game", tr("KEPT GAME")) }, context)
}

pub fn delete(key: &str, context: &Context) -> View {
    let choices = vec![
        Choice::new("keep", tr("Keep it")).does(Intent::Back).default_if(true),
        Choice::new("delete", tr("Delete it")).does(Intent::Delete(key.into())),
    ];
    let message = Message::warning(tr("What is deleted cannot be brought back."));
    with_game_title(key, View { choices, message, ..View::menu("delete", tr("DELETE")) }, context)
}

/// Gives `view` the game's name as its title. If the game is gone, it removes the choices and says
/// so.
fn with_game_title(key: &str, view: View, context: &Context) -> View {
    let Some(kept) = context.storage.games().get(key) else {
        let message = Message::warning(tr("That game was finished or deleted in another window."));
        return View { choices: Vec::new(), message, ..view };
    };
    let Choice { label, note, .. } = list_item(key, kept, context);
    View { title: label, subtitle: note, ..view }
}

/// Returns every kept game as JSON, with a caption to print if there is none.
pub fn list_of_games(context: &Context) -> Value {
    let line = |(key, kept): (&str, &KeptGame)| {
        let Choice { label, note, .. } = list_item(key, kept, context);
        json!({"key": key, "game": kept.game, "label": label, "note": note})
    };
    let games: Vec<_> = context.storage.games().newest_first().into_iter().map(line).collect();
    json!({"caption": if games.is_empty() { tr(NO_GAMES) } else { String::new() }, "games": games})
}
