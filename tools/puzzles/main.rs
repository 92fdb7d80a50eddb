//! Searches for a chapter's puzzles, and prints the neatest for each par, to choose from by playing.
//!
//!     cargo run --release --example find-puzzles -- walls 2000
//!
//! The number is how many climbs to make. src/robots/design describes a climb.

mod claims;

use std::collections::BTreeMap;

use claims::{Design, rules_of};
use robochase::random::Random;
use robochase::robots::design::{Climb, Difficulty, Wish};
use robochase::robots::{Budget, Facts};

const SHOWN_FOR_EACH_PAR: usize = 2;

/// For each chapter: its name, the kinds of piece that a board has, those that it may have too, and
/// the highest par to aim for.
const RECIPES: [(&str, &str, &str, u32); 11] = [
    ("line-up", "R", "", 8),
    ("cover", "RT", "", 12),
    ("nerve", "RT", "", 14),
    ("walls", "RW", "T", 18),
    ("mines", "RM", "", 14),
    ("wrecks", "R", "T", 14),
    ("speed", "RF", "T", 12),
    ("crawlers", "RC", "T", 14),
    ("knights", "RK", "T", 14),
    ("together", "RW", "FCKM", 20),
    ("long", "RWM", "CKFT", 32),
];

fn random_wish(chapter: usize, random: &mut Random) -> robochase::Result<Wish> {
    let (_, always, maybe, highest_par) = RECIPES[chapter - 1];
    let symbols: String =
        maybe.chars().filter(|_| random.below(2) == 0).chain(always.chars()).collect();
    let kinds: Vec<_> = Wish::possible_kinds().filter(|it| symbols.contains(it.symbol())).collect();
    let mut wish = Wish::new(&kinds, rules_of(chapter), Difficulty::Hard)?;
    let par = 2 + random.below(highest_par - 1);
    wish.par = par..=par;
    wish.extra_width = random.below(3);
    wish.cruxes = (par / 2).clamp(2, 4).min(par - 1)..=par;
    Ok(wish)
}

/// Less is neater: small, with few pieces and many cruxes.
fn clutter(design: &Design, facts: Facts) -> i64 {
    let cells = design.rows.concat();
    let pieces = cells.iter().filter(|&&cell| cell != '.').count();
    (cells.len() / 3 + 3 * pieces) as i64 - 2 * i64::from(facts.cruxes.min(1 + facts.par / 2))
}

/// Returns each climb's last board of which all the claims hold, by par.
fn find(chapter: usize, climbs: u32) -> robochase::Result<BTreeMap<u32, Vec<(Design, Facts)>>> {
    let (mut random, mut found) = (Random::new(chapter as u32), BTreeMap::<_, Vec<_>>::new());
    for seed in 0..climbs {
        let mut climb = Climb::new(&random_wish(chapter, &mut random)?, seed);
        let mut last = None;
        while let Some(candidate) = climb.resume(&mut Budget::new(u64::MAX))? {
            let (design, facts) = (Design::of(&candidate.board, chapter), candidate.facts);
            if design.fault(facts).is_none() {
                last = Some((design, facts));
            }
        }
        if let Some((design, facts)) = last {
            found.entry(facts.par).or_default().push((design, facts));
        }
    }
    Ok(found)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let (name, climbs) =
        arguments.next().zip(arguments.next()).ok_or("give a chapter and a number")?;
    let chapter = 1 + RECIPES.iter().position(|it| it.0 == name).ok_or("no such chapter")?;
    for (par, mut designs) in find(chapter, climbs.parse()?)? {
        designs.sort_by_key(|(design, facts)| clutter(design, *facts));
        for (design, Facts { cruxes, positions, .. }) in designs.iter().take(SHOWN_FOR_EACH_PAR) {
            println!("par {par}, {cruxes} cruxes, {positions} positions\n{}\n", design.text());
        }
    }
    Ok(())
}

#[test]
fn it_finds_puzzles_for_the_chapter_on_walls() {
    assert_eq!(RECIPES.len(), robochase::robots::Pack::puzzles().chapters().len());
    let pars: Vec<_> = find(4, 60).unwrap().into_keys().collect();
    assert!(pars.len() > 2, "{pars:?}");
}
