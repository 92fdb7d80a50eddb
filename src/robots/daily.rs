//! The daily puzzle: the first of a day's deals whose facts suit its weekday.
//!
//! Days are promised for good, so nothing in `WEEK` may change.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use super::board::Board;
use super::counts::ExtraCounts;
use super::deal;
use super::game::Game;
use super::piece::Piece::{self, Crawler, Knight, Mine, Wall};
use super::presets::NORMAL;
use super::rules::Rules;
use super::study::Facts;
use crate::date::Date;
use crate::random::Random;

/// A deal with more is passed over, which bounds the work of judging it.
const MOST_POSITIONS: usize = 1500;
/// How many days' boards are remembered, so that a game is recognised without a new search.
const REMEMBERED: usize = 400;

struct Plan {
    rules: Rules,
    par: RangeInclusive<u32>,
    cruxes: RangeInclusive<u32>,
}

const fn plan(rules: Rules, par: RangeInclusive<u32>, cruxes: RangeInclusive<u32>) -> Plan {
    Plan { rules, par, cruxes }
}

const fn field(side: u32, robots: u32, transformers: u32, mut more: &[(Piece, u32)]) -> Rules {
    let mut extra = ExtraCounts::NONE;
    while let [(piece, count), rest @ ..] = more {
        (extra, more) = (extra.with(*piece, *count), rest);
    }
    Rules { width: side, height: side, robots, transformers, extra, winnable: false, ..NORMAL }
}

/// From Monday.
static WEEK: [Plan; 7] = [
    plan(field(7, 3, 3, &[]), 4..=5, 1..=2),
    plan(field(9, 4, 1, &[(Mine, 2)]), 6..=7, 1..=3),
    plan(Rules { wrecks: true, fast_robots: 1, ..field(10, 8, 2, &[]) }, 7..=8, 2..=5),
    plan(field(7, 4, 2, &[(Wall, 5)]), 9..=10, 2..=10),
    plan(field(6, 5, 1, &[(Wall, 6), (Mine, 1), (Crawler, 2)]), 11..=12, 2..=12),
    plan(field(7, 5, 1, &[(Wall, 8), (Mine, 1), (Knight, 1)]), 13..=15, 3..=15),
    plan(field(7, 5, 1, &[(Wall, 8), (Mine, 1)]), 16..=30, 4..=30),
];

fn board_of(date: Date) -> Board {
    static BOARDS: Mutex<BTreeMap<Date, Board>> = Mutex::new(BTreeMap::new());
    let boards = || BOARDS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(board) = boards().get(&date) {
        return board.clone();
    }
    let Plan { rules, par, cruxes } = &WEEK[date.weekday()];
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
        Self::on_board(board_of(date), WEEK[date.weekday()].rules, date.digits())
    }

    /// Which day's puzzle this is, if any.
    pub fn puzzle_day(&self) -> Option<Date> {
        Date::from_digits(self.seed, Date::ALL_YEARS).filter(|&date| {
            self.rules == WEEK[date.weekday()].rules && self.starts_on(&board_of(date))
        })
    }
}
