//! A grid game's title screen and its menu of levels. All are open, so that none bars the way.

use super::describe;
use super::scene::picture_of;
use crate::maker::{Definition, GAME_NAME, Level};
use crate::scores::GameResult;
use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::menus::pages::page_of;
use crate::session::robots::packs::star_tally;
use crate::session::view::{Choice, Layout, View};
use crate::translation::{tr, trf};

const LEVELS_ON_A_PAGE: usize = 20;
const PICTURES_ON_THE_POSTER: usize = 3;

/// Names a level of a game among the kept games. An edited level has another id.
pub fn origin(name: &str, level_id: u32) -> String {
    format!("{GAME_NAME}:{name}:{level_id:08x}")
}

pub fn choice(number: usize, label: String) -> Choice {
    Choice::start(format!("level:{number}"), label)
}

/// Returns the most stars won on each level.
fn stars(definition: &Definition, context: &Context) -> Vec<u8> {
    let results = context.storage.results().of(GAME_NAME);
    let best = |id: u32| {
        let is_its = |result: &&GameResult| result.table == definition.name && result.seed == id;
        results.iter().filter(is_its).map(|result| result.stars).max().unwrap_or(0)
    };
    definition.levels.iter().map(|level| best(level.id)).collect()
}

/// Offers the level that was left unfinished last, or else the first that has not been won.
fn play_choice(definition: &Definition, context: &Context) -> Choice {
    let origins: Vec<_> =
        definition.levels.iter().map(|level| origin(&definition.name, level.id)).collect();
    let mut kept = context.storage.games().newest_first().into_iter();
    let unfinished = kept.find_map(|(_, it)| origins.iter().position(|o| *o == it.metadata.origin));
    let first_unwon = || stars(definition, context).iter().position(|&stars| stars == 0);
    let number = 1 + unfinished.or_else(first_unwon).unwrap_or(0);
    let label = if unfinished.is_some() { tr("Continue") } else { tr("a game::Play") };
    let note = if origins.len() > 1 { trf!("Level {number}", number) } else { String::new() };
    choice(number, label).note(note).default_if(true)
}

/// Returns the intent that starts the host's grid game, if it has one.
pub fn intent_to_play(context: &Context) -> Option<Intent> {
    play_choice(context.definition.as_ref()?, context).intent
}

/// Returns the title screen of the host's grid game, if it has one, without its footer.
pub fn title_screen(context: &Context) -> Option<View> {
    let definition = context.definition.as_ref()?;
    let title = describe::title(&definition.name);
    let levels = Choice::game_menu("levels", tr("Levels"));
    let pictures = describe::chief_pieces(definition).take(PICTURES_ON_THE_POSTER).map(picture_of);
    let poster = Choice::new(GAME_NAME, &title).does(Intent::ChooseGame(GAME_NAME)).switch(true);
    Some(View {
        tabs: vec![Choice { pictures: pictures.collect(), ..poster }],
        subtitle: describe::goal(definition),
        choices: vec![
            play_choice(definition, context),
            levels.note(star_tally(&stars(definition, context))),
        ],
        ..View::menu("title", title.to_uppercase())
    })
}

pub fn menu(page: usize, context: &Context) -> View {
    let Some(definition) = &context.definition else { return View::menu("levels", tr("LEVELS")) };
    let stars = stars(definition, context);
    let next = stars.iter().position(|&stars| stars == 0);
    let tile = |(index, level): (usize, &Level)| {
        let tile = choice(index + 1, (index + 1).to_string()).default_if(next == Some(index));
        Choice { stars: Some(stars[index]), ..tile.note(level.title.clone().unwrap_or_default()) }
    };
    let tiles = definition.levels.iter().enumerate().map(tile).collect();
    let (choices, footer) = page_of(tiles, page, LEVELS_ON_A_PAGE);
    View { layout: Layout::Tiles, choices, footer, ..View::menu("levels", tr("LEVELS")) }
}
