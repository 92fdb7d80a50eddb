//! A game of Robots as a person plays it, with messages, and warnings before costly moves.

use serde_json::{Value, json};

use super::aim::{self, Aim};
use super::animation::animate;
use super::board::{board_view, picture};
use super::controls::{KEYS, WATCH_KEYS, control, key_advice};
use super::editor::Editor;
use super::watch::Watch;
use super::{daily, describe, finish, help, preview};
use crate::Status;
use crate::error::Result;
use crate::robots::{Action, Budget, Game, Turn};
use crate::scores::GameResult;
use crate::session::command::Report;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play, ShareOptions, exit_choices, help_choice};
use crate::session::intent::Intent;
use crate::session::keys::KeyTable;
use crate::session::storage::Summary;
use crate::session::view::{Choice, Message, View};
use crate::translation::{gettext_noop, tr, trf, trn};

/// When a program makes more moves than this at once, the picture jumps.
const MOST_ANIMATED: usize = 30;

pub struct RobotsPlay {
    game: Game,
    message: Message,
    hint: Option<Action>,
    shows_danger: bool,
    /// What the player was warned against. Asking for it again at once goes ahead.
    warned_of: Option<String>,
    /// The verdict and the turning point each take a search, so they are worked out once a move.
    verdict: String,
    turning_point: Option<u32>,
    watch: Option<Watch>,
    aim: Aim,
}

impl RobotsPlay {
    pub fn new(game: Game, watch: Option<Watch>) -> Self {
        let goal =
            if game.status() == Status::Playing { describe::goal(&game) } else { String::new() };
        let mut play = Self {
            game,
            message: Message::default(),
            hint: None,
            shows_danger: false,
            warned_of: None,
            verdict: String::new(),
            turning_point: None,
            watch,
            aim: Aim::default(),
        };
        play.refresh(Message::plain(goal));
        play
    }

    pub fn boxed(game: Game) -> Box<dyn Play> {
        Box::new(Self::new(game, None))
    }

    /// Works out again all that depends on the position, and shows `message`.
    fn refresh(&mut self, message: Message) {
        let game = &self.game;
        self.message = match describe::danger(game) {
            Some(danger) => Message::warning(format!("{} {danger}", message.text).trim()),
            // A puzzle's line stays in view while there is no news.
            None if message.text.is_empty() => {
                Message::plain(describe::own_line(game).unwrap_or_default())
            }
            None => message,
        };
        self.hint = None;
        self.verdict = game.verdict();
        self.turning_point =
            (game.status() == Status::Lost).then(|| game.turning_point()).flatten();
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
        let mut again = Self { shows_danger: self.shows_danger, ..Self::new(game, None) };
        let is_kept = self.has_begun() && self.game.status() != Status::Won;
        again.refresh(Message::plain(if is_kept {
            tr("The same board, from the start. Undo takes this back.")
        } else {
            tr("The same board, from the start.")
        }));
        Ok(Outcome::Restarted(Box::new(again)))
    }

    /// Why the player should think twice before `id`, if they should.
    fn warning(&self, id: &str, is_far_click: bool, context: &Context) -> Option<String> {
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
        help::warning(game, id, context)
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
            "bot" => {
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
                let (seed, budget) = (context.now.seed, &mut Budget::default());
                let game = match self.game.stage() {
                    Some(_) => Game::deal(Default::default(), seed, budget)?,
                    None => self.game.next_game(seed, budget)?,
                };
                Outcome::Next(Self::boxed(game))
            }
            "edit" => Outcome::Next(Box::new(Editor::on_board_of(&self.game, Self::boxed)?)),
            "back" => Outcome::Leave,
            _ => Outcome::Same,
        })
    }

    fn finish_choices(&self, context: &Context) -> Vec<Choice> {
        let (game, has_won) = (&self.game, self.game.status() == Status::Won);
        let mut choices = finish::next_game_choices(game, context);
        match self.turning_point {
            Some(moves) => {
                choices.push(control("retry").note(trf!("move {number}", number = moves + 1)))
            }
            None => choices.extend((!has_won).then(|| control("undo"))),
        }
        choices.push(Choice::new("replay", tr("Watch the replay")).note(trn!(
            "{n} move",
            "{n} moves",
            game.moves()
        )));
        choices
    }

    fn move_choice(&self, id: &str) -> Choice {
        let action = Action::named(id).ok();
        let is_allowed = action.is_some_and(|action| self.game.rules().actions().contains(&action));
        control(id).default_if(action == self.hint).disabled_if(!is_allowed)
    }
}

fn animate_and_describe(turns: &[Turn], context: &mut Context) -> Message {
    animate(turns, context);
    turns.last().map(describe::turn).unwrap_or_default()
}

impl Play for RobotsPlay {
    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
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

    fn choices(&self, context: &Context) -> Vec<Choice> {
        if let Some(watch) = &self.watch {
            return watch.choices();
        }
        if self.game.status() != Status::Playing {
            return self
                .finish_choices(context)
                .into_iter()
                .chain(exit_choices(&context.host, true))
                .collect();
        }
        let moves = ["wait", "teleport", "safe_teleport"].map(|id| self.move_choice(id));
        let mut choices: Vec<_> = moves.into_iter().filter(|choice| !choice.is_disabled).collect();
        if let Some(wait) = choices.iter_mut().find(|choice| choice.id == "wait") {
            wait.note = if self.game.is_safe(Action::Wait) { tr("safe") } else { tr("fatal") };
        }
        choices.extend(["undo", "hint"].map(control));
        choices.push(control("danger").switch(self.shows_danger));
        choices.extend(["restart", "bot"].map(control));
        if context.storage.try_before_restart().is_some() {
            choices.push(control("take_back").does(Intent::UndoRestart));
        }
        choices.extend(finish::edit(&self.game, context));
        choices.push(help_choice());
        choices.extend(exit_choices(&context.host, true));
        choices
    }

    fn view(&self, context: &Context) -> View {
        if let Some(watch) = &self.watch {
            return watch.view();
        }
        let (game, goes_on) = (&self.game, self.game.status() == Status::Playing);
        let hint = if let Some(Action::Walk(way)) = self.hint { Some(way) } else { None };
        let shows_danger = goes_on && self.shows_danger;
        let danger = if shows_danger { game.dangerous_cells() } else { Vec::new() };
        let aimed = self.aim.action(game).and_then(|action| preview::outcome(game, action));
        let marks = aimed.as_ref().map(preview::marks).unwrap_or_default();
        let mut view =
            board_view(if goes_on { "playing" } else { "finished" }, game, danger, hint, marks);
        if game.helped {
            view.subtitle += &format!(", {}", tr("with help"));
        }
        let steps = if shows_danger { describe::safe_steps(game) } else { String::new() };
        view.announcement =
            format!("{} {} {steps}", self.message.text, describe::state(game)).trim().into();
        match game.status() {
            Status::Playing => {
                view.pad = KEYS.controls[..9].iter().map(|it| self.move_choice(it.id)).collect()
            }
            Status::Lost => view.picture = Some(picture("player_lost")),
            Status::Won => {
                view.stars = Some(game.stars());
                view.announcement +=
                    &format!(" {}.", trf!("{count} of 3 stars", count = game.stars()));
            }
        }
        let line = daily::result_line(game, context).map(|line| line + ".");
        let caption = if goes_on {
            tr(key_advice(&context.host))
        } else {
            line.unwrap_or_else(|| self.verdict.clone())
        };
        View { message: self.message.clone(), caption, ..view }
    }

    fn key_table(&self, _: &Context) -> &'static KeyTable {
        if self.watch.is_some() { &WATCH_KEYS } else { &KEYS }
    }

    fn accepts(&self, id: &str) -> bool {
        let is_for_play = Action::named(id).is_ok() || ["hint", "bot", "danger"].contains(&id);
        self.game.status() == Status::Playing || !is_for_play
    }

    fn save(&self) -> String {
        self.game.save()
    }

    fn replace(&mut self, save: &str, context: &mut Context) -> Result<()> {
        let game = Game::load(save)?;
        let (turns, mut earlier) = (game.turns(), game.clone());
        let added = game.moves().saturating_sub(self.game.moves()) as usize;
        let follows = added <= MOST_ANIMATED
            && earlier.rewind(self.game.moves().into()).is_ok()
            && earlier.board() == self.game.board();
        let message = if follows {
            animate_and_describe(&turns[turns.len() - added..], context)
        } else {
            Message::default()
        };
        (self.game, self.watch, self.warned_of) = (game, None, None);
        self.refresh(message);
        Ok(())
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn can_undo(&self) -> bool {
        self.has_begun()
    }

    fn has_begun(&self) -> bool {
        self.game.moves() > 0
    }

    fn leads_to(&self, later_save: &str) -> bool {
        // A game that has had help since cannot stand in for one that has had none.
        Game::load(later_save).is_ok_and(|later| {
            later.history().starts_with(&self.game.history()) && later.helped == self.game.helped
        })
    }

    fn origin(&self) -> String {
        if let Some(table) = self.game.table_without_help() {
            return format!("{table}:{}", self.game.seed());
        }
        let first_board = self.game.link(false).unwrap_or_else(|_| self.save());
        format!("board:{:08x}", crate::random::hash(first_board.bytes()))
    }

    fn summary(&self) -> Summary {
        let (game, moves) = (&self.game, self.game.moves());
        let progress = match game.status() {
            Status::Playing if game.rules().has_levels() => {
                trf!("level {level}, score {score}", level = game.level(), score = game.score())
            }
            Status::Playing => trf!("move {number}", number = moves + 1),
            _ => trf!("lost at move {moves}", moves),
        };
        Summary { title: game.title(), progress }
    }

    fn result(&self, context: &Context) -> Result<GameResult, &'static str> {
        let game = &self.game;
        let result = game.result().ok_or(match game.table_without_help() {
            None => gettext_noop("Your own boards and rules have no score table."),
            Some(_) if game.table().is_none() => {
                gettext_noop("You had help, so this try enters no score table.")
            }
            Some(_) => gettext_noop("Only a win enters the score table."),
        })?;
        if let Some(day) = game.puzzle_day() {
            return daily::mark_on_time(result, day, context);
        }
        match game.stage() {
            Some(stage)
                if stage > finish::campaign_stars(context).len()
                    && !context.storage.current().is_linked() =>
            {
                Err(gettext_noop("This stage is not open to you yet, so it is in no score table."))
            }
            _ => Ok(result),
        }
    }

    fn shared(&self, context: &Context) -> ShareOptions {
        let links = [
            (gettext_noop("Link to the board"), false),
            (gettext_noop("Link to the replay"), true),
        ];
        let wanted = links.into_iter().filter(|(_, with_moves)| !with_moves || self.has_begun());
        let links = wanted
            .filter_map(|(label, with_moves)| Some((label, self.game.link(with_moves).ok()?)));
        ShareOptions {
            links: links.collect(),
            board: Some(self.game.first_board_text()),
            line: daily::result_line(&self.game, context),
        }
    }

    fn display_state(&self) -> Value {
        json!({"danger": self.shows_danger, "watch": self.watch.as_ref().map(Watch::display_state)})
    }

    fn restore_display_state(&mut self, mut display: Value) {
        self.shows_danger = display["danger"] == true;
        self.watch = display.get_mut("watch").map(Value::take).and_then(Watch::restored);
    }
}
