//! How the pieces move and crash, once the player's action is settled.

use std::ops::AddAssign;

use super::board::{Board, Piece, Robot};
use super::rules::Rules;
use crate::Status;
use crate::grid::{Cell, CellSet};

const POINTS_PER_CREDIT: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub cell: Cell,
    /// How many robots were destroyed.
    pub robots: usize,
    pub into: Piece,
    pub leaves_wreck: bool,
}

/// Hears what happens during a turn. `()` hears nothing, and costs nothing.
pub(super) trait TurnObserver {
    fn player_moved(&mut self, _to: Cell) {}
    fn wreck_pushed(&mut self, _to: Cell, _crushed: bool) {}
    /// Some robots are about to take one step.
    fn step_began(&mut self) {}
    fn robot_moved(&mut self, _from: Cell, _to: Cell) {}
    fn crashed(&mut self, _crash: Crash) {}
    /// The board as the turn left it, before any new level is dealt.
    fn turn_ended(&mut self, _board: &Board) {}
}

impl TurnObserver for () {}

/// What the destroyed robots add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Destroyed {
    pub robots: u32,
    /// One for a slow robot and two for a fast one.
    pub credits: u32,
    pub points: u64,
}

impl Destroyed {
    fn of(robots: &[Robot]) -> Self {
        let credits = robots.iter().map(|robot| robot.speed() as u32).sum();
        Self {
            robots: robots.len() as u32,
            credits,
            points: POINTS_PER_CREDIT * u64::from(credits),
        }
    }
}

impl AddAssign for Destroyed {
    fn add_assign(&mut self, other: Self) {
        self.robots += other.robots;
        self.credits += other.credits;
        self.points += other.points;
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

    /// Puts the player on `target`, pushing any wreck there, and lets the robots answer.
    #[inline(always)]
    pub(super) fn walk(
        &mut self,
        rules: &Rules,
        target: Cell,
        observer: &mut impl TurnObserver,
    ) -> Destroyed {
        observer.player_moved(target);
        let mut destroyed = Destroyed::default();
        if self.wrecks.contains(target) {
            destroyed += self.push_wreck(target, observer);
        }
        self.player = target;
        if self.status() == Status::Playing {
            destroyed += self.chase(rules, observer);
        }
        destroyed
    }

    #[inline]
    pub(super) fn after_walk(&self, rules: &Rules, target: Cell) -> Self {
        let mut next = self.clone();
        next.walk(rules, target, &mut ());
        next
    }

    /// Lets the robots come until they or the player are dead.
    pub(super) fn wait(&mut self, rules: &Rules, observer: &mut impl TurnObserver) -> Destroyed {
        let mut destroyed = Destroyed::default();
        while self.status() == Status::Playing {
            destroyed += self.chase(rules, observer);
        }
        destroyed
    }

    pub(super) fn wins_by_waiting(&self, rules: &Rules) -> bool {
        if self.is_deadly(rules, self.player) {
            return false;
        }
        let mut trial = self.clone();
        trial.wait(rules, &mut ());
        trial.killer().is_none()
    }

    /// The cells with no wreck where the player would die, if this turn's move ended there.
    pub(super) fn danger(&self, rules: &Rules) -> CellSet {
        let within = |radius: fn(&Robot) -> i16| {
            let cells =
                self.robots.iter().flat_map(|robot| self.size.around(robot.cell(), radius(robot)));
            CellSet::of(self.size, cells.filter(|&cell| !self.wrecks.contains(cell)))
        };
        let (next_door, in_reach) = (within(|_| 1), within(|robot| robot.speed()));
        let deadly =
            |&cell: &Cell| next_door.contains(cell) || self.near(cell).is_deadly(rules, cell);
        CellSet::of(self.size, in_reach.iter().filter(deadly).chain(self.transformers()))
    }

    /// The board with only the robots that can decide a player's fate on `cell` this turn.
    fn near(&self, cell: Cell) -> Self {
        let first = self.robots.partition_point(|robot| robot.cell().y < cell.y - 2);
        let rows = self.robots[first..].iter().take_while(|robot| robot.cell().y <= cell.y + 2);
        let robots = rows.copied().filter(|robot| robot.cell().distance(cell) <= 2).collect();
        Self {
            robots,
            transformers: self.transformers.clone(),
            wrecks: self.wrecks.clone(),
            ..*self
        }
    }

    /// Shifts the wreck on `cell` away from the player. A robot under it dies, for double points.
    fn push_wreck(&mut self, cell: Cell, observer: &mut impl TurnObserver) -> Destroyed {
        let beyond = Cell::new(2 * cell.x - self.player.x, 2 * cell.y - self.player.y);
        self.wrecks.remove(cell);
        self.wrecks.insert(beyond);
        let crushed = self.robot_index(beyond).map(|index| self.robots.remove(index));
        observer.wreck_pushed(beyond, crushed.is_some());
        let destroyed = Destroyed::of(crushed.as_slice());
        Destroyed { points: 2 * destroyed.points, ..destroyed }
    }

    /// The robots' part of a turn: all take a step, and then the fast ones take another.
    #[inline(always)]
    fn chase(&mut self, rules: &Rules, observer: &mut impl TurnObserver) -> Destroyed {
        self.advance_robots(|_| true, observer);
        let mut destroyed = self.resolve_crashes(rules, observer);
        if self.has_fast_robots() && self.killer().is_none() {
            self.advance_robots(Robot::is_fast, observer);
            destroyed += self.resolve_crashes(rules, observer);
        }
        destroyed
    }

    /// Moves the chosen robots one cell toward the player.
    ///
    /// Nothing crashes until all have landed, so none moves twice, and a cell that one
    /// robot leaves is free for the next.
    #[inline(always)]
    fn advance_robots(&mut self, steps: impl Fn(Robot) -> bool, observer: &mut impl TurnObserver) {
        observer.step_began();
        let player = self.player;
        for robot in self.robots.iter_mut().filter(|robot| steps(**robot)) {
            let target = robot.cell().toward(player);
            observer.robot_moved(robot.cell(), target);
            *robot = Robot::new(target, robot.is_fast());
        }
        self.robots.sort_unstable();
    }

    /// Removes the robots that landed together, on a transformer or on a wreck.
    #[inline(always)]
    fn resolve_crashes(&mut self, rules: &Rules, observer: &mut impl TurnObserver) -> Destroyed {
        let Self { robots, transformers, wrecks, player, .. } = self;
        let landed = robots.as_mut_slice();
        let (mut destroyed, mut survivors, mut next) = (Destroyed::default(), 0, 0);
        while let Some(&first) = landed.get(next) {
            let cell = first.cell();
            let is_here = |robot: &&Robot| robot.cell() == cell;
            let is_alone = landed.get(next + 1).filter(is_here).is_none();
            if is_alone & !transformers.contains(cell) & !wrecks.contains(cell) {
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
            } else {
                Piece::Robot
            };
            let leaves_wreck = rules.wrecks && into == Piece::Robot;
            if leaves_wreck {
                wrecks.insert(cell);
            }
            if into != Piece::Player || rules.score_on_player {
                observer.crashed(Crash { cell, robots, into, leaves_wreck });
                destroyed += Destroyed::of(&landed[next..next + robots]);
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
