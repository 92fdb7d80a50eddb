//! Survival in the session: its menus, and the ways to begin a game.

mod play;
mod steering;

use play::{SurvivalPlay, picture};

use super::play::GameKind;
use super::screen::{Intent, Screen};
use super::view::{Choice, Field, Lesson, View};
use crate::survival::{Mode, Survival};

pub static KIND: GameKind = GameKind {
    name: "survival",
    title: "Survival",
    tagline: "Find food by day. Outwit the wolves by night.",
    poster: || ["tree", "player", "wolf"].map(picture).into(),
    lessons: || Survival::LEGEND.map(|(name, text)| Lesson { picture: picture(name), text }).into(),
    controls: &play::CONTROLS,
    held: &["n", "ne", "e", "se", "s", "sw", "w", "nw"],
    is_typed: false,
    key_advice: |host| match host.is_terminal {
        true => "A tap is one step. With Shift you run, and need hold no key.",
        false => "Hold two together to go diagonally.",
    },
    input_grace_ms: 1000.0,
    offers: |_| {
        let choose = Choice::new("choose", "Choose a world").note("mode and seed");
        modes()
            .into_iter()
            .chain([choose.does(Intent::Go(Screen::GameMenu("choose".into())))])
            .collect()
    },
    menu: |_, _, _| {
        let [story, endless] = modes();
        let choices = vec![story.default_if(true), endless];
        View { field: Field::seed(), choices, ..View::menu("choose", "NEW GAME") }
    },
    start: |mode, seed, _| Ok(SurvivalPlay::boxed(Survival::new(Mode::named(mode)?, seed, None))),
    load: |save| Survival::load(save).map(SurvivalPlay::boxed),
    table_layout: Survival::table_layout,
};

fn modes() -> [Choice; 2] {
    [
        Choice::start("story", "Story").note("three days and nights"),
        Choice::start("endless", "Endless").note("how long can you last?"),
    ]
}
