//! The designed puzzles. tests/puzzles.rs proves what is claimed of each.
//!
//! In a chapter's file, a puzzle is its name, a line to the player, and its board. Results are
//! stored under the name, so neither it nor the board of a released puzzle may change.

use std::sync::LazyLock;

use super::game::Game;
use super::notation;
use super::presets::NORMAL;
use super::rules::Rules;
use crate::error::Result;
use crate::translation::gettext_noop;
use crate::{random, text};

pub struct Chapter {
    pub name: &'static str,
    pub title: &'static str,
    /// True if a crash leaves a wreck in this chapter's puzzles.
    pub has_wrecks: bool,
    text: &'static str,
}

macro_rules! chapter {
    ($name:literal, $title:expr, wrecks: $has_wrecks:literal) => {
        Chapter {
            name: $name,
            title: $title,
            has_wrecks: $has_wrecks,
            text: include_str!(concat!("puzzles/", $name, ".txt")),
        }
    };
}

pub static CHAPTERS: [Chapter; 11] = [
    chapter!("line-up", gettext_noop("Line them up"), wrecks: false),
    chapter!("cover", gettext_noop("Take cover"), wrecks: false),
    chapter!("nerve", gettext_noop("Toward the danger"), wrecks: false),
    chapter!("walls", gettext_noop("Hold them back"), wrecks: false),
    chapter!("mines", gettext_noop("One shot"), wrecks: false),
    chapter!("wrecks", gettext_noop("Build with wrecks"), wrecks: true),
    chapter!("speed", gettext_noop("Slow stops fast"), wrecks: false),
    chapter!("crawlers", gettext_noop("Crawlers"), wrecks: false),
    chapter!("knights", gettext_noop("Knights"), wrecks: false),
    chapter!("together", gettext_noop("All together"), wrecks: true),
    chapter!("long", gettext_noop("The long game"), wrecks: false),
];

pub struct Puzzle {
    pub name: &'static str,
    pub line: &'static str,
    /// The chapter's position in [`CHAPTERS`]. `number` is the puzzle's position in that chapter.
    /// Both count from 1.
    pub chapter: usize,
    pub number: usize,
    pub seed: u32,
    board: &'static str,
}

/// Every puzzle, in the order in which they are played.
pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let in_chapter = |(chapter, Chapter { text, .. }): (usize, &'static Chapter)| {
        (1..).zip(text.split("\n\n")).filter_map(move |(number, block)| {
            let (name, rest) = block.split_once('\n')?;
            let (line, board) = rest.split_once('\n')?;
            Some(Puzzle { name, line, chapter, number, seed: random::hash(name.bytes()), board })
        })
    };
    (1..).zip(&CHAPTERS).flat_map(in_chapter).collect()
});

impl Chapter {
    pub fn rules(&self) -> Rules {
        Rules { wrecks: self.has_wrecks, ..NORMAL }
    }
}

impl Puzzle {
    pub fn game(&self) -> Game {
        let board = notation::parse(self.board).expect("a test opens every puzzle");
        let rules = CHAPTERS[self.chapter - 1].rules().fitted_to(&board);
        Game::on_board(board, rules, self.seed)
    }

    pub fn next(&self) -> Option<&'static Self> {
        PUZZLES.iter().skip_while(|other| other.seed != self.seed).nth(1)
    }
}

impl Game {
    pub fn puzzle(name: &str) -> Result<Self> {
        let all: Vec<_> = PUZZLES.iter().collect();
        Ok(text::choose("puzzle", name, &all, |puzzle| puzzle.name)?.game())
    }

    /// Returns the designed puzzle that this game is, if it is one.
    pub fn as_puzzle(&self) -> Option<&'static Puzzle> {
        let puzzle = PUZZLES.iter().find(|puzzle| puzzle.seed == self.seed)?;
        let game = puzzle.game();
        (self.rules == game.rules && self.starts_on(game.board())).then_some(puzzle)
    }
}
