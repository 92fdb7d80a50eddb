//! Asking the host for a grid game's turns and searches, and acting on its answers.

use super::animation::animate;
use super::describe;
use super::play::{GridPlay, message_of};
use super::view::Par;
use crate::Status;
use crate::error::Result;
use crate::maker::{Action, Answer, Definition, NOTHING_CHANGES, Question, Turn};
use crate::session::context::Context;
use crate::session::game_kind::Outcome;
use crate::session::view::Message;
use crate::translation::tr;

const MS_BETWEEN_SAVES_IN_REAL_TIME: f64 = 3000.0;
const LONGEST_WAIT_FOR_STARS_MS: f64 = 4000.0;

impl GridPlay {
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

    pub(super) fn act(&mut self, action: Action, definition: &Definition, context: &mut Context) {
        if self.is_playing() {
            self.start_clock(definition, context);
            self.requests.add_action(action);
            self.ask_for_waiting_action(context);
        }
    }

    pub(super) fn tick(&mut self, definition: &Definition, context: &mut Context) {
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

    pub(super) fn wake_at(&self, definition: &Definition, now: f64) -> Option<f64> {
        let has_work = self.background_question(definition).is_some()
            || (self.requests.has_waiting_action() && !self.game.awaits_setup);
        match self.requests.late_at() {
            Some(late_at) => Some(late_at).filter(|&late_at| late_at > now),
            None if has_work => Some(now),
            None => self.next_tick_at,
        }
    }

    pub(super) fn start_clock(&mut self, definition: &Definition, context: &Context) {
        let first_tick = definition.every.map(|seconds| context.now.clock + 1000.0 * seconds);
        self.next_tick_at = self.next_tick_at.or(first_tick);
    }

    pub(super) fn stop_clock(&mut self, context: &mut Context) -> Outcome {
        self.requests.drop_waiting_actions();
        if self.next_tick_at.take().is_some() { self.changed(context) } else { Outcome::Same }
    }

    pub(super) fn receive(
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
            (Question::Par, Answer::Thinking)
                if self.rate_by.is_some_and(|at| at <= context.now.clock) =>
            {
                return Ok(self.set_par(Par::Unknown));
            }
            (_, Answer::Hint(hint)) if std::mem::take(&mut self.wants_hint) => {
                (self.message, self.hint) = (describe::hint(&hint), hint.action().cloned());
            }
            (question, Answer::Failed(error)) => {
                context.notices.dismiss();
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
        let is_late = self.rate_by.take().is_some() && self.game.status() == Status::Won;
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
            let awaits_stars = self.par(definition).stars(&self.game).is_none();
            self.rate_by = awaits_stars.then_some(context.now.clock + LONGEST_WAIT_FOR_STARS_MS);
        }
        let was_just_saved = context.now.clock < self.saved_at + MS_BETWEEN_SAVES_IN_REAL_TIME;
        Ok(if self.next_tick_at.is_some() && was_just_saved {
            Outcome::Same
        } else {
            self.changed(context)
        })
    }
}
