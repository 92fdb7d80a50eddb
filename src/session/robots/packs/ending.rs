//! The screens that end a chapter and a pack.

use super::map::{count_solved, tiles};
use super::place::{PackPlace, map_screen};
use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::robots::pictures::picture;
use crate::session::screens::Screen;
use crate::session::view::{Choice, Figure, Layout, Message, View, banner_text};
use crate::translation::{gettext_noop, tr, trf, trn};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Chapter,
    /// The pack's last board is won, but some others are unsolved.
    LastBoard,
    Pack,
}

impl Ending {
    /// Returns the ending that a win at `place` has earned, if any. `is_first_win` is true if the
    /// board had no stars before.
    pub fn after_win(place: &PackPlace, is_first_win: bool, context: &Context) -> Option<Self> {
        let (stars, boards) = (place.pack.stars(context), place.chapter_boards());
        if stars[place.index] == 0 {
            None
        } else if !stars.contains(&0) && (is_first_win || place.next().is_none()) {
            Some(Self::Pack)
        } else if place.next().is_none() {
            Some(Self::LastBoard)
        } else if !stars[boards.clone()].contains(&0)
            && (is_first_win || place.index + 1 == boards.end)
        {
            Some(Self::Chapter)
        } else {
            None
        }
    }

    /// The words that take the place of "YOU WIN!".
    pub fn banner(self) -> Message {
        Message::good(banner_text(match self {
            Self::Chapter => gettext_noop("WELL DONE!"),
            Self::LastBoard => gettext_noop("BRAVO!"),
            Self::Pack => gettext_noop("THE END"),
        }))
    }

    pub fn choice(self, place: &PackPlace) -> Choice {
        match self {
            Self::Chapter => {
                Choice::go("ending", tr("Finish the chapter"), place.screen("chapter_ending"))
            }
            Self::LastBoard | Self::Pack => {
                Choice::go("ending", tr("See the ending"), place.screen("pack_ending"))
            }
        }
    }
}

fn figures(stars: &[u8]) -> Vec<Figure> {
    let won: usize = stars.iter().copied().map(usize::from).sum();
    let perfect = stars.iter().filter(|&&stars| stars == 3).count();
    let out_of = |label, count: usize, total: usize| Figure::new(label, format!("{count}/{total}"));
    vec![
        out_of(tr("Solved"), count_solved(stars), stars.len()),
        out_of(tr("Stars"), won, 3 * stars.len()),
        out_of(tr("Perfect"), perfect, stars.len()),
    ]
}

/// Says what is left to do on boards that are all solved.
fn stars_left(stars: &[u8]) -> String {
    match stars.iter().filter(|&&stars| stars < 3).count() {
        0 => tr("Every board at par, and with no help. It cannot be done better."),
        boards => trn!(
            "{n} board still has stars to give.",
            "{n} boards still have stars to give.",
            boards
        ),
    }
}

fn back_to_map(place: &PackPlace) -> Choice {
    Choice::new("map", tr("All puzzles")).does(Intent::Leave(vec![map_screen(&place.pack)]))
}

pub fn of_chapter(place: &PackPlace, context: &Context) -> View {
    let (stars, boards) = (place.pack.stars(context), place.chapter_boards());
    let next = place.at(boards.end);
    let onward = Choice::new("next", tr("Next chapter")).does(Intent::Leave(next.screens_below()));
    let mut caption = stars_left(&stars[boards.clone()]);
    if next.chapter() != place.chapter() {
        let title = place.pack.chapter_title(next.chapter());
        caption = format!("{caption} {}", trf!("Next comes: {title}.", title));
    }
    View {
        banner: Ending::Chapter.banner(),
        title: trf!("Chapter complete: {title}", title = place.pack.chapter_title(place.chapter())),
        picture: Some(picture("medal")),
        figures: figures(&stars[boards]),
        colours: Some(place.theme().colours),
        celebrates: true,
        layout: Layout::Boards,
        choices: tiles(place, &stars),
        caption,
        footer: vec![onward.default_if(true), back_to_map(place)],
        ..View::menu("chapter_ending", String::new())
    }
}

pub fn of_pack(place: &PackPlace, context: &Context) -> View {
    let (pack, stars) = (&place.pack, place.pack.stars(context));
    let mut choices = Vec::new();
    let (ending, award, title, caption) = match stars.iter().position(|&stars| stars == 0) {
        Some(unsolved) => {
            let next = place.at(unsolved);
            choices.push(next.choice("next", tr("Play an unsolved board")).note(next.title()));
            let left = stars.len() - count_solved(&stars);
            let caption =
                trn!("{n} board is still unsolved.", "{n} boards are still unsolved.", left);
            (Ending::LastBoard, "medal", tr("You have won the last board!"), caption)
        }
        None => (Ending::Pack, "trophy", tr("You have solved every board!"), stars_left(&stars)),
    };
    let elsewhere = |name: &str, label| {
        let screen = Screen::GameMenu(name.into());
        Choice::new(name, label).does(Intent::Leave(vec![screen]))
    };
    choices.extend([
        back_to_map(place),
        elsewhere("create", tr("Make a pack of your own")),
        elsewhere("packs", tr("More packs")),
    ]);
    choices[0].is_default = true;
    let credits = [pack.title(), pack.byline()].into_iter().filter(|text| !text.is_empty());
    let credits: Vec<_> = credits.filter(|_| !pack.is_bundled()).collect();
    View {
        banner: ending.banner(),
        title,
        subtitle: credits.join(". "),
        picture: Some(picture(award)),
        figures: figures(&stars),
        colours: Some(place.theme().colours),
        celebrates: true,
        choices,
        caption,
        ..View::menu("pack_ending", String::new())
    }
}
