//! What each key, click and edit does to a grid game.

use super::play::GridPlay;
use super::requests::Requests;
use super::view::Par;
use super::{controls, describe};
use crate::error::Result;
use crate::grid::{Cell, Direction};
use crate::maker::{Action, Definition, GridGame};
use crate::session::command::Report;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play};
use crate::session::robots::help;
use crate::session::view::Message;
use crate::translation::tr;

/// In real time, Undo goes back at least this many seconds, since one tick is too short to help.
const SECONDS_UNDONE: f64 = 1.0;

impl GridPlay {
    pub(super) fn try_handle(&mut self, input: Input, context: &mut Context) -> Result<Outcome> {
        match (input, self.definition(context)) {
            (Input::Control { id: "back", .. }, _)
                if context.host.is_embedded && self.next_tick_at.is_some() =>
            {
                return Ok(self.stop_clock(context));
            }
            // Leaving now would lose the stars that are still being counted.
            (Input::Control { id: "back" | "restart", .. }, Ok(_))
                if self.rate_by.is_some_and(|at| context.now.clock < at) => {}
            (Input::Control { id: "back", .. }, _) => return Ok(Outcome::Leave),
            (Input::Control { id: "restart", .. }, _) if self.has_begun() || self.game.helped => {
                // A save that cannot go on after an edit can still be restarted.
                let definition = describe::definition_of(&self.game, context).cloned();
                let definition = definition.ok_or_else(describe::needs_its_file)?;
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
        (self.requests, self.rate_by) = (Requests::default(), None);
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
        let keeps_seed = self.is_playing() && !self.game.has_drawn() && !self.game.helped;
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
        self.game.renumber(definition);
        let fresh = self.new_game(definition, self.game.seed)?;
        let is_same_level = fresh.level_id == self.game.level_id;
        if !(is_same_level && self.has_begun() && self.game.check_against(definition).is_ok()) {
            return Ok(Outcome::Next(Self::boxed(fresh)));
        }
        self.reset(self.game.clone(), Par::Searching, context);
        Ok(self.changed(context))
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
        } else if controls::has_walks(definition) {
            let middle = Cell::new(board.size().width / 2, board.size().height / 2);
            controls::action_toward(board.player().unwrap_or(middle), cell, definition)
        } else {
            controls::action_of("press", definition)
        };
        if let Some(action) = action {
            self.warned_of = None;
            self.act(action, definition, context);
        }
    }
}
