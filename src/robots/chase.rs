//! How the pieces move and crash, once the player's action has been accepted.
//!
//! # Glossary
//!
//! - A **chase** is the robots' part of a turn.
//! - A **step** is one move that the robots make together. Fast robots make more than one in a
//!   chase.
//! - A **crash** destroys the robots that land on one cell together, or on a trap or a wreck.
//! - **Credits** are what a destroyed robot is worth. They give points, and can buy safe teleports.
//! - An **observer** is told each thing that happens, so that a turn can be animated.

use std::ops::AddAssign;

use super::board::Board;
use super::danger::Chase;
use super::piece::Piece;
use super::robot::{Robot, kind_bits};
use super::rules::Rules;
use crate::Status;
use crate::grid::Cell;

const POINTS_PER_CREDIT: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Crash {
    pub cell: Cell,
    /// How many robots were destroyed.
    pub robots: usize,
    pub into: Piece,
    pub leaves_wreck: bool,
}

/// An observer is told what happens during a turn. The implementation for `()` ignores everything,
/// and compiles to nothing.
pub(super) trait TurnObserver {
    fn player_moved(&mut self, _to: Cell) {}
    fn wreck_pushed(&mut self, _to: Cell, _crushed: bool) {}
    /// This is called just before the robots take a step.
    fn step_began(&mut self) {}
    fn robot_moved(&mut self, _from: Cell, _to: Cell) {}
    fn crashed(&mut self, _crash: Crash) {}
    /// This is called with the board as the turn left it, before any new level is dealt.
    fn turn_ended(&mut self, _board: &Board) {}
}

impl TurnObserver for () {}

/// The number of robots destroyed, and what they are worth.
#[derive(Clone, Copy, Default)]
pub(super) struct DestroyedTally {
    pub robots: u32,
    pub credits: u32,
    pub points: u64,
}

impl DestroyedTally {
    fn of(robots: &[Robot]) -> Self {
        let credits = robots.iter().map(|robot| robot.gait().credits).sum();
        Self {
            robots: robots.len() as u32,
            credits,
            points: POINTS_PER_CREDIT * u64::from(credits),
        }
    }
}

impl AddAssign for DestroyedTally {
    fn add_assign(&mut self, other: Self) {
        self.robots += other.robots;
        self.credits += other.credits;
        self.points += other.points;
    }
}

impl Board {
    #[inline]
    pub(super) fn status(&self) -> Status {
        // This does not stop at the first match, because a mispredicted branch costs more than the
        // rest of the loop.
        let is_caught = self.robots().fold(false, |found, robot| found | (robot == self.player));
        if is_caught | self.trap(self.player).is_some() {
            Status::Lost
        } else if self.robots.is_empty() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Puts the player on `target`, pushing any wreck there, and lets the robots answer.
    #[inline(always)]
    pub(super) fn walk(
        &mut self,
        rules: &Rules,
        target: Cell,
        observer: &mut impl TurnObserver,
    ) -> DestroyedTally {
        observer.player_moved(target);
        let mut destroyed = DestroyedTally::default();
        if self.wrecks.contains(target) {
            destroyed += self.push_wreck(target, observer);
        }
        self.player = target;
        if self.status() == Status::Playing {
            destroyed += self.chase(self.chase_kind(rules), rules, observer);
        }
        destroyed
    }

    /// Does what [`Board::walk`] does, but faster, for a search that already knows that the step is
    /// safe and what `kind` of chase the board has.
    #[inline(always)]
    pub(super) fn walk_safely(&mut self, kind: Chase, rules: &Rules, target: Cell) {
        if self.wrecks.contains(target) {
            self.push_wreck(target, &mut ());
        }
        self.player = target;
        self.chase(kind, rules, &mut ());
    }

    #[inline]
    pub(super) fn after_walk(&self, rules: &Rules, target: Cell) -> Self {
        let mut next = self.clone();
        next.walk(rules, target, &mut ());
        next
    }

    /// Lets the robots come until they or the player are dead, or all are stuck.
    pub(super) fn wait(
        &mut self,
        rules: &Rules,
        observer: &mut impl TurnObserver,
    ) -> DestroyedTally {
        let mut destroyed = DestroyedTally::default();
        while self.status() == Status::Playing && !self.are_all_stuck(rules) {
            destroyed += self.chase(self.chase_kind(rules), rules, observer);
        }
        destroyed
    }

    /// Returns the board after a wait, if the player survives it.
    pub(super) fn after_safe_wait(&self, rules: &Rules) -> Option<Self> {
        if self.is_deadly(rules, self.player) {
            return None;
        }
        let mut trial = self.clone();
        trial.wait(rules, &mut ());
        trial.killer().is_none().then_some(trial)
    }

    pub(super) fn wins_by_waiting(&self, rules: &Rules) -> bool {
        self.after_safe_wait(rules).is_some_and(|after| after.robots.is_empty())
    }

    fn are_all_stuck(&self, rules: &Rules) -> bool {
        self.chase_kind(rules) == Chase::General
            && self.robots.iter().all(|&robot| self.next_cell(rules, robot) == robot.cell())
    }

    /// Returns the cell that a robot steps to. This one rule moves every kind of robot.
    fn next_cell(&self, rules: &Rules, robot: Robot) -> Cell {
        robot.steps(rules.steps()).choose(robot.cell(), self.player, |cell| self.is_open(cell))
    }

    /// Shifts the wreck on `cell` away from the player. A robot under it dies, for double points.
    fn push_wreck(&mut self, cell: Cell, observer: &mut impl TurnObserver) -> DestroyedTally {
        let beyond = Cell::new(2 * cell.x - self.player.x, 2 * cell.y - self.player.y);
        self.wrecks.remove(cell);
        self.wrecks.insert(beyond);
        let crushed = self.robot_index(beyond).map(|index| self.robots.remove(index));
        observer.wreck_pushed(beyond, crushed.is_some());
        let destroyed = DestroyedTally::of(crushed.as_slice());
        DestroyedTally { points: 2 * destroyed.points, ..destroyed }
    }

    /// Plays the robots' part of a turn: they all take a step, and then the fast ones take another.
    #[inline(always)]
    fn chase(
        &mut self,
        kind: Chase,
        rules: &Rules,
        observer: &mut impl TurnObserver,
    ) -> DestroyedTally {
        if kind == Chase::General {
            return self.chase_in_general(rules, observer);
        }
        let player = self.player;
        self.advance_robots(|robot| Some(robot.cell().toward(player)), observer);
        let mut destroyed = self.resolve_crashes(rules, |_| false, observer);
        if kind == Chase::Fast && kind_bits(&self.robots) != 0 && self.killer().is_none() {
            let again = |robot: Robot| {
                (robot.plain_or_fast_speed() > 1).then(|| robot.cell().toward(player))
            };
            self.advance_robots(again, observer);
            destroyed += self.resolve_crashes(rules, |_| false, observer);
        }
        destroyed
    }

    #[inline(never)]
    fn chase_in_general(
        &mut self,
        rules: &Rules,
        observer: &mut impl TurnObserver,
    ) -> DestroyedTally {
        let mut destroyed = DestroyedTally::default();
        for step in 1.. {
            let goes_on = |robot: &Robot| robot.gait().speed >= step;
            if !self.robots.iter().any(goes_on) || self.killer().is_some() {
                break;
            }
            let before = self.clone();
            self.advance_robots(
                |robot| goes_on(&robot).then(|| before.next_cell(rules, robot)),
                observer,
            );
            for cell in self.robots.clone().iter().map(|robot| robot.cell()) {
                if self.has_mine(cell) {
                    self.remove_mine(cell);
                }
            }
            destroyed += self.resolve_crashes(rules, |cell| before.has_mine(cell), observer);
        }
        destroyed
    }

    /// Moves each robot that has a target.
    ///
    /// Nothing crashes until all have landed, so none moves twice, and a cell that one
    /// robot leaves is free for the next.
    #[inline(always)]
    fn advance_robots(
        &mut self,
        target: impl Fn(Robot) -> Option<Cell>,
        observer: &mut impl TurnObserver,
    ) {
        observer.step_began();
        for robot in &mut self.robots {
            if let Some(target) = target(*robot) {
                observer.robot_moved(robot.cell(), target);
                *robot = robot.moved_to(target);
            }
        }
        self.robots.sort_unstable();
    }

    /// Removes the robots that landed together, or on a transformer, a wreck or a mine.
    #[inline(always)]
    fn resolve_crashes(
        &mut self,
        rules: &Rules,
        had_mine: impl Fn(Cell) -> bool,
        observer: &mut impl TurnObserver,
    ) -> DestroyedTally {
        let Self { robots, transformers, wrecks, player, .. } = self;
        let landed = robots.as_mut_slice();
        let (mut destroyed, mut survivors, mut next) = (DestroyedTally::default(), 0, 0);
        while let Some(&first) = landed.get(next) {
            let cell = first.cell();
            let is_here = |robot: &&Robot| robot.cell() == cell;
            let is_alone = landed.get(next + 1).filter(is_here).is_none();
            if is_alone & !transformers.contains(cell) & !wrecks.contains(cell) & !had_mine(cell) {
                landed[survivors] = first;
                (survivors, next) = (survivors + 1, next + 1);
                continue;
            }
            let robots = landed[next..].iter().take_while(is_here).count();
            let into = if cell == *player {
                Piece::Player
            } else if transformers.contains(cell) {
                Piece::Transformer
            } else if wrecks.contains(cell) {
                Piece::Wreck
            } else if had_mine(cell) {
                Piece::Mine
            } else {
                Piece::Robot
            };
            let leaves_wreck = rules.wrecks && into == Piece::Robot;
            if leaves_wreck {
                wrecks.insert(cell);
            }
            if into != Piece::Player || rules.score_on_player {
                observer.crashed(Crash { cell, robots, into, leaves_wreck });
                destroyed += DestroyedTally::of(&landed[next..next + robots]);
            }
            // One robot stays on the player's cell, as the killer.
            if into == Piece::Player {
                landed[survivors] = first;
                survivors += 1;
            }
            next += robots;
        }
        robots.truncate(survivors);
        destroyed
    }
}
