//! The solver's short cut finds what its general search finds, for the same budget.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use robochase::robots::{Budget, Game, Rules, Search, Setting};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn the_same_win_or_the_same_limit(
        (width, height) in prop_oneof![(1..22i64, 1..22i64), (60..65i64, 1..65i64)],
        (robots, transformers) in (1..19i64, 0..40i64),
        stay in any::<bool>(),
        limit in prop_oneof![1..300u64, Just(20_000)],
        seed in any::<u32>(),
    ) {
        let counts = [("width", width), ("height", height), ("robots", robots), ("transformers", transformers)];
        let flags = [("winnable", false), ("stay", stay)].map(|(name, it)| (name, Setting::Flag(it)));
        let counts = counts.map(|(name, it)| (name, Setting::Number(it)));
        let rules = Rules::default().changed(&[&counts[..], &flags[..]].concat());
        prop_assume!(rules.is_ok());
        let game = Game::deal(rules.unwrap(), seed, &mut Budget::default()).unwrap();
        let general = Search::new(game.board(), &game.rules()).resume(&mut Budget::new(limit));
        prop_assert_eq!(game.solve(&mut Budget::new(limit)).ok(), general.ok());
    }
}
