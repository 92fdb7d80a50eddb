//! The solver's short cut for plain robots on an open field, which is most of its work.
//!
//! It meets the same positions in the same order as [`Search`](super::Search), at the same cost to
//! a budget, and tests/plain_search.rs checks that. It is quicker because it never sorts the
//! robots. Instead it counts the robots on each cell in a tally, which shows both their crashes and
//! whether two positions are equal.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::action::Action;
use super::board::Board;
use super::budget::{Budget, ROBOTS_IN_A_POSITION};
use super::danger::{Chase, threatened_by_robot};
use super::rules::Rules;
use super::search_order::Positions;
use crate::error::Result;
use crate::grid::Cell;

const MAX_ROBOTS: usize = 16;
/// An address is a row times this, plus a column. The fence is row 0 and column 0.
const STRIDE: i16 = 64;
const ADDRESSES: usize = (STRIDE * STRIDE) as usize;
/// The tally of a transformer or the fence starts at this value, so a robot that lands there always
/// counts as crashed.
const DEADLY: u8 = 2;

#[derive(Clone, Copy)]
struct Position {
    robots: [i16; MAX_ROBOTS],
    count: u8,
    player: i16,
    /// The position that this was first reached from, and how.
    parent: u32,
    action: Action,
    hash: u32,
}

pub(super) struct PlainSearch {
    /// Each action that the rules have, and how it shifts the player.
    steps: Vec<(Action, i16, i16)>,
    /// For each address, how many robots have just landed there.
    tally: [u8; ADDRESSES],
    positions: Vec<Position>,
    /// A hash set of indexes into `positions`.
    seen: HashTable<u32>,
}

impl PlainSearch {
    /// Returns `None` if this board or these rules need the general search.
    pub fn new(board: &Board, rules: &Rules) -> Option<Self> {
        let (width, height) = (board.size.width, board.size.height);
        let holds = board.chase_kind(rules) == Chase::Plain
            && !(rules.wrecks || rules.wait)
            && board.wrecks.is_empty()
            && board.robots.len() <= MAX_ROBOTS
            && width.max(height) <= STRIDE - 2;
        if !holds {
            return None;
        }
        let mut tally = [DEADLY; ADDRESSES];
        (0..height)
            .for_each(|y| tally[tally_index(address(Cell::new(0, y)))..][..width as usize].fill(0));
        board.transformers().for_each(|cell| tally[tally_index(address(cell))] = DEADLY);
        let mut robots = [0; MAX_ROBOTS];
        robots.iter_mut().zip(board.robots()).for_each(|(robot, cell)| *robot = address(cell));
        let (count, player) = (board.robots.len() as u8, address(board.player));
        let hash =
            robots[..count.into()].iter().fold(0, |sum, &it| hash_address(it).wrapping_add(sum));
        let hash = hash_with_player(hash, player);
        let mut positions = Vec::with_capacity(1024);
        positions.push(Position { robots, count, player, parent: 0, action: Action::Stay, hash });
        let mut seen = HashTable::with_capacity(1024);
        seen.insert_unique(table_hash(hash), 0, |_| table_hash(hash));
        let actions = if rules.stay { Action::STEPS } else { Action::WALKS };
        let steps = actions.iter().map(|&it| (it, it.offset().0, it.offset().1)).collect();
        Some(Self { steps, tally, positions, seen })
    }
}

impl Positions for PlainSearch {
    fn count(&self) -> usize {
        self.positions.len()
    }

    fn reached_from(&self, index: usize) -> (usize, Action) {
        (self.positions[index].parent as usize, self.positions[index].action)
    }

    fn expand(&mut self, index: usize, budget: &mut Budget) -> Result<Option<Action>> {
        let Self { steps, tally, positions, seen } = self;
        let from = positions[index];
        let count = usize::from(from.count).min(MAX_ROBOTS);
        budget.spend(cost(count))?;
        let across = from.robots.map(|robot| from.player % STRIDE - (robot & (STRIDE - 1)));
        let down = from.robots.map(|robot| from.player / STRIDE - (robot >> STRIDE.ilog2()));
        let mut safe = 0u32;
        let threatened = (0..count)
            .fold(0, |bits, robot| bits | threatened_by_robot(-across[robot], -down[robot]));
        for (number, &(_, dx, dy)) in steps.iter().enumerate() {
            let is_free = tally[tally_index(from.player + dy * STRIDE + dx)] == 0;
            safe |= u32::from(is_free & (threatened >> (3 * dy + dx + 4) & 1 == 0)) << number;
        }
        for (action, dx, dy) in crate::bits::set_bits(safe).map(|number| steps[number]) {
            let landed: [i16; MAX_ROBOTS] = std::array::from_fn(|robot| {
                let step = |gap: i16| gap.clamp(-1, 1);
                from.robots[robot] + step(across[robot] + dx) + STRIDE * step(down[robot] + dy)
            });
            let (landed, player) = (&landed[..count], from.player + dy * STRIDE + dx);
            landed.iter().for_each(|&robot| tally[tally_index(robot)] += 1);
            let (mut robots, mut left, mut sum) = ([0; MAX_ROBOTS], 0, 0u32);
            for &robot in landed {
                let survives = tally[tally_index(robot)] == 1;
                robots[left % MAX_ROBOTS] = robot * i16::from(survives);
                left += usize::from(survives);
                sum = sum.wrapping_add(hash_address(robot) * u32::from(survives));
            }
            let (hash, count) = (hash_with_player(sum, player), left as u8);
            let is_same = |&known: &u32| {
                let known = &positions[known as usize];
                let has_each =
                    || known.robots[..left].iter().all(|&robot| tally[tally_index(robot)] == 1);
                (known.hash == hash) & (known.player == player) & (known.count == count)
                    && (known.robots == robots || has_each())
            };
            let entry = seen
                .entry(table_hash(hash), is_same, |&it| table_hash(positions[it as usize].hash));
            landed.iter().for_each(|&robot| tally[tally_index(robot)] -= 1);
            if left == 0 {
                return Ok(Some(action));
            }
            if let Entry::Vacant(entry) = entry {
                budget.spend(cost(left))?;
                entry.insert(positions.len() as u32);
                positions.push(Position {
                    robots,
                    count,
                    player,
                    parent: index as u32,
                    action,
                    hash,
                });
            }
        }
        Ok(None)
    }
}

fn address(cell: Cell) -> i16 {
    (cell.y + 1) * STRIDE + cell.x + 1
}

/// Converts an address to an index into the tally. Taking the remainder lets the compiler omit a
/// bounds check.
fn tally_index(address: i16) -> usize {
    address as usize % ADDRESSES
}

fn cost(robots: usize) -> u64 {
    (1 + robots / ROBOTS_IN_A_POSITION) as u64
}

/// Hashes one robot's address. The robots' hashes are added together, so their order does not
/// matter.
fn hash_address(address: i16) -> u32 {
    let product = (address as u32).wrapping_mul(0x9e37_79b9);
    product ^ product >> 15
}

fn hash_with_player(robots: u32, player: i16) -> u32 {
    robots.wrapping_add((player as u32).wrapping_mul(0x85eb_ca6b))
}

/// Repeats a 32-bit hash in both halves of 64 bits, because hashbrown uses both the high bits and
/// the low bits.
fn table_hash(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x0000_0001_0000_0001)
}
