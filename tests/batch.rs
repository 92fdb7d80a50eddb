//! The SIMD batch plays exactly as the ordinary engine does, and its deals are uniform.

use std::collections::BTreeMap;

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use robochase::random::Random;
use robochase::robots::batch::{Autoreset, Batch, Options, Outcomes, Outputs, Views};
use robochase::robots::{Budget, Rules, Setting};

type Arrays = (Vec<u8>, Vec<i8>, Vec<i8>);

/// Everything that a batch tells its host.
#[derive(Clone, Debug, PartialEq)]
struct Seen {
    views: Arrays,
    endings: BTreeMap<usize, Arrays>,
    rewards: Vec<f64>,
    ends: [Vec<bool>; 2],
}

fn views((observations, masks, safe_masks): &mut Arrays) -> Views<'_> {
    Views { observations, masks, safe_masks }
}

fn start(rules: Rules, games: usize, options: Options, seed: u64) -> (Batch, Seen) {
    let mut batch = Batch::new(rules, games as i64, options).unwrap();
    let [cells, masks, safe] = batch.view_lengths().map(|each| each * games);
    let blank = (vec![9; cells], vec![9; masks], vec![9; safe]);
    let ends = [vec![false; games], vec![false; games]];
    let mut seen = Seen { views: blank, endings: BTreeMap::new(), rewards: vec![0.0; games], ends };
    (0..games).for_each(|index| batch.seed(index, seed + index as u64));
    batch
        .reset(&vec![true; games], &[], views(&mut seen.views), &mut Budget::new(u64::MAX))
        .unwrap();
    (batch, seen)
}

fn step(batch: &mut Batch, seen: &mut Seen, actions: &[i64], shares: usize) {
    let Seen { views: now, endings, rewards, ends: [terminated, truncated] } = seen;
    let outputs =
        Outputs { views: views(now), outcomes: Outcomes { rewards, terminated, truncated } };
    let (actions, [cells, masks, safe]) = (batch.checked(actions).unwrap(), batch.view_lengths());
    endings.clear();
    for share in batch.split_for_threads(shares, &actions, outputs) {
        let ended = share.step(&mut Budget::new(u64::MAX)).unwrap();
        for (n, &game) in ended.games.iter().enumerate() {
            let observation = ended.observations[n * cells..][..cells].into();
            let (mask, safe) =
                (&ended.masks[n * masks..][..masks], &ended.safe_masks[n * safe..][..safe]);
            endings.insert(game, (observation, mask.into(), safe.into()));
        }
    }
}

fn rules(width: i64, height: i64, robots: i64, transformers: i64) -> Option<Rules> {
    let names = ["width", "height", "robots", "transformers"];
    let numbers = [width, height, robots, transformers].map(Setting::Number);
    let changes = names.into_iter().zip(numbers).chain([("winnable", Setting::Flag(false))]);
    Rules::default().changed(&changes.collect::<Vec<_>>()).ok()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn lanes_equal_the_ordinary_engine(
        (width, height) in prop_oneof![(2..31i64, 1..31i64), (2..7i64, 1..7i64), (2..63i64, 1..15i64)],
        (robots, transformers) in prop_oneof![(1..5i64, 0..5i64), (1..32i64, 0..33i64)],
        games in prop_oneof![20 => 1..70usize, 1 => 400..420usize],
        autoreset in prop::sample::select(
            &[Autoreset::NextStep, Autoreset::SameStep, Autoreset::Disabled][..]
        ),
        max_steps in prop::option::of(1..9u32),
        (radius, has_safe_masks) in (prop::option::of(1..7u32), any::<bool>()),
        seed in any::<u32>(),
    ) {
        let rules = rules(width, height, robots, transformers);
        prop_assume!(rules.is_some());
        // This processor, the plainest of its family, and one with no vector instructions.
        let level = [Level::new(), Level::baseline(), Level::fallback()][seed as usize % 3];
        let options = |keep_history, level| {
            Options { autoreset, max_steps, keep_history, radius, has_safe_masks, level }
        };
        let [(mut tuned, mut ours), (mut plain, mut theirs)] = [options(false, level), options(true, Level::new())]
            .map(|options| start(rules.unwrap(), games, options, seed.into()));
        prop_assert!(tuned.is_tuned() && !plain.is_tuned());
        let mut random = Random::new(seed);
        for turn in 0..30 {
            prop_assert_eq!(&ours, &theirs);
            // Mostly safe moves, so that games last long enough for crashes and wins.
            let mut choose = |index| {
                let safe = plain.game(index).unwrap().safe_moves();
                let wanted = safe.get(random.below(8) as usize % safe.len().max(1));
                let number = plain.actions().iter().position(|action| Some(action) == wanted);
                number.filter(|_| random.below(6) > 0).map_or(random.below(8).into(), |n| n as i64)
            };
            let actions: Vec<_> = (0..games).map(&mut choose).collect();
            step(&mut tuned, &mut ours, &actions, 1 + turn % 2);
            step(&mut plain, &mut theirs, &actions, 1 + turn % 2 * 2);
            let [a, b] = [&tuned, &plain].map(|batch| batch.game(0).unwrap());
            prop_assert_eq!(a.board().to_string(), b.board().to_string());
            prop_assert_eq!(a.status(), b.status());
        }
    }
}

#[test]
fn every_deal_is_equally_likely() {
    let options = Options {
        autoreset: Autoreset::Disabled,
        max_steps: None,
        keep_history: false,
        radius: None,
        has_safe_masks: false,
        level: Level::new(),
    };
    let (batch, seen) = start(rules(3, 2, 2, 1).unwrap(), 180_000, options, 0);
    let mut counts = BTreeMap::new();
    for board in seen.views.0.chunks(batch.view_lengths()[0]) {
        *counts.entry(board).or_insert(0.0) += 1.0;
    }
    // 6 cells for the player, 10 pairs for the robots, and 3 cells for the transformer.
    assert_eq!(counts.len(), 180);
    let chi_squared: f64 = counts.values().map(|n: &f64| (n - 1000.0).powi(2) / 1000.0).sum();
    assert!(chi_squared < 243.0, "{chi_squared} has a chance under 1 in 1,000");
}
