//! Where a board stands in its pack, and where the player goes from it.

use super::known::KnownPack;
use crate::robots::Game;
use crate::scores::GameResult;
use crate::session::screens::Screen;
use crate::session::theme::Theme;
use crate::session::view::Choice;
use crate::translation::trf;

pub fn map_screen(pack: &KnownPack) -> Screen {
    Screen::GameMenu(format!("map:{}", pack.id))
}

#[derive(Clone)]
pub struct PackPlace {
    pub pack: KnownPack,
    /// The board's index in the whole pack.
    pub index: usize,
}

impl PackPlace {
    /// An index past the end means the last board, since the pack may have been edited meanwhile.
    pub fn new(pack: KnownPack, index: usize) -> Self {
        Self { index: index.min(pack.pack.boards.len() - 1), pack }
    }

    /// Finds the board that `game` began on, if it is in a bundled pack.
    pub fn of_bundled(game: &Game) -> Option<Self> {
        let place_in = |pack: KnownPack| Some(Self { index: pack.pack.index_of(game)?, pack });
        [KnownPack::puzzles(), KnownPack::classic()].into_iter().find_map(place_in)
    }

    pub fn at(&self, index: usize) -> Self {
        Self::new(self.pack.clone(), index)
    }

    pub fn next(&self) -> Option<Self> {
        (self.index + 1 < self.pack.pack.boards.len()).then(|| self.at(self.index + 1))
    }

    pub fn chapter(&self) -> usize {
        self.pack.pack.chapter_of(self.index)
    }

    /// The indices of the boards in this board's chapter.
    pub fn chapter_boards(&self) -> std::ops::Range<usize> {
        self.pack.pack.chapters().swap_remove(self.chapter()).boards
    }

    pub fn theme(&self) -> &'static Theme {
        Theme::of_chapter(self.chapter())
    }

    pub fn title(&self) -> String {
        self.pack.board_title(self.index)
    }

    pub fn hint(&self) -> String {
        self.pack.words(&self.pack.pack.boards[self.index].hint)
    }

    /// Says where the board stands, as in "Take cover, 2 of 5".
    pub fn in_words(&self) -> String {
        let boards = self.chapter_boards();
        trf!(
            "{chapter}, {number} of {count}",
            chapter = self.pack.chapter_title(self.chapter()),
            number = self.index - boards.start + 1,
            count = boards.len()
        )
    }

    /// The name by which `GameKind::start` begins a game on this board.
    pub fn start_name(&self) -> String {
        format!("board:{}:{}", self.pack.id, self.index)
    }

    /// Returns a choice that plays this board.
    pub fn choice(&self, id: impl Into<String>, label: impl Into<String>) -> Choice {
        Choice { id: id.into(), ..Choice::start(self.start_name(), label) }
    }

    /// Returns one of the pack's menus, as it is for this board.
    pub fn screen(&self, menu: &str) -> Screen {
        Screen::GameMenu(format!("{menu}:{}:{}", self.pack.id, self.index))
    }

    /// Returns the screens that lead to this board. A pack of one chapter needs no map.
    pub fn screens_below(&self) -> Vec<Screen> {
        let map = (self.pack.pack.chapters().len() > 1).then(|| self.screen("map"));
        map.into_iter().chain([self.screen("chapter")]).collect()
    }

    /// Returns the result of a win on this board. The engine itself knows the bundled ones.
    pub fn result(&self, game: &Game) -> Option<GameResult> {
        if self.pack.is_bundled() {
            return game.result();
        }
        let id = self.pack.pack.boards[self.index].id();
        let (score, moves) = (game.score() as i64, game.moves().into());
        (game.stars() > 0).then(|| GameResult {
            title: self.title(),
            par: game.par(),
            stars: game.stars(),
            level: self.index as u32 + 1,
            ..GameResult::plain(&self.pack.table(), id, game.status(), score, moves)
        })
    }
}
