//! The goal, figures, advice and verdict that every front end shows, and the game that it offers
//! next.

use super::action::Action;
use super::budget::Budget;
use super::game::Game;
use super::pack::Pack;
use super::piece::Piece;
use super::rules::Rules;
use crate::Status;
use crate::error::Result;
use crate::translation::{gettext_noop, tr, trf, trn};

impl Rules {
    /// Says what the player must do, in one sentence.
    pub fn goal(&self) -> &'static str {
        match (self.transformers > 0, self.wrecks) {
            (true, _) => gettext_noop("Lure the robots into each other, and into transformers."),
            (false, true) => {
                gettext_noop("Lure the robots into each other, and into their wrecks.")
            }
            (false, false) => gettext_noop("Lure the robots into each other."),
        }
    }
}

impl Game {
    pub(crate) const PAR_LESSON: &str = gettext_noop(
        "Par is the fewest moves that can win. Match it with no help for three stars.",
    );

    /// Returns the lines of the help screen, each a sprite's name and a sentence to show beside it.
    pub fn legend() -> impl Iterator<Item = (&'static str, &'static str)> {
        use Piece::*;
        let lesson = |piece: &Piece| (piece.name(), piece.kind().lesson);
        let first = [Player, Robot, Transformer, Wreck, FastRobot].iter().map(lesson);
        first.chain([("star", Self::PAR_LESSON)])
    }

    /// Returns the numbers to keep on screen, each with its label. Par is `None` if it is unknown.
    pub fn figures(&self) -> Vec<(&'static str, Option<u64>)> {
        let mut figures = if self.rules.levels {
            vec![
                (gettext_noop("Level"), Some(self.level().into())),
                (gettext_noop("Score"), Some(self.score())),
            ]
        } else {
            vec![
                (gettext_noop("Moves"), Some(self.moves().into())),
                (gettext_noop("Par"), self.par().map(u64::from)),
            ]
        };
        figures.push((gettext_noop("Robots"), Some(self.board().robots.len() as u64)));
        if self.rules.has_safe_teleport() {
            figures.push((gettext_noop("Safe teleports"), Some(self.safe_teleports().into())));
        }
        figures
    }

    /// Returns the hint, and a sentence that gives it or says why there is none.
    pub fn advice(&self, budget: &mut Budget) -> Result<(Option<Action>, String)> {
        let hint = self.hint(budget)?;
        let sentence = match hint {
            Some(Action::Walk(direction)) => {
                trf!("Try going {direction}.", direction = tr(direction.in_words()))
            }
            Some(Action::Stay) => tr("Try staying where you are."),
            Some(Action::Wait) => tr("Wait: the robots will do the rest."),
            Some(Action::Teleport) => tr("Now is the time to teleport."),
            Some(Action::SafeTeleport) => tr("Now is the time for a safe teleport."),
            None if self.status() != Status::Playing => tr("The game is over."),
            None => match self.turning_point() {
                Some(moves) => {
                    trf!("No win is left. It slipped away at move {number}.", number = moves + 1)
                }
                None => tr("This board cannot be won."),
            },
        };
        // An author's hint speaks of the first board.
        match self.author_hint().filter(|_| self.moves() == 0) {
            Some(author_hint) => Ok((hint, format!("{author_hint} {sentence}"))),
            None => Ok((hint, sentence)),
        }
    }

    /// Says how the game ended. The text is empty while the game goes on.
    pub fn verdict(&self) -> String {
        match (self.status(), self.par()) {
            (Status::Playing, _) => String::new(),
            _ if self.rules.levels => {
                trf!(
                    "You scored {score} and reached level {level}.",
                    score = self.score(),
                    level = self.level()
                )
            }
            (Status::Lost, _) => self.turning_point().map_or_else(String::new, |moves| {
                trf!("The win slipped away at move {number}.", number = moves + 1)
            }),
            _ if self.stage() == Some(Pack::classic().boards.len()) => {
                tr("That was the last stage of the campaign!")
            }
            (_, None) => String::new(),
            (_, Some(par)) if self.moves() > par => {
                trn!("It can be done in {n}.", "It can be done in {n}.", par)
            }
            _ if self.helped => tr("Par! With help on this board, that is two stars."),
            _ => tr("Par: a perfect game!"),
        }
    }

    /// Returns the game to offer after this one: the stage or puzzle that comes next, or else a new
    /// deal from `seed`.
    pub fn next_game(&self, seed: u32, budget: &mut Budget) -> Result<Self> {
        if let Some(index) = Pack::puzzles().index_of(self) {
            return match Pack::puzzles()
                .boards
                .get(index + usize::from(self.status() == Status::Won))
            {
                Some(due) => Ok(due.game_without_caption()),
                None => Self::deal(Rules::default(), seed, budget),
            };
        } else if self.puzzle_day().is_some() {
            return Self::deal(Rules::default(), seed, budget);
        }
        let due = self.stage().map(|stage| stage + usize::from(self.status() == Status::Won));
        match due {
            Some(stage) if stage <= Pack::classic().boards.len() => Self::campaign(stage as i64),
            Some(_) => Self::deal(Rules::default(), seed, budget),
            // A home-made board can have counts that no deal allows.
            None if self.rules.check_counts().is_err() => {
                Self::deal(Rules::default(), seed, budget)
            }
            None => Self::deal(self.rules, seed, budget),
        }
    }
}
