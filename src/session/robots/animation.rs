//! A turn as stages to draw. The game has moved at once, and the picture catches up.

use std::collections::{BTreeMap, BTreeSet};

use super::board::drawn;
use super::describe::SHORTEST_CHAIN;
use crate::Status;
use crate::grid::Cell;
use crate::robots::{Action, Crash, Piece, Turn};
use crate::session::command::Effect;
use crate::session::context::Context;
use crate::session::scene::robots::{Board, Stage};
use crate::session::sound::{self, Cue};

pub const WALK_MS: f64 = 70.0;
pub const STEP_MS: f64 = 120.0;
const CLEARED_MS: f64 = 600.0;
/// A long wait or run is sped up to fit in this.
const LONGEST_MS: f64 = 1200.0;
const LEAST_MS_BETWEEN_CRASHES: f64 = 50.0;
/// A turn is not animated if its stages would hold more pieces than this between them.
const MOST_PIECES: usize = 200_000;

/// Has the host show `turns`, and returns how long that takes.
pub fn animate(turns: &[Turn], context: &mut Context) -> f64 {
    let ending = match turns.last().map(Turn::report) {
        Some(last) if last.cleared => Some(Cue::Won),
        Some(last) if last.status == Status::Lost => Some(Cue::Lost),
        _ => None,
    };
    show_stages(animation(turns), ending, context)
}

/// Has the host play `stages` with their sounds and then `last_cue`. Returns how long that takes.
pub fn show_stages(mut stages: Vec<Stage>, last_cue: Option<Cue>, context: &mut Context) -> f64 {
    let length = context.storage.settings().animation.duration_factor();
    if context.host.is_terminal {
        return 0.0;
    }
    stages.iter_mut().for_each(|stage| stage.ms *= length);
    if length > 0.0 {
        context.effects.push(Effect::Animate { stages: stages.clone() });
    }
    if context.host.has_sound() && !context.storage.settings().is_silent {
        let cues = cues(&stages, last_cue);
        context.effects.extend((!cues.is_empty()).then(|| sound::soundtrack(&cues)));
    }
    stages.iter().map(|stage| stage.ms).sum()
}

/// Returns the sounds of an animation, each with its time in milliseconds.
fn cues(stages: &[Stage], last_cue: Option<Cue>) -> Vec<(f64, Cue)> {
    let (mut cues, mut ms) = (Vec::new(), 0.0);
    // The stage that lingers on a cleared level delays no sound.
    for stage in stages.iter().filter(|stage| stage.board.status == Status::Playing) {
        ms += stage.ms;
        let is_clear = cues.last().is_none_or(|(last, _)| ms >= last + LEAST_MS_BETWEEN_CRASHES);
        cues.extend(
            (is_clear && !stage.crashes.is_empty())
                .then_some((ms, Cue::Crash { chain: stage.chain })),
        );
    }
    cues.extend(last_cue.map(|cue| (ms, cue)));
    cues
}

/// Returns the stages of `turns`, at the usual speed.
pub fn animation(turns: &[Turn]) -> Vec<Stage> {
    let Some(first) = turns.first() else { return Vec::new() };
    let mut board = drawn(first.board_before(), Status::Playing);
    let (mut stages, mut has_new_level) = (Vec::<Stage>::new(), false);
    for (chain, turn) in turns.iter().map(|turn| (turn.chain_before(), turn.report())) {
        let first = stages.len();
        if (stages.len() + turn.steps.len()) * board.pieces.len() > MOST_PIECES {
            return Vec::new();
        }
        if turn.end != turn.start {
            let push = turn.push.map(|push| (turn.end, push.to));
            let crushed: Vec<_> =
                turn.crashes().take(turn.push.is_some_and(|push| push.crushed).into()).collect();
            let is_jump = matches!(turn.action, Action::Teleport | Action::SafeTeleport);
            let ms = if is_jump { 3.0 * WALK_MS } else { WALK_MS };
            stages.push(slide(&mut board, turn.end, push.as_slice(), &crushed, ms));
        }
        stages.extend(
            turn.steps
                .iter()
                .map(|step| slide(&mut board, turn.end, &step.moves, &step.crashes, STEP_MS)),
        );
        continue_chain(&mut stages[first..], chain, turn.status);
        has_new_level = turn.cleared && turn.status == Status::Playing;
    }
    let pace = (LONGEST_MS / stages.iter().map(|stage| stage.ms).sum::<f64>()).min(1.0);
    stages.iter_mut().for_each(|stage| stage.ms *= pace);
    if has_new_level {
        // Linger on the cleared board before the next level takes its place.
        let player = board.player;
        board.status = Status::Won;
        stages.push(slide(&mut board, player, &[], &[], CLEARED_MS));
    }
    stages
}

/// Adds the crashes of a turn's stages to the `chain` before it, and cheers a long one.
pub fn continue_chain(stages: &mut [Stage], mut chain: u32, status: Status) {
    for stage in stages {
        chain += stage.chain;
        if stage.chain > 0 && chain >= SHORTEST_CHAIN && status != Status::Lost {
            stage.cheer = format!("\u{d7}{chain}");
        }
        stage.chain = chain;
    }
}

/// Makes the stage that starts from `board`, and updates `board` to how that stage ends.
fn slide(
    board: &mut Board,
    player_to: Cell,
    moves: &[(Cell, Cell)],
    crashes: &[Crash],
    ms: f64,
) -> Stage {
    let targets: BTreeMap<_, _> = moves.iter().copied().collect();
    let crashes = || crashes.iter().filter(|crash| crash.into != Piece::Player);
    let mut shown = board.clone();
    for (_, cell, to) in &mut shown.pieces {
        *to = targets.get(cell).copied().unwrap_or(*cell);
    }
    // Sliding pieces go last, to pass over the others.
    shown.pieces.sort_by_key(|(_, cell, to)| cell != to);

    let wrecked: BTreeSet<_> = crashes().map(|crash| crash.cell).collect();
    let left =
        shown.pieces.iter().filter(|(name, _, to)| !(is_fragile(name) && wrecked.contains(to)));
    let wrecks = crashes()
        .filter(|crash| crash.leaves_wreck)
        .map(|crash| (Piece::Wreck.name().into(), crash.cell, crash.cell));
    board.pieces = left.map(|(name, _, to)| (name.clone(), *to, *to)).chain(wrecks).collect();
    board.player = player_to;
    let chain = crashes().map(|crash| crash.robots as u32).sum();
    let (crashes, cheer) = (wrecked.into_iter().collect(), String::new());
    Stage { board: shown, player_to, crashes, chain, cheer, ms }
}

/// True if a crash destroys the piece that has this sprite.
pub fn is_fragile(sprite: &str) -> bool {
    Piece::placeable().any(|it| it.name() == sprite && (it.is_robot() || it == Piece::Mine))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::robots::{Budget, Game, Rules, Setting, bots};

    #[test]
    fn an_animation_ends_on_the_real_board() {
        let extra = Piece::EXTRA.iter().map(|piece| (piece.kind().plural, Setting::Number(3)));
        let mixed = Rules::named("robots2").unwrap().changed(&extra.collect::<Vec<_>>()).unwrap();
        let all = Rules::presets().map(|(_, rules)| rules).chain([mixed]);
        for (rules, seed) in all.flat_map(|rules| (0..5).map(move |seed| (rules, seed))) {
            let mut game = Game::deal(rules, seed, &mut Budget::default()).unwrap();
            while game.status() == Status::Playing && game.moves() < 150 {
                let turn = game.play(bots::random_safe(&game).unwrap()).unwrap();
                if game.status() == Status::Playing && !turn.report().cleared {
                    let Stage { board, player_to, crashes, .. } = animation(&[turn]).pop().unwrap();
                    let is_clear = |(_, cell): &(_, Cell)| !crashes.contains(cell);
                    let ends = |board: Board| {
                        board
                            .pieces
                            .into_iter()
                            .map(|(name, _, to)| (name, to))
                            .filter(is_clear)
                            .collect::<BTreeSet<_>>()
                    };
                    assert_eq!(player_to, game.board().player());
                    assert_eq!(ends(board), ends(drawn(game.board(), game.status())));
                }
            }
        }
    }
}
