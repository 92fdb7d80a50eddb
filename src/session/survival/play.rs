//! A game of Survival as a person plays it: on the clock, and paused whenever they look away.

use super::controls::KEYS;
use super::scene::{how_to_walk, lessons, prompt_with_key, scene, state_in_words};
use super::steering::Steering;
use crate::Status;
use crate::error::Result;
use crate::grid::Direction;
use crate::scores::GameResult;
use crate::session::command::Report;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play, exit_choices, help_choice};
use crate::session::keys::{Control, KeyTable};
use crate::session::storage::Summary;
use crate::session::view::{Choice, Figure, Lesson, Message, View, banner_text};
use crate::survival::{Action, Mode, Prompt, Survival, TICKS_PER_SECOND};
use crate::translation::{gettext_noop, tr};

const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// After a stall, the game catches up by at most this many ticks, so that the player cannot die
/// while the screen is frozen.
const MAX_TICKS_AT_ONCE: f64 = 4.0;
const TICKS_BETWEEN_SAVES: u64 = 3 * TICKS_PER_SECOND;
/// The most columns or rows that the game will draw.
const MAX_SIDE: i64 = 1000;
const STEPS_PER_REPORT: usize = 4;
/// How long the player has to call the night a second time, and so confirm it.
const TICKS_TO_CONFIRM: u64 = 4 * TICKS_PER_SECOND;

pub struct SurvivalPlay {
    game: Survival,
    steering: Steering,
    /// When the next tick is due. It is `None` while the game is paused or over.
    next_tick_at: Option<f64>,
    has_started: bool,
    /// What has just been said, for a screen reader.
    announcement: String,
    /// The move and the action of each tick that a program's own object has not been told of.
    unreported_steps: Vec<(Option<&'static str>, Option<&'static str>)>,
    /// The game's clock before the first of those steps. One step may take many ticks.
    reported_until: u64,
    /// The tick until which a second call brings the night, if the player has called it once.
    confirms_night_until: Option<u64>,
}

impl SurvivalPlay {
    /// The game opens paused, since the player may have a wolf at their heels.
    pub fn boxed(game: Survival) -> Box<dyn Play> {
        Box::new(Self {
            reported_until: game.ticks(),
            game,
            steering: Steering::default(),
            next_tick_at: None,
            has_started: false,
            announcement: String::new(),
            unreported_steps: Vec::new(),
            confirms_night_until: None,
        })
    }

    fn offers(&self, id: &str) -> bool {
        Action::named(id).map_or(true, |action| self.game.offers(action))
    }

    /// The game after one in the empty mode would be bare, since only its program can fill it.
    fn offers_another_game(&self) -> bool {
        self.game.status() != Status::Playing && self.game.mode() != Mode::Empty
    }

    fn resume(&mut self, context: &Context) -> &mut Steering {
        self.next_tick_at.get_or_insert(context.now.clock + TICK_MS);
        self.has_started = true;
        &mut self.steering
    }

    fn stop(&mut self, context: &mut Context) -> Outcome {
        // The release of a held key may go to another window.
        self.steering = Steering::default();
        self.confirms_night_until = None;
        if self.next_tick_at.take().is_none() {
            return Outcome::Same;
        }
        self.report(context);
        Outcome::Changed
    }

    fn report(&mut self, context: &mut Context) {
        let steps = std::mem::take(&mut self.unreported_steps);
        let since = std::mem::replace(&mut self.reported_until, self.game.ticks());
        context.report(|| Report::Ticks { since, steps, is_running: self.next_tick_at.is_some() });
    }

    fn catch_up_with_clock(&mut self, context: &mut Context) -> Outcome {
        let (now, mut outcome) = (context.now.clock, Outcome::Same);
        self.next_tick_at =
            self.next_tick_at.map(|due| due.max(now - (MAX_TICKS_AT_ONCE - 0.5) * TICK_MS));
        while let Some(due) = self.next_tick_at.filter(|&due| due <= now) {
            self.next_tick_at = Some(due + TICK_MS);
            self.tick(context);
            if self.game.status() != Status::Playing {
                return self.stop(context);
            }
            if self.game.ticks().is_multiple_of(TICKS_BETWEEN_SAVES) {
                outcome = Outcome::Changed;
            }
        }
        if self.unreported_steps.len() >= STEPS_PER_REPORT {
            self.report(context);
        }
        outcome
    }

    fn tick(&mut self, context: &Context) {
        let item_in_reach = |game: &Survival| game.item_in_reach().map(|item| item.id);
        let was_running = self.steering.is_running();
        let item_before = if was_running { item_in_reach(&self.game) } else { None };
        let was_calm = self.game.alarms().is_empty();
        let (walk, action) = self.steering.next_input(&self.game, context.now.clock);
        let Ok(tick) = self.game.step(walk, action) else { return };
        self.unreported_steps.push((walk.map(Direction::name), action.map(Action::name)));
        if !tick.message.is_empty() {
            self.announcement = if tick.is_prompt {
                let keys = context.keys(&KEYS);
                prompt_with_key(&self.game.advice(), &keys)
            } else if tick.translation.is_empty() {
                tick.message
            } else {
                tick.translation
            };
        } else if was_calm && !self.game.alarms().is_empty() {
            self.announcement = tr("A villager is under attack!");
        }
        // Running stops at a new item, which is easy to overshoot. At night it does not, since
        // stopping would let the wolves catch up.
        if was_running
            && item_in_reach(&self.game).is_some_and(|id| Some(id) != item_before)
            && !self.game.is_night()
        {
            self.steering.stop_running();
        }
    }

    /// The first call only asks, since one slip of a finger must not cost the player a day.
    fn call_night(&mut self, context: &Context) {
        self.resume(context);
        if self.is_confirming_night() || !self.game.can(Action::CallNight) {
            self.confirms_night_until = None;
            self.steering.act(Action::CallNight);
        } else {
            self.confirms_night_until = Some(self.game.ticks() + TICKS_TO_CONFIRM);
            self.announcement = prompt_with_key(&self.advice(), &context.keys(&KEYS));
        }
    }

    fn is_confirming_night(&self) -> bool {
        self.confirms_night_until.is_some_and(|until| self.game.ticks() < until)
            && self.game.can(Action::CallNight)
    }

    fn advice(&self) -> Prompt {
        if self.is_confirming_night() {
            Prompt::warning(tr("To skip the rest of the day, press again."), Action::CallNight)
        } else {
            self.game.advice()
        }
    }

    fn use_control(&mut self, id: &str, shift: bool, context: &mut Context) -> Outcome {
        match (id, Direction::named(id), Action::named(id)) {
            ("pause", ..) if self.next_tick_at.is_some() => return self.stop(context),
            ("pause", ..) => _ = self.resume(context),
            ("run", ..) if self.steering.is_running() => self.steering.stop_running(),
            ("run", ..) => self.resume(context).run(None),
            ("select", ..) => {
                self.resume(context);
                self.steering.select_next(&self.game);
            }
            (.., Ok(Action::CallNight)) => self.call_night(context),
            (_, Ok(way), _) if shift => self.resume(context).run(Some(way)),
            (_, Ok(way), _) => self.resume(context).step(way, context.now.clock),
            (.., Ok(action)) => self.resume(context).act(action),
            _ => {}
        }
        Outcome::Same
    }
}

impl Play for SurvivalPlay {
    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
        let is_playing = self.game.status() == Status::Playing;
        match input {
            Input::Control { id: "back", .. } if context.host.is_embedded => {
                return self.stop(context);
            }
            Input::Control { id: "back", .. } => return Outcome::Leave,
            Input::Control { id: "again", .. } if self.offers_another_game() => {
                return Outcome::Next(Self::boxed(self.game.next_game(context.now.seed)));
            }
            _ if !is_playing => {}
            Input::Control { id, shift } => return self.use_control(id, shift, context),
            Input::Hold { id: "strike", by } => self.resume(context).hold_strike(by),
            Input::Hold { id, by } => {
                if let Ok(way) = Direction::named(id) {
                    self.resume(context).hold(by, way);
                }
            }
            Input::Release { by } => self.steering.release(by),
            Input::Tick => return self.catch_up_with_clock(context),
            Input::Pause => return self.stop(context),
            _ => {}
        }
        Outcome::Same
    }

    fn choices(&self, context: &Context) -> Vec<Choice> {
        let others = || [vec![help_choice()], exit_choices(&context.host, false)].concat();
        let first = match (self.game.status(), self.next_tick_at) {
            (_, Some(_)) => {
                let is_button = |id: &str| {
                    id == "pause" || Action::named(id).is_ok_and(|it| self.game.offers(it))
                };
                let buttons = KEYS.controls.iter().filter(|control| is_button(control.id));
                let is_too_late = |id| id == "call_night" && self.game.is_night();
                let button = |control: &Control| {
                    Choice::new(control.id, control.label()).disabled_if(is_too_late(control.id))
                };
                return buttons.map(button).collect();
            }
            (Status::Playing, _) => Choice::new(
                "pause",
                if self.has_begun() { tr("Resume") } else { tr("in Survival::Start") },
            ),
            _ if self.offers_another_game() => {
                Choice::new("again", tr("Play again")).note(tr("a new world"))
            }
            _ => return others(),
        };
        [vec![first.default_if(true)], others()].concat()
    }

    fn view(&self, context: &Context) -> View {
        let game = &self.game;
        let keys = context.keys(&KEYS);
        let figure = |(label, value, is_gauge): (_, i64, _)| match Figure::new(tr(label), value) {
            figure if is_gauge => figure.gauge(value as f64 / 100.0),
            figure => figure,
        };
        let figures: Vec<_> = game.readings().into_iter().map(figure).collect();
        let mut view = View {
            title: game.title(),
            subtitle: game.goal(),
            message: Message::plain(game.speech().unwrap_or_default()),
            scene: Some(scene(game, &self.advice(), &keys)),
            wake_at: self.next_tick_at,
            ..View::default()
        };
        if self.next_tick_at.is_some() {
            view.screen = "playing".into();
            view.announcement.clone_from(&self.announcement);
            let run = if self.steering.is_running() {
                tr("Stop running")
            } else {
                tr("in Survival::Run")
            };
            view.other_keys = vec![
                Choice::new("select", tr("Select")),
                Choice::new("run", run),
                Choice::new("help", tr("Help")),
                Choice::new("back", tr("Menu")),
            ];
        } else if game.status() == Status::Playing {
            view.screen = "paused".into();
            view.banner = Message::plain(banner_text(if self.has_started {
                gettext_noop("PAUSED")
            } else {
                gettext_noop("READY")
            }));
            // Speech goes by quickly, and a pause is the time to read it.
            view.message =
                Message::plain(game.speech().unwrap_or_else(|| game.keepers_last_words()));
            view.caption = how_to_walk(&keys, context);
            view.announcement = format!("{} {}", tr("Paused."), state_in_words(game, &figures));
        } else {
            view.screen = "finished".into();
            view.banner = Message::ending(game.status());
            view.subtitle = crate::scores::seed_title(game.seed());
            view.message = Message { text: game.verdict(), ..view.banner.clone() };
            view.announcement = format!("{} {}", game.verdict(), state_in_words(game, &figures));
        }
        View { figures, ..view }
    }

    fn characters(&self, columns: i64, rows: i64) -> (Vec<String>, Vec<String>) {
        let screen = self.game.screen(columns.clamp(1, MAX_SIDE), rows.clamp(1, MAX_SIDE));
        screen.map(|screen| (screen.rows(), screen.colours())).unwrap_or_default()
    }

    fn key_table(&self, _: &Context) -> &'static KeyTable {
        &KEYS
    }

    fn accepts(&self, id: &str) -> bool {
        self.game.status() == Status::Playing && self.offers(id)
    }

    fn has_control(&self, id: &str, _: &Context) -> bool {
        self.offers(id)
    }

    fn lessons(&self) -> Option<Vec<Lesson>> {
        Some(lessons(self.game.mode()))
    }

    fn save(&self) -> String {
        self.game.save()
    }

    fn replace(&mut self, save: &str, _: &mut Context) -> Result<()> {
        self.game = Survival::load(save)?;
        self.next_tick_at = self.next_tick_at.filter(|_| self.game.status() == Status::Playing);
        self.unreported_steps.clear();
        self.reported_until = self.game.ticks();
        Ok(())
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn can_undo(&self) -> bool {
        false
    }

    fn has_begun(&self) -> bool {
        self.game.ticks() > 0
    }

    /// A save records no moves, so only the very next save of a world can be taken for the same run.
    fn leads_to(&self, later_save: &str) -> bool {
        let next_save = self.game.ticks() + 1..=self.game.ticks() + TICKS_BETWEEN_SAVES;
        Survival::load(later_save).is_ok_and(|later| next_save.contains(&later.ticks()))
    }

    fn origin(&self) -> String {
        format!("{}:{}", self.game.table().unwrap_or("changed"), self.game.seed())
    }

    fn summary(&self) -> Summary {
        Summary { title: self.game.name(), progress: self.game.progress() }
    }

    fn result(&self, _: &Context) -> Result<GameResult, &'static str> {
        self.game.result().ok_or(match self.game.mode() {
            // Nobody expects a game of a program's own to keep a score.
            Mode::Empty => "",
            _ => gettext_noop("A program changed this world, so its score is not kept."),
        })
    }
}
