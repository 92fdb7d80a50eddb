//! The screens that ask for a file or a link, or give one.

use super::state::ViewState;
use crate::session::host::Host;
use crate::session::intent::Intent;
use crate::session::screens::Export;
use crate::session::view::{Choice, Field, Link, View};
use crate::translation::tr;

pub fn open(host: &Host) -> View {
    let submit = |label| Choice::new("submit", label).does(Intent::Submit).default_if(true);
    let mut view = View::menu("open", tr("OPEN"));
    if host.is_page() {
        view.field = Field::text(tr("A shared link"));
        let file = Choice::new("file", tr("Open a file")).does(Intent::ChooseFile);
        view.choices = vec![submit(tr("Open the link")), file];
    } else {
        view.field = Field::text(tr("A file's path, or a shared link"));
        view.choices = vec![submit(tr("Open"))];
    }
    let mut caption = tr("A file may be a save, a board, a world or exported progress.");
    if !host.is_terminal {
        caption = format!("{caption} {}", tr("You can also drop it on this window."));
    }
    View { caption, ..view }
}

pub fn share(state: &ViewState) -> View {
    let host = &state.context.host;
    let page = host.address.as_deref().unwrap_or_default();
    let shared = state.game.play().map(|play| play.shared(state.context)).unwrap_or_default();
    let line = shared.line.map(|address| Link { label: tr("Your result"), address });
    let links = shared
        .links
        .into_iter()
        .map(|(label, link)| Link { label: tr(label), address: format!("{page}#{link}") });
    let mut links: Vec<_> = line.into_iter().chain(links).collect();
    let mut choices = Vec::new();
    if !host.is_page() {
        let copy = |(number, link): (usize, Link)| {
            Choice::new(format!("copy:{number}"), link.label)
                .note(tr("copy"))
                .does(Intent::Copy(link.address))
        };
        choices.extend((1..).zip(links.drain(..)).map(copy));
    }
    let board =
        Choice::new("board", tr("Export the board as text")).does(Intent::Export(Export::Board));
    choices.extend(shared.board.map(|_| board));
    choices
        .push(Choice::new("export", tr("Export a save")).does(Intent::Export(Export::CurrentGame)));
    let mut caption = tr("A save opens in the page, in the window and in Python.");
    if !page.starts_with("http") {
        let local = tr(
            "A link from here names no web site. Whoever gets it can paste it under Open, on the title screen.",
        );
        caption = format!("{local} {caption}");
    }
    View { links, choices, caption, ..View::menu("share", tr("SHARE")) }
}

pub fn save_as() -> View {
    View {
        field: Field::text(tr("The file to write")),
        choices: vec![Choice::new("submit", tr("Export")).does(Intent::Submit).default_if(true)],
        caption: tr("Open reads it again: here, in the window, in a terminal or on the web page."),
        ..View::menu("save_as", tr("EXPORT"))
    }
}
