//! Proves what is claimed of the designed puzzles, and of the daily ones.

#[path = "../tools/puzzles/claims.rs"]
mod claims;

use std::collections::HashSet;

use claims::Design;
use robochase::date::Date;
use robochase::robots::{Facts, Game, Pack, PackBoard};

/// With no more than this, par and hints come at once.
const MOST_POSITIONS: usize = 40_000;

fn facts_of(design: &Design) -> Option<Facts> {
    let game = design.game()?;
    Facts::of(game.board(), &game.rules(), MOST_POSITIONS)
}

fn puzzles() -> impl Iterator<Item = (&'static PackBoard, Design)> {
    let pack = Pack::puzzles();
    pack.boards.iter().enumerate().map(|(index, puzzle)| {
        (puzzle, Design::of(puzzle.game().board(), pack.chapter_of(index) + 1))
    })
}

#[test]
fn each_needs_its_idea_and_all_its_pieces() {
    for (puzzle, design) in puzzles() {
        let facts = facts_of(&design).expect(&puzzle.title);
        assert_eq!(design.game().unwrap().rules(), puzzle.rules(), "{}", puzzle.title);
        assert_eq!(design.fault(facts), None, "{}", puzzle.title);
        assert_eq!(puzzle.game().par(), Some(facts.par), "{}", puzzle.title);
        assert!(design.rows.len().max(design.rows[0].len()) <= 12, "{}", puzzle.title);
    }
}

#[test]
fn a_chapter_begins_tiny_and_its_par_rises() {
    let pack = Pack::puzzles();
    assert!(pack.boards.len() >= 48 && pack.chapters().len() == 11);
    for chapter in pack.chapters() {
        let is_the_long_one = chapter.boards.end == pack.boards.len();
        let boards = &pack.boards[chapter.boards];
        let pars: Vec<_> = boards.iter().map(|it| it.game().par()).collect();
        assert!(pars.is_sorted_by(|one, next| one < next), "{}: {pars:?}", chapter.title);
        assert!(is_the_long_one || boards[0].rules().size().area() <= 30, "{}", chapter.title);
    }
    assert!(pack.boards.iter().rev().take(3).all(|puzzle| puzzle.game().par() > Some(20)));
}

#[test]
fn no_two_are_alike_under_rotation_or_reflection() {
    let (mut boards, mut seeds) = (HashSet::new(), HashSet::new());
    for (puzzle, design) in puzzles() {
        let (mut rows, mut forms) = (design.rows, Vec::new());
        for _ in 0..4 {
            rows = (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
            forms.push(rows.clone());
            rows.reverse();
            forms.push(rows.clone());
        }
        assert!(boards.insert(forms.into_iter().min()), "{}", puzzle.title);
        assert!(seeds.insert(puzzle.seed()), "{}", puzzle.title);
    }
}

#[test]
fn the_claims_can_fail() {
    let fault = |chapter, text: &str| {
        let design =
            Design { rows: text.split('/').map(|row| row.chars().collect()).collect(), chapter };
        design.fault(facts_of(&design).unwrap())
    };
    assert_eq!(fault(1, "R..../...@./R...."), None);
    assert_eq!(fault(1, "R..../...@./R...T"), Some("a piece is idle"));
    assert_eq!(fault(1, "RT.@./....."), Some("its chapter's idea is not needed"));
    assert_eq!(fault(2, "RT.@./....."), Some("a shortest win has fewer than two cruxes"));
}

#[test]
fn every_day_has_a_crux_and_the_week_gets_harder() {
    let day = |text| Date::parse(text, Date::ALL_YEARS).unwrap();
    for monday in ["0001-01-01", "2027-01-04", "2028-02-28", "9999-12-20"].map(day) {
        let mut last_par = 0;
        for (weekday, date) in (0..7).map(|days| (days, monday.plus_days(days).unwrap())) {
            let game = Game::daily_puzzle(date);
            let facts = Facts::of(game.board(), &game.rules(), MOST_POSITIONS).unwrap();
            assert!(facts.cruxes >= if weekday < 2 { 1 } else { 2 }, "{date}");
            assert!(facts.par >= last_par && game.par() == Some(facts.par), "{date}");
            assert_eq!(game.puzzle_day(), Some(date));
            last_par = facts.par;
        }
    }
}
