//! The search for a hint: first for a certain win, and then, in a game of chance, for a likely one.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::board::Board;
use super::definition::Definition;
use super::rules::Rules;
use super::search::{Found, QUICK_LIMIT, Search};
use crate::error::Result;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// This action begins a shortest win that needs no luck.
    Certain(Action),
    /// No certain win was found, and this action looks best.
    Guess(Action),
    /// The game cannot be won.
    Hopeless,
}

impl Hint {
    pub fn action(&self) -> Option<&Action> {
        match self {
            Self::Certain(action) | Self::Guess(action) => Some(action),
            Self::Hopeless => None,
        }
    }
}

pub struct HintSearch {
    board: Board,
    search: Search,
    is_second_search: bool,
}

impl HintSearch {
    pub fn new(definition: &Definition, board: &Board) -> Self {
        let search = Search::for_certain_win(definition, board, QUICK_LIMIT);
        Self { board: board.clone(), search, is_second_search: false }
    }

    /// Searches until it has a hint, or until `should_pause` is true, and then it returns `None`.
    pub fn run(
        &mut self,
        rules: &mut Rules,
        should_pause: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Hint>> {
        let Some(found) = self.search.run(rules, should_pause)? else { return Ok(None) };
        let hint = match found {
            Found::Win(rounds) if self.is_second_search => rounds.first().cloned().map(Hint::Guess),
            Found::Win(rounds) => rounds.first().cloned().map(Hint::Certain),
            Found::NoWin => None,
            _ if self.search.has_met_chance() && !self.is_second_search => {
                self.search =
                    Search::for_lucky_win(&rules.definition, &self.board, QUICK_LIMIT / 4);
                self.is_second_search = true;
                return self.run(rules, should_pause);
            }
            // If every move lost in the imagined future, the real one may be kinder.
            _ => match self.search.best_guess() {
                Some(action) => Some(Hint::Guess(action)),
                None => rules.legal_moves(&self.board)?.first().cloned().map(Hint::Guess),
            },
        };
        Ok(Some(hint.unwrap_or(Hint::Hopeless)))
    }

    pub fn rounds_in_hand(&self) -> Vec<Action> {
        self.search.rounds_in_hand()
    }
}
