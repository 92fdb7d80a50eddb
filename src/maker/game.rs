//! One game of a level: its board, and the turns that led there. It is plain data, with no code.

use std::sync::Arc;

use super::action::Action;
use super::board::Board;
use super::definition::Definition;
use super::turn::{Step, Turn};
use crate::Status;
use crate::error::{Error, Result};
use crate::random::{self, Random};
use crate::robots::MAX_MOVES;
use crate::translation::{tr, trf};
use crate::{scores, text};

pub(super) type Snapshot = crate::snapshot::Snapshot<Turn, Action>;

#[derive(Clone, Debug)]
pub struct GridGame {
    /// The name of its definition.
    pub name: Arc<str>,
    pub level: u32,
    /// The id that its level had when the game began.
    pub level_id: u32,
    pub seed: u32,
    pub helped: bool,
    /// True until the author's `setup` has been run.
    pub awaits_setup: bool,
    /// The first actions, if they can no longer be undone.
    pub(super) earlier: Arc<[Action]>,
    pub(super) now: Arc<Snapshot>,
}

pub(super) fn first_snapshot(turn: Turn) -> Arc<Snapshot> {
    Arc::new(Snapshot { state: turn, moves: 0, previous: None })
}

impl GridGame {
    pub fn new(definition: &Definition, level: i64, seed: u32) -> Result<Self> {
        let start = definition.level(level)?;
        let mut board = start.board.clone();
        board.random = Random::new(seed);
        Ok(Self {
            name: definition.name.as_str().into(),
            level: level as u32,
            level_id: start.id,
            seed,
            helped: false,
            awaits_setup: definition.has_setup,
            earlier: Arc::new([]),
            now: first_snapshot(Turn::on(board)),
        })
    }

    /// Starts the game from the board that `setup` has made.
    pub fn set_up(&mut self, turn: Turn) {
        self.now = first_snapshot(turn);
        self.awaits_setup = false;
    }

    /// Adds a turn that has been played on this game's board.
    pub fn push(&mut self, action: Action, turn: Turn) -> Result<()> {
        if self.moves() >= MAX_MOVES {
            let refusal = trf!("A game has at most {most} turns.", most = MAX_MOVES);
            return Err(Error::IllegalMove(refusal.into()));
        }
        let (moves, previous) = (self.now.moves + 1, Some((self.now.clone(), action)));
        self.now = Arc::new(Snapshot { state: turn, moves, previous });
        Ok(())
    }

    /// Takes back the last turn, and returns its action.
    pub fn undo(&mut self) -> Result<Action> {
        let Some((before, action)) = self.now.previous.clone() else {
            return Err(Error::IllegalMove(tr("There is no move to undo.").into()));
        };
        self.now = before;
        Ok(action)
    }

    pub fn board(&self) -> &Board {
        &self.now.state.board
    }

    pub fn last_turn(&self) -> &Turn {
        &self.now.state
    }

    /// Returns the board before the last turn, unless that turn cannot be undone.
    pub fn board_before(&self) -> Option<&Board> {
        self.now.previous.as_ref().map(|(before, _)| &before.state.board)
    }

    pub fn status(&self) -> Status {
        self.board().status
    }

    /// Counts the turns, the clock's included.
    pub fn moves(&self) -> u32 {
        self.earlier.len() as u32 + self.now.moves
    }

    /// Returns this snapshot and those before it, the latest first.
    pub(super) fn past(&self) -> impl Iterator<Item = &Snapshot> {
        std::iter::successors(Some(&*self.now), |it| it.previous.as_ref().map(|it| &*it.0))
    }

    pub fn history(&self) -> Vec<Action> {
        let mut latest_first: Vec<_> =
            self.past().filter_map(|it| it.previous.as_ref()).map(|it| it.1.clone()).collect();
        latest_first.extend(self.earlier.iter().rev().cloned());
        latest_first.reverse();
        latest_first
    }

    /// Returns how many robots were destroyed in the unbroken run of turns with crashes just before
    /// the last turn.
    pub fn chain_before(&self) -> u32 {
        let destroyed = |it: &Snapshot| it.state.steps.iter().map(Step::destroyed).sum::<u32>();
        self.past().skip(1).map(destroyed).take_while(|&robots| robots > 0).sum()
    }

    /// Returns the earliest board that undo can reach.
    pub fn first_board(&self) -> &Board {
        &self.past().last().unwrap_or(&self.now).state.board
    }

    /// Returns the board that par is measured from. A game in real time has no par, and neither has
    /// one whose start can no longer be reached.
    pub fn board_for_par(&self, definition: &Definition) -> Option<&Board> {
        (definition.every.is_none() && self.earlier.is_empty()).then(|| self.first_board())
    }

    /// True if any turn so far has drawn a random number.
    pub fn has_drawn(&self) -> bool {
        self.first_board().drew_before(self.board())
    }

    /// Rates the game. Where there is no par to measure by, only help costs a star.
    pub fn stars(&self, par: Option<u32>) -> u8 {
        if self.status() != Status::Won {
            return 0;
        }
        scores::stars_for_win(self.moves(), par.unwrap_or(self.moves()), self.helped)
    }

    /// Returns a copy for a bot. Its future is unrelated to this game's, and it cannot be undone.
    pub fn blind_copy(&self) -> Self {
        let words = [self.board().fingerprint(), self.moves()].map(u32::to_le_bytes);
        let seed = random::hash(words.concat());
        let board = self.board().with_imagined_future(seed);
        let now = first_snapshot(Turn { board, ..self.last_turn().clone() });
        Self { seed, earlier: self.history().into(), now, ..self.clone() }
    }

    /// Takes the number that its level now has, since the author may have moved the levels about.
    pub fn renumber(&mut self, definition: &Definition) {
        if let Some(index) = definition.levels.iter().position(|level| level.id == self.level_id) {
            self.level = index as u32 + 1;
        }
    }

    /// Checks that this game can go on under a definition, which may have been edited since.
    pub fn check_against(&self, definition: &Definition) -> Result<()> {
        if *self.name != definition.name {
            return Err(Error::Invalid(trf!(
                "This is a save of {saved}, not of {name}.",
                saved = text::quoted(&self.name),
                name = text::quoted(&definition.name)
            )));
        }
        let mut letters = self.past().flat_map(|snapshot| snapshot.state.board.letters());
        match letters.find(|&letter| definition.look(letter).is_none()) {
            Some(letter) => Err(Error::Invalid(trf!(
                "This save cannot go on, since the game no longer has the piece '{letter}'.",
                letter
            ))),
            None => Ok(()),
        }
    }
}

impl PartialEq for GridGame {
    fn eq(&self, other: &Self) -> bool {
        let facts = |it: &Self| (it.name.clone(), it.level, it.level_id, it.seed, it.helped);
        facts(self) == facts(other)
            && (Arc::ptr_eq(&self.now, &other.now)
                || (self.board() == other.board() && self.history() == other.history()))
    }
}
