//! The screens that ask for a file or a link, or give one.

use crate::session::screen::{Export, Intent};
use crate::session::state::Session;
use crate::session::view::{Choice, Field, Link, View};

const FILES: &str = "a save, a board, a world or exported progress";

impl Session {
    pub(super) fn open_dialog(&self) -> View {
        let submit = |label| Choice::new("submit", label).does(Intent::Submit).default_if(true);
        let mut view = View::menu("open", "OPEN");
        if self.host.is_page() {
            view.field = Field::text("A shared link");
            let file = Choice::new("file", "Open a file").does(Intent::ChooseFile);
            view.choices = vec![submit("Open the link"), file];
        } else {
            view.field = Field::text("A file's path, or a shared link");
            view.choices = vec![submit("Open")];
        }
        let dropping =
            if self.host.is_terminal { "" } else { " You can also drop it on this window." };
        View { caption: format!("A file may be {FILES}.{dropping}"), ..view }
    }

    pub(super) fn share(&self) -> View {
        let (page, shared) = (self.host.address.as_deref().unwrap_or_default(), self.shared());
        let line = shared.line.map(|address| Link { label: "Your result", address });
        let links = shared
            .links
            .into_iter()
            .map(|(label, link)| Link { label, address: format!("{page}#{link}") });
        let mut links: Vec<_> = line.into_iter().chain(links).collect();
        let mut choices = Vec::new();
        if !self.host.is_page() {
            let copy = |(number, link): (usize, Link)| {
                Choice::new(format!("copy:{number}"), link.label)
                    .note("copy")
                    .does(Intent::Copy(link.address))
            };
            choices.extend((1..).zip(links.drain(..)).map(copy));
        }
        let board =
            Choice::new("board", "Export the board as text").does(Intent::Export(Export::Board));
        choices.extend(shared.board.map(|_| board));
        choices
            .push(Choice::new("export", "Export a save").does(Intent::Export(Export::CurrentGame)));
        let local = if page.starts_with("http") {
            ""
        } else {
            "A link from here names no web site. Whoever gets it can paste it under Open, on the title screen. "
        };
        let caption = format!("{local}A save opens in the page, in the window and in Python.");
        View { links, choices, caption, ..View::menu("share", "SHARE") }
    }
}

pub fn save_as() -> View {
    View {
        field: Field::text("The file to write"),
        choices: vec![Choice::new("submit", "Export").does(Intent::Submit).default_if(true)],
        caption: "Open reads it again: here, in the window, in a terminal or on the web page."
            .into(),
        ..View::menu("save_as", "EXPORT")
    }
}
