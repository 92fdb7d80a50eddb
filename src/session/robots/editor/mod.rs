//! The editor, which holds a pack of the player's own. It is stored among the kept games.

mod boards;
mod drawing;
mod input;
mod judge;
mod names;
mod parts;
mod searching;
mod state;
mod stroke;
mod surprise;
mod trial;
mod workbook;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::controls::KEYS;
use super::packs::{KnownPack, map_screen, stored};
use crate::error::Result;
use crate::robots::{Draft, Game, Pack, PackBoard, Piece};
use crate::scores::GameResult;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play};
use crate::session::keys::KeyTable;
use crate::session::screens::Screen;
use crate::session::storage::Summary;
use crate::session::view::{Choice, Lesson, View};
use crate::{Status, random};
use judge::Judge;
use state::Activity;
pub use state::Editor;
use surprise::Order;
use workbook::Workbook;

/// What a reload restores besides the pack.
#[derive(Serialize, Deserialize)]
struct DisplayState {
    chosen: usize,
    tool: Piece,
    order: Order,
}

/// True for a pack's save, and for the draft that an earlier release stored.
pub fn opens(save: &str) -> bool {
    #[derive(Deserialize)]
    struct Marked {
        draft: bool,
    }
    Pack::is_save(save) || serde_json::from_str(save).is_ok_and(|it: Marked| it.draft)
}

fn pack_of(board: PackBoard) -> Pack {
    Pack { title: String::new(), author: String::new(), boards: vec![board] }
}

impl Editor {
    /// Begins a new pack. Here and below, `seed` gives a new pack its id.
    pub fn new(seed: u32) -> Self {
        Self::holding(KnownPack::own(pack_of(workbook::starting_board()), seed))
    }

    /// Begins a new pack with the first board of `game`.
    pub fn on_board_of(game: &Game, seed: u32) -> Result<Self> {
        let mut board = workbook::board_of(&Draft::of(game)?);
        board.title = game.author_title().unwrap_or_default().into();
        board.hint = game.author_hint().unwrap_or_default().into();
        Ok(Self::holding(KnownPack::own(pack_of(board), seed)))
    }

    /// Opens a pack of the player's own, or a copy of anyone else's.
    pub fn on_pack(known: KnownPack, seed: u32) -> Self {
        if known.is_own() {
            return Self { is_players_own: true, ..Self::holding(known) };
        }
        let copy = KnownPack::own(Pack::clone(&known.pack), seed);
        Self { original: Some(map_screen(&known)), ..Self::holding(copy) }
    }

    pub fn load(save: &str) -> Result<Self> {
        let seed = random::hash(save.bytes());
        if Pack::is_save(save) {
            return Ok(Self::on_pack(stored::read(save)?, seed));
        }
        let editor = Self::on_board_of(&Game::load(save)?, seed)?;
        Ok(Self { is_players_own: true, ..editor })
    }

    fn holding(known: KnownPack) -> Self {
        Self {
            workbook: Workbook::new(known),
            judge: Judge::default(),
            activity: Activity::Drawing,
            tool: Piece::Robot,
            cursor: None,
            stroke: None,
            order: Order::default(),
            news: None,
            is_players_own: false,
            original: None,
        }
    }

    fn trial(&self) -> Option<&dyn Play> {
        match &self.activity {
            Activity::Trying(trial) => Some(trial.play()),
            _ => None,
        }
    }
}

impl Play for Editor {
    fn open(&mut self, _: &Context) {
        self.judge_chosen_board();
    }

    fn screens_below(&self) -> Vec<Screen> {
        vec![Screen::GameMenu("create".into())]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
        self.handle_input(input, context)
    }

    fn choices(&self, context: &Context) -> Vec<Choice> {
        match &self.activity {
            Activity::Drawing => self.drawing_choices(context),
            Activity::Searching(surprise) => surprise.choices(),
            Activity::Trying(trial) => trial.choices(context),
        }
    }

    fn view(&self, context: &Context) -> View {
        match &self.activity {
            Activity::Drawing => self.drawing_view(context),
            Activity::Searching(surprise) => surprise.view(&self.workbook, context),
            Activity::Trying(trial) => trial.view(&self.workbook, context),
        }
    }

    fn menu(&self, name: &str, _page: usize, context: &Context) -> View {
        let view = match name {
            "boards" => self.boards_menu(context),
            "share" => self.share_menu(context),
            "surprise" => self.order.menu(&self.workbook),
            _ => names::menu(name, &self.workbook),
        };
        View { colours: Some(self.workbook.theme(self.workbook.chosen()).colours), ..view }
    }

    fn submit(&mut self, menu: &str, text: &str) -> Result<()> {
        self.is_players_own |= names::submit(menu, text, &mut self.workbook)?;
        Ok(())
    }

    fn lessons(&self) -> Option<Vec<Lesson>> {
        self.trial()?.lessons()
    }

    fn key_table(&self, context: &Context) -> &'static KeyTable {
        self.trial().map_or(&KEYS, |play| play.key_table(context))
    }

    fn accepts(&self, id: &str) -> bool {
        self.trial().is_none_or(|play| play.accepts(id))
    }

    fn save(&self) -> String {
        stored::save(self.workbook.known())
    }

    fn replace(&mut self, save: &str, _: &mut Context) -> Result<()> {
        let draft = Draft::of(&Game::load(save)?)?;
        self.activity = Activity::Drawing;
        self.redraw(&draft);
        Ok(())
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn can_undo(&self) -> bool {
        self.trial().is_some() || self.workbook.can_undo()
    }

    fn has_begun(&self) -> bool {
        self.is_players_own
    }

    fn leads_to(&self, _: &str) -> bool {
        false
    }

    fn origin(&self) -> String {
        self.workbook.known().id.clone()
    }

    fn summary(&self) -> Summary {
        stored::summary(self.workbook.known())
    }

    fn result(&self, _: &Context) -> Result<GameResult, &'static str> {
        Err("")
    }

    fn display_state(&self) -> Value {
        let (chosen, order) = (self.workbook.chosen(), self.order.clone());
        json!(DisplayState { chosen, tool: self.tool, order })
    }

    fn restore_display_state(&mut self, state: Value) {
        if let Ok(DisplayState { chosen, tool, order }) = serde_json::from_value(state) {
            self.workbook.choose(chosen);
            self.tool = parts::tools().find(|&known| known == tool).unwrap_or(self.tool);
            self.order = order;
        }
    }
}
