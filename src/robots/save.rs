//! The saved form of a game. docs/formats.md describes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::board::Board;
use super::budget::Budget;
use super::caption::Caption;
use super::counts::{ExtraCounts, extra_named};
use super::game::{Game, MAX_MOVES};
use super::piece::Piece;
use super::rules::Rules;
use super::turn::State;
use crate::error::Result;
use crate::grid::{Cell, CellSet, Size};
use crate::random::Random;
use crate::save::{self, damaged};

const GAME: &str = "robots";
/// Format 2 added the extra pieces and `robot_steps`. A game with neither is written as format 1,
/// which every release opens.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct SavedGame {
    rules: Rules,
    seed: u32,
    dealt: bool,
    helped: bool,
    /// Earlier releases ignore this field, so it needs no new format.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    caption: Option<Caption>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
    start: SavedState,
    moves: Vec<String>,
    now: SavedState,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedState {
    status: String,
    level: u32,
    score: u64,
    safe_teleports: u32,
    credits: u32,
    player: Cell,
    robots: Vec<Cell>,
    fast_robots: Vec<Cell>,
    transformers: Vec<Cell>,
    wrecks: Vec<Cell>,
    /// By their plurals. The robots among them are in `robots` too.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    extra: BTreeMap<String, Vec<Cell>>,
    random: Random,
}

impl Game {
    pub fn save(&self) -> String {
        let mut earlier: Vec<_> =
            self.history().iter().map(|action| action.name().into()).collect();
        let moves = earlier.split_off(self.earlier.len());
        let saved = SavedGame {
            rules: self.rules,
            seed: self.seed,
            dealt: self.dealt,
            helped: self.helped,
            caption: self.caption.as_deref().cloned(),
            start: SavedState::of(self.start()),
            earlier,
            moves,
            now: SavedState::of(&self.now.state),
        };
        let Rules { robot_steps, extra, .. } = self.rules;
        let is_classic =
            robot_steps.is_none() && extra == ExtraCounts::NONE && saved.start.extra.is_empty();
        save::write(GAME, if is_classic { 1 } else { VERSION }, saved)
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
        let game = Self::load_from_midway(text, budget)?;
        // Only a blind copy starts in the middle of a game.
        let start = game.start();
        let fresh = State::new(start.board.clone(), &game.rules, start.random.clone());
        if game.earlier.is_empty() && *start != fresh {
            return Err(damaged("its first board is not the start of a game"));
        }
        Ok(game)
    }

    /// For a pickle of a turn or a batch, whose games may have no past.
    pub(crate) fn load_from_midway(text: &str, budget: &mut Budget) -> Result<Self> {
        let saved: SavedGame = save::read(text, GAME, VERSION)?;
        saved.rules.check().map_err(damaged)?;
        let start = saved.start.as_start(&saved.rules)?;
        let caption = saved.caption.unwrap_or_default().checked().map_err(damaged)?;
        let mut game =
            Self::starting_at(start, saved.rules, saved.seed, saved.dealt).with_caption(caption);
        game.helped = saved.helped;
        if saved.earlier.len() > MAX_MOVES as usize {
            return Err(damaged("it has more moves than a game can hold"));
        }
        let earlier = saved.earlier.iter().map(|name| Action::named(name).map_err(damaged));
        game.earlier = earlier.collect::<Result<_>>()?;
        game.replay(saved.moves.iter().map(String::as_str), budget, damaged)?;
        if SavedState::of(&game.now.state) != saved.now {
            return Err(damaged("its moves do not lead to its board"));
        }
        Ok(game)
    }
}

impl PartialEq for Game {
    /// Games are equal when their saves are.
    fn eq(&self, other: &Self) -> bool {
        // A copy that has not moved since it was made needs no closer look.
        if Arc::ptr_eq(&self.now, &other.now) {
            return self.helped == other.helped;
        }
        self.now.state == other.now.state && self.save() == other.save()
    }
}

impl SavedState {
    fn of(state: &State) -> Self {
        let list =
            |&piece: &Piece| (piece.kind().plural.into(), state.board.cells_of(piece).collect());
        Self {
            status: state.status.name().into(),
            level: state.level,
            score: state.score,
            safe_teleports: state.safe_teleports,
            credits: state.credits,
            player: state.board.player,
            robots: state.board.robots().collect(),
            fast_robots: state.board.fast_robots().collect(),
            transformers: state.board.transformers().collect(),
            wrecks: state.board.wrecks().collect(),
            extra: Piece::EXTRA
                .iter()
                .map(list)
                .filter(|(_, cells): &(_, Vec<_>)| !cells.is_empty())
                .collect(),
            random: state.random.clone(),
        }
    }

    fn as_start(&self, rules: &Rules) -> Result<State> {
        let board = self.board(rules.size())?;
        let Self { level, score, safe_teleports, credits, .. } = *self;
        let (status, random) = (board.status(), self.random.clone());
        let state = State { board, status, level, score, safe_teleports, credits, random };
        let in_range = (1..=MAX_MOVES).contains(&level)
            && score < 1 << 50
            && safe_teleports <= rules.max_safe_teleports
            && credits <= rules.safe_teleport_price;
        if !in_range || Self::of(&state) != *self {
            return Err(damaged("its first board does not add up"));
        }
        Ok(state)
    }

    fn board(&self, size: Size) -> Result<Board> {
        let misplaced = |Cell { x, y }| {
            damaged(format!("the piece at ({x}, {y}) is outside the fence or on another"))
        };
        let mut lists = vec![
            (&self.robots, Piece::Robot),
            (&self.transformers, Piece::Transformer),
            (&self.wrecks, Piece::Wreck),
        ];
        let mut kinds = vec![(&self.fast_robots, Piece::FastRobot)];
        for (name, cells) in &self.extra {
            let piece =
                extra_named(name).ok_or_else(|| damaged(format!("unknown field `{name}`")))?;
            if piece.is_robot() { &mut kinds } else { &mut lists }.push((cells, piece));
        }
        let (mut taken, mut pieces) = (CellSet::new(size), Vec::new());
        for (cells, piece) in lists {
            for &cell in cells {
                if !size.contains(cell) || taken.contains(cell) {
                    return Err(misplaced(cell));
                }
                taken.insert(cell);
                let kind = kinds.iter().find(|(cells, _)| cells.binary_search(&cell).is_ok());
                pieces.push((cell, kind.map_or(piece, |&(_, kind)| kind)));
            }
        }
        let board = Board::of(size, self.player, &pieces);
        if !board.is_open(self.player) || self.wrecks.contains(&self.player) {
            return Err(misplaced(self.player));
        }
        Ok(board)
    }
}
