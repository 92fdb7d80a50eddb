//! What counts as help, and what it costs. Help belongs to one try, and never to the board.

use crate::robots::Game;
use crate::session::context::Context;
use crate::translation::tr;

/// Returns a warning if using the control `id` would count as help and so lower the result.
pub fn warning(game: &Game, is_in_a_pack: bool, id: &str, context: &Context) -> Option<String> {
    // Undoing or restarting counts as help only if the game has chance in it, since the player then
    // knows what the random moves will be.
    let would_know_future = game.moves() > 0 && !game.rules().is_puzzle();
    let help = match id {
        "hint" => tr("A hint counts as help."),
        "bot" => tr("Watching a bot counts as help."),
        "undo" if would_know_future => tr("Undo counts as help."),
        "restart" if would_know_future => tr("Playing this seed again counts as help."),
        _ => return None,
    };
    let is_at_stake = !game.helped && (is_in_a_pack || game.table_without_help().is_some());
    with_cost(&help, is_in_a_pack || game.help_costs_only_a_star(), context).filter(|_| is_at_stake)
}

/// Adds to a warning about `help` what it would cost. A game that cannot score needs no warning.
pub fn with_cost(help: &str, is_only_a_star: bool, context: &Context) -> Option<String> {
    let cost = if is_only_a_star {
        tr("This try can then earn two stars at most.")
    } else {
        tr("This try then does not count toward your scores.")
    };
    let could_score = !context.host.is_embedded && !context.storage.current().is_linked();
    could_score.then(|| format!("{help} {cost} {}", tr("Ask again to go ahead.")))
}
