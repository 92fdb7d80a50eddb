//! What worlds and their score tables are called.

use std::sync::LazyLock;

use crate::adventure::{Adventure, WORLDS};
use crate::session::host::Host;
use crate::translation::trf;

const LONGEST_TABLE_TITLE: usize = 80;

/// The titles of the bundled worlds, in the order of [`WORLDS`].
pub static BUNDLED_TITLES: LazyLock<[String; WORLDS.len()]> =
    LazyLock::new(|| WORLDS.map(|(_, world)| title_of(world)));

fn title_of(world: &str) -> String {
    Adventure::from_text(world, 0).map(|game| game.title().into()).unwrap_or_default()
}

/// The title of the world that the page was made for.
pub fn page_world_title(host: &Host) -> Option<&str> {
    let world = host.world.as_deref()?;
    Some(host.world_title.get_or_init(|| title_of(world)))
}

/// All versions of an author's world share a table, or each edit would add one. Its name is the
/// title in quotes, which no bundled world's can be.
pub fn custom_world_table(title: &str) -> String {
    format!("\"{title:.LONGEST_TABLE_TITLE$}\"")
}

/// The table of the world that the page was made for, which may be a bundled one unchanged.
pub fn page_world_table(host: &Host) -> Option<String> {
    match WORLDS.iter().find(|(_, world)| host.world.as_deref() == Some(world)) {
        Some((name, _)) => Some(name.to_string()),
        None => page_world_title(host).map(custom_world_table),
    }
}

/// Returns the title to show for the score table that is stored under the name `table`.
pub fn table_title(table: &str) -> String {
    if let Some(at) = WORLDS.iter().position(|(name, _)| *name == table) {
        return BUNDLED_TITLES[at].clone();
    }
    let title = table.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(table);
    if BUNDLED_TITLES.iter().any(|it| it == title) {
        trf!("{title} (edited)", title)
    } else {
        title.into()
    }
}
