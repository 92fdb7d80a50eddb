//! What happened in a turn, in enough detail to animate it.

use std::sync::Arc;

use super::action::Action;
use super::board::Board;
use super::chase::{Crash, TurnObserver};
use super::piece::Piece;
use super::rules::Rules;
use super::turn::Snapshot;
use crate::Status;
use crate::grid::Cell;
use crate::translation::{tr, trf, trn};

/// A turn that was played. Most are never looked at, so the details are worked out on demand.
#[derive(Clone, Debug)]
pub struct Turn {
    pub(super) rules: Rules,
    pub(super) before: Arc<Snapshot>,
    pub(super) action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnReport {
    pub action: Action,
    /// The player's cell before and after.
    pub start: Cell,
    pub end: Cell,
    pub push: Option<Push>,
    /// The robots' steps. The list is empty if the player walked into something deadly.
    pub steps: Vec<Step>,
    pub killer: Option<Piece>,
    pub points: u64,
    pub status: Status,
    /// True if the last robot was destroyed.
    pub cleared: bool,
    /// The board as the turn left it, before any new level was dealt.
    pub board: Board,
}

/// A wreck that the player shifted from the cell they stepped on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub to: Cell,
    pub crushed: bool,
}

/// One step that the robots took together.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Step {
    /// Where each robot came from and where it landed: the same cell, if it was stuck.
    pub moves: Vec<(Cell, Cell)>,
    pub crashes: Vec<Crash>,
}

impl Turn {
    pub fn board_before(&self) -> &Board {
        &self.before.state.board
    }

    /// Returns how many robots were destroyed in the unbroken run of turns with crashes just before
    /// this one.
    pub fn chain_before(&self) -> u32 {
        let robots = |snapshot: &Snapshot| snapshot.state.board.robots.len() as u32;
        let mut first = &*self.before;
        while let Some((earlier, _)) = &first.previous
            && robots(earlier) > robots(first)
            && earlier.state.level == first.state.level
        {
            first = earlier;
        }
        robots(first) - robots(&self.before)
    }

    pub fn report(&self) -> TurnReport {
        let before = &self.before.state;
        let mut report = TurnReport::before(self.action, &before.board);
        let after =
            before.after(&self.rules, self.action, &mut report).expect("it was played once");
        TurnReport { points: after.score - before.score, status: after.status, ..report }
    }
}

impl TurnReport {
    /// Starts the report of a turn in which nothing has happened yet.
    fn before(action: Action, board: &Board) -> Self {
        Self {
            action,
            start: board.player,
            end: board.player,
            push: None,
            steps: Vec::new(),
            killer: None,
            points: 0,
            status: Status::Playing,
            cleared: false,
            board: board.clone(),
        }
    }

    /// Plays the robots' part of a turn under the normal rules, while the player stands still.
    pub(crate) fn of_chase(mut board: Board) -> Self {
        let mut report = Self::before(Action::Stay, &board);
        board.walk(&Rules::default(), board.player, &mut report);
        report.turn_ended(&board);
        report
    }

    /// Returns every crash, beginning with any robot that a pushed wreck crushed.
    pub fn crashes(&self) -> impl Iterator<Item = Crash> {
        let crush = |push: Push| Crash {
            cell: push.to,
            robots: 1,
            into: Piece::Wreck,
            leaves_wreck: false,
        };
        let crushed = self.push.filter(|push| push.crushed).map(crush);
        crushed.into_iter().chain(self.steps.iter().flat_map(|step| step.crashes.iter().copied()))
    }

    /// Returns how many robots the turn destroyed.
    pub fn destroyed(&self) -> usize {
        self.crashes().map(|crash| crash.robots).sum()
    }

    /// Says what happened, in one sentence. The text is empty if nothing did.
    pub fn message(&self) -> String {
        match (self.killer, self.destroyed()) {
            (Some(killer), _) if self.steps.is_empty() => match killer {
                Piece::Transformer => tr("You walked into a transformer."),
                Piece::Mine => tr("You walked into a mine."),
                Piece::Robot | Piece::FastRobot => tr("You walked into a robot."),
                _ => trf!("You walked into a {kind}.", kind = killer.in_words()),
            },
            (Some(killer), _) => trf!("A {kind} caught you.", kind = killer.in_words()),
            (None, _) if self.status == Status::Won => tr("Every robot is scrap."),
            (None, _) if self.cleared => tr("Level cleared. Here come more!"),
            (None, 0) => String::new(),
            (None, robots) => trn!("{n} robot crashed.", "{n} robots crashed.", robots),
        }
    }

    fn step(&mut self) -> &mut Step {
        self.steps.last_mut().expect("robots move and crash only within a step")
    }
}

impl TurnObserver for TurnReport {
    fn player_moved(&mut self, to: Cell) {
        self.end = to;
    }

    fn wreck_pushed(&mut self, to: Cell, crushed: bool) {
        self.push = Some(Push { to, crushed });
    }

    fn step_began(&mut self) {
        self.steps.push(Step::default());
    }

    fn robot_moved(&mut self, from: Cell, to: Cell) {
        self.step().moves.push((from, to));
    }

    fn crashed(&mut self, crash: Crash) {
        self.step().crashes.push(crash);
    }

    fn turn_ended(&mut self, board: &Board) {
        self.killer = board.killer();
        self.cleared = board.status() == Status::Won;
        self.board = board.clone();
    }
}
