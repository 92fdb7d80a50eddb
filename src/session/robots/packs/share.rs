//! The screen that shares a pack as a link, a web page or a text file.

use super::known::KnownPack;
use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::menus::links::with_links;
use crate::session::screens::Export;
use crate::session::view::{Choice, Link, Message, View};
use crate::translation::tr;

/// Some chat programs refuse a longer message.
const LONGEST_HANDY_LINK: usize = 2000;
const MOST_LETTERS_IN_A_FILE_NAME: usize = 40;

pub fn share(known: &KnownPack, context: &Context) -> View {
    let (pack, host) = (&known.pack, &context.host);
    let (name, text) = (file_name(&pack.title), pack.to_text());
    let page = Export::Page {
        name: format!("{name}.html"),
        title: pack.title.clone(),
        pack: text.clone(),
    };
    let file = Export::Text { name: format!("{name}.txt"), text };
    let link = Link {
        label: tr("Link to the pack"),
        copy_label: tr("Copy a link to the pack"),
        address: host.link_to(&pack.link()),
    };
    let mut view = View {
        title: known.title(),
        subtitle: known.byline(),
        choices: vec![
            Choice::new("page", tr("Save as a web page"))
                .note(tr("opens in any browser"))
                .does(Intent::Export(page)),
            Choice::new("text", tr("Save as a text file"))
                .note(tr("can be edited"))
                .does(Intent::Export(file)),
        ],
        ..View::menu("share", tr("SHARE"))
    };
    if host.is_terminal {
        return view;
    }
    if link.address.len() > LONGEST_HANDY_LINK {
        view.message =
            Message::plain(tr("This link is too long for some chat programs. A file is safer."));
    }
    with_links(view, vec![link], host)
}

/// Returns the title in a form that every system allows in the name of a file.
fn file_name(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(MOST_LETTERS_IN_A_FILE_NAME).collect();
    let words =
        title.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    ["robochase"].into_iter().chain(words).collect::<Vec<_>>().join("-")
}
