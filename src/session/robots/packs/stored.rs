//! A pack is stored among the kept games, and so is listed, exported and deleted as they are.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::known::{CLASSIC, KnownPack, PUZZLES, is_own, is_received};
use crate::error::Result;
use crate::robots::Pack;
use crate::save::damaged;
use crate::session::context::Context;
use crate::session::storage::{Snapshot, Summary};
use crate::session::view::Message;
use crate::translation::{tr, trf, trn};

/// Every view of a pack reads it, so this many are remembered.
const REMEMBERED: usize = 32;

impl KnownPack {
    /// Returns the edition of the pack that was opened last.
    pub fn find(id: &str, context: &Context) -> Option<Self> {
        match id {
            PUZZLES => Some(Self::puzzles()),
            CLASSIC => Some(Self::classic()),
            _ => {
                let games = context.storage.games();
                let key = games.newest(|kept| kept.metadata.origin == id)?;
                read(&games.get(key)?.save).ok()
            }
        }
    }
}

pub fn save(known: &KnownPack) -> String {
    known.pack.save(&known.id)
}

pub fn read(text: &str) -> Result<KnownPack> {
    static PACKS: Mutex<BTreeMap<String, KnownPack>> = Mutex::new(BTreeMap::new());
    let packs = || PACKS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = packs().get(text) {
        return Ok(known.clone());
    }
    let (id, pack) = Pack::load(text)?;
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if !is_plain || !(is_own(&id) || is_received(&id)) {
        return Err(damaged("its id is not that of a pack"));
    }
    let known = KnownPack { id, pack: Arc::new(pack) };
    let mut packs = packs();
    if packs.len() == REMEMBERED {
        packs.clear();
    }
    packs.insert(text.into(), known.clone());
    Ok(known)
}

pub fn snapshot(known: &KnownPack) -> Snapshot {
    Snapshot {
        game: "robots",
        save: save(known),
        origin: known.id.clone(),
        series: String::new(),
        has_begun: true,
        is_lost: false,
        is_finished: false,
    }
}

pub fn summary(known: &KnownPack) -> Summary {
    let boards = trn!("a pack of {n} board", "a pack of {n} boards", known.pack.boards.len());
    let progress =
        if known.is_own() { format!("{boards}, {}", tr("in the editor")) } else { boards };
    Summary { title: known.title_and_author(), progress }
}

/// Stores a pack that has been opened, as its latest edition. An earlier edition is deleted only if
/// this one has all its boards and their words, since it may be someone else's work.
pub fn keep(known: &KnownPack, context: &mut Context) {
    let snapshot = snapshot(known);
    let mut editions = context.storage.games().newest_first();
    editions.retain(|(_, kept)| kept.metadata.origin == known.id);
    if editions.first().is_some_and(|(_, latest)| latest.save == snapshot.save) {
        return;
    }
    let is_outdated = |save: &str| read(save).is_ok_and(|it| known.pack.has_all_of(&it.pack));
    let outdated = editions.iter().filter(|(_, kept)| is_outdated(&kept.save));
    let outdated: Vec<_> = outdated.map(|(key, _)| key.to_string()).collect();
    if outdated.len() < editions.len() {
        context.notices.show(Message::plain(trf!(
            "You have another version of {title}, which stays under Kept games.",
            title = known.title()
        )));
    }
    context.storage.keep(snapshot, &outdated, &context.now);
}
