//! A pack's map of chapters, and a chapter's boards.

use super::known::{KnownPack, star_tally};
use super::place::{PackPlace, map_screen};
use crate::session::context::Context;
use crate::session::menus::pages::page_of;
use crate::session::robots::pictures::{small_thumbnail, thumbnail};
use crate::session::screens::Screen;
use crate::session::theme::Theme;
use crate::session::view::{Choice, Layout, Message, View};
use crate::translation::{tr, trf};

const CHAPTERS_ON_A_PAGE: usize = 12;
const THUMBNAILS_ON_A_CARD: usize = 7;

/// Returns a choice that opens a pack, and says how far the player has come in it.
pub fn map_choice(pack: &KnownPack, context: &Context) -> Choice {
    Choice::go(&pack.id, pack.title(), map_screen(pack)).note(solved_count(&pack.stars(context)))
}

pub fn solved_count(stars: &[u8]) -> String {
    trf!("{solved} of {total} solved", solved = count_solved(stars), total = stars.len())
}

pub(super) fn count_solved(stars: &[u8]) -> usize {
    stars.iter().filter(|&&stars| stars > 0).count()
}

/// `came_from` is the index of the board that the player has just left, if any.
pub fn map(pack: &KnownPack, came_from: Option<usize>, page: usize, context: &Context) -> View {
    let chapters = pack.pack.chapters();
    if chapters.len() == 1 {
        return chapter(&PackPlace::new(pack.clone(), 0), context);
    }
    let stars = pack.stars(context);
    let next = came_from.or(stars.iter().position(|&stars| stars == 0)).unwrap_or(0);
    let (shown, turns) = page_of(chapters.iter().enumerate().collect(), page, CHAPTERS_ON_A_PAGE);
    let mut choices = Vec::new();
    for (index, chapter) in shown {
        let (theme, stars) = (Theme::of_chapter(index), &stars[chapter.boards.clone()]);
        let screen = PackPlace::new(pack.clone(), chapter.boards.start).screen("chapter");
        let label = format!("{}. {}", index + 1, pack.chapter_title(index));
        let card = Choice::go(format!("chapter:{}", index + 1), label, screen);
        let boards = chapter.boards.clone().take(THUMBNAILS_ON_A_CARD);
        choices.push(Choice {
            pictures: boards.map(|it| small_thumbnail(pack.game(it).board(), theme)).collect(),
            colours: Some(theme.colours),
            share: Some(count_solved(stars) as f64 / stars.len() as f64),
            ..card.note(star_tally(stars)).default_if(chapter.boards.contains(&next))
        });
    }
    View {
        layout: Layout::Map,
        choices,
        footer: turns.into_iter().chain(pack_choices(pack)).collect(),
        ..heading("map", pack, &stars)
    }
}

/// Returns the parts of a view that name a pack and its author.
fn heading(screen: &str, pack: &KnownPack, stars: &[u8]) -> View {
    let progress = format!("{}, {}", solved_count(stars), star_tally(stars));
    let subtitle = match pack.byline() {
        byline if byline.is_empty() => progress,
        byline => format!("{byline}. {progress}"),
    };
    if pack.is_bundled() {
        return View { subtitle, ..View::menu(screen, pack.title().to_uppercase()) };
    }
    View { title: pack.title(), subtitle, ..View::menu(screen, tr("PUZZLES")) }
}

/// Returns what can be done with a whole pack.
fn pack_choices(pack: &KnownPack) -> Vec<Choice> {
    if pack.id == KnownPack::puzzles().id {
        return vec![Choice::game_menu("packs", tr("More packs"))];
    } else if pack.is_bundled() {
        return Vec::new();
    }
    let edit = if pack.is_own() { tr("Edit") } else { tr("Edit a copy") };
    vec![
        Choice::go("share", tr("Share"), Screen::GameMenu(format!("share:{}", pack.id))),
        Choice { id: "edit".into(), ..Choice::start(format!("edit:{}", pack.id), edit) },
    ]
}

/// Returns a tile for each board of the chapter that `place` is in.
pub(super) fn tiles(place: &PackPlace, stars: &[u8]) -> Vec<Choice> {
    let tile = |index: usize| {
        let board = place.at(index);
        Choice {
            stars: Some(stars[index]),
            pictures: vec![thumbnail(place.pack.game(index).board(), place.theme())],
            colours: Some(place.theme().colours),
            ..board.choice(format!("board:{}", index + 1), board.title())
        }
    };
    place.chapter_boards().map(tile).collect()
}

/// `place` is the board that the player has come from, or else the chapter's first.
pub fn chapter(place: &PackPlace, context: &Context) -> View {
    let (pack, boards) = (&place.pack, place.chapter_boards());
    let stars = pack.stars(context);
    let mut from_here = (place.index..boards.end).chain(boards.start..place.index);
    let next = from_here.find(|&index| stars[index] == 0).unwrap_or(place.index);
    let mut choices = tiles(place, &stars);
    choices[next - boards.start].is_default = true;
    let view = View {
        layout: Layout::Boards,
        colours: Some(place.theme().colours),
        choices,
        ..heading("chapter", pack, &stars[boards])
    };
    if pack.pack.chapters().len() == 1 {
        return View { footer: pack_choices(pack), ..view };
    }
    let chapter = place.chapter();
    let banner = Message::plain(trf!("CHAPTER {number}", number = chapter + 1));
    View { banner, title: pack.chapter_title(chapter), ..view }
}
