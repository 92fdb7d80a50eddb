//! The daily board, and the titles of the boards that everyone plays.

use std::ops::RangeInclusive;

use super::budget::Budget;
use super::game::Game;
use super::pack::Pack;
use super::presets::HARD;
use super::rules::Rules;
use crate::date::Date;
use crate::error::Result;
use crate::translation::{tr, trf};

/// The years that have a daily board. Under `hard`, no other seed is taken for a date.
pub const DAILY_YEARS: RangeInclusive<u32> = 2000..=2999;

impl Game {
    /// The board of the day: `hard`, with the date's digits as its seed.
    pub fn daily(date: Date) -> Result<Self> {
        Self::deal(HARD, date.digits(), &mut Budget::default())
    }

    /// Which day's board this is, if any.
    pub fn day(&self) -> Option<Date> {
        Date::from_digits(self.seed, DAILY_YEARS).filter(|_| self.dealt && self.rules == HARD)
    }

    /// What to call this board on screen.
    pub fn title(&self) -> String {
        self.author_title().map_or_else(|| self.standard_title(), String::from)
    }

    /// The title that the rules and the seed give. Results are ranked under it, so a text board's
    /// own title cannot pass one puzzle off as another.
    pub(super) fn standard_title(&self) -> String {
        if let Some(puzzle) = self.as_puzzle() {
            return tr(&puzzle.title);
        } else if let Some(date) = self.puzzle_day() {
            return puzzle_title(date);
        }
        match (self.stage(), self.day(), self.rules.name()) {
            (Some(number), ..) => stage_title(number),
            (_, Some(date), _) => daily_title(date),
            _ if !self.dealt => tr("Your own board"),
            (.., Some(name)) => Rules::title_of(name),
            (.., None) => tr("Your own rules"),
        }
    }
}

pub(super) fn stage_title(number: usize) -> String {
    let stage = Pack::classic().boards.get(number.wrapping_sub(1));
    let name = stage.map_or("", |stage| &stage.title);
    trf!("Stage {number}: {name}", number, name = tr(name))
}

pub(super) fn daily_title(date: Date) -> String {
    trf!("Daily {date}", date)
}

pub(super) fn puzzle_title(date: Date) -> String {
    trf!("Puzzle of {date}", date)
}
