//! The menus in which a board and its pack get their words.

use super::parts::{menu_choice, place_in_words};
use super::workbook::Workbook;
use crate::error::Result;
use crate::robots::Pack;
use crate::robots::caption::{MAX_HINT, MAX_TITLE, tidy};
use crate::session::intent::Intent;
use crate::session::view::{Choice, Field, View};
use crate::translation::{gettext_noop, tr};

const MOST_LETTERS_IN_A_NOTE: usize = 24;

/// One of the texts that an author can give.
struct Text {
    /// The name of its choice, and of the menu that has its field.
    id: &'static str,
    label: &'static str,
    advice: &'static str,
    limit: usize,
    /// These take the pack, and the index of the chosen board.
    get: fn(&Pack, usize) -> &String,
    set: fn(&mut Pack, usize, String),
}

static TEXTS: [Text; 5] = [
    Text {
        id: "name:title",
        label: gettext_noop("Board's title"),
        advice: gettext_noop("A board with no title goes by its number."),
        limit: MAX_TITLE,
        get: |pack, index| &pack.boards[index].title,
        set: |pack, index, text| pack.boards[index].title = text,
    },
    Text {
        id: "name:hint",
        label: gettext_noop("Board's hint"),
        advice: gettext_noop("The player reads this beside the board."),
        limit: MAX_HINT,
        get: |pack, index| &pack.boards[index].hint,
        set: |pack, index, text| pack.boards[index].hint = text,
    },
    Text {
        id: "name:chapter",
        label: gettext_noop("Title of a new chapter"),
        advice: gettext_noop(
            "This board begins that chapter. Leave it empty to keep the board in the chapter before.",
        ),
        limit: MAX_TITLE,
        get: |pack, index| &pack.boards[index].chapter,
        set: |pack, index, text| pack.boards[index].chapter = text,
    },
    Text {
        id: "name:pack",
        label: gettext_noop("Pack's title"),
        advice: gettext_noop("Whoever gets the pack sees this above its boards."),
        limit: MAX_TITLE,
        get: |pack, _| &pack.title,
        set: |pack, _, text| pack.title = text,
    },
    Text {
        id: "name:author",
        label: gettext_noop("Pack's author"),
        advice: gettext_noop("Whoever gets the pack sees this above its boards."),
        limit: MAX_TITLE,
        get: |pack, _| &pack.author,
        set: |pack, _, text| pack.author = text,
    },
];

/// Returns the menu with a field for the text called `name`, or else the list of all the texts.
pub fn menu(name: &str, workbook: &Workbook) -> View {
    let value = |text: &Text| (text.get)(workbook.pack(), workbook.chosen()).clone();
    let heading = View { subtitle: place_in_words(workbook), ..View::menu(name, tr("NAMES")) };
    let Some(text) = TEXTS.iter().find(|text| text.id == name) else {
        let line = |text: &Text| menu_choice(text.id, tr(text.label)).note(shortened(&value(text)));
        let mut choices: Vec<_> = TEXTS.iter().map(line).collect();
        choices[0].is_default = true;
        return View { choices, ..heading };
    };
    View {
        field: Field::text(tr(text.label)).map(|field| Field { value: value(text), ..field }),
        choices: vec![Choice::new("submit", tr("Save")).does(Intent::Submit).default_if(true)],
        caption: tr(text.advice),
        ..heading
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_LETTERS_IN_A_NOTE) {
        Some((end, _)) => format!("{}...", text[..end].trim_end()),
        None => text.into(),
    }
}

/// Takes what was typed in the menu called `name`. Returns true if that changed the pack.
pub fn submit(name: &str, typed: &str, workbook: &mut Workbook) -> Result<bool> {
    let Some(text) = TEXTS.iter().find(|text| text.id == name) else { return Ok(false) };
    let value = tidy(&tr(text.label), typed.trim(), text.limit)?.unwrap_or_default();
    let is_new = value != *(text.get)(workbook.pack(), workbook.chosen());
    if is_new {
        workbook.rename(|pack, index| (text.set)(pack, index, value));
    }
    Ok(is_new)
}
