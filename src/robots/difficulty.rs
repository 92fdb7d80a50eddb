//! Measuring a board's difficulty. The measures come from all its positions, so they do not depend
//! on the order of a search.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::board::Board;
use super::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    pub par: u32,
    /// The fewest cruxes on any shortest win. A crux is a position with several safe moves, only
    /// one of which can still win.
    pub cruxes: u32,
    /// How many positions the player can reach alive, with robots left.
    pub positions: usize,
}

/// The number of the one position that stands for every cleared board.
const WON: usize = 0;

impl Facts {
    /// Measures a board. Returns `None` if it cannot be won by walking, or has more than `most`
    /// positions.
    pub fn of(board: &Board, rules: &Rules, most: usize) -> Option<Self> {
        Self::with_work(board, rules, most).0
    }

    /// The same, along with the number of positions that it looked at.
    pub(super) fn with_work(board: &Board, rules: &Rules, most: usize) -> (Option<Self>, usize) {
        match moves_between_positions(board, rules, most) {
            Some(moves) => (Self::from_moves(&moves), moves.len()),
            None => (None, most),
        }
    }

    fn from_moves(moves: &[Vec<usize>]) -> Option<Self> {
        let (nearest_first, distance) = distances_to_a_win(moves);
        let mut cruxes = vec![0; moves.len()];
        for &position in &nearest_first[1..] {
            let winning = || moves[position].iter().filter(|&&next| distance[next].is_some());
            let is_crux = moves[position].len() > 1 && winning().count() == 1;
            let onward = winning().filter(|&&next| distance[next] < distance[position]);
            cruxes[position] = u32::from(is_crux) + onward.map(|&next| cruxes[next]).min()?;
        }
        Some(Self { par: distance[1]?, cruxes: cruxes[1], positions: moves.len() - 1 })
    }
}

/// Returns, for each position, the numbers of the positions that its safe moves lead to. The first
/// board is number 1.
fn moves_between_positions(start: &Board, rules: &Rules, most: usize) -> Option<Vec<Vec<usize>>> {
    let mut seen = IndexSet::<_, FxBuildHasher>::from_iter([start.clone()]);
    let mut moves = vec![Vec::new()];
    while let Some(board) = seen.get_index(moves.len() - 1).cloned() {
        let after = board.safe_steps(rules).map(|(_, target)| board.after_walk(rules, target));
        let number =
            |next: Board| if next.robots.is_empty() { WON } else { seen.insert_full(next).0 + 1 };
        moves.push(after.map(number).collect());
        if seen.len() > most {
            return None;
        }
    }
    Some(moves)
}

/// Returns the winnable positions, nearest to a win first, and each position's distance from a win.
fn distances_to_a_win(moves: &[Vec<usize>]) -> (Vec<usize>, Vec<Option<u32>>) {
    let mut before = vec![Vec::new(); moves.len()];
    for (position, targets) in moves.iter().enumerate() {
        targets.iter().for_each(|&next| before[next].push(position));
    }
    let (mut nearest_first, mut distance, mut done) = (vec![WON], vec![None; moves.len()], 0);
    distance[WON] = Some(0);
    while let Some(&position) = nearest_first.get(done) {
        for &earlier in &before[position] {
            if distance[earlier].is_none() {
                distance[earlier] = distance[position].map(|moves| moves + 1);
                nearest_first.push(earlier);
            }
        }
        done += 1;
    }
    (nearest_first, distance)
}
