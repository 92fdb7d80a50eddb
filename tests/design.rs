//! The search for new boards, and for idle pieces, checked against the plain solver.

use std::time::Instant;

use robochase::grid::Cell;
use robochase::robots::design::{Designer, Difficulty, IdleSearch, Part, Wish};
use robochase::robots::{Budget, Draft, Facts, Game, Piece, Rules};

fn kinds(symbols: &str) -> Vec<Piece> {
    Wish::possible_kinds().filter(|kind| symbols.contains(kind.symbol())).collect()
}

fn rules(has_wrecks: bool) -> Rules {
    let draft = Draft::default();
    if has_wrecks { draft.with_wrecks_switched().rules() } else { draft.rules() }
}

fn search(symbols: &str, has_wrecks: bool, difficulty: Difficulty, seed: u32) -> Designer {
    let wish = Wish::new(&kinds(symbols), rules(has_wrecks), difficulty).unwrap();
    let mut designer = Designer::new(wish, seed);
    while !designer.is_finished() {
        designer.advance();
    }
    designer
}

fn idle_parts(draft: &Draft, slice: u64) -> Vec<Part> {
    let mut search = IdleSearch::new(draft.board(), &draft.rules(), draft.game().par().unwrap());
    let mut parts = Vec::new();
    loop {
        match search.resume(&mut Budget::new(slice)) {
            Ok(Some(part)) => parts.push(part),
            Ok(None) => return parts,
            Err(_) => {}
        }
    }
}

#[test]
fn a_board_is_all_that_was_wished_for() {
    use Difficulty::*;
    for (symbols, has_wrecks, difficulty) in [
        ("R", false, Easy),
        ("RT", false, Medium),
        ("KM", true, Medium),
        ("RWM", false, Hard),
        ("RFCKTWM", true, Medium),
    ] {
        let designer = search(symbols, has_wrecks, difficulty, 1);
        let draft = Draft::new(designer.best().unwrap().board.clone(), rules(has_wrecks));
        let (board, par) = (draft.board(), draft.game().par());
        let facts = Facts::of(board, &draft.rules(), usize::MAX).unwrap();
        assert!(difficulty.par().contains(&par.unwrap()), "{board}");
        assert!(difficulty.cruxes().contains(&facts.cruxes), "{board}");
        let present = Wish::possible_kinds().filter(|&kind| board.cells_of(kind).count() > 0);
        assert_eq!(present.collect::<Vec<_>>(), kinds(symbols));
        for (cell, _) in board.pieces() {
            let without = draft.with(cell, Piece::Empty);
            assert!(without.is_err() || without.unwrap().game().par() != par, "{board}");
        }
        assert!(!has_wrecks || draft.with_wrecks_switched().game().par() != par, "{board}");
    }
}

#[test]
fn the_seed_decides_the_board() {
    let board = |seed| search("RT", false, Difficulty::Easy, seed).best().unwrap().board.clone();
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}

#[test]
fn a_wish_needs_a_robot() {
    let error = Wish::new(&kinds("TW"), rules(false), Difficulty::Easy).unwrap_err();
    assert_eq!(error.to_string(), "Choose at least one kind of robot.");
}

#[test]
fn idle_parts_are_found_however_small_the_slices() {
    let game = Game::from_text("R....\n...@.\nR...T", rules(true), 0).unwrap();
    for slice in [3, u64::MAX] {
        let parts = idle_parts(&Draft::of(&game).unwrap(), slice);
        assert_eq!(parts, [Part::Piece(Cell::new(4, 2)), Part::Wrecks]);
    }
}

/// Run it with `cargo test --release --test design -- --ignored --nocapture`.
#[test]
#[ignore = "it measures the search, and takes minutes"]
fn measure_every_wish() {
    let all: Vec<_> = Wish::possible_kinds().collect();
    let subset = |bits: u32| -> String {
        let chosen = all.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        chosen.map(|(_, kind)| kind.symbol()).collect()
    };
    let sets =
        (0..1 << all.len()).map(subset).filter(|it| kinds(it).iter().any(|it| it.is_robot()));
    let wishes: Vec<_> = sets.flat_map(|it| [(it.clone(), false), (it, true)]).collect();
    for difficulty in Difficulty::ALL {
        let (start, mut slices, mut misses) = (Instant::now(), Vec::new(), Vec::new());
        for (seed, (symbols, has_wrecks)) in (0..).zip(&wishes) {
            let designer = search(symbols, *has_wrecks, difficulty, seed);
            let best = designer.best().unwrap();
            slices.push(designer.slices());
            if !best.is_perfect() {
                let (Facts { par, cruxes, .. }, idle) = (best.facts, best.idle.len());
                misses.push(format!(
                    "{symbols}, wrecks {has_wrecks}: par {par}, {cruxes} cruxes, {idle} idle"
                ));
            }
        }
        slices.sort_unstable();
        let slice = start.elapsed() / slices.iter().sum::<u32>();
        let [median, slow] = [50, 90].map(|percent| slices[slices.len() * percent / 100]);
        println!("{difficulty:?}: {} of {} wishes missed {misses:#?}", misses.len(), wishes.len());
        println!("A slice takes {slice:?}. Half need {median} at most, and nine in ten {slow}.");
    }
}
