//! Finding what is idle on a board: the parts without which its par is the same.

use crate::error::Result;
use crate::grid::Cell;
use crate::robots::search_order::Positions;
use crate::robots::{Board, Budget, Piece, Rules, Search};

/// Something that a board could do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Piece(Cell),
    /// The rule that a crash leaves a wreck.
    Wrecks,
}

impl Part {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Piece(cell) => Some(cell),
            Self::Wrecks => None,
        }
    }
}

/// Tries a board without each of its parts in turn.
pub struct IdleSearch {
    board: Board,
    rules: Rules,
    par: u32,
    /// The last of these is being tried.
    untried: Vec<Part>,
    test: Option<ParTest>,
}

impl IdleSearch {
    /// `par` must be the par of `board`.
    pub fn new(board: &Board, rules: &Rules, par: u32) -> Self {
        let is_only_robot = |piece: Piece| piece.is_robot() && board.robots.len() == 1;
        let pieces = board.pieces().filter(|&(_, it)| it != Piece::Player && !is_only_robot(it));
        let mut untried: Vec<_> = pieces.map(|(cell, _)| Part::Piece(cell)).collect();
        untried.extend(rules.wrecks.then_some(Part::Wrecks));
        // Walls and traps are idle most often, so they are tried first.
        untried.reverse();
        Self { board: board.clone(), rules: *rules, par, untried, test: None }
    }

    /// Returns the next idle part, or `None` when every part has been tried.
    ///
    /// # Errors
    /// When the budget ends first. The search can then be resumed.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Option<Part>> {
        while let Some(&part) = self.untried.last() {
            let test = self.test.get_or_insert_with(|| match part {
                Part::Piece(cell) => ParTest::new(&without(&self.board, cell), &self.rules),
                Part::Wrecks => {
                    ParTest::new(&self.board, &Rules { wrecks: false, push: false, ..self.rules })
                }
            });
            let is_idle = test.has_par(self.par, budget)?;
            self.test = None;
            self.untried.pop();
            if is_idle {
                return Ok(Some(part));
            }
        }
        Ok(None)
    }
}

pub(super) fn without(board: &Board, cell: Cell) -> Board {
    let others: Vec<_> = board.pieces().filter(|&(other, _)| other != cell).collect();
    Board::of(board.size, board.player, &others)
}

/// A breadth-first search that goes no deeper than the par that it is asked about.
struct ParTest {
    search: Search,
    expanded: usize,
    /// The length of a win from the position that is expanded next.
    moves: u32,
    /// The number of the first position that is a move deeper.
    next_depth_at: usize,
}

impl ParTest {
    fn new(board: &Board, rules: &Rules) -> Self {
        Self { search: Search::new(board, rules), expanded: 0, moves: 1, next_depth_at: 1 }
    }

    fn has_par(&mut self, par: u32, budget: &mut Budget) -> Result<bool> {
        while self.moves <= par && self.expanded < self.search.count() {
            if self.search.expand(self.expanded, budget)?.is_some() {
                return Ok(self.moves == par);
            }
            self.expanded += 1;
            if self.expanded == self.next_depth_at {
                self.moves += 1;
                self.next_depth_at = self.search.count();
            }
        }
        Ok(false)
    }
}
