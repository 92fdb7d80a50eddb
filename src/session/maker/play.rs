//! A grid game as a person plays it. `input.rs` and `turns.rs` change it, and `view.rs` shows it.

use std::sync::Arc;

use super::animation::animate;
use super::requests::Requests;
use super::view::{self, Par, Shown};
use super::{controls, describe, levels};
use crate::Status;
use crate::error::Result;
use crate::grid::{Cell, Direction};
use crate::maker::{Action, Definition, GridGame};
use crate::scores::GameResult;
use crate::session::command::Report;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play};
use crate::session::keys::KeyTable;
use crate::session::storage::Summary;
use crate::session::view::{Choice, Message, View};
use crate::translation::{Language, gettext_noop, tr, trf};

pub struct GridPlay {
    pub(super) game: GridGame,
    /// The definition that the game goes on under, if it can. Checking that means reading its whole
    /// history, so it is done only when the game or the definition is replaced.
    pub(super) checked_definition: Option<Arc<Definition>>,
    pub(super) series: String,
    pub(super) requests: Requests,
    pub(super) message: Message,
    pub(super) par: Par,
    pub(super) hint: Option<Action>,
    pub(super) wants_hint: bool,
    /// Where a player without a mouse would choose a cell. It shows once a key has been used.
    pub(super) cursor: Option<Cell>,
    /// When the next tick is due. It is `None` while the clock is stopped.
    pub(super) next_tick_at: Option<f64>,
    pub(super) saved_at: f64,
    /// What the player was warned against. Asking for it again at once goes ahead.
    pub(super) warned_of: Option<String>,
    pub(super) has_setup_failed: bool,
    /// If the game was won before its par was known, this is when to rate it without one.
    pub(super) rate_by: Option<f64>,
}

impl GridPlay {
    pub(super) fn new(game: GridGame) -> Self {
        Self {
            series: Language::English.speak(|| title_with_level(&game)),
            message: message_of(&game),
            game,
            checked_definition: None,
            requests: Requests::default(),
            par: Par::Searching,
            hint: None,
            wants_hint: false,
            cursor: None,
            next_tick_at: None,
            saved_at: 0.0,
            warned_of: None,
            has_setup_failed: false,
            rate_by: None,
        }
    }

    pub fn boxed(game: GridGame) -> Box<dyn Play> {
        Box::new(Self::new(game))
    }

    /// Starts afresh on `game`, and keeps only the player's cursor.
    pub(super) fn reset(&mut self, game: GridGame, par: Par, context: &Context) {
        *self = Self { par, cursor: self.cursor, ..Self::new(game) };
        self.checked_definition = self.definition(context).ok();
    }

    /// Returns the definition that this game goes on under, or the reason why it cannot go on.
    pub(super) fn definition(&self, context: &Context) -> Result<Arc<Definition>> {
        if let Some(definition) = &self.checked_definition {
            return Ok(definition.clone());
        }
        let definition = describe::definition_of(&self.game, context).cloned();
        let definition = definition.ok_or_else(describe::needs_its_file)?;
        self.game.check_against(&definition)?;
        Ok(definition)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    pub(super) fn par(&self, definition: &Definition) -> Par {
        if self.game.board_for_par(definition).is_some() { self.par } else { Par::Unknown }
    }

    pub(super) fn changed(&mut self, context: &mut Context) -> Outcome {
        self.saved_at = context.now.clock;
        context.report(|| Report::Save { save: self.game.save() });
        Outcome::Changed
    }

    fn shown<'a>(&'a self, definition: &'a Definition) -> Shown<'a> {
        Shown {
            game: &self.game,
            definition,
            message: &self.message,
            par: self.par(definition),
            hint: self.hint.as_ref(),
            cursor: self.cursor,
            is_running: self.next_tick_at.is_some(),
        }
    }
}

fn title_with_level(game: &GridGame) -> String {
    trf!("{game}, level {level}", game = describe::title(&game.name), level = game.level)
}

pub(super) fn message_of(game: &GridGame) -> Message {
    let text = &game.last_turn().message;
    match game.status() {
        Status::Playing => Message::plain(text),
        Status::Won => Message::good(text),
        Status::Lost => Message::warning(text),
    }
}

impl Play for GridPlay {
    fn open(&mut self, context: &Context) {
        if let Some(definition) = describe::definition_of(&self.game, context) {
            self.game.renumber(definition);
            self.reset(self.game.clone(), self.par, context);
        }
        // An author who has mended a rule would otherwise wonder why its old effects are still there.
        if self.has_begun() && self.is_playing() && !context.host.is_embedded {
            let news = tr("This game goes on where it was left. Restart begins it afresh.");
            self.message.text = format!("{} {news}", self.message.text).trim().into();
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
        self.try_handle(input, context).unwrap_or_else(|refusal| {
            self.message = Message::warning(refusal);
            self.stop_clock(context)
        })
    }

    fn choices(&self, context: &Context) -> Vec<Choice> {
        match self.definition(context) {
            Ok(definition) => self.shown(&definition).choices(context),
            Err(_) => view::choices_when_stuck(&self.game, context),
        }
    }

    fn view(&self, context: &Context) -> View {
        let definition = match self.definition(context) {
            Ok(definition) => definition,
            Err(reason) => return view::view_when_stuck(&self.game, reason),
        };
        let (mut view, now) = (self.shown(&definition).view(context), context.now.clock);
        if self.requests.late_at().is_some_and(|late_at| late_at <= now) {
            view.message = Message::plain(tr("Waiting for Python..."));
        }
        View { wake_at: self.wake_at(&definition, now), ..view }
    }

    fn key_table(&self, context: &Context) -> &'static KeyTable {
        controls::key_table(context)
    }

    fn accepts(&self, id: &str) -> bool {
        self.is_playing() || ["undo", "restart", "zoom"].contains(&id)
    }

    fn has_control(&self, id: &str, context: &Context) -> bool {
        let Some(definition) = &context.definition else { return true };
        match id {
            "pause" => definition.every.is_some(),
            "undo" | "hint" | "restart" | "zoom" | "help" | "back" | "quit" | "full_screen" => true,
            _ if definition.has_cells && (id == "press" || Direction::named(id).is_ok()) => true,
            _ => controls::action_of(id, definition).is_some(),
        }
    }

    fn save(&self) -> String {
        self.game.save()
    }

    fn replace(&mut self, save: &str, context: &mut Context) -> Result<()> {
        let game = GridGame::load(save)?;
        let is_same_start = game.first_board() == self.game.first_board();
        let is_one_turn_on = game.board_before() == Some(self.game.board());
        let par = if is_same_start { self.par } else { Par::Searching };
        self.reset(game, par, context);
        if let Ok(definition) = self.definition(context)
            && let Some(action) = self.game.history().last().filter(|_| is_one_turn_on)
        {
            animate(&definition, &self.game, action, context);
        }
        Ok(())
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn can_undo(&self) -> bool {
        self.game.board_before().is_some()
    }

    /// A game in real time is lost every few minutes, and those losses would fill the storage.
    fn is_kept_when_lost(&self) -> bool {
        self.can_undo() && !self.game.history().contains(&Action::Tick)
    }

    fn has_begun(&self) -> bool {
        self.game.moves() > 0
    }

    fn leads_to(&self, later_save: &str) -> bool {
        GridGame::load(later_save).is_ok_and(|later| {
            (later.seed, later.helped) == (self.game.seed, self.game.helped)
                && later.history().starts_with(&self.game.history())
        })
    }

    fn origin(&self) -> String {
        levels::origin(&self.game.name, self.game.level_id)
    }

    fn series(&self) -> &str {
        &self.series
    }

    fn summary(&self) -> Summary {
        let moves = self.game.moves();
        let progress = match self.game.status() {
            Status::Playing => trf!("move {number}", number = moves + 1),
            _ => trf!("lost at move {moves}", moves),
        };
        Summary { title: title_with_level(&self.game), progress }
    }

    fn result(&self, context: &Context) -> Result<GameResult, &'static str> {
        let (game, score) = (&self.game, self.game.board().counters.score());
        if game.status() == Status::Lost && score.is_none() {
            return Err("");
        } else if game.status() == Status::Lost && game.helped {
            return Err(gettext_noop(
                "You had help, so this try does not count toward your scores.",
            ));
        }
        let par = self.definition(context).map_or(Par::Unknown, |it| self.par(&it));
        Ok(GameResult {
            title: format!("Level {}", game.level),
            par: par.moves(),
            // A win is worth one star at once, in case the player leaves before par is found.
            stars: par.stars(game).unwrap_or(1),
            level: game.level,
            ..GameResult::plain(
                &game.name,
                game.level_id,
                game.status(),
                score.filter(|_| !game.helped).unwrap_or(0),
                game.moves().into(),
            )
        })
    }
}
