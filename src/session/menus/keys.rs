//! The list of a game's keys, and changing one.

use super::state::ViewState;
use crate::error::{Error, Result};
use crate::session::context::Context;
use crate::session::game_kind::GameKind;
use crate::session::games::GAMES;
use crate::session::intent::Intent;
use crate::session::keys::{GLOBAL_KEYS, KeyTable, is_text_key};
use crate::session::maker;
use crate::session::screens::Screen;
use crate::session::view::{Choice, Layout, Message, View};
use crate::translation::{tr, trf};

pub fn key_list(state: &ViewState) -> View {
    let (kind, host) = (state.kind(), &state.context.host);
    let can_change = !kind.is_typed && !host.is_embedded;
    let own = control_choices((kind.keys)(state.context), state)
        .into_iter()
        .map(|line| line.disabled_if(!can_change));
    let global =
        control_choices(&GLOBAL_KEYS, state).into_iter().filter(|line| !line.note.is_empty());
    let uses_physical_keys = !host.is_terminal && !kind.is_typed;
    let advice = [
        uses_physical_keys.then(|| tr("Keys go by their place on a US keyboard.")),
        Some(tr((kind.key_advice)(host))),
        can_change.then(|| tr("Choose a line to give it another key.")),
    ];
    let mut view = View {
        caption: advice.into_iter().flatten().collect::<Vec<_>>().join(" "),
        layout: Layout::Columns,
        choices: own.chain(global.map(|line| line.disabled_if(true))).collect(),
        ..View::menu("keys", tr("KEYS"))
    };
    // During a game, only its own keys are wanted.
    if state.game.play().is_none() && !maker::is_its_kind(kind) {
        view.tabs = GAMES.iter().map(|kind| state.game_tab(kind)).collect();
    }
    if can_change {
        view.footer.push(Choice::new("reset", tr("Use the usual keys")).does(Intent::ResetKeys));
    }
    view
}

/// Returns a choice for each control that this host and this game have.
fn control_choices(table: &KeyTable, state: &ViewState) -> Vec<Choice> {
    let keys = state.context.keys(table);
    let mut lines = Vec::new();
    for control in table.controls {
        let id = control.id;
        if let Some(names) = keys.all(id)
            && state.game.play().is_none_or(|play| play.has_control(id, state.context))
        {
            let mut names = names.to_vec();
            names.retain(|name| !(state.kind().is_typed && is_text_key(name)));
            let line = Choice::go(format!("key:{id}"), control.label(), Screen::NewKey(id.into()));
            lines.push(line.note(names.join("  ")));
        }
    }
    lines
}

pub fn new_key(control: &str, state: &ViewState) -> View {
    let table = (state.kind().keys)(state.context);
    let title = trf!("Press the new key for: {control}", control = table.label(control));
    View { announcement: title.clone(), title, ..View::menu("new_key", tr("KEYS")) }
}

pub fn bind_key(key: &str, control: &str, kind: &GameKind, context: &mut Context) -> Result<()> {
    if key == "Enter" || key == "Tab" || context.keys(&GLOBAL_KEYS).control(key).is_some() {
        return Err(Error::Invalid(trf!("{key} is needed for the menus. Press another key.", key)));
    }
    let table = (kind.keys)(context);
    if let Some(other) = context.keys(table).control(key).filter(|other| *other != control) {
        context.notices.show(Message::plain(trf!(
            "{key} is no longer a key for: {control}",
            key,
            control = table.label(other)
        )));
    }
    let keyboard = context.host.keyboard();
    context.storage.change_settings(|it| it.bind(keyboard, table.name, control, key));
    Ok(())
}
