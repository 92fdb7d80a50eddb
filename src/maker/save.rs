//! A grid game's save. It holds boards and no code, so it opens without the game's file.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::action::Action;
use super::board::Board;
use super::game::{GridGame, first_snapshot};
use super::record::Changes;
use super::turn::{Step, Turn, tidy_message};
use crate::error::{Result, invalid};
use crate::robots::{MAX_MOVES, caption};
use crate::save;

pub const GAME_NAME: &str = "grid";
const VERSION: u32 = 1;
/// A save has the latest turns that fit in this. Of the earlier ones it has only the actions.
const MAX_BYTES_OF_TURNS: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Save {
    name: String,
    level: u32,
    level_id: u32,
    seed: u32,
    helped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    awaits_setup: bool,
    /// The actions that led to `board`.
    earlier: Vec<Action>,
    board: Board,
    message: String,
    /// Each is a [`SavedTurn`].
    turns: Vec<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct SavedTurn {
    action: Action,
    changes: Changes,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    message: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps: Vec<Step>,
}

impl GridGame {
    pub fn save(&self) -> String {
        let (mut turns, mut bytes, mut first) = (Vec::new(), 0, &*self.now);
        while let Some((before, action)) = &first.previous
            && bytes < MAX_BYTES_OF_TURNS
        {
            let Turn { board, message, steps } = &first.state;
            let turn = SavedTurn {
                action: action.clone(),
                changes: Changes::between(&before.state.board, board),
                message: message.clone(),
                steps: steps.clone(),
            };
            let json = to_raw_value(&turn).expect("a turn is plain data");
            bytes += json.get().len();
            turns.push(json);
            first = before;
        }
        turns.reverse();
        let mut earlier = self.history();
        earlier.truncate(earlier.len() - turns.len());
        let save = Save {
            name: self.name.to_string(),
            level: self.level,
            level_id: self.level_id,
            seed: self.seed,
            helped: self.helped,
            awaits_setup: self.awaits_setup,
            earlier,
            board: first.state.board.clone(),
            message: first.state.message.clone(),
            turns,
        };
        save::write(GAME_NAME, VERSION, save)
    }

    pub fn load(text: &str) -> Result<Self> {
        Self::from_save(save::read(text, GAME_NAME, VERSION)?).map_err(save::damaged)
    }

    fn from_save(save: Save) -> Result<Self> {
        if save.earlier.len() > MAX_MOVES as usize {
            return Err(invalid!("it has too many turns"));
        }
        let first = Turn { message: tidy_message(&save.message), ..Turn::on(save.board) };
        let mut game = Self {
            name: caption::tidy("name", &save.name, caption::MAX_TITLE)?.unwrap_or_default().into(),
            level: save.level,
            level_id: save.level_id,
            seed: save.seed,
            helped: save.helped,
            awaits_setup: save.awaits_setup,
            earlier: save.earlier.into(),
            now: first_snapshot(first),
        };
        for json in save.turns {
            let SavedTurn { action, changes, message, steps } =
                serde_json::from_str(json.get()).map_err(|cause| invalid!("{cause}"))?;
            let board = changes.applied_to(game.board().clone())?;
            check_steps(&steps, &board)?;
            game.push(action, Turn { board, message: tidy_message(&message), steps })?;
        }
        Ok(game)
    }
}

fn check_steps(steps: &[Step], board: &Board) -> Result<()> {
    let moves = steps.iter().flat_map(|step| &step.moves).flat_map(|(_, from, to)| [from, to]);
    let mut cells = moves.chain(steps.iter().flat_map(|step| &step.crashes));
    if cells.all(|&cell| board.size().contains(cell)) {
        return Ok(());
    }
    Err(invalid!("a piece moves outside the board"))
}
