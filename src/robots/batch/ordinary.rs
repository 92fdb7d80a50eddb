//! One game of a batch, on the ordinary engine.

use super::lanes::Lanes;
use super::outputs::Views;
use super::setup::Setup;
use crate::Status;
use crate::error::Result;
use crate::robots::{Action, Budget, Game, MAX_MOVES, Piece};

/// Dealing a winnable board takes about as long as searching this many positions.
const WINNABLE_COST: u64 = 1000;

/// Deals the game of `seed`. Under rules that the SIMD code can deal, it takes the board from lane
/// `from` of `dealt`, so that a seed gives the same board on both engines.
pub fn deal(
    setup: &Setup,
    seed: u64,
    dealt: &[Lanes],
    from: usize,
    budget: &mut Budget,
) -> Result<Game> {
    match &setup.field {
        Some(field) => Ok(Game::on_board(field.board(dealt, from), setup.rules, seed as u32)),
        None => {
            // The deal's own budget is too short-lived to poll for Ctrl-C, so its cost is charged
            // here too.
            budget.spend(if setup.rules.is_winnable() {
                WINNABLE_COST
            } else {
                setup.rules.robots.into()
            })?;
            Game::deal(setup.rules, seed as u32, &mut budget.share(Budget::DEFAULT))
        }
    }
}

/// Plays one action and returns its reward.
///
/// A refused action changes nothing, and costs as much as a loss. If it were free, a cornered
/// learner would do best to freeze the robots for ever by walking into the fence.
pub fn play(game: &mut Game, setup: &Setup, action: Action) -> f64 {
    if game.status() != Status::Playing {
        return 0.0;
    }
    let score = game.score();
    let keeps_past = setup.options.keep_history && game.moves() < MAX_MOVES - 1;
    let is_played =
        if keeps_past { game.play(action).is_ok() } else { game.play_and_forget(action) };
    if !is_played {
        return -1.0;
    }
    match game.status() {
        _ if setup.rules.levels => (game.score() - score) as f64,
        Status::Playing => 0.0,
        Status::Won => 1.0,
        Status::Lost => -1.0,
    }
}

pub fn write_views(game: &Game, setup: &Setup, views: Views) {
    match &setup.centred_view {
        Some(centred) => centred.draw(game.board(), views.observations),
        None => {
            views.observations.copy_from_slice(&setup.blank);
            game.board().draw_on(views.observations, Piece::code);
        }
    }
    let write = |mask: &mut [i8], set: u32| {
        mask.iter_mut()
            .zip(&setup.actions)
            .for_each(|(it, action)| *it = (set & action.bit() != 0).into())
    };
    write(views.masks, game.legal_set());
    if setup.options.has_safe_masks {
        write(views.safe_masks, game.safe_set());
    }
}
