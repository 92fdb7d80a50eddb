//! Adventure in the session: its menus, and the ways to begin a game.

mod actions;
mod controls;
mod log;
mod play;
mod titles;

use play::AdventurePlay;
pub use titles::{page_world_table, table_title};

use super::context::Context;
use super::game_kind::{GameKind, Play};
use super::picture::Picture;
use super::view::{Choice, Lesson, View};
use crate::adventure::{Adventure, WORLDS};
use crate::error::Result;
use crate::translation::{gettext_noop, tr};

pub static KIND: GameKind = GameKind {
    name: "adventure",
    title: gettext_noop("Adventure"),
    tagline: gettext_noop("Explore room by room. Type what you would do."),
    poster: || [KEY, DOOR, COMPASS].map(picture).into(),
    lessons: |_| LESSONS.map(|(art, text)| Lesson { picture: picture(art), text: tr(text) }).into(),
    keys: |_| &controls::KEYS,
    is_typed: true,
    key_advice: |_| {
        gettext_noop("A world in another language has its own words. The suggestions show them.")
    },
    input_grace_ms: 1000.0,
    title_choices,
    menu: |_, _, _| View::default(),
    start: |name, seed, context| match &context.host.world {
        Some(own) if name == "own" => from_world_text(own, seed),
        _ => Adventure::bundled(name, seed).map(AdventurePlay::boxed),
    },
    load: |save| Adventure::load(save).map(AdventurePlay::boxed),
    table_layout: Adventure::table_layout,
};

/// A picture as SVG shapes, and the same picture in characters.
type Art = (&'static str, &'static str);
const COMPASS: Art = (include_str!("art/compass.svg"), "  n  \nw + e\n  s  ");
const DOOR: Art = (include_str!("art/door.svg"), " ___ \n|  .|\n|___|");
const KEY: Art = (include_str!("art/key.svg"), "O--m");
const MAP: Art = (include_str!("art/map.svg"), "[ ]-[@]");
const PROMPT: Art = (include_str!("art/prompt.svg"), "> _");
const SWORD: Art = (include_str!("art/sword.svg"), "o-|--->");

const LESSONS: [(Art, &str); 6] = [
    (
        COMPASS,
        gettext_noop(
            "Go from room to room: type north, or just n. The compass shows the open ways.",
        ),
    ),
    (
        PROMPT,
        gettext_noop(
            "Type what you would do: take the key, talk to the cat, ask him about the door.",
        ),
    ),
    (DOOR, gettext_noop("Not everything is suggested. Examine things, and try your own ideas.")),
    (
        MAP,
        gettext_noop(
            "The map shows what is left to explore. A lock opens by itself if you have its key.",
        ),
    ),
    (
        SWORD,
        gettext_noop(
            "Monsters strike back after each command that takes time. Wield and wear first.",
        ),
    ),
    (
        KEY,
        gettext_noop(
            "Type undo to take back a command, restart to begin again, or help for the verbs.",
        ),
    ),
];
const WORLD_NOTES: [&str; WORLDS.len()] =
    [gettext_noop("the full story"), gettext_noop("four rooms"), gettext_noop("a short classic")];

fn picture((shapes, rows): Art) -> Picture {
    Picture::new(shapes, rows, 'g')
}

fn title_choices(context: &Context) -> Vec<Choice> {
    let offer = |name, title: &str, world, note| {
        let is_begun =
            context.storage.games().in_progress(&play::origin_of(world), false).is_some();
        Choice::start(name, title).note(tr(if is_begun {
            gettext_noop("in progress")
        } else {
            note
        }))
    };
    let own = context.host.world.as_deref().zip(titles::page_world_title(&context.host));
    let own = own.map(|(world, title)| offer("own", title, world, gettext_noop("this page's own")));
    let bundled = WORLDS.iter().enumerate().map(|(at, (name, world))| {
        offer(name, &titles::BUNDLED_TITLES[at], world, WORLD_NOTES[at])
    });
    own.into_iter().chain(bundled).collect()
}

/// A world is TOML, which has equals signs or brackets. A board of Robots can have those only in
/// the lines above it.
pub fn looks_like_world(text: &str) -> bool {
    text.contains(['=', '['])
}

pub fn from_world_text(text: &str, seed: u32) -> Result<Box<dyn Play>> {
    Adventure::from_text(text, seed).map(AdventurePlay::boxed)
}
