//! All that a view is made from. A menu can read it, and can change nothing.

use crate::session::active_game::ActiveGame;
use crate::session::context::Context;
use crate::session::game_kind::{GameKind, Play};
use crate::session::intent::Intent;
use crate::session::screens::{OpenScreen, Screen};
use crate::session::view::Choice;
use crate::translation::tr;

pub struct ViewState<'a> {
    pub open: &'a OpenScreen,
    pub game: &'a ActiveGame,
    pub context: &'a Context,
}

impl<'a> ViewState<'a> {
    /// The game that is being played, or that the menus are about.
    pub fn kind(&self) -> &'static GameKind {
        self.game.kind()
    }

    /// The game that is being played, if no menu covers it.
    pub fn game_in_view(&self) -> Option<&'a dyn Play> {
        self.game.play().filter(|_| self.open.screen == Screen::Play)
    }

    pub fn game_tab(&self, kind: &'static GameKind) -> Choice {
        let tab = Choice::new(kind.name, tr(kind.title)).does(Intent::ChooseGame(kind.name));
        tab.switch(kind.name == self.kind().name)
    }
}
