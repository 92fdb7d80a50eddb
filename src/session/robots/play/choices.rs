//! The buttons of a game: the few that stay in view, and the rest, which are under More.

use super::RobotsPlay;
use crate::Status;
use crate::robots::{Action, Draft};
use crate::session::context::Context;
use crate::session::game_kind::{Play, help_choice};
use crate::session::intent::Intent;
use crate::session::robots::controls::control;
use crate::session::robots::daily;
use crate::session::screens::Screen;
use crate::session::view::{Choice, View};
use crate::translation::{tr, trf, trn};

impl RobotsPlay {
    pub(super) fn chief_choices(&self, context: &Context) -> Vec<Choice> {
        let mut choices = match self.game.status() {
            Status::Playing => self.choices_in_play(),
            _ => self.choices_at_the_end(context),
        };
        // A terminal's list of choices is how its player learns the keys, so it has them all.
        if context.host.is_terminal {
            choices.extend(self.further_choices(context));
        } else {
            choices.push(Choice::go("more", tr("More"), Screen::PlayMenu("more".into())));
        }
        if !context.host.is_embedded {
            choices.push(Choice::new("back", tr("Back")));
        }
        choices
    }

    fn choices_in_play(&self) -> Vec<Choice> {
        let moves = ["wait", "teleport", "safe_teleport"].map(|id| self.move_choice(id));
        let mut choices: Vec<_> = moves.into_iter().filter(|choice| !choice.is_disabled).collect();
        if let Some(wait) = choices.iter_mut().find(|choice| choice.id == "wait") {
            wait.note = if self.game.is_safe(Action::Wait) { tr("safe") } else { tr("fatal") };
        }
        choices.extend(["undo", "restart", "hint"].map(control));
        choices
    }

    pub(super) fn move_choice(&self, id: &str) -> Choice {
        let action = Action::named(id).ok();
        let is_allowed = action.is_some_and(|action| self.game.rules().actions().contains(&action));
        control(id).default_if(action == self.hint).disabled_if(!is_allowed)
    }

    /// After a win, the default is what comes next. After a loss it is another try, unless the board
    /// is only a random deal.
    fn choices_at_the_end(&self, context: &Context) -> Vec<Choice> {
        let has_won = self.game.status() == Status::Won;
        let mut choices = vec![Choice::new("restart", tr("Same board again"))];
        match self.next_game_choice(context) {
            Some(next) if has_won || self.game.day().is_none() => choices.insert(0, next),
            next => choices.extend(next),
        }
        choices[0].is_default = true;
        choices.extend((!has_won).then(|| control("undo")));
        // A retry from the first move is a restart, and one from the last is an undo.
        if let Some(moves) =
            self.turning_point.filter(|it| (1..self.game.moves().saturating_sub(1)).contains(it))
        {
            choices.push(control("retry").note(trf!("move {number}", number = moves + 1)));
        }
        choices
    }

    fn next_game_choice(&self, context: &Context) -> Option<Choice> {
        let has_won = self.game.status() == Status::Won;
        if let Some(place) = &self.place {
            return match self.ending(context) {
                Some(ending) => Some(ending.choice(place)),
                None => Some(place.next().filter(|_| has_won)?.choice("next", tr("Next puzzle"))),
            };
        } else if let Some(day) = self.game.puzzle_day() {
            return daily::result_choice(day, context).filter(|_| has_won);
        }
        // A drawn board has no next one. A widget has no menus, so it offers a deal in any case.
        let offers_a_deal = self.game.is_dealt() || context.host.is_embedded;
        offers_a_deal.then(|| Choice::new("again", tr("Play again")).note(tr("a new board")))
    }

    pub(super) fn further_choices(&self, context: &Context) -> Vec<Choice> {
        let (game, host) = (&self.game, &context.host);
        let mut choices = Vec::new();
        if game.status() == Status::Playing {
            choices.extend([control("danger").switch(self.shows_danger), control("bot")]);
        } else {
            let moves = trn!("{n} move", "{n} moves", game.moves());
            choices.push(Choice::new("replay", tr("Watch the replay")).note(moves));
        }
        if context.storage.try_before_restart().is_some() {
            choices.push(control("take_back").does(Intent::UndoRestart));
        }
        let is_a_lone_board = self.place.is_none() && game.table_without_help().is_none();
        if is_a_lone_board && !host.is_embedded && Draft::of(game).is_ok() {
            let draw = Intent::Start(format!("draw:{}", game.first_board_text()));
            choices.push(Choice::new("edit", tr("Edit")).does(draw));
        }
        choices.push(help_choice());
        if !host.is_embedded && !host.is_terminal {
            choices.push(Choice::go("share", tr("Share"), Screen::Share));
        }
        choices
    }

    pub(super) fn more_menu(&self, context: &Context) -> View {
        let mut choices = self.hidden_choices(context);
        for choice in &mut choices {
            let mut control = choice.id.clone();
            match choice.id.as_str() {
                "danger" => {
                    choice.label = tr("Show deadly cells");
                    choice.note = if self.shows_danger { tr("on") } else { tr("off") };
                }
                "help" => choice.label = tr("How to play"),
                // The note gives the warning, so the player need not ask twice.
                "bot" if self.warning("bot", false, context).is_some() => {
                    (choice.note, control) =
                        (tr("limits your score"), "bot_without_warning".into());
                }
                _ => {}
            }
            if !matches!(choice.intent, Some(Intent::Go(_))) {
                choice.intent = Some(Intent::InGame(control));
            }
        }
        if !context.host.is_embedded {
            choices.push(Choice::go("settings", tr("Settings"), Screen::Settings));
            choices.push(Choice::new("title", tr("Title screen")).does(Intent::Leave(Vec::new())));
        }
        View { title: self.title(context), choices, ..View::menu("more", tr("MORE")) }
    }
}
