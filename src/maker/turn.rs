//! One turn, as the author's function plays it. These methods are those of Python's `board`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{Board, EMPTY};
use super::definition::{Definition, Look};
use crate::Status;
use crate::error::{Error, Result, invalid};
use crate::grid::Cell;

const MAX_MESSAGE: usize = 300;
/// A turn that moves more pieces than this, or has more steps, is animated only in part.
const MAX_ANIMATED_MOVES: usize = 5000;
const MAX_ANIMATED_STEPS: usize = 20;

/// Some pieces slide together, and then some robots crash.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Each piece's letter, and the cells where it started and ended.
    pub moves: Vec<(char, Cell, Cell)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crashes: Vec<Cell>,
}

impl Step {
    /// Returns how many robots crashed.
    pub fn destroyed(&self) -> u32 {
        self.moves.iter().filter(|(_, _, to)| self.crashes.contains(to)).count() as u32
    }
}

/// A turn that has been played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The board as the turn left it.
    pub board: Board,
    pub message: String,
    pub steps: Vec<Step>,
}

impl Turn {
    /// Makes a turn in which nothing has happened to `board`.
    pub fn on(board: Board) -> Self {
        Self { board, message: String::new(), steps: Vec::new() }
    }
}

/// What the function is given to change.
#[derive(Clone)]
pub struct TurnInProgress {
    definition: Arc<Definition>,
    level: u32,
    turn: Turn,
    /// A search plays turns that nobody will watch, and saves time by noting no steps.
    is_animated: bool,
    is_refused: bool,
}

impl TurnInProgress {
    pub fn new(definition: Arc<Definition>, level: u32, board: Board, is_animated: bool) -> Self {
        Self { definition, level, turn: Turn::on(board), is_animated, is_refused: false }
    }

    /// Gives up the turn's changes, because the function has raised `IllegalMove`.
    pub fn refuse(&mut self, reason: &str) {
        (self.is_refused, self.turn.message) = (true, tidy_message(reason));
    }

    /// `before` is the board that the turn began on.
    pub(super) fn finish(mut self, before: &Board) -> Turn {
        if self.is_refused {
            // A search must still learn that the turn drew on chance.
            let mut board = before.clone();
            board.random = self.turn.board.random;
            return Turn { message: self.turn.message, ..Turn::on(board) };
        }
        self.turn.steps.retain(|step| *step != Step::default());
        self.turn
    }

    pub fn board(&self) -> &Board {
        &self.turn.board
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        &mut self.turn.board
    }

    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// Returns the cells that hold any of `letters`, in reading order.
    pub fn find(&self, letters: &str) -> Result<Vec<Cell>> {
        self.check_letters(letters)?;
        let (board, mut cells) = (self.board(), Vec::new());
        for letter in letters.chars() {
            if letter == EMPTY {
                cells.extend(board.size().cells().filter(|&cell| board.has(cell, EMPTY)));
            } else {
                cells.extend(board.cells_of(letter));
            }
        }
        if letters.len() > 1 {
            cells.sort_unstable();
            cells.dedup();
        }
        Ok(cells)
    }

    pub fn has(&self, cell: Cell, letters: &str) -> Result<bool> {
        self.check_letters(letters)?;
        Ok(letters.chars().any(|letter| self.board().has(cell, letter)))
    }

    /// Returns the letters on a cell, from the bottom one to the top one.
    pub fn at(&self, cell: Cell) -> String {
        self.definition.letters_at(self.board(), cell).collect()
    }

    pub fn add(&mut self, letter: &str, cell: Cell) -> Result<()> {
        let letter = self.one_piece(letter)?;
        self.check_inside(cell)?;
        let board = &mut self.turn.board;
        board.add(letter, cell);
        board.check_limits().inspect_err(|_| board.remove(letter, cell))
    }

    pub fn remove(&mut self, letter: &str, cell: Cell) -> Result<()> {
        let letter = self.piece_on(letter, cell)?;
        self.turn.board.remove(letter, cell);
        Ok(())
    }

    pub fn move_piece(&mut self, letter: &str, start: Cell, end: Cell) -> Result<()> {
        let letter = self.piece_on(letter, start)?;
        self.check_inside(end)?;
        if start != end {
            self.turn.board.add(letter, end);
            self.turn.board.remove(letter, start);
            self.note_move(letter, start, end);
        }
        Ok(())
    }

    pub fn set_counter(&mut self, name: &str, value: i64) -> Result<()> {
        self.turn.board.counters.set(name, value)
    }

    /// Ends the game, unless this turn has ended it already.
    pub fn end(&mut self, status: Status, message: &str) {
        if self.turn.board.status == Status::Playing {
            self.turn.board.status = status;
            self.say(message);
        }
    }

    /// Adds to this turn's message.
    pub fn say(&mut self, message: &str) {
        self.turn.message = tidy_message(&format!("{} {message}", self.turn.message));
    }

    /// Draws a number from 0 up to, but not including, `end`.
    pub fn draw_below(&mut self, end: u32) -> u32 {
        self.turn.board.random.below(end)
    }

    /// Draws a number from 0 up to, but not including, 1.
    pub fn draw_fraction(&mut self) -> f64 {
        const HALF: u32 = 1 << 26;
        let (high, low) = (self.draw_below(HALF), self.draw_below(HALF));
        (f64::from(high) + f64::from(low) / f64::from(HALF)) / f64::from(HALF)
    }

    /// Begins another step of the animation.
    pub(super) fn note_step(&mut self, step: Step) {
        if self.is_animated && self.turn.steps.len() < MAX_ANIMATED_STEPS {
            self.turn.steps.push(step);
        }
    }

    fn note_move(&mut self, letter: char, start: Cell, end: Cell) {
        if self.turn.steps.is_empty() {
            self.note_step(Step::default());
        }
        let Some(Step { moves, .. }) = self.turn.steps.last_mut() else { return };
        // A piece that is moved again in the same step slides all the way at once.
        match moves.iter().position(|&(moved, _, to)| (moved, to) == (letter, start)) {
            Some(index) => moves[index].2 = end,
            None if moves.len() < MAX_ANIMATED_MOVES => moves.push((letter, start, end)),
            None => {}
        }
    }

    fn check_letters(&self, letters: &str) -> Result<()> {
        if letters.is_empty() {
            return Err(invalid!(
                "The letter is '', which is no piece. That is what board.at gives for an empty cell."
            ));
        }
        let unknown = |letter: &char| *letter != EMPTY && self.definition.look(*letter).is_none();
        letters.chars().find(unknown).map_or(Ok(()), |letter| {
            let is_a_picture = |look: &&Look| look.picture.name == letters;
            match self.definition.looks.iter().find(is_a_picture) {
                Some(look) => Err(named_by_picture(letters, look.letter)),
                None => self.definition.check_letter(letter),
            }
        })
    }

    fn one_piece(&self, letters: &str) -> Result<char> {
        self.check_letters(letters)?;
        match letters.parse() {
            Ok(EMPTY) => {
                Err(invalid!("'.' is no piece. A cell is empty once its pieces are gone."))
            }
            Ok(letter) => Ok(letter),
            Err(_) => Err(invalid!("Give one letter here, not {}.", crate::text::quoted(letters))),
        }
    }

    fn piece_on(&self, letter: &str, cell: Cell) -> Result<char> {
        let letter = self.one_piece(letter)?;
        self.check_inside(cell)?;
        if self.board().has(cell, letter) {
            return Ok(letter);
        }
        let there = match self.at(cell) {
            letters if letters.is_empty() => "is empty".into(),
            letters => format!("holds '{letters}'"),
        };
        Err(invalid!("There is no {letter:?} on ({}, {}), which {there}.", cell.x, cell.y))
    }

    fn check_inside(&self, cell: Cell) -> Result<()> {
        let size = self.board().size();
        if size.contains(cell) {
            return Ok(());
        }
        Err(invalid!(
            "({}, {}) is outside the board, which runs from (0, 0) to ({}, {}). To test for that, \
             use board.has(cell, '#').",
            cell.x,
            cell.y,
            size.width - 1,
            size.height - 1
        ))
    }
}

fn named_by_picture(name: &str, letter: char) -> Error {
    invalid!("'{name}' is a picture. Name the piece by its letter, {letter:?}.")
}

/// Puts a message on one line that a terminal can show, and cuts it to the limit.
pub(super) fn tidy_message(message: &str) -> String {
    let words = message.split(|it: char| it == ' ' || it.is_control()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join(" ").chars().take(MAX_MESSAGE).collect()
}
