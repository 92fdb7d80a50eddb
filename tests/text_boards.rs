//! What the session needs from text boards. tests/python/test_text_boards.py has the rest.

use robochase::robots::{Action, Game, Rules, has_header, states_rules};

#[test]
fn a_text_says_whether_it_states_its_rules() {
    for (text, is_headed, is_stated) in [
        ("@.R", false, false),
        ("title: [1] A = B\n@.R", true, false),
        ("\u{feff}  Title: A\r\n\r\n  WRECKS : yes\r\n@.R", true, true),
        ("rules: normal\n@.R", true, true),
        ("title = \"Rules: a world\"\n[rooms.hall]", false, false),
    ] {
        assert_eq!((has_header(text), states_rules(text)), (is_headed, is_stated), "{text}");
    }
}

#[test]
fn the_fallback_is_only_for_a_text_that_states_no_rules() {
    let bsd = Rules::named("bsd").unwrap();
    let has_levels = |text| Game::from_text(text, bsd, 0).unwrap().rules().has_levels();
    assert!(has_levels("title: A\n@.R"));
    assert!(!has_levels("wrecks: true\n@.R"));
}

#[test]
fn the_first_board_can_be_had_after_a_move() {
    let text = "hint: Wait.\nrules: normal\n\n#######\n#.@..R#\n#######\n";
    let mut game = Game::from_text(text, Rules::default(), 0).unwrap();
    game.play(Action::named("w").unwrap()).unwrap();
    assert_eq!(game.first_board_text(), text);
    assert_eq!(game.to_text(), text.replace(".@..R", "@..R."));
    assert_eq!(game.author_hint(), Some("Wait."));
}
