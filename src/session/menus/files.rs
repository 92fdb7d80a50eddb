//! The screens that ask for a file or a link, or give one.

use super::links::with_links;
use super::state::ViewState;
use crate::session::host::Host;
use crate::session::intent::Intent;
use crate::session::screens::Export;
use crate::session::view::{Choice, Field, View};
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
    let mut caption = tr("A file may be a pack, a board, a save, a world or exported progress.");
    if !host.is_terminal {
        caption = format!("{caption} {}", tr("You can also drop it on this window."));
    }
    View { caption, ..view }
}

pub fn share(state: &ViewState) -> View {
    let context = state.context;
    let shared = state.game.play().map(|play| play.shared(context)).unwrap_or_default();
    let mut choices = Vec::new();
    if let Some(text) = shared.board {
        let export =
            Export::Text { name: format!("robochase-board-{}.txt", context.now.day), text };
        choices.push(
            Choice::new("board", tr("Export the board as text")).does(Intent::Export(export)),
        );
    }
    choices
        .push(Choice::new("export", tr("Export a save")).does(Intent::Export(Export::CurrentGame)));
    let view = View { choices, ..View::menu("share", tr("SHARE")) };
    with_links(view, shared.links, &context.host)
}

pub fn save_as(export: &Export) -> View {
    let caption = match export {
        Export::Page { .. } => {
            tr("The page needs no other file, so you can mail it or host it anywhere.")
        }
        _ => tr("Open reads it again: here, in the window, in a terminal or on the web page."),
    };
    View {
        field: Field::text(tr("The file to write")),
        choices: vec![Choice::new("submit", tr("Export")).does(Intent::Submit).default_if(true)],
        caption,
        ..View::menu("save_as", tr("EXPORT"))
    }
}
