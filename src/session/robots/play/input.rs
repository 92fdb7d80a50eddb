//! What each key, click and button does to a game of Robots.

use super::RobotsPlay;
use crate::Status;
use crate::error::Result;
use crate::robots::{Action, Budget, Turn};
use crate::session::command::Report;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play};
use crate::session::robots::aim::{self, Aim};
use crate::session::robots::animation::animate;
use crate::session::robots::watch::Watch;
use crate::session::robots::{describe, help, preview};
use crate::session::view::Message;
use crate::translation::tr;

impl RobotsPlay {
    pub(super) fn handle_input(&mut self, input: Input, context: &mut Context) -> Outcome {
        if let Some(watch) = &mut self.watch {
            match input {
                Input::Control { id: "back", .. } if !watch.returns_to_own_game() => {
                    return Outcome::Leave;
                }
                Input::Control { id: "back" | "play_board", .. } => self.watch = None,
                _ => watch.handle(input, context),
            }
            return Outcome::Same;
        }
        let (id, shift, is_far_click) = match input {
            Input::Control { id, shift } => (id, shift, false),
            Input::Point { x, y } => {
                let (action, is_far) = aim::toward(&self.game, x, y);
                (action.name(), false, is_far)
            }
            Input::Aim(target) => {
                self.aim = Aim { pointed: target, tapped: None };
                return Outcome::Same;
            }
            _ => return Outcome::Same,
        };
        if self.previews_move(id, context) {
            return Outcome::Same;
        }
        if !self.accepts(id) {
            return Outcome::Same;
        }
        let is_meant = self.warned_of.take().as_deref() == Some(id);
        if let Some(warning) = self.warning(id, is_far_click, context).filter(|_| !is_meant) {
            (self.message, self.warned_of) = (Message::warning(warning), Some(id.into()));
            return Outcome::Same;
        }
        self.use_control(id, shift, context).unwrap_or_else(|refusal| {
            self.message = Message::warning(refusal);
            Outcome::Same
        })
    }

    fn changed(&mut self, message: Message, context: &mut Context) -> Outcome {
        self.refresh(message);
        context.report(|| Report::Save { save: self.game.save() });
        Outcome::Changed
    }

    fn take_help(&mut self, message: Message, context: &mut Context) -> Outcome {
        self.game.helped = true;
        self.changed(message, context)
    }

    fn restart(&self, context: &mut Context) -> Result<Outcome> {
        let mut game = self.game.clone();
        game.restart()?;
        context.report(|| Report::Save { save: game.save() });
        let mut again = Self {
            shows_danger: self.shows_danger,
            pack: self.pack.clone(),
            ..Self::new(game, None)
        };
        let is_kept = self.has_begun() && self.game.status() != Status::Won;
        again.refresh(Message::plain(if is_kept {
            tr("The same board, from the start. Undo takes this back.")
        } else {
            tr("The same board, from the start.")
        }));
        Ok(Outcome::Restarted(Box::new(again)))
    }

    /// Why the player should think twice before `id`, if they should.
    pub(super) fn warning(
        &self,
        id: &str,
        is_far_click: bool,
        context: &Context,
    ) -> Option<String> {
        let game = &self.game;
        if let Ok(action) = Action::named(id) {
            let is_fatal = game.is_legal(action) && !game.is_safe(action);
            return match action {
                Action::Wait if is_fatal => {
                    Some(tr("Waiting here will kill you. Wait again if you mean it."))
                }
                _ if is_fatal && is_far_click => {
                    Some(tr("A step that way will kill you. Press there again if you mean it."))
                }
                _ => None,
            };
        }
        help::warning(game, self.place.is_some(), id, context)
    }

    /// Shows a move in place of making it, if the player wants that and has not yet seen it.
    fn previews_move(&mut self, id: &str, context: &Context) -> bool {
        let action = Action::named(id).ok();
        let is_seen = action == self.aim.action(&self.game);
        self.aim.tapped = None;
        if !is_seen {
            self.aim.pointed = None;
        }
        let unseen = action.filter(|_| context.storage.settings().previews_first && !is_seen);
        let Some(turn) = unseen.and_then(|action| preview::outcome(&self.game, action)) else {
            return false;
        };
        let words = format!("{} {}", preview::in_words(&turn), tr("Ask again to make this move."));
        self.message =
            if turn.killer.is_some() { Message::warning(words) } else { Message::plain(words) };
        // The preview has shown any danger, so the second press needs no warning.
        (self.aim.tapped, self.warned_of) = (action, Some(id.into()));
        true
    }

    fn use_control(&mut self, id: &str, shift: bool, context: &mut Context) -> Result<Outcome> {
        if let Ok(action) = Action::named(id) {
            let runs = shift && matches!(action, Action::Walk(_) | Action::Stay);
            let turns = if runs { self.game.run(action)? } else { vec![self.game.play(action)?] };
            return Ok(self.changed(animate_and_describe(&turns, context), context));
        }
        Ok(match id {
            "undo" => {
                self.game.undo()?;
                if !self.game.rules().is_puzzle() {
                    // The player now knows what chance has in store.
                    self.game.helped = true;
                }
                self.changed(Message::plain(tr("Took back one move.")), context)
            }
            "retry" => {
                let Some(moves) = self.turning_point else { return Ok(Outcome::Same) };
                self.game.rewind(moves.into())?;
                self.changed(Message::plain(tr("You can still win from here.")), context)
            }
            "hint" => {
                let (hint, sentence) = self.game.advice(&mut Budget::default())?;
                let outcome = self.take_help(Message::default(), context);
                self.message = if hint.is_some() {
                    Message::plain(sentence)
                } else {
                    Message::warning(sentence)
                };
                self.hint = hint;
                outcome
            }
            "bot" | "bot_without_warning" => {
                self.watch = Some(Watch::expert(&self.game, &context.now));
                self.take_help(Message::plain(tr("Your own game is as you left it.")), context)
            }
            "replay" => {
                self.watch = Some(Watch::replay(&self.game, false, &context.now));
                Outcome::Same
            }
            "danger" => {
                self.shows_danger = !self.shows_danger;
                let said = if self.shows_danger {
                    tr("Marked cells are deadly this turn.")
                } else {
                    String::new()
                };
                self.message =
                    describe::danger(&self.game).map_or(Message::plain(said), Message::warning);
                Outcome::Same
            }
            "restart" if self.has_begun() || self.game.helped => self.restart(context)?,
            "again" if self.game.status() != Status::Playing => {
                let game = self.game.next_game(context.now.seed, &mut Budget::default())?;
                Outcome::Next(Self::boxed(game))
            }
            "back" => Outcome::Leave,
            _ => Outcome::Same,
        })
    }
}

pub(super) fn animate_and_describe(turns: &[Turn], context: &mut Context) -> Message {
    animate(turns, context);
    turns.last().map(describe::turn).unwrap_or_default()
}
