//! Links that a menu offers for copying.

use crate::session::host::Host;
use crate::session::intent::Intent;
use crate::session::view::{Choice, Layout, Link, View};

/// Adds links to a menu. A page gives each its own Copy button, and a window needs a choice for it.
pub fn with_links(mut view: View, links: Vec<Link>, host: &Host) -> View {
    if !host.is_page() && !host.is_terminal {
        let copy = |(number, link): (usize, &Link)| {
            let choice =
                Choice::new(format!("copy:{number}"), &link.copy_label).default_if(number == 1);
            choice.does(Intent::Copy(link.address.clone()))
        };
        let choices =
            if view.layout == Layout::List { &mut view.choices } else { &mut view.footer };
        choices.splice(..0, (1..).zip(&links).map(copy));
    }
    View { links, ..view }
}
