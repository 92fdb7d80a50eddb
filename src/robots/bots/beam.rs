//! A beam search for a way to clear the board, or failing that the best moment to teleport.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::exposure::Exposure;
use crate::error::Result;
use crate::robots::action::Action;
use crate::robots::board::Board;
use crate::robots::budget::Budget;
use crate::robots::danger::Chase;
use crate::robots::rules::Rules;

/// How many robots the beam holds in all its positions. On `bsd`, more finds nothing better.
const WORK: usize = 20_000;
/// How many moves it looks ahead where a game can go round in circles.
const HORIZON: usize = 60;
/// What each robot left adds to the peril of a teleport, for the teleports that it will force.
const PERIL_PER_ROBOT: u32 = 20;

/// A position, and the action that starts the way to it.
struct Line {
    board: Board,
    first: Option<Action>,
    peril: u32,
}

/// The first action of the best line found. `None` means that it is time to teleport.
pub fn first_action(
    start: &Board,
    rules: &Rules,
    can_flee: bool,
    budget: &mut Budget,
) -> Result<Option<Action>> {
    let mut exposure = Exposure::new(start.size);
    let mut line = |board: Board, first| Line { peril: peril(&board, &mut exposure), board, first };
    let work_per_line = start.robots.len() + start.size.area() as usize / 128;
    let width = (WORK / work_per_line).max(2);

    let mut beam = vec![line(start.clone(), None)];
    let mut best = (beam[0].peril, None);
    let mut reached = IndexMap::with_capacity_and_hasher(width * 9, FxBuildHasher);
    let can_circle = start.chase_kind(rules) == Chase::General;
    let mut visited = FxHashSet::from_iter(can_circle.then(|| start.clone()));
    for depth in 0.. {
        if beam.is_empty() || (can_circle && depth == HORIZON) {
            break;
        }
        for Line { board, first, .. } in &beam {
            budget.spend_on(board)?;
            if rules.wait && board.wins_by_waiting(rules) {
                return Ok(first.or(Some(Action::Wait)));
            }
            let kind = board.chase_kind(rules);
            for (action, target) in board.safe_steps(rules) {
                let (mut next, first) = (board.clone(), first.or(Some(action)));
                next.walk_safely(kind, rules, target);
                if next.robots.is_empty() {
                    return Ok(first);
                }
                if !(can_circle && visited.contains(&next)) {
                    reached.entry(next).or_insert(first);
                }
            }
        }
        beam.clear();
        beam.extend(reached.drain(..).map(|(board, first)| line(board, first)));
        beam.sort_by_key(|line| line.peril);
        beam.truncate(width);
        visited.extend(beam.iter().filter(|_| can_circle).map(|line| line.board.clone()));
        // With no way out, the line that lives longest is the best.
        if let Some(leader) = beam.first().filter(|line| line.peril < best.0 || !can_flee) {
            best = (leader.peril, leader.first);
        }
    }
    Ok(best.1)
}

/// The chance of dying, in ten-thousandths, by teleporting now and in the rest of the level.
fn peril(board: &Board, exposure: &mut Exposure) -> u32 {
    exposure.of(board) + PERIL_PER_ROBOT * board.robots.len() as u32
}
