//! A game of Survival as a person plays it: on the clock, and paused whenever they look away.

use serde_json::json;

use super::steering::Steering;
use crate::Status;
use crate::error::Result;
use crate::grid::Direction;
use crate::scores::GameResult;
use crate::session::keys::Keys;
use crate::session::picture::Picture;
use crate::session::play::{Context, Input, Outcome, Play, Surroundings};
use crate::session::view::{Choice, Figure, Message, View};
use crate::survival::{self, Action, Survival, TICKS_PER_SECOND};

pub const CONTROLS: [(&str, &str); 16] = [
    ("n", "Walk up"),
    ("w", "Walk left"),
    ("s", "Walk down"),
    ("e", "Walk right"),
    ("nw", "Walk up and left"),
    ("ne", "Walk up and right"),
    ("sw", "Walk down and left"),
    ("se", "Walk down and right"),
    ("pick_up", "Pick up"),
    ("eat", "Eat"),
    ("drop", "Drop"),
    ("talk", "Talk"),
    ("build", "Build"),
    ("wear", "Wear"),
    ("run", "Run on, or stop"),
    ("pause", "Pause"),
];
const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// After a longer stall the lost time is dropped, so that nobody dies unseen.
const MOST_TICKS_AT_ONCE: f64 = 4.0;
const TICKS_BETWEEN_SAVES: u64 = 3 * TICKS_PER_SECOND;
/// The longest side that the game draws.
const MAX_SIDE: i64 = 1000;
const STEPS_PER_REPORT: usize = 4;

pub fn picture(name: &str) -> Picture {
    // A program may give an item a name that has no sprite of ours.
    let rows = survival::library_sprite(name).map(ToString::to_string).unwrap_or_default();
    Picture::new("", &rows, survival::sprite_colour(name))
}

pub struct SurvivalPlay {
    game: Survival,
    steering: Steering,
    /// When the next tick is due, unless the game is at rest.
    due: Option<f64>,
    has_run: bool,
    /// What has just been said, for a screen reader.
    news: String,
    unreported: Vec<(Option<&'static str>, Option<&'static str>)>,
}

impl SurvivalPlay {
    /// It waits for the player, who may have a wolf at their heels.
    pub fn boxed(game: Survival) -> Box<dyn Play> {
        let (steering, news, unreported) = Default::default();
        Box::new(Self { game, steering, due: None, has_run: false, news, unreported })
    }

    fn resume(&mut self, context: &Context) -> &mut Steering {
        self.due.get_or_insert(context.now.clock + TICK_MS);
        self.has_run = true;
        &mut self.steering
    }

    fn stop(&mut self, context: &mut Context) -> Outcome {
        // The release of a held key may go to another window.
        self.steering = Steering::default();
        if self.due.take().is_none() {
            return Outcome::Same;
        }
        self.report(context);
        Outcome::Changed
    }

    fn report(&mut self, context: &mut Context) {
        let steps = std::mem::take(&mut self.unreported);
        let since = self.game.ticks() - steps.len() as u64;
        context.report(|| json!({"since": since, "steps": steps, "underway": self.due.is_some()}));
    }

    fn catch_up_with_clock(&mut self, context: &mut Context) -> Outcome {
        let (now, mut outcome) = (context.now.clock, Outcome::Same);
        self.due = self.due.map(|due| due.max(now - (MOST_TICKS_AT_ONCE - 0.5) * TICK_MS));
        while let Some(due) = self.due.filter(|&due| due <= now) {
            self.due = Some(due + TICK_MS);
            self.tick(now);
            if self.game.status() != Status::Playing {
                return self.stop(context);
            }
            if self.game.ticks().is_multiple_of(TICKS_BETWEEN_SAVES) {
                outcome = Outcome::Changed;
            }
        }
        if self.unreported.len() >= STEPS_PER_REPORT {
            self.report(context);
        }
        outcome
    }

    fn tick(&mut self, now: f64) {
        let find = |game: &Survival| game.within_reach().map(|item| item.id);
        let before = self.steering.is_running().then(|| find(&self.game));
        let (walk, action) = self.steering.take(&self.game, now);
        let Ok(tick) = self.game.step(walk, action) else { return };
        self.unreported.push((walk.map(Direction::name), action.map(Action::name)));
        if !tick.message.is_empty() {
            self.news = tick.message;
        }
        // A run stops at a find, which is easy to overshoot, but never with the night's wolves out.
        if before.is_some_and(|before| find(&self.game).is_some_and(|id| Some(id) != before))
            && !self.game.is_night()
        {
            self.steering.stop_running();
        }
    }

    fn obey(&mut self, id: &str, shift: bool, context: &mut Context) -> Outcome {
        match (id, Direction::named(id), Action::named(id)) {
            ("pause", ..) if self.due.is_some() => return self.stop(context),
            ("pause", ..) => _ = self.resume(context),
            ("run", ..) if self.steering.is_running() => self.steering.stop_running(),
            ("run", ..) => self.resume(context).run(None),
            (_, Ok(way), _) if shift => self.resume(context).run(Some(way)),
            (_, Ok(way), _) => self.resume(context).step(way, context.now.clock),
            (.., Ok(action)) => self.resume(context).act(action),
            _ => {}
        }
        Outcome::Same
    }

    fn how_to_walk(&self, keys: &Keys, around: &Surroundings) -> String {
        let walks = ["n", "w", "s", "e"].map(|id| keys.first(id).unwrap_or("-")).join(" ");
        match (around.host.has_touch, around.host.is_terminal) {
            (true, _) => "To walk, press where you want to go.".into(),
            (_, true) => format!("Step with {walks} or the arrows. With Shift you run."),
            _ => format!("Walk with {walks} or the arrows. Hold two together to go diagonally."),
        }
    }

    /// It changes too fast to be read out during play.
    fn state_in_words(&self, figures: &[Figure]) -> String {
        let figures: Vec<_> =
            figures.iter().map(|it| format!("{} {}", it.label, it.value)).collect();
        let carried = self.game.inventory().into_iter().flatten().collect::<Vec<_>>().join(", ");
        let carried = if carried.is_empty() { "nothing" } else { &carried };
        format!(
            "{}. {}. Carrying {carried}. {}",
            self.game.title(),
            figures.join(", "),
            self.game.goal()
        )
    }
}

impl Play for SurvivalPlay {
    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
        let goes_on = self.game.status() == Status::Playing;
        match input {
            Input::Control { id: "back", .. } if context.host.is_embedded => {
                return self.stop(context);
            }
            Input::Control { id: "back", .. } => return Outcome::Leave,
            Input::Control { id: "again", .. } if !goes_on => {
                return Outcome::Next(Self::boxed(self.game.next_game(context.now.seed)));
            }
            _ if !goes_on => {}
            Input::Control { id, shift } => return self.obey(id, shift, context),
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

    fn choices(&self, around: &Surroundings) -> Vec<Choice> {
        let first = match (self.game.status(), self.due) {
            (_, Some(_)) => {
                let is_button = |id: &str| Action::named(id).is_ok() || id == "pause";
                let buttons = CONTROLS.iter().filter(|(id, _)| is_button(id));
                return buttons.map(|(id, label)| Choice::new(*id, *label)).collect();
            }
            (Status::Playing, _) => {
                Choice::new("pause", if self.has_begun() { "Resume" } else { "Start" })
            }
            _ => Choice::new("again", "Play again").note("a new world"),
        };
        [first.default_if(true)].into_iter().chain(around.ways_out(true, false)).collect()
    }

    fn view(&self, around: &Surroundings) -> View {
        let game = &self.game;
        let keys = Keys::new("survival", around.host, &around.progress.settings);
        let figure = |(label, value, is_gauge): (_, u64, _)| match Figure::new(label, value) {
            figure if is_gauge => figure.gauge(value as f64 / 100.0),
            figure => figure,
        };
        let figures: Vec<_> = game.readings().into_iter().map(figure).collect();
        let slots = game
            .inventory()
            .map(|item| json!({"name": item.unwrap_or("empty"), "picture": item.map(picture)}));
        let prompt =
            game.prompt_with_keys(|action| keys.first(action.name()).unwrap_or("-").into());
        let scene = json!({"player": game.player(), "is_night": game.is_night(), "slots": slots, "prompt": prompt});
        let mut view = View {
            title: game.title(),
            subtitle: game.goal(),
            message: Message::plain(game.speech().unwrap_or_default()),
            scene: Some(scene),
            wake_at: self.due,
            ..View::default()
        };
        if self.due.is_some() {
            view.screen = "playing".into();
            view.announcement.clone_from(&self.news);
            let run = if self.steering.is_running() { "Stop running" } else { "Run" };
            view.other_keys = vec![
                Choice::new("run", run),
                Choice::new("help", "Help"),
                Choice::new("back", "Menu"),
            ];
        } else if game.status() == Status::Playing {
            view.screen = "paused".into();
            view.banner = Message::plain(if self.has_run { "PAUSED" } else { "READY" });
            view.caption = self.how_to_walk(&keys, around);
            view.announcement = format!("Paused. {}", self.state_in_words(&figures));
        } else {
            view.screen = "finished".into();
            view.banner = Message::ending(game.status());
            view.subtitle = format!("Seed {}", game.seed());
            view.message = Message { text: game.verdict(), ..view.banner.clone() };
            view.announcement = format!("{} {}", game.verdict(), self.state_in_words(&figures));
        }
        View { figures, ..view }
    }

    fn characters(&self, columns: i64, rows: i64) -> (Vec<String>, Vec<String>) {
        let screen = self.game.screen(columns.clamp(1, MAX_SIDE), rows.clamp(1, MAX_SIDE));
        screen.map(|screen| (screen.rows(), screen.colours())).unwrap_or_default()
    }

    fn key_table(&self) -> &'static str {
        "survival"
    }

    fn hears(&self, _: &str) -> bool {
        self.game.status() == Status::Playing
    }

    fn save(&self) -> String {
        self.game.save()
    }

    fn replace(&mut self, save: &str, _: &mut Context) -> Result<()> {
        self.game = Survival::load(save)?;
        self.due = self.due.filter(|_| self.game.status() == Status::Playing);
        self.unreported.clear();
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

    fn origin(&self) -> String {
        format!("{}:{}", self.game.table().unwrap_or("changed"), self.game.seed())
    }

    fn summary(&self) -> (String, String) {
        (self.game.title(), format!("score {}", self.game.score()))
    }

    fn result(&self, _: &Surroundings) -> Result<GameResult, &'static str> {
        self.game.result().ok_or("A program changed this world, so it is in no score table.")
    }
}
