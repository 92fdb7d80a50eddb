//! Runs the shared case files.

use std::fs;

use robochase::Error;
use robochase::robots::{Action, Game, Rules};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    name: String,
    rules: String,
    before: Vec<String>,
    action: String,
    after: Option<Vec<String>>,
    status: String,
    score: u64,
}

fn cases() -> Vec<Case> {
    let paths = fs::read_dir("tests/cases").unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|end| end == "jsonl"));
    let text: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn rows(game: &Game) -> Vec<String> {
    game.board().to_string().replace('#', "").split_whitespace().map(String::from).collect()
}

#[test]
fn every_case_agrees() {
    let cases = cases();
    assert!(cases.len() > 100);
    for case in cases {
        let rules = Rules::named(&case.rules).unwrap();
        let mut game = Game::from_text(&case.before.join("\n"), rules, 0).unwrap();
        let status = match game.play(Action::named(&case.action).unwrap()) {
            Ok(_) => game.status().name(),
            Err(Error::IllegalMove(_)) => "refused",
            Err(error) => panic!("{}: {error}", case.name),
        };
        assert_eq!((status, game.score()), (&*case.status, case.score), "{}", case.name);
        assert_eq!((game.level() == 1).then(|| rows(&game)), case.after, "{}", case.name);
    }
}
