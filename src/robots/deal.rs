//! Placing the pieces at random.
//!
//! A seed must always give the same board, so neither the random numbers drawn here nor their use
//! may change.

use smallvec::{SmallVec, smallvec};

use super::board::{Board, Fixtures};
use super::budget::Budget;
use super::counts::ExtraCounts;
use super::piece::Piece;
use super::robot::{Robot, Robots, sort_robots};
use super::rules::Rules;
use super::solve;
use crate::error::{Error, Result};
use crate::grid::{Cell, CellSet, Size};
use crate::random::Random;
use crate::translation::tr;

/// If this many deals in a row cannot be won, the rules are refused.
const MAX_DEALS: u32 = 5_000;

/// Deals the first board of a game. Every board is equally likely, or every winnable one if the
/// rules ask for that.
pub(super) fn first_board(
    rules: &Rules,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Board> {
    rules.check_counts()?;
    if !rules.winnable {
        return Ok(uniform(rules, random));
    }
    for _ in 0..MAX_DEALS {
        let board = uniform(rules, random);
        let dealt = budget.spend((rules.transformers / 16 + rules.size().area() / 2048).into());
        match dealt.and_then(|()| solve::is_winnable(&board, rules, budget)) {
            Ok(true) => return Ok(board),
            Ok(false) => {}
            // Skipping this deal would make a seed's board depend on the solver's speed.
            Err(Error::SearchLimit) => break,
            Err(error) => return Err(error),
        }
    }
    Err(Error::Invalid(tr(
        "No winnable board turned up with these counts. Use fewer robots or more transformers, \
         or turn the 'winnable' rule off.",
    )))
}

/// Deals the board of any level after the first.
pub(super) fn later_board(rules: &Rules, level: u32, random: &mut Random) -> Board {
    let area = rules.size().area();
    let cap = if rules.max_robots == 0 { u32::MAX } else { rules.max_robots.max(rules.robots) };
    let robots = rules.robots.saturating_mul(level).min(cap).min(area / 2);
    let share =
        |count: u32| (u64::from(robots) * u64::from(count) / u64::from(rules.robots)) as u32;
    let transformers = rules.transformers.min(area - 1 - robots);
    let (mut extra, mut room) = (rules.extra, area - 1 - robots - transformers);
    for (piece, count) in rules.extra.in_use() {
        extra[piece] = if piece.is_robot() { share(count) } else { count.min(room) };
        room -= if piece.is_robot() { 0 } else { extra[piece] };
    }
    let fast_robots = share(rules.fast_robots);
    uniform(&Rules { robots, fast_robots, transformers, extra, ..*rules }, random)
}

/// Deals a board with every arrangement equally likely. The pieces that `rules` count must fit on
/// the field.
pub(super) fn uniform(rules: &Rules, random: &mut Random) -> Board {
    let size = rules.size();
    let mut cells = FreeCells::new(size, random);
    let player = if rules.centred { cells.centre() } else { cells.draw() };
    let kind = |n| if n < rules.fast_robots { Piece::FastRobot } else { Piece::Robot };
    let mut robots: Robots = (0..rules.robots).map(|n| Robot::new(cells.draw(), kind(n))).collect();
    let transformers =
        CellSet::of_indexes(size, (0..rules.transformers).map(|_| cells.draw_index() as usize));
    let mut fixtures = None;
    if rules.extra != ExtraCounts::NONE {
        let each = |(piece, count): (Piece, u32)| std::iter::repeat_n(piece, count as usize);
        let plain = &mut robots[rules.fast_robots as usize..];
        for (robot, piece) in plain.iter_mut().zip(rules.extra.robots().flat_map(each)) {
            *robot = Robot::new(robot.cell(), piece);
        }
        let placed = rules.extra.fixtures().flat_map(each).map(|piece| (cells.draw(), piece));
        fixtures = Fixtures::of(size, &placed.collect::<Vec<_>>());
    }
    sort_robots(&mut robots);
    Board { size, player, robots, transformers, wrecks: CellSet::new(size), fixtures }
}

/// Draws cells, never the same one twice.
struct FreeCells<'a> {
    size: Size,
    taken: SmallVec<[u64; 8]>,
    random: &'a mut Random,
}

impl<'a> FreeCells<'a> {
    fn new(size: Size, random: &'a mut Random) -> Self {
        Self { size, taken: smallvec![0; size.area().div_ceil(64) as usize], random }
    }

    /// Marks the cell at `index` as taken. Returns whether it was free.
    fn take(&mut self, index: u32) -> bool {
        let (word, bit) = (&mut self.taken[index as usize / 64], 1 << (index % 64));
        let was_free = *word & bit == 0;
        *word |= bit;
        was_free
    }

    fn centre(&mut self) -> Cell {
        let centre = Cell::new(self.size.width / 2, self.size.height / 2);
        self.take(self.size.index(centre) as u32);
        centre
    }

    #[inline(always)]
    fn draw(&mut self) -> Cell {
        self.size.cell(self.draw_index())
    }

    /// Draws the index of a free cell. The caller must make sure that one is left, or this never
    /// returns.
    #[inline(always)]
    fn draw_index(&mut self) -> u32 {
        loop {
            let index = self.random.below(self.size.area());
            if self.take(index) {
                return index;
            }
        }
    }
}
