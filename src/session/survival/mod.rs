//! Survival in the session: its menus, and the ways to begin a game.

mod controls;
mod lighting;
mod play;
mod scene;
mod steering;

#[cfg(test)]
pub use controls::KEYS;
use play::SurvivalPlay;
use scene::{lessons, picture};

use super::context::Context;
use super::game_kind::GameKind;
use super::intent::Intent;
use super::view::{Choice, Field, View};
use crate::survival::{Mode, Survival};
use crate::translation::{gettext_noop, tr};

pub static KIND: GameKind = GameKind {
    name: "survival",
    title: gettext_noop("Survival"),
    tagline: gettext_noop("Find food by day. Outwit the wolves by night."),
    poster: || ["tree", "player", "wolf"].map(picture).into(),
    lessons: |_| [Mode::Siege, Mode::Story].into_iter().flat_map(lessons).collect(),
    keys: |_| &controls::KEYS,
    is_typed: false,
    key_advice: |host| match host.is_terminal {
        true => gettext_noop("A tap is one step. With Shift you run, and need hold no key."),
        false => gettext_noop("Hold two together to go diagonally."),
    },
    input_grace_ms: 1000.0,
    title_choices: |context| {
        let choose = Choice::game_menu("choose", tr("Choose a world")).note(tr("a new game"));
        modes().into_iter().map(|mode| continued_if_kept(mode, context)).chain([choose]).collect()
    },
    menu: |_, _, _| {
        let [siege, story, endless] = modes();
        let choices = vec![siege.default_if(true), story, endless];
        View { field: Field::seed(), choices, ..View::menu("choose", tr("NEW GAME")) }
    },
    start: |mode, seed, _| Ok(SurvivalPlay::boxed(Survival::new(Mode::named(mode)?, seed, None))),
    load: |save| Survival::load(save).map(SurvivalPlay::boxed),
    table_layout: Survival::table_layout,
};

fn modes() -> [Choice; 3] {
    [
        Choice::start("siege", tr("Siege")).note(tr("defend the beacon")),
        Choice::start("story", tr("Story")).note(tr("three days and nights")),
        Choice::start("endless", tr("Endless")).note(tr("only you and hunger")),
    ]
}

/// Marks a mode that has a game in progress, and makes its choice go on with that game.
fn continued_if_kept(mode: Choice, context: &Context) -> Choice {
    let origin = format!("{}:", mode.id);
    let games = context.storage.games();
    match games.newest(|kept| kept.game == KIND.name && kept.metadata.origin.starts_with(&origin)) {
        Some(key) => mode.note(tr("in progress")).does(Intent::Continue(key.into())),
        None => mode,
    }
}
