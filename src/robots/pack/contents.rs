//! What a pack holds, and its limits.

use std::ops::Range;

use super::board::PackBoard;
use crate::robots::Game;

pub const MAX_BOARDS: usize = 200;
/// The longest side of a board in a pack. BSD's field fits, and a thumbnail is still quick to draw.
pub const MAX_PACK_SIDE: i16 = 60;
/// The limit of a pack's text. The largest pack that the other limits allow is smaller.
pub const MAX_PACK_BYTES: usize = 2 << 20;
/// A longer chapter goes on in another, so that each fits on one screen.
const MAX_CHAPTER_BOARDS: usize = 12;

#[derive(Clone, Debug)]
pub struct Pack {
    /// This and the author are empty if the pack does not give them.
    pub title: String,
    pub author: String,
    /// There are from one to [`MAX_BOARDS`].
    pub boards: Vec<PackBoard>,
}

#[derive(Clone, Debug)]
pub struct Chapter<'a> {
    /// It is empty if the pack gives none.
    pub title: &'a str,
    /// The indices of its boards in the pack.
    pub boards: Range<usize>,
}

impl Pack {
    pub fn chapters(&self) -> Vec<Chapter<'_>> {
        let mut chapters: Vec<Chapter> = Vec::new();
        for (index, board) in self.boards.iter().enumerate() {
            match chapters.last_mut() {
                Some(last)
                    if board.chapter.is_empty() && last.boards.len() < MAX_CHAPTER_BOARDS =>
                {
                    last.boards.end += 1;
                }
                _ => chapters.push(Chapter { title: &board.chapter, boards: index..index + 1 }),
            }
        }
        chapters
    }

    /// Returns the index of the chapter that has the board with this index.
    pub fn chapter_of(&self, board: usize) -> usize {
        self.chapters().iter().position(|chapter| chapter.boards.contains(&board)).unwrap_or(0)
    }

    /// True if this pack has every board of `other`, with any title, hint and chapter that it has there.
    pub fn has_all_of(&self, other: &Self) -> bool {
        let ours: Vec<_> = self.boards.iter().map(|board| (board.id(), board)).collect();
        other.boards.iter().all(|theirs| {
            let id = theirs.id();
            ours.iter().any(|&(our_id, board)| our_id == id && board.has_words_of(theirs))
        })
    }

    /// Returns the index of the board that `game` began on.
    pub fn index_of(&self, game: &Game) -> Option<usize> {
        self.boards.iter().position(|board| board.is_start_of(game))
    }
}
