//! Players that need no person. Each decides from the position alone, never from the game's
//! generator, so none can foresee a teleport.

mod beam;
mod exposure;

use super::action::Action;
use super::budget::Budget;
use super::game::Game;
use crate::error::{Error, Result};
use crate::random::Random;

/// Any action that survives this turn. The same game always gets the same one.
pub fn random_safe(game: &Game) -> Result<Action> {
    random_safe_by(game, game.position_seed() ^ game.seed())
}

/// The same, where `chance` makes the choice.
pub fn random_safe_by(game: &Game, chance: u32) -> Result<Action> {
    let safe = game.safe_moves();
    if safe.is_empty() {
        return last_resort(game);
    }
    Ok(safe[Random::new(chance).below(safe.len() as u32) as usize])
}

/// The safe step that leaves the fewest robots, and of those the one furthest from them.
pub fn greedy(game: &Game) -> Result<Action> {
    let (board, rules) = (game.board(), &game.rules);
    if game.is_legal(Action::Wait) && board.wins_by_waiting(rules) {
        return Ok(Action::Wait);
    }
    let outlook = |&(_, target): &_| {
        let next = board.after_walk(rules, target);
        let room = next.robots().map(|robot| robot.distance(target)).min();
        (next.robots.len(), std::cmp::Reverse(room))
    };
    let best = board.safe_steps(rules).filter(|_| game.goes_on()).min_by_key(outlook);
    best.map_or_else(|| last_resort(game), |(action, _)| Ok(action))
}

/// A shortest win where the solver can settle the game, and otherwise a beam search.
pub fn expert(game: &Game, budget: &mut Budget) -> Result<Action> {
    game.hint(budget)?.map_or_else(|| greedy(game), Ok)
}

/// The expert's choice where the solver cannot help.
pub(super) fn best_guess(game: &Game, budget: &mut Budget) -> Result<Action> {
    let can_flee = game.rules.teleport || game.safe_teleports() > 0;
    beam::first_action(game.board(), &game.rules, can_flee, budget)?
        .map_or_else(|| last_resort(game), Ok)
}

fn last_resort(game: &Game) -> Result<Action> {
    let mut choices = [Action::SafeTeleport, Action::Teleport].into_iter().chain(Action::ALL);
    choices
        .find(|&action| game.is_legal(action))
        .ok_or(Error::IllegalMove("The game is over.".into()))
}
