//! A grid game as a person plays it. `view.rs` says how it looks.

use std::sync::Arc;

use super::animation::animate;
use super::requests::Requests;
use super::view::{Par, Shown};
use super::{controls, describe, levels};
use crate::Status;
use crate::error::Result;
use crate::grid::{Cell, Direction};
use crate::maker::{Action, Answer, Definition, GridGame, NOTHING_CHANGES, Question, Turn};
use crate::scores::GameResult;
use crate::session::command::Report;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play};
use crate::session::keys::KeyTable;
use crate::session::robots::help;
use crate::session::storage::Summary;
use crate::session::view::{Choice, Message, View};
use crate::translation::{Language, gettext_noop, tr, trf};

const MS_BETWEEN_SAVES_IN_REAL_TIME: f64 = 3000.0;
/// In real time, Undo goes back at least this many seconds, since one tick is too short to help.
const SECONDS_UNDONE: f64 = 1.0;

pub struct GridPlay {
    game: GridGame,
    series: String,
    requests: Requests,
    message: Message,
    par: Par,
    hint: Option<Action>,
    wants_hint: bool,
    /// Where a player without a mouse would choose a cell. It shows once a key has been used.
    cursor: Option<Cell>,
    /// When the next tick is due. It is `None` while the clock is stopped.
    next_tick_at: Option<f64>,
    saved_at: f64,
    /// What the player was warned against. Asking for it again at once goes ahead.
    warned_of: Option<String>,
    has_setup_failed: bool,
    /// True if the game was won before its par was known, so that its result lacks its stars.
    awaits_stars: bool,
}

impl GridPlay {
    fn new(game: GridGame) -> Self {
        Self {
            series: Language::English.speak(|| title_with_level(&game)),
            message: message_of(&game),
            game,
            requests: Requests::default(),
            par: Par::Searching,
            hint: None,
            wants_hint: false,
            cursor: None,
            next_tick_at: None,
            saved_at: 0.0,
            warned_of: None,
            has_setup_failed: false,
            awaits_stars: false,
        }
    }

    pub fn boxed(game: GridGame) -> Box<dyn Play> {
        Box::new(Self::new(game))
    }

    /// Returns the definition that this game goes on under, or the reason why it cannot go on.
    fn definition(&self, context: &Context) -> Result<Arc<Definition>> {
        let definition = context.definition.clone().filter(|it| it.name == *self.game.name);
        let definition = definition.ok_or_else(describe::needs_its_file)?;
        self.game.check_against(&definition)?;
        Ok(definition)
    }

    fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    fn par(&self, definition: &Definition) -> Par {
        if self.game.board_for_par(definition).is_some() { self.par } else { Par::Unknown }
    }

    /// Returns the slow work that is due. It is asked for on a tick, so that the host can draw and
    /// take keys between one slice of it and the next.
    fn background_question(&self, definition: &Definition) -> Option<Question> {
        if self.game.awaits_setup {
            (!self.has_setup_failed).then_some(Question::SetUp)
        } else if self.wants_hint {
            Some(Question::Hint)
        } else {
            (self.par(definition) == Par::Searching).then_some(Question::Par)
        }
    }

    fn ask(&mut self, question: Question, context: &mut Context) {
        let game = &self.game;
        let board = if question == Question::Par { game.first_board() } else { game.board() };
        self.requests.ask(question, game.level, board.clone(), context);
    }

    fn ask_for_waiting_action(&mut self, context: &mut Context) {
        if self.requests.is_idle()
            && !self.game.awaits_setup
            && let Some(action) = self.requests.next_action()
        {
            self.ask(Question::Turn(action), context);
        }
    }

    fn tick(&mut self, definition: &Definition, context: &mut Context) {
        self.ask_for_waiting_action(context);
        if !self.requests.is_idle() {
            return;
        }
        let now = context.now.clock;
        if let Some(question) = self.background_question(definition) {
            self.ask(question, context);
        } else if let Some((due, seconds)) = self.next_tick_at.zip(definition.every)
            && due <= now
        {
            // After a stall the game does not catch up, so the player cannot lose unseen.
            self.next_tick_at = Some((due + 1000.0 * seconds).max(now + 500.0 * seconds));
            self.ask(Question::Turn(Action::Tick), context);
        }
    }

    fn start_clock(&mut self, definition: &Definition, context: &Context) {
        let first_tick = definition.every.map(|seconds| context.now.clock + 1000.0 * seconds);
        self.next_tick_at = self.next_tick_at.or(first_tick);
    }

    fn stop_clock(&mut self, context: &mut Context) -> Outcome {
        self.requests.drop_waiting_actions();
        if self.next_tick_at.take().is_some() { self.changed(context) } else { Outcome::Same }
    }

    fn changed(&mut self, context: &mut Context) -> Outcome {
        self.saved_at = context.now.clock;
        context.report(|| Report::Save { save: self.game.save() });
        Outcome::Changed
    }

    fn act(&mut self, action: Action, definition: &Definition, context: &mut Context) {
        if self.is_playing() {
            self.start_clock(definition, context);
            self.requests.add_action(action);
            self.ask_for_waiting_action(context);
        }
    }

    fn receive(
        &mut self,
        question: Question,
        answer: Answer,
        definition: &Definition,
        context: &mut Context,
    ) -> Result<Outcome> {
        match (question, answer) {
            (Question::SetUp, Answer::Played(turn)) => {
                self.game.set_up(turn);
                self.message = message_of(&self.game);
                return Ok(self.changed(context));
            }
            (Question::Turn(action), Answer::Played(turn)) => {
                return self.add_turn(action, turn, definition, context);
            }
            // In real time, keys are pressed ahead of need, and most ticks change nothing.
            (_, Answer::Refused(why))
                if definition.every.is_some() && why == tr(NOTHING_CHANGES) => {}
            (_, Answer::Refused(why)) => self.message = Message::warning(why),
            (_, Answer::Par(par)) => return Ok(self.set_par(par.map_or(Par::Unknown, Par::Known))),
            (_, Answer::Hint(hint)) if std::mem::take(&mut self.wants_hint) => {
                (self.message, self.hint) = (describe::hint(&hint), hint.action().cloned());
            }
            (question, Answer::Failed(error)) => {
                context.notices.warn(error);
                self.has_setup_failed = question == Question::SetUp;
                self.wants_hint = false;
                if question == Question::Par {
                    return Ok(self.set_par(Par::Unknown));
                }
                return Ok(self.stop_clock(context));
            }
            _ => {}
        }
        Ok(Outcome::Same)
    }

    fn set_par(&mut self, par: Par) -> Outcome {
        self.par = par;
        let is_late = std::mem::take(&mut self.awaits_stars) && self.game.status() == Status::Won;
        if is_late { Outcome::Rated } else { Outcome::Same }
    }

    fn add_turn(
        &mut self,
        action: Action,
        turn: Turn,
        definition: &Definition,
        context: &mut Context,
    ) -> Result<Outcome> {
        self.game.push(action.clone(), turn)?;
        animate(definition, &self.game, &action, context);
        (self.hint, self.wants_hint) = (None, false);
        // In real time, the next tick would wipe a message before it could be read.
        let message = message_of(&self.game);
        if definition.every.is_none() || !message.text.is_empty() || !self.is_playing() {
            self.message = message;
        }
        if !self.is_playing() {
            self.requests.drop_waiting_actions();
            self.next_tick_at = None;
            self.awaits_stars = self.par(definition) == Par::Searching;
        }
        let was_just_saved = context.now.clock < self.saved_at + MS_BETWEEN_SAVES_IN_REAL_TIME;
        Ok(if self.next_tick_at.is_some() && was_just_saved {
            Outcome::Same
        } else {
            self.changed(context)
        })
    }

    fn undo(&mut self, definition: &Definition, context: &mut Context) -> Result<Outcome> {
        if self.requests.cancel_latest_action() && definition.every.is_none() {
            return Ok(Outcome::Same);
        }
        let is_help = self.would_undo_chance(definition);
        let mut action = self.game.undo()?;
        let mut seconds_left = definition.every.map_or(0.0, |_| SECONDS_UNDONE);
        while seconds_left > 0.0 && self.can_undo() {
            if action == Action::Tick {
                seconds_left -= definition.every.unwrap_or(SECONDS_UNDONE);
            }
            action = self.game.undo()?;
        }
        self.game.helped |= is_help;
        self.requests = Requests::default();
        (self.hint, self.wants_hint, self.next_tick_at) = (None, false, None);
        self.message = Message::plain(tr("Took back one move."));
        Ok(self.changed(context))
    }

    /// True if undoing would let the player know what chance or the clock has in store.
    fn would_undo_chance(&self, definition: &Definition) -> bool {
        self.can_undo() && (definition.every.is_some() || self.game.has_drawn())
    }

    /// Begins the level again. The board is the same, unless that would give the future away.
    fn restart(&self, definition: &Definition, context: &mut Context) -> Result<Outcome> {
        let keeps_seed = self.is_playing() && !self.game.has_drawn();
        let seed = if keeps_seed { self.game.seed } else { context.now.seed };
        let game = self.new_game(definition, seed)?;
        context.report(|| Report::Save { save: game.save() });
        let is_same_board = !game.awaits_setup && game.level_id == self.game.level_id;
        let par = if is_same_board { self.par } else { Par::Searching };
        Ok(Outcome::Restarted(Box::new(Self { par, cursor: self.cursor, ..Self::new(game) })))
    }

    /// Starts the level of this game's number, or the last one if the author has removed that.
    fn new_game(&self, definition: &Definition, seed: u32) -> Result<GridGame> {
        let level = self.game.level.clamp(1, definition.levels.len() as u32);
        GridGame::new(definition, level.into(), seed)
    }

    /// Keeps the position after an edit, unless the author needs a fresh start to see the change.
    fn go_on_after_edit(&mut self, context: &mut Context) -> Result<Outcome> {
        let definition = context.definition.as_ref().ok_or_else(describe::needs_its_file)?;
        let fresh = self.new_game(definition, self.game.seed)?;
        let is_same_level = fresh.level_id == self.game.level_id;
        if !(is_same_level && self.has_begun() && self.definition(context).is_ok()) {
            return Ok(Outcome::Next(Self::boxed(fresh)));
        }
        *self = Self { cursor: self.cursor, ..Self::new(self.game.clone()) };
        Ok(self.changed(context))
    }

    /// Why the player should think twice before `id`, if they should.
    fn warning(&self, id: &str, definition: &Definition, context: &Context) -> Option<String> {
        let help = match id {
            _ if self.game.helped => return None,
            "hint" => tr("A hint counts as help."),
            "undo" if self.would_undo_chance(definition) => tr("Undo counts as help."),
            _ => return None,
        };
        help::with_cost(&help, self.game.board().counters.score().is_none(), context)
    }

    fn use_control(
        &mut self,
        id: &str,
        shift: bool,
        definition: &Definition,
        context: &mut Context,
    ) -> Result<Outcome> {
        let is_meant = self.warned_of.take().as_deref() == Some(id);
        if let Some(warning) = self.warning(id, definition, context).filter(|_| !is_meant) {
            (self.message, self.warned_of) = (Message::warning(warning), Some(id.into()));
            return Ok(self.stop_clock(context));
        }
        let steers_cursor = definition.has_cells && (shift || !controls::has_walks(definition));
        match (id, Direction::named(id)) {
            ("undo", _) => return self.undo(definition, context),
            ("hint", _) => {
                (self.wants_hint, self.next_tick_at, self.game.helped) = (true, None, true);
                self.message = Message::plain(tr("Thinking..."));
                return Ok(self.changed(context));
            }
            ("pause", _) if self.next_tick_at.is_some() => return Ok(self.stop_clock(context)),
            ("pause", _) => self.start_clock(definition, context),
            ("press", _) if definition.has_cells => match self.cursor {
                Some(cell) => self.act(Action::Cell(cell), definition, context),
                None => self.move_cursor(None),
            },
            (_, Ok(way)) if steers_cursor => self.move_cursor(Some(way)),
            _ => {
                if let Some(action) = controls::action_of(id, definition) {
                    self.act(action, definition, context);
                }
            }
        }
        Ok(Outcome::Same)
    }

    fn move_cursor(&mut self, way: Option<Direction>) {
        let board = self.game.board();
        let cell = self.cursor.or(board.player()).unwrap_or(Cell::new(0, 0));
        let next = way.map(|way| cell.step(way)).filter(|&next| board.size().contains(next));
        self.cursor = Some(next.unwrap_or(cell));
    }

    fn point(&mut self, cell: Cell, definition: &Definition, context: &mut Context) {
        let board = self.game.board();
        let action = if definition.has_cells {
            self.cursor = None;
            board.size().contains(cell).then_some(Action::Cell(cell))
        } else {
            board.player().and_then(|player| controls::action_toward(player, cell, definition))
        };
        if let Some(action) = action {
            self.warned_of = None;
            self.act(action, definition, context);
        }
    }

    fn try_handle(&mut self, input: Input, context: &mut Context) -> Result<Outcome> {
        let own_definition = context.definition.clone().filter(|it| it.name == *self.game.name);
        match (input, self.definition(context)) {
            (Input::Control { id: "back", .. }, _) if context.host.is_embedded => {
                return Ok(self.stop_clock(context));
            }
            (Input::Control { id: "back", .. }, _) => return Ok(Outcome::Leave),
            (Input::Control { id: "restart", .. }, _) if self.has_begun() || self.game.helped => {
                let definition = own_definition.ok_or_else(describe::needs_its_file)?;
                return self.restart(&definition, context);
            }
            (Input::Redefined, _) => return self.go_on_after_edit(context),
            (Input::Pause, _) => return Ok(self.stop_clock(context)),
            (Input::Control { id, shift }, Ok(definition)) if self.accepts(id) => {
                return self.use_control(id, shift, &definition, context);
            }
            (Input::Point { x, y }, Ok(it)) => self.point(Cell::clamped(x, y), &it, context),
            (Input::Tick, Ok(definition)) => self.tick(&definition, context),
            (Input::Answer { number, answer }, Ok(definition)) => {
                if let Some((question, answer)) = self.requests.receive(number, answer) {
                    return self.receive(question, answer, &definition, context);
                }
            }
            _ => {}
        }
        Ok(Outcome::Same)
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

    fn wake_at(&self, definition: &Definition, now: f64) -> Option<f64> {
        let has_work = self.background_question(definition).is_some()
            || (self.requests.has_waiting_action() && !self.game.awaits_setup);
        match self.requests.late_at() {
            Some(late_at) => Some(late_at).filter(|&late_at| late_at > now),
            None if has_work => Some(now),
            None => self.next_tick_at,
        }
    }
}

fn title_with_level(game: &GridGame) -> String {
    trf!("{game}, level {level}", game = describe::title(&game.name), level = game.level)
}

fn message_of(game: &GridGame) -> Message {
    let text = &game.last_turn().message;
    if game.status() == Status::Lost { Message::warning(text) } else { Message::good(text) }
}

impl Play for GridPlay {
    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
        self.try_handle(input, context).unwrap_or_else(|refusal| {
            self.message = Message::warning(refusal);
            self.stop_clock(context)
        })
    }

    fn choices(&self, context: &Context) -> Vec<Choice> {
        match self.definition(context) {
            Ok(definition) => self.shown(&definition).choices(context),
            Err(_) => super::view::choices_when_stuck(&self.game, context),
        }
    }

    fn view(&self, context: &Context) -> View {
        let definition = match self.definition(context) {
            Ok(definition) => definition,
            Err(reason) => return super::view::view_when_stuck(&self.game, reason),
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
        *self = Self { par, cursor: self.cursor, ..Self::new(game) };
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
            return Err(gettext_noop("Only a win enters the score table."));
        } else if game.status() == Status::Lost && game.helped {
            return Err(gettext_noop("You had help, so this try enters no score table."));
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
