//! The calendar of daily puzzles, and the result of a day.

use std::collections::BTreeMap;

use super::days::{ON_TIME, calendar_screen, result_screen, streak, streak_ending, today, wins};
use crate::date::Date;
use crate::robots::Game;
use crate::scores::GameResult;
use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::menus::links::with_links;
use crate::session::theme::Colours;
use crate::session::view::{Choice, Figure, Layout, Link, Message, View, banner_text};
use crate::translation::{gettext_noop, tr, trf, trn};

const DAYS_ON_A_PAGE: i64 = 28;
/// The session learns the date only with a command, so an open calendar asks for one this often.
const DATE_CHECK_MS: f64 = 5000.0;
const WON_ON_THE_DAY: Colours = Colours { backdrop: "#09150f", fill: "#17694a", accent: "#6ff0b8" };
const WON_LATE: Colours = Colours { backdrop: "#171207", fill: "#54431d", accent: "#f2c75c" };

/// A day that is solved opens on its result.
fn tile(day: Date, today: Date, wins: &BTreeMap<u32, GameResult>) -> Choice {
    let tile = Choice::start(format!("day:{day}"), day.day_of_month().to_string());
    let Some(win) = wins.get(&day.digits()) else {
        return tile.note(day.short_weekday()).disabled_if(day > today);
    };
    let (colours, note) = match win.level {
        ON_TIME => (WON_ON_THE_DAY, day.short_weekday()),
        _ => (WON_LATE, tr("a win::late")),
    };
    let tile = tile.does(Intent::Go(result_screen(day))).note(note);
    Choice { stars: Some(win.stars), colours: Some(colours), ..tile }
}

/// Returns `count` days, of which the last is `weeks_back` weeks before the Sunday of `day`'s week.
fn days_to_sunday(day: Date, weeks_back: i64, count: i64) -> Vec<Date> {
    let after_last = 7 - day.weekday() as i64 - 7 * weeks_back;
    (after_last - count..after_last).filter_map(|days| day.plus_days(days)).collect()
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
    let days = days_to_sunday(today, DAYS_ON_A_PAGE / 7 * page as i64, DAYS_ON_A_PAGE);
    let wins = wins(context);
    let earlier = Choice::new("earlier", tr("Earlier")).does(Intent::Page(page + 1));
    let later = Choice::new("later", tr("Later")).does(Intent::Page(page.saturating_sub(1)));
    let span = days.first().zip(days.last());
    View {
        title: span
            .map(|(first, last)| {
                trf!("{first} to {last}", first = first.in_words(), last = last.in_words())
            })
            .unwrap_or_default(),
        choices: days.iter().map(|&day| tile(day, today, &wins).default_if(day == today)).collect(),
        caption: format!(
            "{} {}",
            trn!("Streak: {n} day.", "Streak: {n} days.", streak(context)),
            tr("Solve each puzzle on its day to keep it. Monday is gentle, and Sunday hard.")
        ),
        footer: vec![earlier, later.disabled_if(page == 0)],
        ..view
    }
}

/// The line to share. It names no move, and so gives nothing away.
fn line(day: Date, win: &GameResult, streak: usize) -> String {
    let stars: String = (0..3).map(|star| if star < win.stars { '★' } else { '☆' }).collect();
    let moves = trn!("{n} move", "{n} moves", win.moves);
    let mut parts = vec![format!("Robochase {day} {stars} {moves}")];
    parts.extend(win.par.map(|par| trf!("par {par}", par)));
    parts.extend((streak > 0).then(|| trf!("streak {days}", days = streak)));
    parts.join(", ")
}

/// Shows the player's best result on a day's puzzle, as it stood on that day.
pub fn result(day: &str, context: &Context) -> View {
    let wins = wins(context);
    let day = Date::parse(day, Date::ALL_YEARS).ok();
    let Some((day, win)) = day.and_then(|day| Some((day, wins.get(&day.digits())?))) else {
        return calendar(0, context);
    };
    let (today, streak) = (today(context).unwrap_or(day), streak_ending(day, &wins));
    let week = days_to_sunday(day, 0, 7).into_iter().map(|other| {
        let tile = tile(other, today, &wins);
        if other == day { Choice { intent: None, ..tile.switch(true) } } else { tile }
    });
    let link = context.host.link_to(&Game::daily_puzzle_link(day));
    let line = Link {
        label: tr("Your result"),
        copy_label: tr("Copy result"),
        address: format!("{} {link}", line(day, win, streak)),
    };
    let calendar = Intent::Leave(vec![calendar_screen()]);
    let view = View {
        banner: Message::good(banner_text(gettext_noop("SOLVED!"))),
        title: format!("{}, {}", day.weekday_name(), day.in_words()),
        subtitle: match win.level {
            ON_TIME if day == today => tr("A new puzzle comes at midnight."),
            ON_TIME => String::new(),
            _ => tr("You solved it after its day, so it is in no streak."),
        },
        stars: Some(win.stars),
        figures: vec![
            Figure::new(tr("Moves"), win.moves),
            Figure::new(tr("Par"), win.par.map_or("-".into(), |par| par.to_string())),
            Figure::new(tr("Streak"), streak),
        ],
        layout: Layout::Weeks,
        choices: week.collect(),
        footer: vec![
            Choice::new("calendar", tr("Calendar")).does(calendar),
            Choice { id: "replay".into(), ..Choice::start(format!("day:{day}"), tr("Play again")) },
        ],
        ..View::menu(&format!("result:{day}"), String::new())
    };
    with_links(view, vec![line], &context.host)
}
