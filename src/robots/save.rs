//! The saved form of a game. docs/formats.md describes it.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::board::Board;
use super::game::Game;
use super::rules::Rules;
use super::solve::Budget;
use super::turn::State;
use crate::error::Result;
use crate::grid::{Cell, CellSet};
use crate::random::Random;
use crate::save::{self, damaged};

const GAME: &str = "robots";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedGame {
    rules: Rules,
    seed: u32,
    dealt: bool,
    helped: bool,
    start: SavedState,
    moves: Vec<String>,
    now: SavedState,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedState {
    status: String,
    score: u64,
    player: Cell,
    robots: Vec<Cell>,
    transformers: Vec<Cell>,
    random: Random,
}

impl Game {
    pub fn save(&self) -> String {
        let saved = SavedGame {
            rules: self.rules,
            seed: self.seed,
            dealt: self.dealt,
            helped: self.helped,
            start: SavedState::of(self.start()),
            moves: self.history().iter().map(|action| action.name().into()).collect(),
            now: SavedState::of(&self.now.state),
        };
        save::write(GAME, VERSION, saved)
    }

    /// Opens a save by playing its moves again, which restores undo and proves it whole.
    ///
    /// # Errors
    /// When the text is no save, is damaged, or comes from a newer version.
    pub fn load(text: &str) -> Result<Self> {
        Self::load_within(text, &mut Budget::new(u64::MAX))
    }

    /// [`Game::load`], for a host that may want to interrupt it.
    pub fn load_within(text: &str, budget: &mut Budget) -> Result<Self> {
        let saved: SavedGame = save::read(text, GAME, VERSION)?;
        saved.rules.check().map_err(damaged)?;
        let start = saved.start.as_start(&saved.rules)?;
        let mut game = Self::starting_at(start, saved.rules, saved.seed, saved.dealt);
        game.helped = saved.helped;
        for (number, name) in (1..).zip(&saved.moves) {
            budget.spend_on(game.board())?;
            Action::named(name)
                .and_then(|action| game.play(action))
                .map_err(|error| damaged(format!("move {number} cannot be played. {error}")))?;
        }
        if SavedState::of(&game.now.state) != saved.now {
            return Err(damaged("its moves do not lead to its board"));
        }
        Ok(game)
    }
}

impl PartialEq for Game {
    /// Games are equal when their saves are.
    fn eq(&self, other: &Self) -> bool {
        self.now.state == other.now.state && self.save() == other.save()
    }
}

impl SavedState {
    fn of(state: &State) -> Self {
        Self {
            status: state.status.name().into(),
            score: state.score,
            player: state.board.player,
            robots: state.board.robots().collect(),
            transformers: state.board.transformers().collect(),
            random: state.random.clone(),
        }
    }

    fn as_start(&self, rules: &Rules) -> Result<State> {
        let size = rules.size();
        let mut taken = CellSet::new(size);
        for &cell in [&[self.player][..], &self.robots, &self.transformers].into_iter().flatten() {
            if !size.contains(cell) || taken.contains(cell) {
                let Cell { x, y } = cell;
                return Err(damaged(format!(
                    "the piece at ({x}, {y}) is outside the fence or on another"
                )));
            }
            taken.insert(cell);
        }
        let board = Board {
            size,
            player: self.player,
            robots: CellSet::of(size, self.robots.iter().copied()).iter().collect(),
            transformers: CellSet::of(size, self.transformers.iter().copied()),
        };
        let state = State::new(board, self.random.clone());
        if state.board.robots.is_empty() || Self::of(&state) != *self {
            return Err(damaged("its first board is not the start of a game"));
        }
        Ok(state)
    }
}
