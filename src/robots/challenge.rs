//! Boards that everyone plays: the campaign and the daily board.
//!
//! Each is just a rule set and a seed, so a game is recognised as one by those alone.

use std::ops::RangeInclusive;

use super::budget::Budget;
use super::game::Game;
use super::presets::{HARD, NORMAL};
use super::rules::Rules;
use crate::date::Date;
use crate::error::{Result, check_range};
use crate::translation::{gettext_noop, tr, trf};

/// The years that have a daily board. Under `hard`, no other seed is taken for a date.
pub const DAILY_YEARS: RangeInclusive<u32> = 2000..=2999;

pub struct Stage {
    pub name: &'static str,
    rules: Rules,
    seed: u32,
}

const fn stage(name: &'static str, side: u32, robots: u32, transformers: u32, seed: u32) -> Stage {
    Stage { name, rules: Rules { width: side, height: side, robots, transformers, ..NORMAL }, seed }
}

/// The seeds are chosen so that a player who picks safe moves at random wins each stage
/// less often than the one before.
pub static CAMPAIGN: [Stage; 24] = [
    stage(gettext_noop("First Spark"), 7, 1, 4, 2289),
    stage(gettext_noop("Double Trouble"), 7, 2, 4, 469),
    stage(gettext_noop("Head-On"), 8, 2, 3, 1108),
    stage(gettext_noop("Three's a Crowd"), 9, 3, 6, 707),
    stage(gettext_noop("Live Wire"), 9, 3, 4, 737),
    stage(gettext_noop("Four Corners"), 10, 4, 7, 1383),
    stage(gettext_noop("Short Circuit"), 11, 4, 6, 129),
    stage(gettext_noop("Pincer"), 12, 5, 9, 541),
    stage(gettext_noop("Scrap Metal"), 12, 5, 7, 2004),
    stage(gettext_noop("Open Ground"), 13, 6, 10, 1089),
    stage(gettext_noop("Crossfire"), 14, 6, 9, 1588),
    stage(gettext_noop("Power Cut"), 14, 7, 9, 898),
    stage(gettext_noop("Rush Hour"), 15, 8, 12, 732),
    stage(gettext_noop("Tight Spot"), 16, 8, 10, 347),
    stage(gettext_noop("The Long Way"), 17, 9, 13, 324),
    stage(gettext_noop("Brownout"), 18, 10, 13, 456),
    stage(gettext_noop("Stampede"), 18, 11, 14, 796),
    stage(gettext_noop("High Voltage"), 20, 12, 16, 109),
    stage(gettext_noop("Thin Cover"), 20, 12, 12, 243),
    stage(gettext_noop("Needle's Eye"), 20, 14, 15, 500),
    stage(gettext_noop("Overload"), 21, 16, 18, 47),
    stage(gettext_noop("Last Fuse"), 22, 16, 14, 66),
    stage(gettext_noop("The Swarm"), 22, 20, 20, 990),
    stage(gettext_noop("Blackout"), 24, 24, 20, 552),
];

impl Game {
    /// Stage `number` of the campaign, counted from 1.
    pub fn campaign(number: i64) -> Result<Self> {
        let stage =
            &CAMPAIGN[check_range("stage", number, 1..=CAMPAIGN.len() as u32)? as usize - 1];
        Self::deal(stage.rules, stage.seed, &mut Budget::default())
    }

    /// The board of the day: `hard`, with the date's digits as its seed.
    pub fn daily(date: Date) -> Result<Self> {
        Self::deal(HARD, date.digits(), &mut Budget::default())
    }

    /// Which stage of the campaign this is, if any.
    pub fn stage(&self) -> Option<usize> {
        let is_this =
            |stage: &Stage| self.dealt && (stage.rules, stage.seed) == (self.rules, self.seed);
        CAMPAIGN.iter().position(is_this).map(|index| index + 1)
    }

    /// Which day's board this is, if any.
    pub fn day(&self) -> Option<Date> {
        Date::from_digits(self.seed, DAILY_YEARS).filter(|_| self.dealt && self.rules == HARD)
    }

    /// What to call this board on screen.
    pub fn title(&self) -> String {
        let own = self.caption.as_ref().and_then(|caption| caption.title.clone());
        own.unwrap_or_else(|| self.standard_title())
    }

    /// The title that the rules and the seed give. Results are ranked under it, so a text board's
    /// own title cannot pass one puzzle off as another.
    pub(super) fn standard_title(&self) -> String {
        if let Some(puzzle) = self.as_puzzle() {
            return tr(puzzle.name);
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
    let name = CAMPAIGN.get(number.wrapping_sub(1)).map_or("", |stage| stage.name);
    trf!("Stage {number}: {name}", number, name = tr(name))
}

pub(super) fn daily_title(date: Date) -> String {
    trf!("Daily {date}", date)
}

pub(super) fn puzzle_title(date: Date) -> String {
    trf!("Puzzle of {date}", date)
}
