//! A pack that the session can play, and the player's stars in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::random;
use crate::robots::{Game, PACK_TABLE_PREFIX, Pack, PackBoard};
use crate::session::context::Context;
use crate::translation::{tr, trf, trn};

/// The bundled packs' ids are the names of their score tables too.
pub(super) const PUZZLES: &str = "puzzles";
pub(super) const CLASSIC: &str = "campaign";
/// A stored pack's id is its `origin` among the kept games, and begins with one of these. An earlier
/// release's draft of one board has just the first for its origin.
const OWN_PREFIX: &str = "editor";
const RECEIVED_PREFIX: &str = "pack-";

pub fn is_own(origin: &str) -> bool {
    origin.starts_with(OWN_PREFIX)
}

pub fn is_received(origin: &str) -> bool {
    origin.starts_with(RECEIVED_PREFIX)
}

#[derive(Clone)]
pub struct KnownPack {
    /// Names the pack in menus and in the saves of its boards. Its editions all have the same id.
    pub id: String,
    pub pack: Arc<Pack>,
}

impl KnownPack {
    pub fn puzzles() -> Self {
        Self { id: PUZZLES.into(), pack: Arc::clone(Pack::puzzles()) }
    }

    pub fn classic() -> Self {
        Self { id: CLASSIC.into(), pack: Arc::clone(Pack::classic()) }
    }

    /// A pack from a file, a link or a page. One with the same title and author is another edition
    /// of it. With no title, nothing shows that, so it is known by its boards.
    pub fn received(pack: Pack) -> Self {
        let name = match pack.title.as_str() {
            "" => pack.to_text(),
            title => format!("{title}\n{}", pack.author),
        };
        let id = format!("{}{:08x}", RECEIVED_PREFIX, random::hash(name.bytes()));
        Self { id, pack: Arc::new(pack) }
    }

    /// A new pack of the player's own. `number` must be random, since it tells their packs apart.
    pub fn own(pack: Pack, number: u32) -> Self {
        Self { id: format!("{}-{number:08x}", OWN_PREFIX), pack: Arc::new(pack) }
    }

    pub fn is_bundled(&self) -> bool {
        [PUZZLES, CLASSIC].contains(&self.id.as_str())
    }

    pub fn is_own(&self) -> bool {
        is_own(&self.id)
    }

    /// Returns one of the pack's texts for a player to read. Only a bundled pack has translations.
    pub fn words(&self, text: &str) -> String {
        if self.is_bundled() { tr(text) } else { text.into() }
    }

    pub fn title(&self) -> String {
        if self.pack.title.is_empty() { tr("Untitled pack") } else { self.words(&self.pack.title) }
    }

    pub fn title_and_author(&self) -> String {
        match self.pack.author.as_str() {
            "" => self.title(),
            author => trf!("{title}, by {author}", title = self.title(), author),
        }
    }

    /// Returns "By" and the author, or nothing if the pack names none.
    pub fn byline(&self) -> String {
        let author = &self.pack.author;
        if author.is_empty() { String::new() } else { trf!("By {author}", author) }
    }

    pub fn board_title(&self, index: usize) -> String {
        match self.pack.boards[index].title.as_str() {
            "" => trf!("Board {number}", number = index + 1),
            title => self.words(title),
        }
    }

    pub fn chapter_title(&self, index: usize) -> String {
        let chapters = self.pack.chapters();
        let boards = &chapters[index].boards;
        match chapters[index].title {
            "" if chapters.len() == 1 => self.title(),
            "" if boards.len() == 1 => trf!("Board {number}", number = boards.end),
            "" => trf!("Boards {first} to {last}", first = boards.start + 1, last = boards.end),
            title => self.words(title),
        }
    }

    pub fn game(&self, index: usize) -> Game {
        let board = &self.pack.boards[index];
        if self.is_bundled() { board.game_without_caption() } else { board.game() }
    }

    pub fn table(&self) -> String {
        if self.is_bundled() {
            return self.id.clone();
        }
        format!("{PACK_TABLE_PREFIX}{}", self.pack.title)
    }

    /// Returns the most stars won on each board. They outlast a change of the pack's title.
    pub fn stars(&self, context: &Context) -> Vec<u8> {
        let mut best = BTreeMap::new();
        for result in context.storage.results().of("robots") {
            let is_its = match self.is_bundled() {
                true => result.table == self.id,
                false => result.table.starts_with(PACK_TABLE_PREFIX),
            };
            if is_its {
                let stars = best.entry(result.seed).or_insert(0);
                *stars = result.stars.clamp(*stars, 3);
            }
        }
        let seed_of_results = if self.is_bundled() { PackBoard::seed } else { PackBoard::id };
        let stars = |board| best.get(&seed_of_results(board)).copied().unwrap_or(0);
        self.pack.boards.iter().map(stars).collect()
    }
}

pub fn star_tally(stars: &[u8]) -> String {
    let won: u32 = stars.iter().copied().map(u32::from).sum();
    trn!("{stars} of {n} star", "{stars} of {n} stars", 3 * stars.len(), stars = won)
}
