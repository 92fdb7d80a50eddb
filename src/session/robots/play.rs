//! A game of Robots as a person plays it: explained, and guarded against slips.

use serde_json::{Value, json};

use super::aim::{self, Aim};
use super::animation::animate;
use super::board::{board_view, picture};
use super::controls::{CONTROLS, control, key_advice};
use super::editor::Editor;
use super::watch::Watch;
use super::{daily, describe, finish, help, preview};
use crate::Status;
use crate::error::Result;
use crate::robots::{Action, Budget, Game, Turn};
use crate::scores::GameResult;
use crate::session::command::Report;
use crate::session::play::{Context, Input, Outcome, Play, Shared, Surroundings};
use crate::session::progress::Progress;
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
    /// Both take a search, so they are worked out once.
    verdict: String,
    turning_point: Option<u32>,
    watch: Option<Watch>,
    aim: Aim,
}

impl RobotsPlay {
    pub fn new(game: Game, watch: Option<Watch>) -> Self {
        let goal =
            if game.status() == Status::Playing { describe::goal(&game) } else { String::new() };
        let (message, verdict) = Default::default();
        let (hint, warned_of, turning_point) = (None, None, None);
        let mut play = Self {
            game,
            message,
            hint,
            shows_danger: false,
            warned_of,
            verdict,
            turning_point,
            watch,
            aim: Aim::default(),
        };
        play.review(Message::plain(goal));
        play
    }

    pub fn boxed(game: Game) -> Box<dyn Play> {
        Box::new(Self::new(game, None))
    }

    fn review(&mut self, message: Message) {
        let game = &self.game;
        self.message = match describe::danger(game) {
            Some(danger) => Message::warning(format!("{} {danger}", message.text).trim()),
            // A puzzle's line stays in view while there is no news.
            None if message.text.is_empty() => {
                Message::plain(tr(game.as_puzzle().map_or("", |it| it.line)))
            }
            None => message,
        };
        self.hint = None;
        self.verdict = game.verdict();
        self.turning_point =
            (game.status() == Status::Lost).then(|| game.turning_point()).flatten();
    }

    fn changed(&mut self, message: Message, context: &mut Context) -> Outcome {
        self.review(message);
        context.report(|| Report::Save { save: self.game.save() });
        Outcome::Changed
    }

    fn take_help(&mut self, message: Message, context: &mut Context) -> Outcome {
        self.game.helped = true;
        help::remember(&self.game, context);
        self.changed(message, context)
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
        help::warning(game, id, self.turning_point.is_some(), context)
    }

    /// Shows a move in place of making it, if the player wants that and has not yet seen it.
    fn shows_first(&mut self, id: &str, context: &Context) -> bool {
        let action = Action::named(id).ok();
        let is_seen = action == self.aim.action(&self.game);
        self.aim.tapped = None;
        if !is_seen {
            self.aim.pointed = None;
        }
        let unseen = action.filter(|_| context.progress.settings.previews_first && !is_seen);
        let Some(turn) = unseen.and_then(|action| preview::outcome(&self.game, action)) else {
            return false;
        };
        let words = format!("{} {}", preview::in_words(&turn), tr("Ask again to make this move."));
        self.message =
            if turn.killer.is_some() { Message::warning(words) } else { Message::plain(words) };
        // That is warning enough.
        (self.aim.tapped, self.warned_of) = (action, Some(id.into()));
        true
    }

    fn obey(&mut self, id: &str, shift: bool, context: &mut Context) -> Result<Outcome> {
        if let Ok(action) = Action::named(id) {
            let runs = shift && matches!(action, Action::Walk(_) | Action::Stay);
            let turns = if runs { self.game.run(action)? } else { vec![self.game.play(action)?] };
            // Someone else's replay is no help that the player asked for.
            if self.game.helped && !context.is_linked {
                help::remember(&self.game, context);
            }
            return Ok(self.changed(shown(&turns, context), context));
        }
        Ok(match id {
            "undo" => {
                self.game.undo()?;
                self.take_help(Message::plain(tr("Took back one move.")), context)
            }
            "retry" => {
                let Some(moves) = self.turning_point else { return Ok(Outcome::Same) };
                self.game.rewind(moves.into())?;
                self.take_help(Message::plain(tr("You can still win from here.")), context)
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
                self.watch = Some(Watch::expert(&self.game, context.now));
                self.take_help(Message::plain(tr("Your own game is as you left it.")), context)
            }
            "replay" => {
                self.watch = Some(Watch::replay(&self.game, false, context.now));
                Outcome::Same
            }
            "danger" => {
                self.shows_danger ^= true;
                let said = if self.shows_danger {
                    tr("Marked cells are deadly this turn.")
                } else {
                    String::new()
                };
                self.message =
                    describe::danger(&self.game).map_or(Message::plain(said), Message::warning);
                Outcome::Same
            }
            "restart" if self.game.moves() > 0 => {
                let mut game = self.game.clone();
                game.restart()?;
                let mut again = Self { shows_danger: self.shows_danger, ..Self::new(game, None) };
                again.review(Message::plain(match self.game.status() {
                    Status::Won => tr("The same board, from the start."),
                    _ => tr("The same board, from the start. Undo takes this back."),
                }));
                Outcome::Restarted(Box::new(again))
            }
            "again" if self.game.status() != Status::Playing => {
                let (seed, budget) = (context.now.seed, &mut Budget::default());
                let game = match self.game.stage() {
                    Some(_) => Game::deal(Default::default(), seed, budget)?,
                    None => self.game.next_game(seed, budget)?,
                };
                Outcome::Next(Self::boxed(game))
            }
            "edit" => Outcome::Next(Editor::open(Some(&self.game), Self::boxed)?),
            "back" => Outcome::Leave,
            _ => Outcome::Same,
        })
    }

    fn finish_choices(&self, around: &Surroundings) -> Vec<Choice> {
        let (game, has_won) = (&self.game, self.game.status() == Status::Won);
        let mut choices = finish::ways_on(game, around);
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

/// Has the host animate `turns`, and returns what to say of them.
fn shown(turns: &[Turn], context: &mut Context) -> Message {
    animate(turns, context);
    turns.last().map(describe::turn).unwrap_or_default()
}

impl Play for RobotsPlay {
    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
        if let Some(watch) = &mut self.watch {
            match input {
                Input::Control { id: "back", .. } if !watch.is_over_own_game() => {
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
        if self.shows_first(id, context) {
            return Outcome::Same;
        }
        if !self.hears(id) {
            return Outcome::Same;
        }
        let is_meant = self.warned_of.take().as_deref() == Some(id);
        if let Some(warning) = self.warning(id, is_far_click, context).filter(|_| !is_meant) {
            (self.message, self.warned_of) = (Message::warning(warning), Some(id.into()));
            return Outcome::Same;
        }
        self.obey(id, shift, context).unwrap_or_else(|refusal| {
            self.message = Message::warning(refusal);
            Outcome::Same
        })
    }

    fn choices(&self, around: &Surroundings) -> Vec<Choice> {
        if let Some(watch) = &self.watch {
            return watch.choices();
        }
        if self.game.status() != Status::Playing {
            return self
                .finish_choices(around)
                .into_iter()
                .chain(around.ways_out(false, true))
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
        choices.extend(around.take_back_restart());
        choices.extend(finish::edit(&self.game, around));
        choices.extend(around.ways_out(true, true));
        choices
    }

    fn view(&self, around: &Surroundings) -> View {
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
                view.pad = CONTROLS[..9].iter().map(|(id, _)| self.move_choice(id)).collect()
            }
            Status::Lost => view.picture = Some(picture("player_lost")),
            Status::Won => {
                view.stars = Some(game.stars());
                view.announcement +=
                    &format!(" {}.", trf!("{count} of 3 stars", count = game.stars()));
            }
        }
        let line = daily::line(game, around).map(|line| line + ".");
        let caption = if goes_on {
            tr(key_advice(around.host))
        } else {
            line.unwrap_or_else(|| self.verdict.clone())
        };
        View { message: self.message.clone(), caption, ..view }
    }

    fn key_table(&self) -> &'static str {
        if self.watch.is_some() { "watch" } else { "robots" }
    }

    fn hears(&self, id: &str) -> bool {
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
            shown(&turns[turns.len() - added..], context)
        } else {
            Message::default()
        };
        (self.game, self.watch, self.warned_of) = (game, None, None);
        self.review(message);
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

    fn origin(&self) -> String {
        let unnamed = || {
            format!(
                "board:{:08x}",
                crate::random::hash(self.game.link(false).unwrap_or_else(|_| self.save()).bytes())
            )
        };
        help::board_name(&self.game).unwrap_or_else(unnamed)
    }

    fn summary(&self) -> (String, String) {
        let (game, moves) = (&self.game, self.game.moves());
        let progress = match game.status() {
            Status::Playing if game.rules().has_levels() => {
                trf!("level {level}, score {score}", level = game.level(), score = game.score())
            }
            Status::Playing => trf!("move {number}", number = moves + 1),
            _ => trf!("lost at move {moves}", moves),
        };
        (game.title(), progress)
    }

    fn result(&self, around: &Surroundings) -> Result<GameResult, &'static str> {
        let game = &self.game;
        let result = game.result().ok_or(match game.table_without_help() {
            None => gettext_noop("Your own boards and rules have no score table."),
            Some(_) if game.table().is_none() => {
                gettext_noop("You had help on this board, so this game enters no score table.")
            }
            Some(_) => gettext_noop("Only a win enters the score table."),
        })?;
        if let Some(day) = game.puzzle_day() {
            return daily::dated(result, day, around);
        }
        match game.stage() {
            Some(stage) if stage > finish::campaign_stars(around).len() && !around.is_linked => {
                Err(gettext_noop("This stage is not open to you yet, so it is in no score table."))
            }
            _ => Ok(result),
        }
    }

    fn shared(&self, around: &Surroundings) -> Shared {
        let links = [
            (gettext_noop("Link to the board"), false),
            (gettext_noop("Link to the replay"), true),
        ];
        let wanted = links.into_iter().filter(|(_, with_moves)| !with_moves || self.has_begun());
        let links = wanted
            .filter_map(|(label, with_moves)| Some((label, self.game.link(with_moves).ok()?)));
        Shared { links: links.collect(), board: None, line: daily::line(&self.game, around) }
    }

    fn catch_up(&mut self, progress: &Progress) {
        // A game that is over keeps the standing that it ended with.
        if self.game.status() == Status::Playing {
            self.game.helped |=
                help::board_name(&self.game).is_some_and(|board| progress.helped.contains(&board));
        }
    }

    fn display(&self) -> Value {
        json!({"danger": self.shows_danger, "watch": self.watch.as_ref().map(Watch::display)})
    }

    fn restore(&mut self, mut display: Value) {
        self.shows_danger = display["danger"] == true;
        self.watch = display.get_mut("watch").map(Value::take).and_then(Watch::restored);
    }
}
