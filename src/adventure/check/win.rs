//! The search for a win.
//!
//! A breadth-first search would waste its time on the many orders in which things can be picked up.
//! This one tries the state with the most progress first. It keeps the other states, so it can
//! still prove that there is no win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::relevance::Relevance;
use crate::Status;
use crate::adventure::game::Adventure;
use crate::adventure::state::View;
use crate::adventure::world::{self, Fact};

/// Longer solutions are not shortened, because the time grows with the square of the length.
const MAX_SHORTENED: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Win(Vec<String>),
    NoWin,
    /// Every state was tried, but other dice might have won.
    NoWinWithTheseDice,
    OutOfBudget,
}

/// Searches for commands that win `game`. `keep_going` is told the cost of each step, and ends the
/// search by returning false.
pub fn find_win(
    game: &Adventure,
    relevance: &Relevance,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Finding {
    let world = &*game.world;
    if game.status() != Status::Playing {
        return if game.status() == Status::Won {
            Finding::Win(Vec::new())
        } else {
            Finding::NoWin
        };
    }
    // Each node holds a state, the index of the node before it, and the command between them.
    let mut nodes = vec![(Some(game.state.clone()), 0, String::new())];
    let mut seen = FxHashSet::from_iter([relevance.key(game.view(), false)]);
    // The search takes from two queues in turn. The careful one also values health and mana, so
    // that one costly fight does not trap the search.
    let [mut eager, mut careful] = [(); 2].map(|()| BinaryHeap::from([(0, Reverse(0), 0)]));
    let (mut has_rolled, mut is_careful) = (false, false);
    while let Some((_, Reverse(depth), index)) =
        if is_careful { careful.pop() } else { eager.pop() }
    {
        let Some(state) = nodes[index].0.take() else { continue };
        is_careful = !is_careful;
        let view = View { state: &state, ..game.view() };
        let (moves, depend_on_dice) = view.moves();
        has_rolled |= depend_on_dice;
        for (act, command) in moves.into_iter().filter(|it| relevance.can_help(&it.0, view)) {
            if !keep_going(view.cost_of_move()) {
                return Finding::OutOfBudget;
            }
            let (next, rolled) = view.after(act);
            let after = View { state: &next, ..view };
            let status = after.status();
            has_rolled |= rolled;
            if status == Status::Won {
                let way_back = std::iter::successors(Some(index), |&at| Some(nodes[at].1))
                    .take_while(|&at| at != 0);
                let mut commands: Vec<_> = std::iter::once(command)
                    .chain(way_back.map(|at| nodes[at].2.clone()))
                    .collect();
                commands.reverse();
                return Finding::Win(without_needless_commands(game, commands, |end| {
                    end.status() == Status::Won
                }));
            }
            if status == Status::Playing && seen.insert(relevance.key(after, rolled)) {
                let progress = relevance.progress(&next);
                let fitness =
                    [world::HEALTH, world::MANA].map(|id| next.get(world, Fact::Number(id)));
                eager.push((progress, Reverse(depth + 1), nodes.len()));
                careful.push((
                    progress + 4 * (fitness[0] + fitness[1]),
                    Reverse(depth + 1),
                    nodes.len(),
                ));
                nodes.push((Some(next), index, command));
            }
        }
    }
    if has_rolled { Finding::NoWinWithTheseDice } else { Finding::NoWin }
}

/// Removes runs of commands, as long as the rest still reach a state for which `is_reached` is
/// true.
pub fn without_needless_commands(
    game: &Adventure,
    mut commands: Vec<String>,
    is_reached: impl Fn(&Adventure) -> bool,
) -> Vec<String> {
    let works = |before: &[String], after: &[String]| {
        let mut game = game.clone();
        before.iter().chain(after).all(|command| game.perform(command).ok) && is_reached(&game)
    };
    for length in
        [1, 2, 4, 2, 1].into_iter().filter(|_| commands.len() <= MAX_SHORTENED).collect::<Vec<_>>()
    {
        for start in (0..commands.len()).rev() {
            if start + length <= commands.len()
                && works(&commands[..start], &commands[start + length..])
            {
                commands.drain(start..start + length);
            }
        }
    }
    commands
}
