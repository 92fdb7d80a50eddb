//! The rules of a turn: the player acts, then the robots chase.

use super::action::Action;
use super::board::{Board, Piece};
use crate::Status;
use crate::grid::Cell;
use crate::random::Random;

const POINTS_PER_ROBOT: u64 = 10;

/// Everything that a turn can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub board: Board,
    pub status: Status,
    pub score: u64,
    pub random: Random,
}

/// Hears what happens during a turn. `()` hears nothing, and costs nothing.
pub(super) trait Witness {
    fn player_moved(&mut self, _to: Cell) {}
    /// The robots are about to take one step.
    fn step_began(&mut self) {}
    fn robot_moved(&mut self, _from: Cell, _to: Cell) {}
    fn crashed(&mut self, _cell: Cell, _robots: usize, _into: Piece) {}
}

impl Witness for () {}

/// Why an action is not allowed.
pub(super) type Refusal = &'static str;

impl State {
    pub fn new(board: Board, random: Random) -> Self {
        Self { board, status: Status::Playing, score: 0, random }
    }

    /// The state after `action`.
    pub fn after(&self, action: Action, witness: &mut impl Witness) -> Result<Self, Refusal> {
        if self.status != Status::Playing {
            return Err("The game is over.");
        }
        let target = self.board.target(action)?;
        let mut next = self.clone();
        next.score += next.board.play(target, witness);
        next.status = next.board.status();
        Ok(next)
    }
}

impl Board {
    pub(super) fn status(&self) -> Status {
        if self.killer().is_some() {
            Status::Lost
        } else if self.robots.is_empty() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// The cell where `action` puts the player.
    pub(super) fn target(&self, action: Action) -> Result<Cell, Refusal> {
        match action {
            Action::Walk(direction) => Some(self.player.step(direction))
                .filter(|&cell| self.size.contains(cell))
                .ok_or("The fence is in the way."),
            Action::Stay => Err("These rules have no standing still: you must move."),
            Action::Wait => Err("These rules have no waiting."),
            Action::Teleport | Action::SafeTeleport => Err("These rules have no teleport."),
        }
    }

    /// Puts the player on `target` and lets the robots answer. Returns the points scored.
    pub(super) fn play(&mut self, target: Cell, witness: &mut impl Witness) -> u64 {
        self.player = target;
        witness.player_moved(target);
        if self.killer().is_some() {
            return 0;
        }
        self.advance_robots(witness);
        self.resolve_crashes(witness)
    }

    /// Whether a player who moved to `cell` would die in that turn.
    pub(super) fn is_deadly(&self, cell: Cell) -> bool {
        self.transformers.contains(cell) || self.robots().any(|robot| robot.distance(cell) <= 1)
    }

    /// Moves every robot one cell toward the player.
    ///
    /// Nothing crashes until all have landed, so none moves twice, and a cell that one
    /// robot leaves is free for the next.
    fn advance_robots(&mut self, witness: &mut impl Witness) {
        witness.step_began();
        for robot in &mut self.robots {
            let target = robot.toward(self.player);
            witness.robot_moved(*robot, target);
            *robot = target;
        }
        self.robots.sort_unstable();
    }

    /// Removes the robots that landed together or on a transformer. Returns the points scored.
    fn resolve_crashes(&mut self, witness: &mut impl Witness) -> u64 {
        let landed = std::mem::take(&mut self.robots);
        let mut points = 0;
        for group in landed.chunk_by(|a, b| a == b) {
            let cell = group[0];
            let on_transformer = self.transformers.contains(cell);
            if cell == self.player || (group.len() == 1 && !on_transformer) {
                self.robots.push(cell);
            } else {
                let obstacle = if on_transformer { Piece::Transformer } else { Piece::Robot };
                witness.crashed(cell, group.len(), obstacle);
                points += POINTS_PER_ROBOT * group.len() as u64;
            }
        }
        points
    }
}
