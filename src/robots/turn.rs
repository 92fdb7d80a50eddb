//! The rules of a turn: the player acts, then the robots chase. Every rule set runs this.

use super::action::Action;
use super::board::Board;
use super::chase::{Destroyed, TurnObserver};
use super::deal;
use super::rules::{Protection, Rules};
use crate::Status;
use crate::grid::{Cell, CellSet};
use crate::random::Random;

/// Everything that a turn can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub board: Board,
    pub status: Status,
    pub level: u32,
    pub score: u64,
    pub safe_teleports: u32,
    /// Earned toward the next safe teleport.
    pub credits: u32,
    pub random: Random,
}

/// Why an action is not allowed.
pub(super) type Refusal = &'static str;

/// What an action that the rules allow comes to.
pub(super) enum Intent {
    GoTo(Cell),
    /// Go to one of these cells, at random.
    Teleport(CellSet),
    Wait,
}

impl State {
    pub fn new(board: Board, rules: &Rules, random: Random) -> Self {
        let (status, safe_teleports) = (Status::Playing, 0);
        let mut state =
            Self { board, status, level: 1, score: 0, safe_teleports, credits: 0, random };
        state.grant_safe_teleports(rules, rules.safe_teleports + rules.safe_teleports_per_level);
        state
    }

    /// The state after `action`.
    pub fn after(
        &self,
        rules: &Rules,
        action: Action,
        observer: &mut impl TurnObserver,
    ) -> Result<Self, Refusal> {
        let intent = self.intent(rules, action)?;
        let mut next = self.clone();
        let destroyed = match intent {
            Intent::GoTo(cell) => next.board.walk(rules, cell, observer),
            Intent::Teleport(cells) => {
                next.safe_teleports -= u32::from(action == Action::SafeTeleport);
                let cell = cells.nth(next.random.below(cells.len())).expect("the rank is in range");
                next.board.walk(rules, cell, observer)
            }
            Intent::Wait => next.wait(rules, observer),
        };
        next.score += destroyed.points;
        next.status = next.board.status();
        observer.turn_ended(&next.board);
        if next.status == Status::Won && rules.levels {
            next.begin_next_level(rules);
        }
        Ok(next)
    }

    /// Decides whether `action` is allowed, without drawing a random number.
    pub fn intent(&self, rules: &Rules, action: Action) -> Result<Intent, Refusal> {
        if self.status != Status::Playing {
            return Err("The game is over.");
        }
        let board = &self.board;
        let teleport = |cells: CellSet, refusal| {
            if cells.is_empty() { Err(refusal) } else { Ok(Intent::Teleport(cells)) }
        };
        match action {
            Action::Walk(_) | Action::Stay => {
                board.protected_target(rules, action).map(Intent::GoTo)
            }
            Action::Wait if !rules.wait => Err("These rules have no waiting."),
            Action::Wait => Ok(Intent::Wait),
            Action::Teleport if !rules.teleport => Err("These rules have no teleport."),
            Action::Teleport => teleport(
                board.landings(rules, &CellSet::new(board.size)),
                "There is no free cell to teleport to.",
            ),
            Action::SafeTeleport if !rules.has_safe_teleport() => {
                Err("These rules have no safe teleport.")
            }
            Action::SafeTeleport if self.safe_teleports == 0 => {
                Err("You have no safe teleport left.")
            }
            Action::SafeTeleport => teleport(
                board.landings(rules, &board.danger(rules)),
                "No cell is safe to teleport to.",
            ),
        }
    }

    /// Whether [`State::intent`] accepts `action`.
    pub fn allows(&self, rules: &Rules, action: Action) -> bool {
        // Listing a teleport's landings is slow. On a field this empty, some are free and safe:
        // a robot threatens at most 25 cells.
        let board = &self.board;
        let is_roomy = || {
            let obstacles = board.wrecks.len() + board.transformers.len();
            1 + obstacles + 25 * (board.robots.len() as u32) < board.size.area()
        };
        let is_offered = match action {
            Action::Teleport => rules.teleport,
            Action::SafeTeleport => self.safe_teleports > 0,
            _ => false,
        };
        (is_offered && self.status == Status::Playing && is_roomy())
            || self.intent(rules, action).is_ok()
    }

    /// Whether `action` is allowed, and sure to survive this turn.
    pub fn is_safe(&self, rules: &Rules, action: Action) -> bool {
        let board = &self.board;
        match self.intent(rules, action) {
            Ok(Intent::GoTo(cell)) => !board.is_deadly(rules, cell),
            Ok(Intent::Teleport(cells)) => {
                action == Action::SafeTeleport
                    || cells.iter().all(|cell| !board.is_deadly(rules, cell))
            }
            Ok(Intent::Wait) => board.wins_by_waiting(rules),
            Err(_) => false,
        }
    }

    fn wait(&mut self, rules: &Rules, observer: &mut impl TurnObserver) -> Destroyed {
        let mut destroyed = self.board.wait(rules, observer);
        if self.board.killer().is_none() {
            destroyed.points += u64::from(rules.wait_bonus) * u64::from(destroyed.robots);
        }
        if let Some(bought) =
            (self.credits + destroyed.credits).checked_div(rules.safe_teleport_price)
        {
            self.credits = (self.credits + destroyed.credits) % rules.safe_teleport_price;
            self.grant_safe_teleports(rules, bought);
        }
        destroyed
    }

    fn begin_next_level(&mut self, rules: &Rules) {
        let too_many =
            u64::from(self.level + 1) * u64::from(rules.robots) > rules.restart_above.into();
        self.level = if too_many && rules.restart_above > 0 { 1 } else { self.level + 1 };
        self.board = deal::later_board(rules, self.level, &mut self.random);
        self.status = Status::Playing;
        self.grant_safe_teleports(rules, rules.safe_teleports_per_level);
    }

    fn grant_safe_teleports(&mut self, rules: &Rules, count: u32) {
        self.safe_teleports = (self.safe_teleports + count).min(rules.max_safe_teleports);
    }
}

impl Board {
    /// Where a step or a stay leads, unless something is in the way.
    #[inline(always)]
    pub(super) fn target(&self, rules: &Rules, action: Action) -> Result<Cell, Refusal> {
        let Action::Walk(direction) = action else {
            // A player who is boxed in by wrecks must still be able to go on.
            let allowed = rules.stay || (!self.wrecks.is_empty() && self.is_boxed_in(rules));
            return allowed
                .then_some(self.player)
                .ok_or("These rules have no standing still: you must move.");
        };
        let target = self.player.step(direction);
        let beyond = target.step(direction);
        if !self.size.contains(target) {
            Err("The fence is in the way.")
        } else if !self.wrecks.contains(target) {
            Ok(target)
        } else if !rules.push {
            Err("A wreck is in the way.")
        } else if !self.size.contains(beyond) || self.is_obstacle(beyond) {
            Err("That wreck will not budge: something is behind it.")
        } else {
            Ok(target)
        }
    }

    fn is_boxed_in(&self, rules: &Rules) -> bool {
        Action::WALKS.iter().all(|&walk| self.target(rules, walk).is_err())
    }

    /// [`Board::target`], unless move protection saves the player from it.
    fn protected_target(&self, rules: &Rules, action: Action) -> Result<Cell, Refusal> {
        let target = self.target(rules, action)?;
        let protects = match rules.protection {
            Protection::Off => false,
            Protection::Safe => self.safe_steps(rules).next().is_some(),
            Protection::SuperSafe => true,
        };
        if protects && self.is_deadly(rules, target) {
            return Err(if action == Action::Stay {
                "Staying here would kill you."
            } else {
                "That step would kill you."
            });
        }
        Ok(target)
    }

    /// The steps, and the stay, that the player survives, with where each leads.
    pub(super) fn safe_steps(&self, rules: &Rules) -> impl Iterator<Item = (Action, Cell)> {
        let (threatened, any_fast) = (self.threatened(), self.has_fast_robots());
        Action::STEPS.iter().filter_map(move |&action| {
            let target = self.target(rules, action).ok()?;
            let (dx, dy) = (target.x - self.player.x, target.y - self.player.y);
            let is_deadly = if any_fast || self.wrecks.contains(target) {
                self.is_deadly(rules, target)
            } else {
                threatened >> (3 * dy + dx + 4) & 1 == 1 || self.transformers.contains(target)
            };
            (!is_deadly).then_some((action, target))
        })
    }

    /// Which of the nine cells round the player have a robot next door: a bit each, in reading
    /// order. Searches ask this so often that one pass for all nine pays.
    fn threatened(&self) -> u16 {
        // By a robot's offset from the player, -3 to 3: the columns or the rows that it touches.
        const COLUMNS: [u16; 7] = [0, 0o111, 0o333, 0o777, 0o666, 0o444, 0];
        const ROWS: [u16; 7] = [0, 0o007, 0o077, 0o777, 0o770, 0o700, 0];
        let place = |offset: i16| (offset.clamp(-3, 3) + 3) as usize;
        self.robots().fold(0, |bits, robot| {
            bits | COLUMNS[place(robot.x - self.player.x)] & ROWS[place(robot.y - self.player.y)]
        })
    }

    /// Whether a player who moved to `cell` would die in that turn.
    pub(super) fn is_deadly(&self, rules: &Rules, cell: Cell) -> bool {
        let in_reach = self.robots.iter().fold(false, |found, robot| found | robot.reaches(cell));
        if !in_reach {
            return self.transformers.contains(cell);
        }
        // A robot next door can be stopped only by a pushed wreck; a fast one further off
        // may crash on the way. In doubt, play it out.
        let next_door = || self.robots().any(|robot| robot.distance(cell) <= 1);
        (!self.wrecks.contains(cell) && next_door())
            || self.after_walk(rules, cell).killer().is_some()
    }

    /// The cells that a teleport can end on, but for those to `avoid`.
    fn landings(&self, rules: &Rules, avoid: &CellSet) -> CellSet {
        let player = Some(self.player).filter(|_| !rules.teleport_in_place);
        let figures = CellSet::of(self.size, self.robots().chain(player));
        CellSet::outside(self.size, &[&figures, &self.wrecks, &self.transformers, avoid])
    }
}
