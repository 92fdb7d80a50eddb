//! What happened in a turn, in enough detail to animate it.

use std::sync::Arc;

use super::action::Action;
use super::board::{Board, Piece};
use super::game::Moment;
use super::turn::Witness;
use crate::Status;
use crate::grid::Cell;

/// A turn that was played. Most are never looked at, so the details are worked out on demand.
#[derive(Clone, Debug)]
pub struct Turn {
    pub(super) before: Arc<Moment>,
    pub(super) action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnReport {
    pub action: Action,
    /// The player's cell before and after.
    pub start: Cell,
    pub end: Cell,
    /// The robots' steps. There is none when the player walked into something deadly.
    pub steps: Vec<Step>,
    pub killer: Option<Piece>,
    pub points: u64,
    pub status: Status,
    /// The board as the turn left it.
    pub board: Board,
}

/// One step that the robots took together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// Where each robot came from and where it landed.
    pub moves: Vec<(Cell, Cell)>,
    pub crashes: Vec<Crash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub cell: Cell,
    /// How many robots were destroyed.
    pub robots: usize,
    pub into: Piece,
}

impl Turn {
    pub fn report(&self) -> TurnReport {
        let before = &self.before.state;
        let mut notes = Notes { end: before.board.player, steps: Vec::new() };
        let after = before.after(self.action, &mut notes).expect("the turn was played once");
        TurnReport {
            action: self.action,
            start: before.board.player,
            end: notes.end,
            steps: notes.steps,
            killer: after.board.killer(),
            points: after.score - before.score,
            status: after.status,
            board: after.board,
        }
    }
}

impl TurnReport {
    pub fn crashes(&self) -> impl Iterator<Item = Crash> {
        self.steps.iter().flat_map(|step| step.crashes.iter().copied())
    }

    /// How many robots the turn destroyed.
    pub fn destroyed(&self) -> usize {
        self.crashes().map(|crash| crash.robots).sum()
    }

    /// A sentence on what happened, or nothing for a quiet turn.
    pub fn message(&self) -> String {
        match (self.killer, self.destroyed()) {
            (Some(Piece::Transformer), _) => "You walked into a transformer.".into(),
            (Some(_), _) if self.steps.is_empty() => "You walked into a robot.".into(),
            (Some(_), _) => "A robot caught you.".into(),
            (None, _) if self.status == Status::Won => "Every robot is scrap.".into(),
            (None, 0) => String::new(),
            (None, robots) => format!("{} crashed.", crate::text::counted(robots as u64, "robot")),
        }
    }
}

struct Notes {
    end: Cell,
    steps: Vec<Step>,
}

impl Notes {
    fn step(&mut self) -> &mut Step {
        self.steps.last_mut().expect("robots move and crash only within a step")
    }
}

impl Witness for Notes {
    fn player_moved(&mut self, to: Cell) {
        self.end = to;
    }

    fn step_began(&mut self) {
        self.steps.push(Step::default());
    }

    fn robot_moved(&mut self, from: Cell, to: Cell) {
        self.step().moves.push((from, to));
    }

    fn crashed(&mut self, cell: Cell, robots: usize, into: Piece) {
        self.step().crashes.push(Crash { cell, robots, into });
    }
}
