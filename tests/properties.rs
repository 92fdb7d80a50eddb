//! What holds for every game, and for any text that the readers are given.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use robochase::Status;
use robochase::robots::{Action, Budget, Game, Rules};

fn games() -> impl Strategy<Value = Game> {
    let rules = prop::sample::select(Rules::presets().map(|(_, rules)| rules).collect::<Vec<_>>());
    (rules, any::<u32>(), prop::collection::vec(0..64usize, 0..30)).prop_map(
        |(rules, seed, picks)| {
            let mut game = Game::deal(rules, seed, &mut Budget::default()).unwrap();
            for pick in picks {
                let actions = if pick < 60 { game.safe_moves() } else { game.legal_moves() };
                if !actions.is_empty() {
                    game.play(actions[pick % actions.len()]).unwrap();
                }
            }
            game
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_save_opens_as_the_same_game(game in games()) {
        let loaded = Game::load(&game.save()).unwrap();
        prop_assert_eq!(loaded.board(), game.board());
        prop_assert_eq!(loaded.save(), game.save());
    }

    #[test]
    fn a_live_board_survives_as_text(game in games()) {
        if game.status() == Status::Playing {
            let read = Game::from_text(&game.board().to_string(), game.rules(), 0).unwrap();
            prop_assert_eq!(read.board(), game.board());
        }
    }

    #[test]
    fn a_refusal_or_an_undo_leaves_no_trace(mut game in games()) {
        let (before, legal, safe) = (game.save(), game.legal_moves(), game.safe_moves());
        for action in Action::ALL {
            prop_assert_eq!(game.play(action).is_ok(), legal.contains(&action));
            if legal.contains(&action) {
                prop_assert!(game.status() != Status::Lost || !safe.contains(&action));
                game.undo().unwrap();
            }
            prop_assert_eq!(&game.save(), &before);
        }
    }

    #[test]
    fn a_damaged_save_is_refused_or_playable(game in games(), at: prop::sample::Index, patch in "[-0-9\\],\"a-f]{0,5}") {
        let mut text = game.save();
        let at = at.index(text.len());
        text.replace_range(at..=at, &patch);
        if let Ok(loaded) = Game::load(&text) {
            prop_assert_eq!(Game::load(&loaded.save()).unwrap().legal_moves(), loaded.legal_moves());
        }
    }

    #[test]
    fn any_text_is_refused_or_a_board(text in "[#@RFT*. \n\t…é]{0,12}") {
        if let Ok(game) = Game::from_text(&text, Rules::default(), 0) {
            prop_assert_eq!(game.status(), Status::Playing);
        }
    }
}
