//! A day of the calendar.

use std::fmt;
use std::ops::RangeInclusive;

use time::{Duration, Month};

use crate::error::{Result, invalid};
use crate::text;
use crate::translation::{gettext_noop, tr, trf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(time::Date);

impl Date {
    pub const ALL_YEARS: RangeInclusive<u32> = 1..=9999;

    /// Reads a date written as 2027-01-31.
    pub fn parse(text: &str, years: RangeInclusive<u32>) -> Result<Self> {
        let digits = text.replace('-', "").parse().ok();
        let date = digits.and_then(|digits| Self::from_digits(digits, years.clone()));
        date.filter(|date| date.to_string() == text).ok_or_else(|| {
            let (typed, (first, last)) = (text::quoted(text), years.into_inner());
            invalid!("{typed} is not a date from {first} to {last}, written like 2027-01-31.")
        })
    }

    /// Reads a date from its digits as one number, such as 20270131 for 2027-01-31.
    pub fn from_digits(digits: u32, years: RangeInclusive<u32>) -> Option<Self> {
        let year = Some(digits / 10_000).filter(|year| years.contains(year))?;
        let month = Month::try_from((digits / 100 % 100) as u8).ok()?;
        time::Date::from_calendar_date(year as i32, month, (digits % 100) as u8).ok().map(Self)
    }

    pub fn digits(self) -> u32 {
        10_000 * self.0.year() as u32 + 100 * self.0.month() as u32 + u32::from(self.0.day())
    }

    pub fn day_of_month(self) -> u8 {
        self.0.day()
    }

    /// Returns the day of the week, counting from 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    pub fn weekday_name(self) -> String {
        let names = [
            gettext_noop("Monday"),
            gettext_noop("Tuesday"),
            gettext_noop("Wednesday"),
            gettext_noop("Thursday"),
            gettext_noop("Friday"),
            gettext_noop("Saturday"),
            gettext_noop("Sunday"),
        ];
        tr(names[self.weekday()])
    }

    /// Returns the weekday's short name, such as "Mon", in the player's language.
    pub fn short_weekday(self) -> String {
        let names = [
            gettext_noop("Mon"),
            gettext_noop("Tue"),
            gettext_noop("Wed"),
            gettext_noop("Thu"),
            gettext_noop("Fri"),
            gettext_noop("Sat"),
            gettext_noop("Sun"),
        ];
        tr(names[self.weekday()])
    }

    /// Returns the date in the player's language, such as "31 January 2027".
    pub fn in_words(self) -> String {
        let months = [
            gettext_noop("in a date::January"),
            gettext_noop("in a date::February"),
            gettext_noop("in a date::March"),
            gettext_noop("in a date::April"),
            gettext_noop("in a date::May"),
            gettext_noop("in a date::June"),
            gettext_noop("in a date::July"),
            gettext_noop("in a date::August"),
            gettext_noop("in a date::September"),
            gettext_noop("in a date::October"),
            gettext_noop("in a date::November"),
            gettext_noop("in a date::December"),
        ];
        let month = tr(months[self.0.month() as usize - 1]);
        trf!("{day} {month} {year}", day = self.0.day(), month, year = self.0.year())
    }

    pub fn plus_days(self, days: i64) -> Option<Self> {
        self.0.checked_add(Duration::days(days)).filter(|date| date.year() > 0).map(Self)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.0.year(), self.0.month() as u8, self.0.day())
    }
}
