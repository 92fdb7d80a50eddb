//! Which days are solved, and the streak.

use std::collections::BTreeMap;

use crate::date::Date;
use crate::scores::{DAILY_PUZZLE_TABLE, GameResult};
use crate::session::context::Context;
use crate::session::screens::Screen;
use crate::session::theme::Theme;
use crate::session::view::Choice;
use crate::translation::{gettext_noop, tr, trf};

/// For each weekday from Monday, the chapter whose floor its puzzle has. Each teaches that day's
/// newest piece.
const CHAPTER_OF_WEEKDAY: [usize; 7] = [1, 4, 5, 3, 7, 8, 10];
/// A result has this `level` if the puzzle was begun or solved on its own day, and otherwise 0.
pub(super) const ON_TIME: u32 = 1;

pub(super) fn today(context: &Context) -> Option<Date> {
    Date::parse(&context.now.day, Date::ALL_YEARS).ok()
}

/// The best result of each day, by the digits of its date.
pub(super) fn wins(context: &Context) -> BTreeMap<u32, GameResult> {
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
fn is_on_time(day: Date, context: &Context) -> bool {
    let origin = format!("{DAILY_PUZZLE_TABLE}:{}", day.digits());
    today(context) == Some(day) || context.storage.has_try_begun_on(&day.to_string(), &origin)
}

/// Counts the days in a row that were solved on time. If today's puzzle is not solved yet, the
/// count ends at yesterday.
pub(super) fn streak(context: &Context) -> usize {
    let (Some(today), wins) = (today(context), wins(context)) else { return 0 };
    let to_yesterday = today.plus_days(-1).map_or(0, |yesterday| streak_ending(yesterday, &wins));
    streak_ending(today, &wins).max(to_yesterday)
}

pub(super) fn streak_ending(last: Date, wins: &BTreeMap<u32, GameResult>) -> usize {
    let was_on_time = |day: &Date| wins.get(&day.digits()).is_some_and(|win| win.level == ON_TIME);
    std::iter::successors(Some(last), |day| day.plus_days(-1)).take_while(was_on_time).count()
}

pub fn theme(day: Date) -> &'static Theme {
    Theme::of_chapter(CHAPTER_OF_WEEKDAY[day.weekday()])
}

pub fn calendar_screen() -> Screen {
    Screen::GameMenu("calendar".into())
}

pub(super) fn result_screen(day: Date) -> Screen {
    Screen::GameMenu(format!("result:{day}"))
}

/// Returns the choice that opens a day's result, if the player has one.
pub fn result_choice(day: Date, context: &Context) -> Option<Choice> {
    let choice = Choice::go("result", tr("See your result"), result_screen(day));
    wins(context).contains_key(&day.digits()).then_some(choice)
}

/// Returns the title screen's choice. It plays today's puzzle, or shows its result once it is solved.
pub fn title_choice(context: &Context) -> Choice {
    let (result, days) =
        (today(context).and_then(|day| result_choice(day, context)), streak(context));
    let (choice, note) = match result {
        Some(result) => (result, trf!("solved, streak {days}", days)),
        None if days == 0 => (Choice::start("today", ""), tr("new every day")),
        None => (Choice::start("today", ""), trf!("streak {days}", days)),
    };
    Choice { id: "today".into(), label: tr("Daily puzzle"), note, ..choice }
}

/// Sets the result's `level` to say whether the win was on time. A future day's puzzle is refused.
pub fn mark_on_time(
    result: GameResult,
    day: Date,
    context: &Context,
) -> Result<GameResult, &'static str> {
    if today(context).is_some_and(|today| today < day) && !is_on_time(day, context) {
        return Err(gettext_noop("That day has not come yet, so this win does not count."));
    }
    let level = if is_on_time(day, context) { ON_TIME } else { 0 };
    Ok(GameResult { level, ..result })
}
