//! The menus of the designed puzzles. All are open, so that no hard one bars the way.

use crate::robots::{CHAPTERS, PUZZLES, Puzzle};
use crate::scores::GameResult;
use crate::session::context::Context;
use crate::session::view::{Choice, Layout, View};
use crate::translation::{tr, trf, trn};

/// Each puzzle, with the most stars won on it.
fn with_stars(context: &Context) -> Vec<(&'static Puzzle, u8)> {
    let results = context.storage.results().of("robots");
    let stars = |puzzle: &Puzzle| {
        let is_its = |result: &&GameResult| result.table == "puzzles" && result.seed == puzzle.seed;
        results.iter().filter(is_its).map(|result| result.stars).max().unwrap_or(0)
    };
    PUZZLES.iter().map(|puzzle| (puzzle, stars(puzzle))).collect()
}

fn solved_count_text(puzzles: &[(&Puzzle, u8)]) -> String {
    let solved = puzzles.iter().filter(|(_, stars)| *stars > 0).count();
    trf!("{solved} of {total} solved", solved, total = puzzles.len())
}

pub fn star_tally(stars: u32, boards: usize) -> String {
    trn!("{stars} of {n} star", "{stars} of {n} stars", 3 * boards, stars)
}

fn first_unsolved(puzzles: &[(&'static Puzzle, u8)]) -> Option<&'static Puzzle> {
    puzzles.iter().find(|(_, stars)| *stars == 0).map(|(puzzle, _)| *puzzle)
}

pub fn progress(context: &Context) -> String {
    solved_count_text(&with_stars(context))
}

pub fn choice(puzzle: &Puzzle, label: impl Into<String>) -> Choice {
    Choice::start(format!("puzzle:{}", puzzle.name.replace(' ', "-").to_lowercase()), label)
}

/// Says where a puzzle stands, as in "Take cover, 2 of 5".
pub fn place(puzzle: &Puzzle) -> String {
    let count = PUZZLES.iter().filter(|other| other.chapter == puzzle.chapter).count();
    trf!(
        "{chapter}, {number} of {count}",
        chapter = tr(CHAPTERS[puzzle.chapter - 1].title),
        number = puzzle.number,
        count
    )
}

pub fn chapters(context: &Context) -> View {
    let all = with_stars(context);
    let next = first_unsolved(&all)
        .map(|puzzle| choice(puzzle, tr("Next puzzle")).note(tr(puzzle.name)).default_if(true));
    let card = |in_chapter: &[(&Puzzle, u8)]| {
        let (number, stars) =
            (in_chapter[0].0.chapter, in_chapter.iter().map(|(_, stars)| stars).sum::<u8>());
        let label = format!("{number}. {}", tr(CHAPTERS[number - 1].title));
        let note = format!(
            "{}, {}",
            solved_count_text(in_chapter),
            star_tally(stars.into(), in_chapter.len())
        );
        Choice::game_menu(&format!("chapter:{number}"), label).note(note)
    };
    let cards = all.chunk_by(|one, other| one.0.chapter == other.0.chapter).map(card);
    View {
        layout: Layout::Cards,
        choices: next.into_iter().chain(cards).collect(),
        ..View::menu("puzzles", tr("PUZZLES"))
    }
}

pub fn chapter(number: usize, context: &Context) -> View {
    let mut in_chapter = with_stars(context);
    in_chapter.retain(|(puzzle, _)| puzzle.chapter == number);
    let next_number = first_unsolved(&in_chapter).map(|puzzle| puzzle.number);
    let tile = |&(puzzle, stars): &(&Puzzle, u8)| {
        let tile = choice(puzzle, puzzle.number.to_string()).note(tr(puzzle.name));
        Choice { stars: Some(stars), ..tile.default_if(next_number == Some(puzzle.number)) }
    };
    View {
        title: tr(CHAPTERS.get(number.wrapping_sub(1)).map_or("", |chapter| chapter.title)),
        layout: Layout::Tiles,
        choices: in_chapter.iter().map(tile).collect(),
        ..View::menu("chapter", tr("PUZZLES"))
    }
}
