//! Grid games in the session. Start at `play.rs`.
//!
//! The session has a grid game's definition but not its function. So it asks the host for each turn
//! and each search, and goes on when the answer comes, which may be at once or much later.

mod animation;
mod controls;
mod describe;
mod input;
mod levels;
mod play;
mod requests;
mod scene;
mod turns;
mod view;

use std::sync::Arc;

pub use animation::grid_animation;
#[cfg(test)]
pub use controls::{EIGHT_WAY_KEYS, FOUR_WAY_KEYS};
pub use describe::title;
pub use levels::{intent_to_play, title_screen};
use play::GridPlay;
pub use scene::grid_scene;

use super::game_kind::GameKind;
use crate::error::{Result, invalid};
use crate::maker::{Definition, GAME_NAME, GridGame};
use crate::scores::{Column, ENDING, Layout, PLAYED, SCORE, STARS};
use crate::translation::gettext_noop;

const COLUMNS: [Column; 6] = [
    (gettext_noop("Level"), |result| result.level.to_string()),
    ENDING,
    STARS,
    SCORE,
    (gettext_noop("Moves"), |result| result.moves.to_string()),
    PLAYED,
];

pub static KIND: GameKind = GameKind {
    name: GAME_NAME,
    title: gettext_noop("Grid game"),
    // A grid game has a title screen of its own, and no tab on ours.
    tagline: "",
    poster: Vec::new,
    title_choices: |_| Vec::new(),
    lessons: describe::lessons,
    keys: controls::key_table,
    is_typed: false,
    key_advice: |_| gettext_noop("A game has only some of these."),
    input_grace_ms: 400.0,
    menu: |_, page, context| levels::menu(page, context),
    start: |name, seed, context| {
        let definition = context.definition.as_ref().ok_or_else(describe::needs_its_file)?;
        let level = name.strip_prefix("level:").and_then(|number| number.parse().ok());
        GridGame::new(definition, level.unwrap_or(1), seed).map(GridPlay::boxed)
    },
    load: |save| GridGame::load(save).map(GridPlay::boxed),
    table_layout: |_| Layout { columns: &COLUMNS, by: Some(|result| u32::MAX - result.level) },
};

pub fn is_its_kind(kind: &GameKind) -> bool {
    kind.name == KIND.name
}

pub fn read_definition(json: &str) -> Result<Arc<Definition>> {
    let definition = serde_json::from_str(json);
    definition.map(Arc::new).map_err(|cause| invalid!("The game cannot be read: {cause}."))
}
