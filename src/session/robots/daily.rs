//! The daily puzzle's calendar, its streak, and the line to share.

use std::collections::BTreeMap;

use crate::date::Date;
use crate::robots::Game;
use crate::scores::{DAILY_PUZZLE_TABLE, GameResult};
use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::view::{Choice, Layout, View};
use crate::translation::{gettext_noop, tr, trf, trn};

const DAYS_ON_A_PAGE: i64 = 28;
/// The session learns the date only with a command, so an open calendar asks for one this often.
const DATE_CHECK_MS: f64 = 5000.0;
/// A result has this `level` if the puzzle was begun or solved on its own day, and otherwise 0.
const ON_TIME: u32 = 1;

fn today(context: &Context) -> Option<Date> {
    Date::parse(&context.now.day, Date::ALL_YEARS).ok()
}

/// The best result of each day, by the digits of its date.
fn wins(context: &Context) -> BTreeMap<u32, GameResult> {
    let mut wins = BTreeMap::<u32, GameResult>::new();
    for mut result in context.storage.results().of("robots") {
        if result.table == DAILY_PUZZLE_TABLE {
            if let Some(other) = wins.remove(&result.seed) {
                result = other.merged_with(result);
            }
            wins.insert(result.seed, result);
        }
    }
    wins
}

/// True if a win on the puzzle of `day` would count for the streak. So that midnight cuts no streak,
/// it does for as long as the player has a try that they began on that day.
pub fn is_on_time(day: Date, context: &Context) -> bool {
    let origin = format!("{DAILY_PUZZLE_TABLE}:{}", day.digits());
    today(context) == Some(day) || context.storage.has_try_begun_on(&day.to_string(), &origin)
}

/// Counts the days in a row that were solved on time. If today's puzzle is not solved yet, the
/// count ends at yesterday.
pub fn streak(context: &Context) -> usize {
    let wins = wins(context);
    let was_on_time = |day: &Date| wins.get(&day.digits()).is_some_and(|win| win.level == ON_TIME);
    let last = today(context)
        .and_then(|today| if was_on_time(&today) { Some(today) } else { today.plus_days(-1) });
    std::iter::successors(last, |day| day.plus_days(-1)).take_while(was_on_time).count()
}

pub fn progress(context: &Context) -> String {
    let is_solved = today(context).is_some_and(|today| wins(context).contains_key(&today.digits()));
    match (streak(context), is_solved) {
        (0, _) => tr("new every day"),
        (days, true) => trf!("solved, streak {days}", days),
        (days, false) => trf!("streak {days}", days),
    }
}

/// Sets the result's `level` to say whether the win was on time. A future day's puzzle is refused.
pub fn mark_on_time(
    result: GameResult,
    day: Date,
    context: &Context,
) -> Result<GameResult, &'static str> {
    if today(context).is_some_and(|today| today < day) && !is_on_time(day, context) {
        return Err(gettext_noop("That day has not come yet, so it is in no score table."));
    }
    let level = if is_on_time(day, context) { ON_TIME } else { 0 };
    Ok(GameResult { level, ..result })
}

/// The line to share after a win. It names no move, and so gives nothing away.
pub fn result_line(game: &Game, context: &Context) -> Option<String> {
    let day =
        game.puzzle_day().filter(|_| game.stars() > 0 && !context.storage.current().is_linked())?;
    let over = game.moves() - game.par()?;
    let length = if over == 0 { tr("par") } else { trf!("par +{over}", over) };
    let result = trf!("Robochase puzzle {day}: {stars}/3 stars", day, stars = game.stars());
    let streak = is_on_time(day, context).then(|| trf!("streak {days}", days = streak(context)));
    Some([result, length].into_iter().chain(streak).collect::<Vec<_>>().join(", "))
}

/// A page shows four whole weeks, and page 0 ends with the present week.
pub fn calendar(page: usize, context: &Context) -> View {
    let view = View {
        layout: Layout::Weeks,
        wake_at: Some(context.now.clock + DATE_CHECK_MS),
        // Each day's calendar is another screen, so at midnight the focus moves to the new puzzle.
        ..View::menu(&format!("calendar:{}", context.now.day), tr("DAILY PUZZLE"))
    };
    let Some(today) = today(context) else { return view };
    let after_last = 7 - today.weekday() as i64 - DAYS_ON_A_PAGE * page as i64;
    let days: Vec<_> = (after_last - DAYS_ON_A_PAGE..after_last)
        .filter_map(|days| today.plus_days(days))
        .collect();
    let wins = wins(context);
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
            trn!("Streak: {n} day.", "Streak: {n} days.", streak(context)),
            tr("Solve each puzzle on its day to keep it. Monday is gentle, and Sunday hard.")
        ),
        footer: vec![earlier, later.disabled_if(page == 0)],
        ..view
    }
}
