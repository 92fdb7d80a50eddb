//! Damaged input is read or refused, and never panics. Whatever is read can be played and saved.
//!
//! To fuzz for longer, set `FUZZ_CASES` and `FUZZ_SEED`.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use robochase::adventure::{self, Adventure, WORLDS};
use robochase::grid::Direction;
use robochase::maker::{self, Definition, GridGame, Source, TurnInProgress};
use robochase::robots::{Budget, Game, Pack, Rules, bots};
use robochase::survival::{Action, Mode, NewObject, Screen, Sprite, Survival};

const SCRAPS: &[&str] = &[
    "",
    "0",
    "1",
    "-1",
    "2",
    "127",
    "-128",
    "255",
    "999999",
    "1000000",
    "-1000000",
    "2147483647",
    "4294967295",
    "18446744073709551615",
    "true",
    "false",
    "null",
    "[]",
    "{}",
    "\"",
    "\n",
    " ",
    ".",
    "=",
    "&",
    "é",
    "木",
    "\u{1b}",
    "not ",
    "dark",
    "north",
    "player",
    "any",
    "turn",
    "win",
    "all",
    "it",
    "to",
    "wolf",
    "villager",
    "pit",
    "@",
    "R",
    "*",
    "#",
    "\n---\n",
];

/// Which piece to change, and to what: a scrap, or another of the text's own pieces.
type Edits = Vec<(Index, Result<&'static str, Index>)>;

fn edits() -> impl Strategy<Value = Edits> {
    let replacement = prop::result::maybe_ok(select(SCRAPS), any::<Index>());
    prop::collection::vec((any::<Index>(), replacement), 1..4)
}

/// Changes whole words and numbers, which gets past a parser far more often than changing bytes.
fn damaged(text: &str, edits: &Edits) -> String {
    let letters: Vec<char> = text.chars().collect();
    let is_word = |letter: &char| letter.is_alphanumeric() || *letter == '_';
    let mut pieces: Vec<String> =
        letters.chunk_by(|a, b| is_word(a) && is_word(b)).map(String::from_iter).collect();
    let words: Vec<_> =
        (0..pieces.len()).filter(|&at| pieces[at].chars().all(|c| is_word(&c))).collect();
    for (number, (place, replacement)) in edits.iter().enumerate() {
        let at = if number == 2 || words.is_empty() {
            place.index(pieces.len())
        } else {
            *place.get(&words)
        };
        pieces[at] = replacement.map_or_else(|other| other.get(&pieces).clone(), String::from);
    }
    pieces.concat()
}

fn robots(number: u32) -> Game {
    let (_, rules) = Rules::presets().nth(number as usize % 9).unwrap();
    let mut game = match number % 2 {
        0 => Game::deal(rules, number, &mut Budget::default()),
        _ => Game::from_text("R....*.F\n..T.....\n....@...", rules, number),
    }
    .unwrap();
    play_robots(&mut game);
    game
}

fn play_robots(game: &mut Game) {
    for _ in 0..3 {
        let _ = bots::random_safe(game).and_then(|action| game.play(action));
    }
    assert_eq!(Game::load(&game.save()).as_ref(), Ok(&*game));
}

fn survival(seed: u32) -> Survival {
    let mut game = Survival::new([Mode::Story, Mode::Siege][seed as usize % 2], seed, None);
    for id in game.objects().map(|object| object.id).skip(8).collect::<Vec<_>>() {
        game.remove(id.into()).unwrap();
    }
    for (x, name) in (0..).zip(["armour", "block", "meat", "wolf"]) {
        game.add(NewObject { name: name.into(), x: x * x * x, ..NewObject::default() }).unwrap();
    }
    play_survival(&mut game, 30);
    game
}

fn play_survival(game: &mut Survival, ticks: usize) {
    for tick in 0..ticks {
        let _ = game.step(Some(Direction::ALL[tick / 9 % 8]), Some(Action::all()[tick * 7 % 13]));
    }
    assert_eq!(game.screen(30, 9).unwrap().rows().concat().chars().count(), 270);
    let _ = (game.figures(), game.goal(), game.title(), game.message());
    assert_eq!(Survival::load(&game.save()).as_ref(), Ok(&*game));
}

fn play_adventure(game: &mut Adventure, seed: u32) {
    for turn in 0..12 {
        let commands = game.commands();
        game.perform(&commands[(seed as usize >> turn) % commands.len()]);
    }
    let _ = (game.map(true), game.compass(), game.undo());
    assert_eq!(Adventure::load(&game.save()).as_ref(), Ok(&*game));
}

const GRID_LEVEL: &str = "title: A\nlives: 3\n@ . $ . R\n. T . W .\nM . . F K";

fn grid_definition(level: &str) -> robochase::Result<Arc<Definition>> {
    let pieces = vec![("$".into(), "red coin".into())];
    let source =
        Source { name: "a".into(), levels: vec![level.into()], pieces, ..Source::default() };
    Definition::new(source).map(Arc::new)
}

/// Walks, draws a number and lets the robots chase, and then shows and saves what came of it.
fn play_grid_game(game: &mut GridGame, definition: &Arc<Definition>) {
    let function = &mut |mut turn: TurnInProgress, action: Option<&maker::Action>| {
        if let (Some(here), Some(maker::Action::Walk(way))) = (turn.board().player(), action) {
            turn.move_piece("@", here, here.step(*way))?;
        }
        let roll = turn.draw_below(6);
        turn.set_counter("roll", roll.into())?;
        turn.chase(false).map(|_| turn)
    };
    let mut rules = maker::Rules { definition: definition.clone(), level: 1, function };
    for action in &definition.actions {
        if let Ok(turn) = rules.play(game.board(), action) {
            game.push(action.clone(), turn).unwrap();
        }
    }
    let mut earlier = game.clone();
    while earlier.undo().is_ok() {
        robochase::session::grid_scene(Some(definition), earlier.board());
        robochase::session::grid_animation(definition, &earlier);
    }
    assert_eq!(GridGame::load(&game.save()).as_ref(), Ok(&*game));
}

fn config() -> ProptestConfig {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (cases, rng_seed) =
        (setting("FUZZ_CASES", 300), RngSeed::Fixed(setting("FUZZ_SEED", 1).into()));
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn boards(number in 0..99u32, edits in edits()) {
        let text = damaged(&robots(number).board().to_string(), &edits);
        if let Ok(mut game) = Game::from_bytes(text.as_bytes(), &Default::default(), 0) {
            play_robots(&mut game);
        }
    }

    #[test]
    fn boards_with_rules(number in 0..99u32, edits in edits()) {
        let text = damaged(&format!("title: A\n{}", robots(number).to_text()), &edits);
        if let Ok(mut game) = Game::from_text(&text, Rules::default(), 0) {
            prop_assert_eq!(&Game::from_text(&game.to_text(), Rules::default(), 0)?.to_text(), &game.to_text());
            play_robots(&mut game);
        }
    }

    #[test]
    fn packs(form in 0..3, edits in edits()) {
        let (text, link) = (include_str!("saves/scrapyard.txt"), include_str!("saves/scrapyard-link.txt"));
        let unchecked: Vec<_> = link.split('&').filter(|field| !field.starts_with("check")).collect();
        let pack = match form {
            0 => Pack::from_link(&damaged(&unchecked.join("&"), &edits)).ok().flatten(),
            1 => Pack::from_bytes(damaged(include_str!("saves/scrapyard.json"), &edits).as_bytes()).ok(),
            _ => Pack::from_text(&damaged(text, &edits)).ok(),
        };
        if let Some(pack) = pack {
            let again = Pack::from_link(&pack.link())?.unwrap();
            prop_assert_eq!(again.to_text(), pack.to_text());
            for (board, copy) in pack.boards.iter().zip(&again.boards) {
                prop_assert_eq!(board.game(), copy.game());
                play_robots(&mut board.game());
            }
        }
    }

    #[test]
    fn robots_saves(number in 0..99u32, edits in edits()) {
        if let Ok(mut game) = Game::load(&damaged(&robots(number).save(), &edits)) {
            play_robots(&mut game);
        }
    }

    #[test]
    fn grid_levels(seed: u32, edits in edits()) {
        if let Ok(definition) = grid_definition(&damaged(GRID_LEVEL, &edits)) {
            play_grid_game(&mut GridGame::new(&definition, 1, seed)?, &definition);
        }
    }

    #[test]
    fn grid_saves(seed: u32, edits in edits()) {
        let definition = grid_definition(GRID_LEVEL)?;
        let mut game = GridGame::new(&definition, 1, seed)?;
        play_grid_game(&mut game, &definition);
        if let Ok(mut game) = GridGame::load(&damaged(&game.save(), &edits)) {
            play_grid_game(&mut game, &definition);
        }
    }

    #[test]
    fn links(number in 0..99u32, edits in edits()) {
        let link = robots(number).link(true).unwrap();
        let unchecked: Vec<_> = link.split('&').filter(|field| !field.starts_with("check")).collect();
        if let Ok(mut game) = Game::from_link(&damaged(&unchecked.join("&"), &edits), &mut Budget::new(9999)) {
            play_robots(&mut game);
        }
    }

    #[test]
    fn sprites(text in "[ ab\n\r\t\u{301}é木\u{a0}]{0,30}|\\PC{0,9}", at in (-9..9, -9..9)) {
        if let Ok(sprite) = Sprite::new(&text) {
            prop_assert_eq!(Sprite::new(&sprite.to_string()), Ok(sprite.clone()));
            let mut screen = Screen::of(&["....", "...."]).unwrap();
            screen.draw(&sprite, at, 'w');
            prop_assert!(Screen::of(&screen.rows()).is_ok());
        }
    }

    #[test]
    fn survival_saves(seed in 0..9u32, edits in edits()) {
        if let Ok(mut game) = Survival::load(&damaged(&survival(seed).save(), &edits)) {
            play_survival(&mut game, 110);
        }
    }

    #[test]
    fn worlds(world in select(&WORLDS[..]), seed: u32, edits in edits()) {
        let (text, mut steps) = (damaged(world.1, &edits), 0..40);
        let report = adventure::check::check(&text, seed, &mut |_| steps.next().is_some()).unwrap();
        prop_assert!(report.errors.iter().all(|error| (1..=text.lines().count() + 1).contains(&error.line)));
        if report.errors.is_empty() {
            play_adventure(&mut Adventure::from_text(&text, seed).unwrap(), seed);
        }
    }

    #[test]
    fn adventure_saves(world in select(&WORLDS[..]), seed: u32, edits in edits()) {
        let mut game = Adventure::from_text(world.1, seed).unwrap();
        play_adventure(&mut game, seed);
        game.perform("take");
        // The log and the world are nearly all of a save, and would draw nearly every edit.
        let save = game.save();
        let [log, undo, world] = ["\"log\":", "\"undo\":", "\"world\":"].map(|key| save.find(key).unwrap());
        let part = if seed % 2 == 0 { 0..log } else { undo..world };
        let text = [&save[..part.start], &damaged(&save[part.clone()], &edits), &save[part.end..]].concat();
        if let Ok(mut game) = Adventure::load(&text) {
            for command in ["it", "again", "examine it", "undo"] {
                game.perform(command);
            }
            play_adventure(&mut game, seed);
        }
    }

    #[test]
    fn commands(world in select(&WORLDS[..]), seed: u32, turns in prop::collection::vec((any::<Index>(), edits()), 20)) {
        let mut game = Adventure::from_text(world.1, seed).unwrap();
        for (pick, edits) in turns {
            let mut commands = game.commands();
            game.perform(&pick.get(&commands).clone());
            commands.extend(["give all to it with the", "ask him about it again"].map(String::from));
            let command = damaged(&commands[pick.index(commands.len())], &edits);
            prop_assert!(!game.perform(&command).text.is_empty());
        }
        play_adventure(&mut game, seed);
    }
}
