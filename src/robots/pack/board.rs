//! One board of a pack.

use std::sync::OnceLock;

use crate::error::Result;
use crate::random;
use crate::robots::caption::Caption;
use crate::robots::{Board, Budget, Game, Rules};

/// The three texts are empty where the pack does not give them.
#[derive(Clone, Debug)]
pub struct PackBoard {
    pub title: String,
    pub hint: String,
    /// The title of the chapter that begins with this board.
    pub chapter: String,
    pub(super) rules: Rules,
    pub(super) start: Start,
}

#[derive(Clone, Debug)]
pub(super) enum Start {
    Drawn {
        board: Board,
        seed: Option<u32>,
    },
    /// Dealing takes a search, so it is put off until the game is wanted.
    Dealt {
        seed: u32,
        game: OnceLock<Game>,
    },
}

impl PackBoard {
    pub(super) fn new(rules: Rules, start: Start) -> Self {
        Self { title: String::new(), hint: String::new(), chapter: String::new(), rules, start }
    }

    pub fn drawn(board: Board, rules: Rules) -> Self {
        Self::new(rules.fitted_to(&board), Start::Drawn { board, seed: None })
    }

    /// Returns a board with the same texts, and another picture and rules.
    pub fn redrawn(&self, board: Board, rules: Rules) -> Self {
        let Self { rules, start, .. } = Self::drawn(board, rules);
        Self { rules, start, ..self.clone() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A board that states no seed takes one from its title, so that it always plays alike.
    pub fn seed(&self) -> u32 {
        match self.start {
            Start::Drawn { seed: Some(seed), .. } | Start::Dealt { seed, .. } => seed,
            Start::Drawn { seed: None, .. } => random::hash(self.title.bytes()),
        }
    }

    /// Returns a new game on this board, with its title and hint.
    pub fn game(&self) -> Game {
        let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let caption = Caption { title: given(&self.title), hint: given(&self.hint) };
        self.game_without_caption().with_caption(caption)
    }

    /// A bundled board's game has no caption, since its texts are translated when they are shown.
    pub fn game_without_caption(&self) -> Game {
        self.game_within(&mut Budget::default()).expect("a pack is dealt as it is read, or tested")
    }

    pub(super) fn game_within(&self, budget: &mut Budget) -> Result<Game> {
        match &self.start {
            Start::Drawn { board, .. } => {
                Ok(Game::on_board(board.clone(), self.rules, self.seed()))
            }
            Start::Dealt { seed, game } => {
                if let Some(game) = game.get() {
                    return Ok(game.clone());
                }
                let dealt = Game::deal(self.rules, *seed, budget)?;
                Ok(game.get_or_init(|| dealt).clone())
            }
        }
    }

    pub(super) fn has_words_of(&self, other: &Self) -> bool {
        let pairs = [
            (&self.title, &other.title),
            (&self.hint, &other.hint),
            (&self.chapter, &other.chapter),
        ];
        pairs.into_iter().all(|(ours, theirs)| theirs.is_empty() || ours == theirs)
    }

    pub(super) fn is_start_of(&self, game: &Game) -> bool {
        game.seed == self.seed() && self.is_board_of(game)
    }

    /// True if `game` began on this board, even if that had another title then.
    pub fn is_board_of(&self, game: &Game) -> bool {
        game.rules == self.rules
            && match &self.start {
                Start::Drawn { board, .. } => game.starts_on(board),
                Start::Dealt { seed, .. } => game.dealt && game.seed == *seed,
            }
    }

    /// Returns a number that stands for the picture and the rules. Stars are stored under it, so
    /// they stay with a board that is renamed or moved, and not with one that is changed.
    pub fn id(&self) -> u32 {
        random::hash(self.rules_and_picture().bytes())
    }
}

impl Game {
    /// Returns a number that stands for the first board and the rules, whatever the board is called.
    pub fn first_board_id(&self) -> u32 {
        let start = match self.dealt {
            true => Start::Dealt { seed: self.seed, game: OnceLock::new() },
            false => Start::Drawn { board: self.start().board.clone(), seed: None },
        };
        PackBoard::new(self.rules, start).id()
    }
}
