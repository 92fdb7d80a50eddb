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
        let page = self.host.address.as_deref().unwrap_or_default();
        let links = self.current.iter().flat_map(|current| current.play.links());
        let local = if page.starts_with("file:") {
            "A link from here points to a file on this computer. Someone with their own copy of \
             the page can paste it under Open, on the title screen. "
        } else {
            ""
        };
        View {
            links: links
                .map(|(label, link)| Link { label, address: format!("{page}#{link}") })
                .collect(),
            choices: vec![
                Choice::new("export", "Export a save").does(Intent::Export(Export::CurrentGame)),
            ],
            caption: format!("{local}A save opens here, in the window and in Python."),
            ..View::menu("share", "SHARE")
        }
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
