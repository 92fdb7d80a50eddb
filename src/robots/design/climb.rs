//! One climb from a random board toward a wish, a piece at a time.
//!
//! At first only par and cruxes count, and idle pieces stay, since a later change may give them a
//! use. Once the board suits the wish, or has stopped improving, the climb tidies: it removes the
//! idle pieces from each board that it tries. The last piece of a kind cannot be removed, so it
//! counts against the board for as long as it is idle.

use super::idle::{IdleSearch, Part, without};
use super::sketch;
use super::wish::Wish;
use crate::error::Result;
use crate::random::Random;
use crate::robots::{Board, Budget, Facts};

/// A board with more positions than this slows the search, and is no better to play.
const MOST_POSITIONS: usize = 3000;
/// Setting up a board takes about as long as looking at this many positions.
const COST_OF_A_BOARD: u64 = 10;
/// How many changes in a row may bring no gain, in each half of a climb.
const PATIENCE: u32 = 250;
/// An idle part is as bad as missing the wish by this many moves.
const COST_OF_AN_IDLE_PART: u32 = 2;

/// A board that can be won, and has every kind of piece that was wished for.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub board: Board,
    pub facts: Facts,
    /// By how many moves and cruxes it misses the wish.
    pub distance: u32,
    pub idle: Vec<Part>,
}

impl Candidate {
    /// True if it is all that was wished for.
    pub fn is_perfect(&self) -> bool {
        self.shortfall() == 0
    }

    fn shortfall(&self) -> u32 {
        self.distance + COST_OF_AN_IDLE_PART * self.idle.len() as u32
    }
}

enum Task {
    Change,
    FindIdleParts(Box<(Candidate, IdleSearch)>),
    /// Removing idle pieces keeps the par, but may change the cruxes.
    MeasureAgain(Box<Candidate>),
}

pub struct Climb {
    wish: Wish,
    random: Random,
    /// Where the climb stands.
    board: Board,
    idle: Vec<Part>,
    /// This is `u32::MAX` until a board has been judged.
    shortfall: u32,
    is_tidying: bool,
    tries_without_gain: u32,
    task: Task,
    /// The work of measuring a board, which is paid for after it is done.
    unpaid: u64,
}

impl Climb {
    pub fn new(wish: &Wish, seed: u32) -> Self {
        let mut random = Random::new(seed);
        Self {
            wish: wish.clone(),
            board: sketch::random_board(wish, &mut random),
            random,
            idle: Vec::new(),
            shortfall: u32::MAX,
            is_tidying: false,
            tries_without_gain: 0,
            task: Task::Change,
            unpaid: 0,
        }
    }

    /// Returns the next tidied board that is no worse than the last, or `None` at the climb's end.
    ///
    /// # Errors
    /// When the budget ends first. The climb can then be resumed.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Option<Candidate>> {
        loop {
            budget.spend(std::mem::take(&mut self.unpaid))?;
            if let Task::FindIdleParts(trial) = &mut self.task {
                let part = trial.1.resume(budget)?;
                self.note_idle_part(part);
            } else if let Task::MeasureAgain(tidied) =
                std::mem::replace(&mut self.task, Task::Change)
            {
                let Candidate { board, idle, .. } = *tidied;
                let candidate = self.measure(board).map(|it| Candidate { idle, ..it });
                if let Some(candidate) = candidate.filter(|it| it.shortfall() <= self.shortfall) {
                    self.step_to(&candidate);
                    return Ok(Some(candidate));
                }
            } else if self.shortfall > 0 && self.tries_without_gain < PATIENCE {
                self.try_a_change();
            } else if self.is_tidying || self.shortfall == u32::MAX {
                return Ok(None);
            } else {
                (self.is_tidying, self.shortfall, self.tries_without_gain) = (true, u32::MAX, 0);
                self.consider(self.board.clone());
            }
        }
    }

    fn try_a_change(&mut self) {
        self.tries_without_gain += 1;
        let board = if self.shortfall == u32::MAX {
            sketch::random_board(&self.wish, &mut self.random)
        } else {
            sketch::changed(&self.board, &self.idle, &self.wish, &mut self.random)
        };
        self.consider(board);
    }

    fn consider(&mut self, board: Board) {
        match self.measure(board).filter(|candidate| candidate.distance <= self.shortfall) {
            Some(candidate) if self.is_tidying => self.begin_tidying(candidate),
            Some(candidate) => self.step_to(&candidate),
            None => {}
        }
    }

    fn measure(&mut self, board: Board) -> Option<Candidate> {
        let (facts, positions) = Facts::with_work(&board, &self.wish.rules, MOST_POSITIONS);
        // A solver's budget pays for a position twice: to find it, and to go on from it.
        self.unpaid += COST_OF_A_BOARD + 2 * positions as u64;
        let facts = facts?;
        Some(Candidate { board, facts, distance: self.wish.distance_to(facts), idle: Vec::new() })
    }

    fn begin_tidying(&mut self, candidate: Candidate) {
        let search = IdleSearch::new(&candidate.board, &self.wish.rules, candidate.facts.par);
        self.task = Task::FindIdleParts(Box::new((candidate, search)));
    }

    /// `None` means that the board being tidied has no more idle parts.
    fn note_idle_part(&mut self, part: Option<Part>) {
        let Task::FindIdleParts(trial) = std::mem::replace(&mut self.task, Task::Change) else {
            return;
        };
        let (mut candidate, search) = *trial;
        let is_spare = |cell| candidate.board.cells_of(candidate.board.at(cell)).count() > 1;
        match part {
            None => self.task = Task::MeasureAgain(Box::new(candidate)),
            Some(Part::Piece(cell)) if is_spare(cell) => {
                // Without it, any of the others may have become idle, or needed.
                let board = without(&candidate.board, cell);
                self.begin_tidying(Candidate { board, idle: Vec::new(), ..candidate });
            }
            Some(part) => {
                candidate.idle.push(part);
                if candidate.shortfall() <= self.shortfall {
                    self.task = Task::FindIdleParts(Box::new((candidate, search)));
                }
            }
        }
    }

    fn step_to(&mut self, candidate: &Candidate) {
        if candidate.shortfall() < self.shortfall {
            self.tries_without_gain = 0;
        }
        self.shortfall = candidate.shortfall();
        self.board.clone_from(&candidate.board);
        self.idle.clone_from(&candidate.idle);
    }
}
