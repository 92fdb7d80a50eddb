//! How the session moves between screens, and on which one it begins.

use super::command::Effect;
use super::dispatch::Session;
use super::files::{self, Opened};
use super::robots::packs::KnownPack;
use super::screens::{Screen, ScreenStack};
use super::{maker, place, robots};
use crate::error::Result;
use crate::robots::Pack;

impl Session {
    pub(super) fn go_to(&mut self, screen: Screen) {
        self.game.pause(&mut self.context);
        let field = match (&screen, self.game.play()) {
            (Screen::PlayMenu(name), Some(play)) => play.menu(name, 0, &self.context).field,
            _ => None,
        };
        self.screens.push(screen);
        self.screens.set_typed(field.map(|field| field.value).unwrap_or_default());
    }

    pub(super) fn go_back(&mut self) {
        match self.screens.pop() {
            Some(Screen::Play) => self.game.close(&mut self.context),
            None if self.context.host.is_embedded => self.context.effects.push(Effect::Quit),
            _ => {}
        }
    }

    /// Closes any game, and opens these screens above the title screen.
    pub(super) fn leave(&mut self, screens: Vec<Screen>) {
        self.game.close(&mut self.context);
        self.screens = ScreenStack::above_title(screens);
    }

    /// Opens the game's screen above the menus that lead to it. An embedded game has none.
    pub(super) fn show_game(&mut self) {
        if self.context.host.is_embedded {
            self.screens = ScreenStack::new(Screen::Play);
        } else {
            let below = self.game.play().map(|play| play.screens_below()).unwrap_or_default();
            self.screens = ScreenStack::above_title(below.into_iter().chain([Screen::Play]));
        }
    }

    /// Shows what the player has opened. Unlike a program's game, theirs may have an introduction.
    pub(super) fn show(&mut self, opened: Opened) {
        match opened {
            Opened::Game => {
                self.show_game();
                let play = self.game.play().filter(|_| !self.context.host.is_embedded);
                if let Some(menu) = play.and_then(|play| play.take_introduction(&mut self.context))
                {
                    self.screens.push(Screen::PlayMenu(menu));
                }
            }
            Opened::Pack(map) => {
                self.leave(vec![map]);
                self.game.choose_kind(&robots::KIND);
            }
            Opened::Progress if *self.screens.current() == Screen::Open => self.go_back(),
            Opened::Progress => {}
            Opened::BoardWithoutRules(text) => self.go_to(Screen::BoardRules(text)),
        }
    }

    pub(super) fn start(&mut self, place: Option<&str>, link: &str) -> Result<()> {
        let Self { screens, game, context } = self;
        if let Some(earlier) = place.and_then(|it| place::restore(it, link, game, context)) {
            *screens = earlier;
        } else if !link.is_empty() {
            self.open_link(link)?;
        } else if let Some(intent) = maker::intent_to_play(context) {
            self.run_intent(intent)?;
        } else if let Some(world) = context.host.world.clone() {
            files::open_world(&world, game, context)?;
            self.show_game();
        } else if let Some(text) = &context.host.pack {
            let opened = files::open_pack(&KnownPack::received(Pack::from_text(text)?), context);
            self.show(opened);
        } else if context.storage.is_new() && !context.host.is_embedded {
            self.run_intent(robots::first_puzzle())?;
            // The first puzzle's own line does the work of its introduction.
            self.screens.pop_until(&Screen::Play);
        }
        Ok(())
    }

    pub(super) fn open_link(&mut self, link: &str) -> Result<()> {
        let opened = files::open_link(link, &mut self.game, &mut self.context)?;
        self.show(opened);
        Ok(())
    }
}
