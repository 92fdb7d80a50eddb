//! The pack that is being edited, which of its boards is chosen, and the way back through changes.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::error::{Error, Result};
use crate::robots::pack::MAX_BOARDS;
use crate::robots::{Draft, Pack, PackBoard};
use crate::session::robots::packs::KnownPack;
use crate::session::theme::Theme;
use crate::translation::{tr, trf};

/// Each step holds a copy of the pack, so the oldest are forgotten.
const MOST_UNDO_STEPS: usize = 300;

#[derive(Clone)]
struct State {
    known: KnownPack,
    /// Each board's id, which is slow to work out on every tick.
    ids: Vec<u32>,
    chosen: usize,
    /// True if the chosen board has just come from "Surprise me", and nothing has been done since.
    is_fresh_surprise: bool,
}

pub struct Workbook {
    now: State,
    earlier: VecDeque<State>,
}

pub fn board_of(draft: &Draft) -> PackBoard {
    PackBoard::drawn(draft.board().clone(), draft.rules())
}

pub fn starting_board() -> PackBoard {
    board_of(&Draft::default())
}

impl Workbook {
    pub fn new(known: KnownPack) -> Self {
        let ids = known.pack.boards.iter().map(PackBoard::id).collect();
        let now = State { known, ids, chosen: 0, is_fresh_surprise: false };
        Self { now, earlier: VecDeque::new() }
    }

    pub fn known(&self) -> &KnownPack {
        &self.now.known
    }

    pub fn pack(&self) -> &Pack {
        &self.now.known.pack
    }

    pub fn theme(&self, board: usize) -> &'static Theme {
        Theme::of_chapter(self.pack().chapter_of(board))
    }

    pub fn ids(&self) -> &[u32] {
        &self.now.ids
    }

    /// The index of the chosen board.
    pub fn chosen(&self) -> usize {
        self.now.chosen
    }

    pub fn board(&self) -> &PackBoard {
        &self.pack().boards[self.now.chosen]
    }

    pub fn id(&self) -> u32 {
        self.now.ids[self.now.chosen]
    }

    /// Returns the chosen board, or why it cannot be drawn on.
    pub fn draft(&self) -> Result<Draft> {
        Draft::of(&self.board().game())
    }

    pub fn choose(&mut self, index: usize) {
        if index != self.now.chosen && index < self.now.ids.len() {
            (self.now.chosen, self.now.is_fresh_surprise) = (index, false);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) -> Result<()> {
        let none = || Error::Invalid(tr("There is no change to undo."));
        self.now = self.earlier.pop_back().ok_or_else(none)?;
        Ok(())
    }

    /// Every change begins with this, unless it is to be undone along with the one before.
    pub fn begin_change(&mut self) {
        if self.earlier.len() == MOST_UNDO_STEPS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(self.now.clone());
        self.now.is_fresh_surprise = false;
    }

    /// Replaces the chosen board's picture and rules, as part of a change that has been begun.
    pub fn redraw(&mut self, draft: &Draft) {
        let board = self.board().redrawn(draft.board().clone(), draft.rules());
        self.now.ids[self.now.chosen] = board.id();
        Arc::make_mut(&mut self.now.known.pack).boards[self.now.chosen] = board;
    }

    /// `change` is given the pack and the chosen board's index. It may change only their texts.
    pub fn rename(&mut self, change: impl FnOnce(&mut Pack, usize)) {
        self.begin_change();
        change(Arc::make_mut(&mut self.now.known.pack), self.now.chosen);
    }

    pub fn check_room(&self) -> Result<()> {
        if self.now.ids.len() < MAX_BOARDS {
            return Ok(());
        }
        Err(Error::Invalid(trf!(
            "A pack has at most {most} boards. Delete one, or begin a new pack.",
            most = MAX_BOARDS
        )))
    }

    /// Puts `board` after the chosen one, and chooses it.
    pub fn add(&mut self, board: PackBoard) -> Result<()> {
        self.check_room()?;
        self.begin_change();
        self.now.chosen += 1;
        self.now.ids.insert(self.now.chosen, board.id());
        Arc::make_mut(&mut self.now.known.pack).boards.insert(self.now.chosen, board);
        Ok(())
    }

    pub fn copy(&mut self) -> Result<()> {
        let mut copy = self.board().clone();
        copy.chapter.clear();
        self.add(copy)
    }

    pub fn delete(&mut self) -> Result<()> {
        if self.now.ids.len() == 1 {
            return Err(Error::Invalid(tr("A pack needs at least one board.")));
        }
        self.begin_change();
        let State { known, ids, chosen, .. } = &mut self.now;
        let pack = Arc::make_mut(&mut known.pack);
        ids.remove(*chosen);
        let deleted = pack.boards.remove(*chosen);
        // The rest of its chapter is still that chapter.
        if let Some(next) = pack.boards.get_mut(*chosen).filter(|next| next.chapter.is_empty()) {
            next.chapter = deleted.chapter;
        }
        *chosen = (*chosen).min(ids.len() - 1);
        Ok(())
    }

    /// Swaps the chosen board with a neighbour. Chapters go on beginning where they did.
    pub fn move_to(&mut self, index: usize) {
        if index == self.now.chosen || index >= self.now.ids.len() {
            return;
        }
        self.begin_change();
        let State { known, ids, chosen, .. } = &mut self.now;
        let pack = Arc::make_mut(&mut known.pack);
        let [moved, other] = pack.boards.get_disjoint_mut([*chosen, index]).expect("a neighbour");
        std::mem::swap(&mut moved.chapter, &mut other.chapter);
        std::mem::swap(moved, other);
        ids.swap(*chosen, index);
        *chosen = index;
    }

    pub fn is_fresh_surprise(&self) -> bool {
        self.now.is_fresh_surprise
    }

    /// Says that the player wants the surprise, so that the next one does not replace it.
    pub fn keep_surprise(&mut self) {
        self.now.is_fresh_surprise = false;
    }

    /// True if no work of the player's has gone into the chosen board.
    pub fn is_untouched(&self) -> bool {
        let has_words = !self.board().title.is_empty() || !self.board().hint.is_empty();
        self.now.is_fresh_surprise || (!has_words && self.id() == starting_board().id())
    }

    pub fn take_surprise(&mut self, draft: &Draft) -> Result<()> {
        if self.is_untouched() {
            self.begin_change();
            self.redraw(draft);
        } else {
            self.add(board_of(draft))?;
        }
        self.now.is_fresh_surprise = true;
        Ok(())
    }
}
