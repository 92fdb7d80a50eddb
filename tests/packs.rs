//! Reading and writing packs.

use robochase::robots::{Game, Pack, PackBoard, Rules};

const SCRAPYARD: &str = include_str!("saves/scrapyard.txt");

fn error_of(text: &str) -> String {
    Pack::from_text(text).unwrap_err().to_string()
}

#[test]
fn a_pack_reads_alike_however_it_was_typed() {
    let clean = Pack::from_text(SCRAPYARD).unwrap();
    let boards_only = |pack: &Pack| pack.boards.iter().map(PackBoard::id).collect::<Vec<_>>();
    for typed in [
        SCRAPYARD.replace('\n', "\r\n"),
        SCRAPYARD.replace('\n', "\r"),
        SCRAPYARD.replace('\n', "  \n   "),
        SCRAPYARD.replace('\n', "\n\n"),
        SCRAPYARD.replace("---", "—"),
        SCRAPYARD.replace("---", "- - - - -\t\t"),
        format!("\u{feff}---\n{SCRAPYARD}---\n\n"),
    ] {
        assert_eq!(Pack::from_text(&typed).unwrap().to_text(), clean.to_text(), "{typed:?}");
    }
    for typed in [SCRAPYARD.to_uppercase(), SCRAPYARD.to_lowercase()] {
        assert_eq!(boards_only(&Pack::from_text(&typed).unwrap()), boards_only(&clean));
    }
}

#[test]
fn an_error_names_the_board_and_the_line() {
    let start = "pack: A\n---\n@.R\n---\n";
    for (rest, expected) in [
        ("title: Two\n\n@.R\n.Q.", "board 2 ('Two'), line 8, column 2: unknown piece 'Q'"),
        ("\n...\n.R.", "board 2, line 6: The board has no player."),
        ("wreks: yes\n@.R", "board 2, line 5: unknown name 'wreks'. Did you mean 'wrecks'?"),
        ("author: B\n@.R", "board 2, line 5: 'author' belongs above a pack's first ---."),
        ("@.R\ntitle: C\n@.R", "board 2, line 6: this line must go above the board. If it begins"),
        ("seed: -1", "board 2, line 5: A seed is a number from 0"),
        ("seed: 1\nrobots: 999", "board 2, line 5: The player, 999 robots"),
        ("seed: 1\nwidth: 61", "board 2, line 5: A board in a pack has at most 60 x 60 cells."),
    ] {
        let error = error_of(&format!("{start}{rest}"));
        assert!(error.starts_with(expected), "{error}");
    }
    assert!(error_of("pack: A\n@.R").starts_with("line 2: put a line of ---"));
    assert!(error_of("title: A\nauthor: B\n---\n@.R").starts_with("line 1: 'title' belongs to a"));
    assert!(error_of("pack: A\n---\n").starts_with("The pack has no board."));
}

#[test]
fn limits_are_kept() {
    assert_eq!(Pack::from_text(&"@.R\n---\n".repeat(200)).unwrap().chapters().len(), 17);
    assert_eq!(
        error_of(&"@.R\n---\n".repeat(201)),
        "A pack has at most 200 boards, but this has 201."
    );
    assert!(error_of(&" ".repeat(3 << 20)).contains("2 MB"));
}

#[test]
fn the_largest_pack_can_be_written_and_read_again() {
    let (title, row) = ("𝒜".repeat(100), ".".repeat(60) + "\n");
    let board = format!(
        "chapter: {title}\ntitle: {title}\nhint: {}\nrules: nightmare\n@R{}{}---\n",
        title.repeat(5),
        &row[2..],
        row.repeat(59)
    );
    let pack = Pack::from_text(&board.repeat(200)).unwrap();
    assert_eq!(Pack::from_link(&pack.link()).unwrap().unwrap().to_text(), pack.to_text());
}

#[test]
fn the_bundled_packs_come_back_from_their_text() {
    for pack in [Pack::puzzles(), Pack::classic()] {
        let again = Pack::from_text(&pack.to_text()).unwrap();
        for (one, other) in pack.boards.iter().zip(&again.boards) {
            assert_eq!(one.game(), other.game());
        }
    }
}

#[test]
fn a_link_that_is_cut_short_or_newer_is_refused() {
    let link = Pack::from_text(SCRAPYARD).unwrap().link();
    for end in 50..link.len() {
        assert!(Pack::from_link(&link[..end]).is_err(), "{end}");
    }
    let newer = Pack::from_link("game=robots&pack=AA&version=2").unwrap_err();
    assert!(newer.to_string().contains("newer robochase"));
    assert!(
        Game::from_link(&link, &mut Default::default()).unwrap_err().to_string().contains("a pack")
    );
    assert!(
        Game::from_text(SCRAPYARD, Rules::default(), 0)
            .unwrap_err()
            .to_string()
            .contains("load_pack")
    );
}

#[test]
fn what_was_stored_still_opens_and_keeps_its_stars() {
    let pack = Pack::from_text(SCRAPYARD).unwrap();
    let linked = Pack::from_link(include_str!("saves/scrapyard-link.txt")).unwrap().unwrap();
    let (_, saved) = Pack::load(include_str!("saves/scrapyard.json")).unwrap();
    assert_eq!([linked.to_text(), saved.to_text()], [pack.to_text(), pack.to_text()]);
    let ids: Vec<_> = pack.boards.iter().map(PackBoard::id).collect();
    assert_eq!(ids, [3582453964, 1953959351, 989239949]);
}

#[test]
fn copies_of_a_dealt_board_cost_nothing_and_too_many_others_are_refused() {
    let board =
        |seed| format!("seed: {seed}\nwidth: 30\nheight: 30\nrobots: 30\ntransformers: 10\n---\n");
    assert_eq!(Pack::from_text(&board(2).repeat(200)).unwrap().boards.len(), 200);
    let error = error_of(&(0..200).map(board).collect::<String>());
    assert!(error.contains("take too long to deal"), "{error}");
}
