//! One game of a batch, on the ordinary engine.

use super::lanes::Lanes;
use super::outputs::Views;
use super::setup::Setup;
use crate::Status;
use crate::error::Result;
use crate::robots::{Action, Budget, Game, MAX_MOVES};

/// The game of `seed`. Where the lanes can deal, it is the board in lane `from` of `dealt`, so
/// that a seed gives the same board whichever engine plays it.
pub fn deal(setup: &Setup, seed: u64, dealt: &[Lanes], from: usize) -> Result<Game> {
    match &setup.field {
        Some(field) => Ok(Game::on_board(field.board(dealt, from), setup.rules, seed as u32)),
        None => Game::deal(setup.rules, seed as u32, &mut Budget::default()),
    }
}

/// Returns the reward. A refused action changes nothing, and earns nothing.
pub fn play(game: &mut Game, setup: &Setup, action: Action) -> f64 {
    let score = game.score();
    if game.play(action).is_err() {
        return 0.0;
    }
    if !setup.options.keep_history || game.moves() == MAX_MOVES {
        game.forget_past();
    }
    match game.status() {
        _ if setup.rules.levels => (game.score() - score) as f64,
        Status::Playing => 0.0,
        Status::Won => 1.0,
        Status::Lost => -1.0,
    }
}

pub fn show(game: &Game, setup: &Setup, views: Views) {
    views.observations.copy_from_slice(&game.board().codes());
    for (allowed, &action) in views.masks.iter_mut().zip(&setup.actions) {
        *allowed = game.is_legal(action).into();
    }
}
