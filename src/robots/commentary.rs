//! What every front end tells the player, and offers next.

use super::action::Action;
use super::budget::Budget;
use super::challenge::CAMPAIGN;
use super::game::Game;
use super::piece::Piece;
use super::rules::Rules;
use crate::Status;
use crate::error::Result;

impl Rules {
    /// What the player must do, in a sentence.
    pub fn goal(&self) -> &'static str {
        match (self.transformers > 0, self.wrecks) {
            (true, _) => "Lure the robots into each other, and into transformers.",
            (false, true) => "Lure the robots into each other, and into their wrecks.",
            (false, false) => "Lure the robots into each other.",
        }
    }
}

impl Game {
    /// How to play: a sprite's name, and a sentence to show beside it.
    pub fn legend() -> impl Iterator<Item = (&'static str, &'static str)> {
        use Piece::*;
        let lesson = |piece: &Piece| (piece.name(), piece.kind().lesson);
        let par = "Par is the shortest win. Match it on a board where you never had help for three stars.";
        let first = [Player, Robot, Transformer, Wreck, FastRobot].iter().map(lesson);
        first.chain([("star", par)])
    }

    /// The numbers to keep in view, each with its label. Par may be unknown.
    pub fn figures(&self) -> Vec<(&'static str, Option<u64>)> {
        let mut figures = if self.rules.levels {
            vec![("Level", Some(self.level().into())), ("Score", Some(self.score()))]
        } else {
            vec![("Moves", Some(self.moves().into())), ("Par", self.par().map(u64::from))]
        };
        figures.push(("Robots", Some(self.board().robots.len() as u64)));
        if self.rules.has_safe_teleport() {
            figures.push(("Safe teleports", Some(self.safe_teleports().into())));
        }
        figures
    }

    /// The hint, and a sentence that gives it or says why there is none.
    pub fn advice(&self, budget: &mut Budget) -> Result<(Option<Action>, String)> {
        let hint = self.hint(budget)?;
        let sentence = match hint {
            Some(Action::Walk(direction)) => format!("Try going {}.", direction.in_words()),
            Some(Action::Stay) => "Try staying where you are.".into(),
            Some(Action::Wait) => "Wait: the robots will do the rest.".into(),
            Some(Action::Teleport) => "Now is the time to teleport.".into(),
            Some(Action::SafeTeleport) => "Now is the time for a safe teleport.".into(),
            None if self.status() != Status::Playing => "The game is over.".into(),
            None => match self.turning_point() {
                Some(moves) => format!("No win is left. It slipped away at move {}.", moves + 1),
                None => "This board cannot be won.".into(),
            },
        };
        Ok((hint, sentence))
    }

    /// A sentence on a finished game, or nothing while it goes on.
    pub fn verdict(&self) -> String {
        match (self.status(), self.par()) {
            (Status::Playing, _) => String::new(),
            _ if self.rules.levels => {
                format!("You scored {} and reached level {}.", self.score(), self.level())
            }
            (Status::Lost, _) => self.turning_point().map_or_else(String::new, |moves| {
                format!("The win slipped away at move {}.", moves + 1)
            }),
            _ if self.stage() == Some(CAMPAIGN.len()) => {
                "That was the last stage of the campaign!".into()
            }
            (_, None) => String::new(),
            (_, Some(par)) if self.moves() > par => format!("It can be done in {par}."),
            _ if self.helped => "Par! With help on this board, that is two stars.".into(),
            _ => "Par: a perfect game!".into(),
        }
    }

    /// The game to offer after this one: the stage or puzzle that is due, or a deal from `seed`.
    pub fn next_game(&self, seed: u32, budget: &mut Budget) -> Result<Self> {
        if let Some(puzzle) = self.as_puzzle() {
            let due = if self.status() == Status::Won { puzzle.next() } else { Some(puzzle) };
            return due
                .map_or_else(|| Self::deal(Rules::default(), seed, budget), |it| Ok(it.game()));
        } else if self.puzzle_day().is_some() {
            return Self::deal(Rules::default(), seed, budget);
        }
        let due = self.stage().map(|stage| stage + usize::from(self.status() == Status::Won));
        match due {
            Some(stage) if stage <= CAMPAIGN.len() => Self::campaign(stage as i64),
            Some(_) => Self::deal(Rules::default(), seed, budget),
            // A home-made board can have counts that no deal allows.
            None if self.rules.check_counts().is_err() => {
                Self::deal(Rules::default(), seed, budget)
            }
            None => Self::deal(self.rules, seed, budget),
        }
    }
}
