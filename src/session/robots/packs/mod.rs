//! Packs in the session. Every pack, whether bundled, received or the player's own, has the same
//! map, stars and endings. All its boards are open, so that no hard one bars the way.

mod ending;
mod known;
mod lists;
mod map;
mod place;
mod share;
pub mod stored;

pub use ending::Ending;
pub use known::{KnownPack, is_received, star_tally};
pub use lists::{create, other_packs};
pub use map::map_choice;
pub use place::{PackPlace, map_screen};
pub(super) use share::share;

use crate::session::context::Context;
use crate::session::view::{Message, View};
use crate::translation::tr;

/// Returns one of a pack's menus. `argument` is the pack's id, and then any board's index.
pub fn menu(name: &str, argument: &str, page: usize, context: &Context) -> View {
    let (id, index) = argument.split_once(':').unwrap_or((argument, ""));
    let Some(pack) = KnownPack::find(id, context) else {
        let message = Message::warning(tr("That pack is no longer kept."));
        return View { message, ..View::menu("map", tr("PUZZLES")) };
    };
    let place = PackPlace::new(pack, index.parse().unwrap_or(0));
    match name {
        "chapter" => map::chapter(&place, context),
        "chapter_ending" => ending::of_chapter(&place, context),
        "pack_ending" => ending::of_pack(&place, context),
        "share" => share(&place.pack, context),
        _ => map::map(&place.pack, index.parse().ok(), page, context),
    }
}
