//! A grid game's turn as stages to draw, and its sound.

use std::collections::BTreeMap;

use super::scene::{drawn, sprite_name};
use crate::Status;
use crate::maker::{Action, Board, Definition, GridGame, PLAYER, Step};
use crate::session::context::Context;
use crate::session::robots::animation::{
    STEP_MS, WALK_MS, continue_chain, is_fragile, show_stages,
};
use crate::session::scene::robots::{self as scene, Stage};
use crate::session::sound::Cue;

/// Has the host show the game's last turn, which `action` played.
pub fn animate(definition: &Definition, game: &GridGame, action: &Action, context: &mut Context) {
    let cue = match game.status() {
        Status::Won => Some(Cue::Won),
        Status::Lost => Some(Cue::Lost),
        _ if game.board_before().is_some_and(|it| has_gained(it, game.board())) => Some(Cue::Gain),
        _ => (*action != Action::Tick).then_some(Cue::Step),
    };
    show_stages(grid_animation(definition, game), cue, context);
}

/// True if a counter has gone up as a piece has gone. A count of moves rises too often for a sound.
fn has_gained(before: &Board, after: &Board) -> bool {
    let count = |board: &Board, letter| board.cells_of(letter).count();
    let has_risen = |(name, value)| value > before.counters.get(name);
    after.counters.score() > before.counters.score()
        || (after.counters.shown().any(has_risen)
            && before.letters().any(|letter| count(after, letter) < count(before, letter)))
}

/// Returns the stages of the game's last turn, at the usual speed.
pub fn grid_animation(definition: &Definition, game: &GridGame) -> Vec<Stage> {
    let Some(before) = game.board_before() else { return Vec::new() };
    let mut board = drawn(before, Some(definition));
    let steps = game.last_turn().steps.iter();
    let mut stages: Vec<_> = steps.map(|step| slide(&mut board, step, definition)).collect();
    continue_chain(&mut stages, game.chain_before(), game.status());
    // In real time, the picture must have settled before the next tick.
    let total: f64 = stages.iter().map(|stage| stage.ms).sum();
    let pace = definition.every.map_or(1.0, |seconds| (1000.0 * seconds / total).min(1.0));
    stages.iter_mut().for_each(|stage| stage.ms *= pace);
    stages
}

/// Makes the stage that starts from `board`, and updates `board` to how that stage ends.
fn slide(board: &mut scene::Board, step: &Step, definition: &Definition) -> Stage {
    let target = |&(letter, from, to): &_| ((sprite_name(letter, Some(definition)), from), to);
    let targets: BTreeMap<_, _> = step.moves.iter().map(target).collect();
    let mut shown = board.clone();
    for (name, cell, to) in &mut shown.pieces {
        *to = targets.get(&(name.clone(), *cell)).copied().unwrap_or(*cell);
    }
    let player = (sprite_name(PLAYER, Some(definition)), board.player);
    let player_to = targets.get(&player).copied();
    let left =
        shown.pieces.iter().filter(|(it, _, to)| !(step.crashes.contains(to) && is_fragile(it)));
    board.pieces = left.map(|(name, _, to)| (name.clone(), *to, *to)).collect();
    board.player = player_to.unwrap_or(board.player);
    Stage {
        board: shown,
        player_to: board.player,
        crashes: step.crashes.clone(),
        chain: step.destroyed(),
        cheer: String::new(),
        ms: if player_to.is_some() { WALK_MS } else { STEP_MS },
    }
}
