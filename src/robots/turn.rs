//! The rules of a turn: the player acts, and then the robots chase. Every rule set runs this code.
//!
//! # Glossary
//!
//! - An **action** is what the player asks for, and its **intent** is what that means on this
//!   board.
//! - A **refusal** is the reason why an action is not allowed. A refused action changes nothing.
//! - An action is **legal** if it is not refused, and **safe** if the player is also sure to
//!   survive the turn.
//! - **Protection** is the rule that refuses a step that would be fatal.
//! - To **wait** is to stand still until the robots or the player are dead.

use super::action::Action;
use super::board::Board;
use super::chase::{DestroyedTally, TurnObserver};
use super::danger::Chase;
use super::deal;
use super::rules::{Protection, Rules};
use crate::Status;
use crate::grid::{Cell, CellSet};
use crate::random::Random;
use crate::translation::gettext_noop;

/// Everything that a turn can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub board: Board,
    pub status: Status,
    pub level: u32,
    pub score: u64,
    pub safe_teleports: u32,
    /// The credits that have been earned toward the next safe teleport.
    pub credits: u32,
    pub random: Random,
}

pub(super) type Snapshot = crate::snapshot::Snapshot<State, Action>;

/// Why an action is not allowed.
pub(super) type Refusal = &'static str;

/// What an allowed action does on this board.
pub(super) enum Intent {
    GoTo(Cell),
    /// The player goes to one of these cells, chosen at random.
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

    /// Returns the state after `action`.
    pub fn after(
        &self,
        rules: &Rules,
        action: Action,
        observer: &mut impl TurnObserver,
    ) -> Result<Self, Refusal> {
        let intent = self.intent(rules, action)?;
        let mut next = self.clone();
        next.carry_out(rules, action, intent, observer);
        Ok(next)
    }

    /// Plays `action`, for which [`State::intent`] returned `intent`.
    #[inline(always)]
    pub fn carry_out(
        &mut self,
        rules: &Rules,
        action: Action,
        intent: Intent,
        observer: &mut impl TurnObserver,
    ) {
        let destroyed = match intent {
            Intent::GoTo(cell) => self.board.walk(rules, cell, observer),
            Intent::Teleport(cells) => {
                self.safe_teleports -= u32::from(action == Action::SafeTeleport);
                let cell = cells.nth(self.random.below(cells.len())).expect("the rank is in range");
                self.board.walk(rules, cell, observer)
            }
            Intent::Wait => self.wait(rules, observer),
        };
        self.score += destroyed.points;
        self.status = self.board.status();
        observer.turn_ended(&self.board);
        if self.status == Status::Won && rules.levels {
            self.begin_next_level(rules);
        }
    }

    /// Decides whether `action` is allowed, without drawing a random number.
    pub fn intent(&self, rules: &Rules, action: Action) -> Result<Intent, Refusal> {
        if self.status != Status::Playing {
            return Err(gettext_noop("The game is over."));
        }
        let board = &self.board;
        let teleport = |cells: CellSet, refusal| {
            if cells.is_empty() { Err(refusal) } else { Ok(Intent::Teleport(cells)) }
        };
        match action {
            Action::Walk(_) | Action::Stay => {
                board.protected_target(rules, action).map(Intent::GoTo)
            }
            Action::Wait if !rules.wait => Err(gettext_noop("These rules have no waiting.")),
            Action::Wait => Ok(Intent::Wait),
            Action::Teleport if !rules.teleport => {
                Err(gettext_noop("These rules have no teleport."))
            }
            Action::Teleport => teleport(
                board.teleport_targets(rules, &CellSet::new(board.size)),
                gettext_noop("There is no free cell to teleport to."),
            ),
            Action::SafeTeleport if !rules.has_safe_teleport() => {
                Err(gettext_noop("These rules have no safe teleport."))
            }
            Action::SafeTeleport if self.safe_teleports == 0 => {
                Err(gettext_noop("You have no safe teleport left."))
            }
            Action::SafeTeleport => teleport(
                board.teleport_targets(rules, &board.danger(rules)),
                gettext_noop("No cell is safe to teleport to."),
            ),
        }
    }

    /// Returns true if [`State::intent`] would accept `action`.
    pub fn allows(&self, rules: &Rules, action: Action) -> bool {
        // Listing a teleport's targets is slow, so it is skipped on a field so empty that some cell
        // must be free and safe. A robot threatens at most 25 cells.
        let board = &self.board;
        let is_roomy = || {
            let obstacles = board.wrecks.len() + board.transformers.len();
            board.chase_kind(rules) != Chase::General
                && 1 + obstacles + 25 * (board.robots.len() as u32) < board.size.area()
        };
        let is_offered = match action {
            Action::Teleport => rules.teleport,
            Action::SafeTeleport => self.safe_teleports > 0,
            _ => false,
        };
        (is_offered && self.status == Status::Playing && is_roomy())
            || self.intent(rules, action).is_ok()
    }

    /// Returns true if `action` is allowed, and the player is sure to survive this turn.
    pub fn is_safe(&self, rules: &Rules, action: Action) -> bool {
        let board = &self.board;
        match self.intent(rules, action) {
            Ok(Intent::GoTo(cell)) => !board.is_deadly(rules, cell),
            Ok(Intent::Teleport(cells)) => {
                action == Action::SafeTeleport
                    || cells.iter().all(|cell| !board.is_deadly(rules, cell))
            }
            Ok(Intent::Wait) => board.after_safe_wait(rules).is_some(),
            Err(_) => false,
        }
    }

    /// Returns the actions that [`State::allows`], with a bit for each. It looks at the robots only
    /// once for all the steps.
    pub fn legal_set(&self, rules: &Rules) -> u32 {
        let safe = || self.board.safe_steps(rules).fold(0, |set, (step, _)| set | step.bit());
        let open = || set_of(Action::STEPS, |step| self.board.target(rules, step).is_ok());
        let steps = match rules.protection {
            Protection::Off => open(),
            Protection::Safe => Some(safe()).filter(|&set| set != 0).unwrap_or_else(open),
            Protection::SuperSafe => safe(),
        };
        steps | set_of(Action::OTHERS, |action| self.allows(rules, action))
    }

    /// Returns the actions for which [`State::is_safe`] is true, with a bit for each.
    pub fn safe_set(&self, rules: &Rules) -> u32 {
        let others = set_of(Action::OTHERS, |action| self.is_safe(rules, action));
        self.board.safe_steps(rules).fold(others, |set, (step, _)| set | step.bit())
    }

    fn wait(&mut self, rules: &Rules, observer: &mut impl TurnObserver) -> DestroyedTally {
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

#[inline(always)]
fn set_of(actions: &[Action], is_member: impl Fn(Action) -> bool) -> u32 {
    actions.iter().filter(|&&action| is_member(action)).fold(0, |set, action| set | action.bit())
}

impl Board {
    /// Returns the cell that a walk or a stay leads to, or a refusal if something is in the way.
    #[inline(always)]
    pub(super) fn target(&self, rules: &Rules, action: Action) -> Result<Cell, Refusal> {
        let Action::Walk(direction) = action else {
            // A player who is boxed in by wrecks or walls must still be able to go on.
            let has_obstacles = !self.wrecks.is_empty() || self.fixtures.is_some();
            let allowed = rules.stay || (has_obstacles && self.is_boxed_in(rules));
            return allowed
                .then_some(self.player)
                .ok_or(gettext_noop("These rules have no standing still: you must move."));
        };
        let target = self.player.step(direction);
        let beyond = target.step(direction);
        if !self.size.contains(target) {
            Err(gettext_noop("The fence is in the way."))
        } else if !self.is_open(target) {
            Err(gettext_noop("A wall is in the way."))
        } else if !self.wrecks.contains(target) {
            Ok(target)
        } else if !rules.push {
            Err(gettext_noop("A wreck is in the way."))
        } else if !self.is_open(beyond)
            || self.wrecks.contains(beyond)
            || self.trap(beyond).is_some()
        {
            Err(gettext_noop("That wreck will not budge: something is behind it."))
        } else {
            Ok(target)
        }
    }

    fn is_boxed_in(&self, rules: &Rules) -> bool {
        Action::WALKS.iter().all(|&walk| self.target(rules, walk).is_err())
    }

    /// Returns the same as [`Board::target`], but refuses a fatal step if the rules protect the
    /// player.
    fn protected_target(&self, rules: &Rules, action: Action) -> Result<Cell, Refusal> {
        let target = self.target(rules, action)?;
        let protects = match rules.protection {
            Protection::Off => false,
            Protection::Safe => self.safe_steps(rules).next().is_some(),
            Protection::SuperSafe => true,
        };
        if protects && self.is_deadly(rules, target) {
            return Err(if action == Action::Stay {
                gettext_noop("Staying here would kill you.")
            } else {
                gettext_noop("That step would kill you.")
            });
        }
        Ok(target)
    }

    /// Returns the cells that a teleport can end on, leaving out those in `avoid`.
    fn teleport_targets(&self, rules: &Rules, avoid: &CellSet) -> CellSet {
        let player = Some(self.player).filter(|_| !rules.teleport_in_place);
        let others = self.robots().chain(player).chain(self.walls()).chain(self.mines());
        CellSet::outside(
            self.size,
            &[&CellSet::of(self.size, others), &self.wrecks, &self.transformers, avoid],
        )
    }
}
