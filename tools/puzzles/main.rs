//! Searches for a chapter's puzzles, and prints the neatest for each par, to choose from by playing.
//!
//!     cargo run --release --example find-puzzles -- walls 2000
//!
//! The number is how many climbs to make. Each starts from a random board, and moves one piece at
//! a time toward a longer win with more cruxes.

mod claims;

use std::collections::BTreeMap;

use claims::Design;
use robochase::random::Random;
use robochase::robots::{CHAPTERS, Facts};

const STEPS_IN_A_CLIMB: u32 = 150;
/// Larger boards slow the search, and are no better to play.
const MOST_POSITIONS_IN_A_CLIMB: usize = 6000;
const SHOWN_FOR_EACH_PAR: usize = 2;

/// For each chapter: the pieces that a board starts with, those that it may have too, and its
/// longest side.
const RECIPES: [(&str, &str, u32); CHAPTERS.len()] = [
    ("RR", "RRRR", 7),
    ("RT", "RRRRTT", 8),
    ("RRT", "RRRRT", 9),
    ("RRW", "RRTWWWWW", 7),
    ("RRM", "RRRRMMM", 8),
    ("RRR", "RRRRRT", 9),
    ("RF", "RRRFFT", 9),
    ("RC", "RRCCCT", 8),
    ("RK", "RRKKTT", 8),
    ("RRRWWM", "RRFCKWWWM", 8),
    ("RRRWWWWWM", "RCKFWWWWTM", 8),
];

fn below(random: &mut Random, limit: usize) -> usize {
    random.below(limit as u32) as usize
}

fn random_design(chapter: usize, random: &mut Random) -> Design {
    let (always, maybe, longest) = RECIPES[chapter - 1];
    let width = 4 + below(random, longest as usize - 3);
    let height = (width - below(random, 3)).max(3);
    let mut design = Design { rows: vec![vec!['.'; width]; height], chapter };
    let more: String =
        maybe.chars().filter(|_| below(random, longest as usize + 2) < width).collect();
    for piece in format!("@{always}{more}").chars().take(width * height / 2) {
        place(&mut design, piece, random);
    }
    design
}

fn random_cell(design: &Design, random: &mut Random, wanted: fn(char) -> bool) -> (usize, usize) {
    loop {
        let (x, y) = (below(random, design.rows[0].len()), below(random, design.rows.len()));
        if wanted(design.rows[y][x]) {
            return (x, y);
        }
    }
}

fn place(design: &mut Design, piece: char, random: &mut Random) {
    let (x, y) = random_cell(design, random, |cell| cell == '.');
    design.rows[y][x] = piece;
}

fn with_a_piece_moved(design: &Design, random: &mut Random) -> Design {
    let (mut next, (x, y)) = (design.clone(), random_cell(design, random, |cell| cell != '.'));
    let piece = std::mem::replace(&mut next.rows[y][x], '.');
    place(&mut next, piece, random);
    next
}

fn without_idle_pieces(mut design: Design, par: u32) -> Design {
    while let Some(leaner) = design.without_an_idle_piece(par) {
        design = leaner;
    }
    design
}

/// Less is neater: small, with few pieces and many cruxes.
fn clutter(design: &Design, facts: Facts) -> i64 {
    let cells = design.rows.concat();
    let pieces = cells.iter().filter(|&&cell| cell != '.').count();
    (cells.len() / 3 + 3 * pieces) as i64 - 2 * i64::from(facts.cruxes.min(1 + facts.par / 2))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let (name, climbs) =
        arguments.next().zip(arguments.next()).ok_or("give a chapter and a number")?;
    let chapter = 1 + CHAPTERS.iter().position(|it| it.name == name).ok_or("no such chapter")?;
    let (mut random, mut found) = (Random::new(chapter as u32), BTreeMap::<_, Vec<_>>::new());
    for climb in 0..climbs.parse()? {
        let (mut design, mut height, mut best) = (random_design(chapter, &mut random), 0, None);
        for _ in 0..STEPS_IN_A_CLIMB {
            let next = with_a_piece_moved(&design, &mut random);
            let game = next.game().ok_or("a recipe needs a robot")?;
            let facts = Facts::of(game.board(), &game.rules(), MOST_POSITIONS_IN_A_CLIMB);
            let next_height = facts.map_or(0, |facts| facts.par + facts.cruxes.min(4));
            if next_height < height {
                continue;
            }
            (design, height) = (next, next_height);
            let Some(facts) = facts.filter(|it| chapter == 1 || it.cruxes > 1) else { continue };
            if best == Some(facts) || (chapter > 1 && !design.kills_greedy()) {
                continue;
            }
            best = Some(facts);
            let lean = without_idle_pieces(design.clone(), facts.par);
            if let Some(facts) = lean.facts().filter(|&facts| lean.fault(facts).is_none()) {
                found.entry(facts.par).or_default().push((
                    clutter(&lean, facts),
                    climb,
                    lean,
                    facts,
                ));
            }
        }
    }
    for (par, mut designs) in found {
        designs.sort_by_key(|(clutter, climb, ..)| (*clutter, *climb));
        designs.dedup_by_key(|(_, climb, ..)| *climb);
        for (_, _, design, Facts { cruxes, positions, .. }) in
            designs.iter().take(SHOWN_FOR_EACH_PAR)
        {
            println!("par {par}, {cruxes} cruxes, {positions} positions\n{}\n", design.text());
        }
    }
    Ok(())
}
