//! A game in progress: its rules, where it stands, and how it got there.

use std::sync::{Arc, OnceLock};

use super::action::Action;
use super::board::Board;
use super::rules::Rules;
use super::solve::Budget;
use super::turn::State;
use super::turn_report::Turn;
use super::{deal, notation};
use crate::error::{Error, Result, within};
use crate::random::Random;
use crate::{Status, save, text};

/// The longest game. It bounds the size of a save and the time to open one.
pub const MAX_MOVES: u32 = 100_000;

/// Copies share their past, so copying takes the same time however long the game is.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) seed: u32,
    /// Whether the seed made the first board. If not, a text did.
    pub(super) dealt: bool,
    pub(super) now: Arc<Moment>,
    /// The length of the shortest win, once it has been asked for.
    pub(super) par: OnceLock<Option<u32>>,
    /// Whether the player had help. Front ends set this; the engine never does.
    pub helped: bool,
}

/// A state, and the chain of those before it.
pub(super) struct Moment {
    pub state: State,
    pub moves: u32,
    pub previous: Option<(Arc<Moment>, Action)>,
}

impl Game {
    /// Deals a new game.
    ///
    /// # Errors
    /// When the pieces do not fit, or no winnable board turns up.
    pub fn deal(rules: Rules, seed: u32, budget: &mut Budget) -> Result<Self> {
        let mut random = Random::new(seed);
        let board = deal::first_board(&rules, &mut random, budget)?;
        Ok(Self::starting_at(State::new(board, random), rules, seed, true))
    }

    /// Starts from a board drawn as text, which sets the size.
    pub fn from_text(text: &str, rules: Rules, seed: u32) -> Result<Self> {
        let board = notation::parse(text)?;
        let rules = rules.fitted_to(&board);
        Ok(Self::starting_at(State::new(board, Random::new(seed)), rules, seed, false))
    }

    /// Opens a file's contents: a save, or else a board to play under `rules`.
    pub fn from_bytes(bytes: &[u8], rules: Rules, seed: u32) -> Result<Self> {
        let text = text::decode(bytes)?;
        if save::looks_like_save(&text) {
            Self::load(&text)
        } else {
            Self::from_text(&text, rules, seed)
        }
    }

    pub(super) fn starting_at(state: State, rules: Rules, seed: u32, dealt: bool) -> Self {
        let now = Arc::new(Moment { state, moves: 0, previous: None });
        Self { rules, seed, dealt, now, par: OnceLock::new(), helped: false }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn board(&self) -> &Board {
        &self.now.state.board
    }

    pub fn status(&self) -> Status {
        self.now.state.status
    }

    pub fn score(&self) -> u64 {
        self.now.state.score
    }

    /// How many actions have been played.
    pub fn moves(&self) -> u32 {
        self.now.moves
    }

    /// The turns so far, from the first.
    pub fn turns(&self) -> Vec<Turn> {
        let links = self.past().filter_map(|moment| moment.previous.clone());
        let mut turns: Vec<_> = links.map(|(before, action)| Turn { before, action }).collect();
        turns.reverse();
        turns
    }

    pub fn history(&self) -> Vec<Action> {
        self.turns().iter().map(|turn| turn.action).collect()
    }

    /// Plays one turn.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] when the rules refuse the action. Nothing changes then.
    pub fn play(&mut self, action: Action) -> Result<Turn> {
        if self.moves() == MAX_MOVES {
            return Err(Error::IllegalMove(
                format!("A game holds at most {MAX_MOVES} moves.").into(),
            ));
        }
        let state =
            self.now.state.after(action, &mut ()).map_err(|why| Error::IllegalMove(why.into()))?;
        let previous = Some((self.now.clone(), action));
        let next = Arc::new(Moment { state, moves: self.moves() + 1, previous });
        Ok(Turn { before: std::mem::replace(&mut self.now, next), action })
    }

    /// Takes back the last action, and returns it.
    pub fn undo(&mut self) -> Result<Action> {
        let previous = self.now.previous.clone();
        let (before, action) =
            previous.ok_or(Error::IllegalMove("There is no move to undo.".into()))?;
        self.now = before;
        Ok(action)
    }

    /// Goes back to the point where `moves` actions had been played.
    pub fn rewind(&mut self, moves: i64) -> Result<()> {
        for _ in within("moves", moves, 0..=self.moves())?..self.moves() {
            self.undo()?;
        }
        Ok(())
    }

    /// The actions that the rules would not refuse.
    pub fn legal_moves(&self) -> Vec<Action> {
        Action::ALL
            .into_iter()
            .filter(|&action| self.now.state.after(action, &mut ()).is_ok())
            .collect()
    }

    /// The legal actions that are sure to survive this turn.
    pub fn safe_moves(&self) -> Vec<Action> {
        let survives = |&action: &Action| {
            self.now.state.after(action, &mut ()).is_ok_and(|next| next.status != Status::Lost)
        };
        Action::ALL.into_iter().filter(survives).collect()
    }

    /// This moment and all before it, newest first.
    pub(super) fn past(&self) -> impl Iterator<Item = &Moment> {
        std::iter::successors(Some(&*self.now), |moment| {
            moment.previous.as_ref().map(|link| &*link.0)
        })
    }

    pub(super) fn start(&self) -> &State {
        &self.past().last().unwrap_or(&self.now).state
    }
}

impl Drop for Moment {
    /// Unlinks the chain in a loop, since dropping a long one recursively overflows the stack.
    fn drop(&mut self) {
        let mut link = self.previous.take();
        while let Some(mut moment) = link.and_then(|(moment, _)| Arc::into_inner(moment)) {
            link = moment.previous.take();
        }
    }
}

impl std::fmt::Debug for Moment {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "after {} moves:\n{}", self.moves, self.state.board)
    }
}
