//! The lists of packs: those to play, and those that the player is making.

use std::collections::BTreeSet;

use super::known::{KnownPack, is_own, is_received};
use super::map::map_choice;
use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::menus::pages::page_of;
use crate::session::screens::Screen;
use crate::session::view::{Choice, View};
use crate::translation::{tr, trf};

const PACKS_ON_A_PAGE: usize = 7;

pub fn other_packs(page: usize, context: &Context) -> View {
    let games = context.storage.games().newest_first();
    let mut ids = vec![KnownPack::classic().id];
    let mut seen = BTreeSet::new();
    for origin in games.iter().map(|(_, kept)| &kept.metadata.origin) {
        if (is_received(origin) || is_own(origin)) && seen.insert(origin) {
            ids.push(origin.clone());
        }
    }
    let (ids, mut footer) = page_of(ids, page, PACKS_ON_A_PAGE);
    let line = |pack: KnownPack| {
        let mut label = pack.title_and_author();
        if pack.is_own() {
            label = trf!("{title} (yours)", title = pack.title());
        }
        Choice { label, ..map_choice(&pack, context) }
    };
    footer.push(Choice::go("open", tr("Open a pack"), Screen::Open));
    View {
        choices: ids.iter().filter_map(|id| KnownPack::find(id, context)).map(line).collect(),
        caption: tr("Packs that you open or make are listed here. Delete one under Kept games."),
        footer,
        ..View::menu("packs", tr("PACKS"))
    }
}

pub fn create(page: usize, context: &Context) -> View {
    let mut own = context.storage.games().newest_first();
    own.retain(|(_, kept)| is_own(&kept.metadata.origin));
    let (own, footer) = page_of(own, page, PACKS_ON_A_PAGE);
    let mut choices = Vec::new();
    for (key, kept) in own {
        let title = context.storage.games().summary(key).title;
        choices.push(
            Choice::new(key, title).note(&kept.metadata.day).does(Intent::Continue(key.into())),
        );
    }
    choices.push(Choice::start("editor", tr("New pack")));
    choices[0].is_default = true;
    View {
        subtitle: tr("Draw your own boards, and send them to a friend."),
        choices,
        footer,
        ..View::menu("create", tr("CREATE"))
    }
}
