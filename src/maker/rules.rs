//! A definition together with its function, which is all that it takes to play a turn.

use std::sync::Arc;

use super::action::Action;
use super::board::Board;
use super::definition::Definition;
use super::turn::{Turn, TurnInProgress};
use crate::Status;
use crate::error::{Error, Result, invalid};
use crate::translation::{gettext_noop, tr};

/// The refusal of a turn that gives no reason of its own.
pub const NOTHING_CHANGES: &str = gettext_noop("That changes nothing.");
/// Where a turn draws on chance, this many futures are tried to judge it.
const FUTURES_TRIED: u32 = 24;
const ACTIONS_PROBED: usize = 10;

/// The author's code. It is given no action when it is to set a level up.
pub type Function<'a> = dyn FnMut(TurnInProgress, Option<&Action>) -> Result<TurnInProgress> + 'a;

pub struct Rules<'a> {
    pub definition: Arc<Definition>,
    pub level: u32,
    pub function: &'a mut Function<'a>,
}

impl Rules<'_> {
    fn call(&mut self, board: &Board, action: Option<&Action>, is_animated: bool) -> Result<Turn> {
        let turn =
            TurnInProgress::new(self.definition.clone(), self.level, board.clone(), is_animated);
        Ok((self.function)(turn, action)?.finish(board))
    }

    pub fn set_up(&mut self, board: &Board) -> Result<Turn> {
        let turn = self.call(board, None, false)?;
        if turn.board.status != Status::Playing {
            return Err(invalid!("setup cannot end the game. Only a turn can win or lose."));
        }
        Ok(turn)
    }

    /// Plays one turn.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] if the game is over or the turn changes nothing, and any error of the
    /// function's.
    pub fn play(&mut self, board: &Board, action: &Action) -> Result<Turn> {
        if board.status != Status::Playing {
            return Err(Error::IllegalMove(tr("The game is over.").into()));
        }
        let turn = self.call(board, Some(action), true)?;
        if !is_refused(board, action, &turn.board) {
            return Ok(turn);
        }
        let refusal = if !turn.message.is_empty() {
            turn.message
        } else if board.drew_before(&turn.board) {
            tr(
                "That changes nothing, so it would draw the same random numbers again. To let such a turn pass, change a counter.",
            )
        } else {
            tr(NOTHING_CHANGES)
        };
        Err(Error::IllegalMove(refusal.into()))
    }

    /// Plays a turn that nobody will watch, and also says whether it drew on chance.
    fn try_turn(&mut self, board: &Board, action: &Action) -> Result<Trial> {
        let after = self.call(board, Some(action), false)?.board;
        let has_drawn = board.drew_before(&after);
        Ok(Trial { after: Some(after).filter(|it| !is_refused(board, action, it)), has_drawn })
    }

    /// Plays a round: the action, and then the clock's tick if the game has one.
    pub(super) fn try_round(&mut self, board: &Board, action: &Action) -> Result<Trial> {
        let first = self.try_turn(board, action)?;
        let Some(after) = first.after.as_ref().filter(|it| self.is_tick_due(action, it)) else {
            return Ok(first);
        };
        let tick = self.try_turn(after, &Action::Tick)?;
        let has_drawn = first.has_drawn || tick.has_drawn;
        Ok(Trial { after: tick.after.or(first.after), has_drawn })
    }

    /// Returns the turns that `rounds` really play from `board`, with each tick that is accepted,
    /// and the status that they lead to.
    pub fn turns_of(
        &mut self,
        board: &Board,
        rounds: Vec<Action>,
    ) -> Result<(Vec<Action>, Status)> {
        let (mut board, mut turns) = (board.clone(), Vec::new());
        for action in rounds {
            board = self.try_turn(&board, &action)?.after.unwrap_or(board);
            let is_tick_due = self.is_tick_due(&action, &board);
            turns.push(action);
            if is_tick_due && let Some(after) = self.try_turn(&board, &Action::Tick)?.after {
                board = after;
                turns.push(Action::Tick);
            }
        }
        Ok((turns, board.status))
    }

    fn is_tick_due(&self, action: &Action, after: &Board) -> bool {
        self.definition.every.is_some()
            && *action != Action::Tick
            && after.status == Status::Playing
    }

    /// Returns what the first few actions would do. A search must leave that as it was.
    pub fn probe(&mut self, board: &Board) -> Result<Vec<Option<(u32, Status)>>> {
        let board = board.with_imagined_future(0);
        let actions = self.definition.actions_on(&board).into_iter().take(ACTIONS_PROBED);
        let summary = |after: Board| (after.fingerprint(), after.status);
        actions.map(|action| Ok(self.try_turn(&board, &action)?.after.map(summary))).collect()
    }

    /// Returns the actions that would not be refused.
    pub fn legal_moves(&mut self, board: &Board) -> Result<Vec<Action>> {
        self.moves_where(board, |rules, action| {
            rules.in_any_future(board, action, Self::try_turn, |after| after.is_some())
        })
    }

    /// Returns the legal actions that do not lose the game in this round.
    pub fn safe_moves(&mut self, board: &Board) -> Result<Vec<Action>> {
        let is_lost = |after: Option<Board>| after.is_some_and(|it| it.status == Status::Lost);
        self.moves_where(board, |rules, action| {
            Ok(rules.in_any_future(board, action, Self::try_turn, |after| after.is_some())?
                && !rules.in_any_future(board, action, Self::try_round, is_lost)?)
        })
    }

    fn moves_where(
        &mut self,
        board: &Board,
        is_wanted: impl Fn(&mut Self, &Action) -> Result<bool>,
    ) -> Result<Vec<Action>> {
        let mut wanted = Vec::new();
        for action in self.definition.actions_on(board) {
            if board.status == Status::Playing && is_wanted(self, &action)? {
                wanted.push(action);
            }
        }
        Ok(wanted)
    }

    /// True if what comes of an action passes `test` in any of some imagined futures. The real
    /// future is never among them, so the answer tells nothing of it.
    fn in_any_future(
        &mut self,
        board: &Board,
        action: &Action,
        attempt: fn(&mut Self, &Board, &Action) -> Result<Trial>,
        test: fn(Option<Board>) -> bool,
    ) -> Result<bool> {
        for variant in 0..FUTURES_TRIED {
            let trial = attempt(self, &board.with_imagined_future(variant), action)?;
            if test(trial.after) {
                return Ok(true);
            } else if !trial.has_drawn {
                break;
            }
        }
        Ok(false)
    }
}

/// What came of trying an action.
pub(super) struct Trial {
    /// The board afterwards, or `None` if the action was refused.
    pub after: Option<Board>,
    pub has_drawn: bool,
}

/// A tick that only draws a number still counts, or a rare event would wait for that draw for ever.
fn is_refused(before: &Board, action: &Action, after: &Board) -> bool {
    before.looks_like(after) && !(*action == Action::Tick && before.drew_before(after))
}
