//! What to offer once a game has ended.

use super::{editor, puzzles};
use crate::Status;
use crate::robots::{CAMPAIGN, Draft, Game};
use crate::session::context::Context;
use crate::session::view::Choice;
use crate::translation::tr;

/// The most stars won on each stage that is open.
pub fn campaign_stars(context: &Context) -> Vec<u8> {
    Game::campaign_stars(&context.storage.results().of("robots"))
}

pub fn edit(game: &Game, context: &Context) -> Option<Choice> {
    let is_own = game.table_without_help().is_none() && !context.host.is_embedded;
    (is_own && Draft::of(game).is_ok()).then(|| Choice::new("edit", tr("Edit")))
}

/// True if the board is one that the player has drawn, and has not changed since.
fn is_own_draft(game: &Game, context: &Context) -> bool {
    let is_kept = |draft| context.storage.games().key_of_save(&editor::save_of(&draft)).is_some();
    Draft::of(game).is_ok_and(is_kept)
}

/// Returns the choices for a finished game, with the default first. After a win, the default is the
/// next game. After a loss it is another try, unless the board is only a random deal.
pub fn next_game_choices(game: &Game, context: &Context) -> Vec<Choice> {
    let (has_won, has_menus) = (game.status() == Status::Won, !context.host.is_embedded);
    let mut edit = edit(game, context);
    let last_open = if has_menus { campaign_stars(context).len() } else { CAMPAIGN.len() };
    let next_game = match (game.stage(), game.as_puzzle()) {
        (Some(_), _) if !has_won => None,
        (Some(stage), _) if stage < last_open => {
            Some(Choice::start(format!("stage:{}", stage + 1), tr("Next stage")))
        }
        (_, Some(puzzle)) => match puzzle.next().filter(|_| has_won) {
            Some(next) => Some(puzzles::choice(next, tr("Next puzzle"))),
            None => has_menus.then(|| Choice::game_menu("puzzles", tr("All puzzles"))),
        },
        _ if game.puzzle_day().is_some() => {
            has_menus.then(|| Choice::game_menu("calendar", tr("Calendar")))
        }
        // Edit leads only for the player's own board, so that a friend's is not edited by accident.
        _ if edit.is_some() => edit.take_if(|_| is_own_draft(game, context)),
        _ => Some(Choice::new("again", tr("Play again")).note(tr("a new board"))),
    };
    let is_random_deal =
        game.day().is_none() && next_game.as_ref().is_some_and(|it| it.id == "again");
    let mut choices: Vec<_> = next_game.into_iter().collect();
    let restart_index = if has_won || is_random_deal { choices.len() } else { 0 };
    choices.insert(restart_index, Choice::new("restart", tr("Same board again")));
    choices.extend(edit);
    choices[0].is_default = true;
    choices
}
