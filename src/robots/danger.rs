//! Finding the cells on which the player would die this turn.

use super::action::Action;
use super::board::Board;
use super::robot::{Robot, kind_bits};
use super::rules::Rules;
use super::steps::Steps;
use crate::grid::{Cell, CellSet};

/// Says which faster code can move a board's robots. Each gives the same result as
/// [`Steps::choose`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Chase {
    /// The board has only plain robots, which step straight at the player.
    Plain,
    /// The board has plain and fast robots, which all step straight at the player.
    Fast,
    /// The board needs the general rule. Robots may get stuck, so a position can repeat.
    General,
}

impl Board {
    #[inline(always)]
    pub(super) fn chase_kind(&self, rules: &Rules) -> Chase {
        match kind_bits(&self.robots) {
            _ if self.fixtures.is_some() || rules.robot_steps.is_some() => Chase::General,
            0 => Chase::Plain,
            1 => Chase::Fast,
            _ => Chase::General,
        }
    }

    /// Returns each walk or stay that the player would survive, with the cell that it leads to.
    pub(super) fn safe_steps(&self, rules: &Rules) -> impl Iterator<Item = (Action, Cell)> {
        let (threatened, is_plain) = (self.threatened(), self.chase_kind(rules) == Chase::Plain);
        Action::STEPS.iter().filter_map(move |&action| {
            let target = self.target(rules, action).ok()?;
            let (dx, dy) = (target.x - self.player.x, target.y - self.player.y);
            let is_deadly = if !is_plain || self.wrecks.contains(target) {
                self.is_deadly(rules, target)
            } else {
                threatened >> (3 * dy + dx + 4) & 1 == 1 || self.transformers.contains(target)
            };
            (!is_deadly).then_some((action, target))
        })
    }

    /// Returns which of the nine cells round the player are on or next to a robot, with a bit for
    /// each in reading order. Searches need this so often that it pays to find all nine in one
    /// pass.
    fn threatened(&self) -> u16 {
        let Cell { x, y } = self.player;
        self.robots().fold(0, |bits, robot| bits | threatened_by_robot(robot.x - x, robot.y - y))
    }

    /// Returns true if a player who moved to `cell` would die in that turn.
    pub(super) fn is_deadly(&self, rules: &Rules, cell: Cell) -> bool {
        if self.chase_kind(rules) == Chase::General {
            return self.is_deadly_in_general(rules, cell);
        }
        let reaches = |robot: &Robot| robot.cell().distance(cell) <= robot.plain_or_fast_speed();
        if !self.robots.iter().fold(false, |found, robot| found | reaches(robot)) {
            return self.transformers.contains(cell);
        }
        // Only a pushed wreck can stop an adjacent robot, but a fast one further off may crash on
        // the way. In those cases the turn is simulated.
        let next_door = || self.robots().any(|robot| robot.distance(cell) <= 1);
        (!self.wrecks.contains(cell) && next_door())
            || self.after_walk(rules, cell).killer().is_some()
    }

    #[inline(never)]
    fn is_deadly_in_general(&self, rules: &Rules, cell: Cell) -> bool {
        let usual = rules.steps();
        let strikes =
            |robot: &Robot| robot.cell() == cell || robot.steps(usual).has_step(robot.cell(), cell);
        if !self.wrecks.contains(cell) {
            if self.trap(cell).is_some() || self.robots.iter().any(strikes) {
                return true;
            }
            if self.robots.iter().all(|robot| robot.gait().speed == 1) {
                return false;
            }
        }
        self.after_walk(rules, cell).killer().is_some()
    }

    /// Returns the cells where the player would die if this turn's move ended there, leaving out
    /// wrecks and walls.
    pub(super) fn danger(&self, rules: &Rules) -> CellSet {
        let (size, usual) = (self.size, rules.steps());
        let is_free = |&cell: &Cell| self.is_open(cell) && !self.wrecks.contains(cell);
        let struck = self.robots.iter().flat_map(|robot| robot.steps(usual).targets(robot.cell()));
        let traps = self.transformers().chain(self.mines());
        let mut danger =
            CellSet::of(size, struck.filter(is_free).chain(self.robots()).chain(traps));

        let fast = || self.robots.iter().filter(|robot| robot.gait().speed > 1);
        let Some(speed) = fast().map(|robot| robot.gait().speed).max() else { return danger };
        let reaches = self.robots.iter().map(|robot| robot.steps(usual)).map(Steps::reach);
        let radius = speed * reaches.max().unwrap_or(0);
        let in_reach = fast().flat_map(|robot| size.around(robot.cell(), radius));
        for cell in CellSet::of(size, in_reach).iter().filter(is_free) {
            if !danger.contains(cell) && self.with_robots_near(cell, radius).is_deadly(rules, cell)
            {
                danger.insert(cell);
            }
        }
        danger
    }

    /// Returns a copy of the board with only the robots within `radius` of `cell`.
    fn with_robots_near(&self, cell: Cell, radius: i16) -> Self {
        let first = self.robots.partition_point(|robot| robot.cell().y < cell.y - radius);
        let rows =
            self.robots[first..].iter().take_while(|robot| robot.cell().y <= cell.y + radius);
        self.with_robots(
            rows.copied().filter(|robot| robot.cell().distance(cell) <= radius).collect(),
        )
    }
}

/// Returns which of the nine cells round the player are on or next to a robot at this offset from
/// the player.
#[inline(always)]
pub(super) fn threatened_by_robot(dx: i16, dy: i16) -> u16 {
    static COLUMNS: [u16; 7] = [0, 0o111, 0o333, 0o777, 0o666, 0o444, 0];
    static ROWS: [u16; 7] = [0, 0o007, 0o077, 0o777, 0o770, 0o700, 0];
    let place = |offset: i16| (offset.clamp(-3, 3) + 3) as usize;
    COLUMNS[place(dx)] & ROWS[place(dy)]
}
