//! The daily puzzle's calendar, its streak, and the line to share.

use std::collections::BTreeMap;

use crate::date::Date;
use crate::robots::Game;
use crate::scores::GameResult;
use crate::session::play::Surroundings;
use crate::session::screen::Intent;
use crate::session::view::{Choice, Layout, View};
use crate::translation::{gettext_noop, tr, trf, trn};

const DAYS_ON_A_PAGE: i64 = 28;
/// A result's `level`, if the puzzle was solved on its own day. Otherwise that is 0.
const ON_TIME: u32 = 1;

fn today(around: &Surroundings) -> Option<Date> {
    Date::parse(&around.now.day, Date::ALL_YEARS).ok()
}

/// By the digits of their days.
fn wins(around: &Surroundings) -> BTreeMap<u32, GameResult> {
    let results = around.progress.results.of("robots").into_iter();
    results
        .filter(|result| result.table == "daily-puzzle")
        .map(|result| (result.seed, result))
        .collect()
}

/// The days in a row that were solved on time. Until today ends, yesterday's run still stands.
pub fn streak(around: &Surroundings) -> usize {
    let wins = wins(around);
    let is_on_time = |day: &Date| wins.get(&day.digits()).is_some_and(|win| win.level == ON_TIME);
    let last = today(around)
        .and_then(|today| if is_on_time(&today) { Some(today) } else { today.plus_days(-1) });
    std::iter::successors(last, |day| day.plus_days(-1)).take_while(is_on_time).count()
}

pub fn progress(around: &Surroundings) -> String {
    let is_solved = today(around).is_some_and(|today| wins(around).contains_key(&today.digits()));
    match (streak(around), is_solved) {
        (0, _) => tr("new every day"),
        (days, true) => trf!("solved, streak {days}", days),
        (days, false) => trf!("streak {days}", days),
    }
}

/// Notes whether a win was on time. A better one on a later day does not undo that.
pub fn dated(
    result: GameResult,
    day: Date,
    around: &Surroundings,
) -> Result<GameResult, &'static str> {
    let level = match today(around) {
        Some(today) if today < day => {
            return Err(gettext_noop("That day has not come yet, so it is in no score table."));
        }
        Some(today) if today == day => ON_TIME,
        _ => wins(around).get(&day.digits()).map_or(0, |earlier| earlier.level),
    };
    Ok(GameResult { level, ..result })
}

/// For a win. It names no move, and so gives nothing away.
pub fn line(game: &Game, around: &Surroundings) -> Option<String> {
    let day = game.puzzle_day().filter(|_| game.stars() > 0 && !around.is_linked)?;
    let over = game.moves() - game.par()?;
    let length = if over == 0 { tr("par") } else { trf!("par +{over}", over) };
    let result = trf!("Robochase puzzle {day}: {stars}/3 stars", day, stars = game.stars());
    let streak = (today(around) == Some(day)).then(|| trf!("streak {days}", days = streak(around)));
    Some([result, length].into_iter().chain(streak).collect::<Vec<_>>().join(", "))
}

/// Four whole weeks. Page 0 ends with this one.
pub fn calendar(page: usize, around: &Surroundings) -> View {
    let view = View { layout: Layout::Weeks, ..View::menu("calendar", tr("DAILY PUZZLE")) };
    let Some(today) = today(around) else { return view };
    let after_last = 7 - today.weekday() as i64 - DAYS_ON_A_PAGE * page as i64;
    let days: Vec<_> = (after_last - DAYS_ON_A_PAGE..after_last)
        .filter_map(|days| today.plus_days(days))
        .collect();
    let wins = wins(around);
    let tile = |&day: &Date| {
        let tile = Choice::start(format!("day:{day}"), day.day_of_month().to_string())
            .note(day.short_weekday());
        let stars = wins.get(&day.digits()).map(|win| win.stars);
        Choice { stars, ..tile.default_if(day == today).disabled_if(day > today) }
    };
    let earlier = Choice::new("earlier", tr("Earlier")).does(Intent::Page(page + 1));
    let later = Choice::new("later", tr("Later")).does(Intent::Page(page.saturating_sub(1)));
    let span = days.first().zip(days.last());
    View {
        title: span
            .map(|(first, last)| {
                trf!("{first} to {last}", first = first.in_words(), last = last.in_words())
            })
            .unwrap_or_default(),
        choices: days.iter().map(tile).collect(),
        caption: format!(
            "{} {}",
            trn!("Streak: {n} day.", "Streak: {n} days.", streak(around)),
            tr("Solve each puzzle on its day to keep it. Monday is gentle, and Sunday hard.")
        ),
        footer: vec![earlier, later.disabled_if(page == 0)],
        ..view
    }
}
