//! The daily puzzle. Boards are dealt from the date until one has the right difficulty for that
//! weekday.
//!
//! A date must always give the same puzzle, so nothing in `WEEK` may change.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use super::board::Board;
use super::counts::ExtraCounts;
use super::deal;
use super::difficulty::Facts;
use super::game::Game;
use super::piece::Piece::{self, Crawler, Knight, Mine, Wall};
use super::presets::NORMAL;
use super::rules::Rules;
use crate::date::Date;
use crate::random::Random;

/// A deal with more positions than this is skipped, which limits the work of judging it.
const MOST_POSITIONS: usize = 1500;
/// How many days' boards are remembered, so that a game is recognised without a new search.
const REMEMBERED: usize = 400;

/// The rules of one weekday's puzzle, and the difficulty that its board must have.
struct Recipe {
    rules: Rules,
    par: RangeInclusive<u32>,
    cruxes: RangeInclusive<u32>,
}

const fn recipe(rules: Rules, par: RangeInclusive<u32>, cruxes: RangeInclusive<u32>) -> Recipe {
    Recipe { rules, par, cruxes }
}

const fn square_rules(
    side: u32,
    robots: u32,
    transformers: u32,
    mut more: &[(Piece, u32)],
) -> Rules {
    let mut extra = ExtraCounts::NONE;
    while let [(piece, count), rest @ ..] = more {
        (extra, more) = (extra.with(*piece, *count), rest);
    }
    Rules { width: side, height: side, robots, transformers, extra, winnable: false, ..NORMAL }
}

/// The recipe for each weekday, starting with Monday.
static WEEK: [Recipe; 7] = [
    recipe(square_rules(7, 3, 3, &[]), 4..=5, 1..=2),
    recipe(square_rules(9, 4, 1, &[(Mine, 2)]), 6..=7, 1..=3),
    recipe(Rules { wrecks: true, fast_robots: 1, ..square_rules(10, 8, 2, &[]) }, 7..=8, 2..=5),
    recipe(square_rules(7, 4, 2, &[(Wall, 5)]), 9..=10, 2..=10),
    recipe(square_rules(6, 5, 1, &[(Wall, 6), (Mine, 1), (Crawler, 2)]), 11..=12, 2..=12),
    recipe(square_rules(7, 5, 1, &[(Wall, 8), (Mine, 1), (Knight, 1)]), 13..=15, 3..=15),
    recipe(square_rules(7, 5, 1, &[(Wall, 8), (Mine, 1)]), 16..=30, 4..=30),
];

fn daily_board(date: Date) -> Board {
    static BOARDS: Mutex<BTreeMap<Date, Board>> = Mutex::new(BTreeMap::new());
    let boards = || BOARDS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(board) = boards().get(&date) {
        return board.clone();
    }
    let Recipe { rules, par, cruxes } = &WEEK[date.weekday()];
    let suits = |facts: Facts| par.contains(&facts.par) && cruxes.contains(&facts.cruxes);
    let mut random = Random::new(date.digits());
    let board = loop {
        let board = deal::uniform(rules, &mut random);
        if Facts::of(&board, rules, MOST_POSITIONS).is_some_and(suits) {
            break board;
        }
    };
    let mut boards = boards();
    if boards.len() == REMEMBERED {
        boards.clear();
    }
    boards.insert(date, board.clone());
    board
}

impl Game {
    pub fn daily_puzzle(date: Date) -> Self {
        Self::on_board(daily_board(date), WEEK[date.weekday()].rules, date.digits())
    }

    /// Returns the date whose daily puzzle this game is, if it is one.
    pub fn puzzle_day(&self) -> Option<Date> {
        Date::from_digits(self.seed, Date::ALL_YEARS).filter(|&date| {
            self.rules == WEEK[date.weekday()].rules && self.starts_on(&daily_board(date))
        })
    }
}
