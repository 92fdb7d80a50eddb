//! What a game gives the session. To add a game, fill in a [`GameKind`] and list it in games.rs.

use serde_json::Value;

use super::command::{Effect, Moment, Report, Target};
use super::host::Host;
use super::picture::Picture;
use super::progress::Progress;
use super::screen::{Export, Intent, Screen};
use super::view::{Choice, Lesson, View};
use crate::error::{Error, Result};
use crate::scores::{GameResult, Layout};
use crate::translation::{tr, trf};
use crate::{Status, random, text};

pub type Started = Result<Box<dyn Play>>;

pub struct GameKind {
    /// As in a save.
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    pub poster: fn() -> Vec<Picture>,
    pub lessons: fn() -> Vec<Lesson>,
    /// The id and the label of each thing that a key can do.
    pub controls: &'static [(&'static str, &'static str)],
    /// The controls that act for as long as their key is down.
    pub held: &'static [&'static str],
    /// Whether letters are text, so that its keys cannot be changed.
    pub is_typed: bool,
    /// A last word for the page of keys.
    pub key_advice: fn(&Host) -> &'static str,
    /// Input this soon after the end was meant for the game, and is ignored.
    pub input_grace_ms: f64,
    /// Its choices on the title screen.
    pub offers: fn(&Surroundings) -> Vec<Choice>,
    /// One of its own menus, by name, at a page.
    pub menu: fn(&str, usize, &Surroundings) -> View,
    /// A new game, from the name in an `Intent::Start` and a seed.
    pub start: fn(&str, u32, &Surroundings) -> Started,
    pub load: fn(&str) -> Started,
    pub table_layout: fn(&str) -> Layout,
}

/// What a game may look at.
pub struct Surroundings<'a> {
    pub host: &'a Host,
    pub now: &'a Moment,
    pub progress: &'a Progress,
    /// Whether the game in hand came from a link.
    pub is_linked: bool,
    pub can_take_back_restart: bool,
}

impl Surroundings<'_> {
    pub fn take_back_restart(&self) -> Option<Choice> {
        let choice = || Choice::new("take_back", tr("Undo restart")).does(Intent::TakeBackRestart);
        self.can_take_back_restart.then(choice)
    }

    /// The choices that lead out of a game, as far as the host has them.
    pub fn ways_out(
        &self,
        with_help: bool,
        has_links: bool,
    ) -> impl Iterator<Item = Choice> + use<> {
        let help = Choice::new("help", tr("Help")).does(Intent::Go(Screen::Help));
        let share = match has_links {
            true => Choice::new("share", tr("Share")).does(Intent::Go(Screen::Share)),
            false => {
                Choice::new("export", tr("Export a save")).does(Intent::Export(Export::CurrentGame))
            }
        };
        let has_menus = !self.host.is_embedded;
        let all = [
            (with_help, help),
            (has_menus && (self.host.is_page() || (has_links && !self.host.is_terminal)), share),
            (has_menus, Choice::new("back", tr("Menu"))),
        ];
        all.into_iter().filter_map(|(is_offered, choice)| is_offered.then_some(choice))
    }
}

/// What a game may change.
pub struct Context<'a> {
    pub host: &'a Host,
    pub now: &'a Moment,
    pub progress: &'a mut Progress,
    pub is_linked: bool,
    pub effects: &'a mut Vec<Effect>,
}

impl Context<'_> {
    pub fn report(&mut self, report: impl FnOnce() -> Report) {
        if self.host.follows_play {
            self.effects.push(Effect::Played { report: report() });
        }
    }
}

pub enum Input<'a> {
    /// A control or a choice, by its id.
    Control {
        id: &'a str,
        shift: bool,
    },
    /// A control's key or a finger goes down, and will be released.
    Hold {
        id: &'a str,
        by: &'a str,
    },
    Release {
        by: &'a str,
    },
    Point {
        x: i64,
        y: i64,
    },
    Aim(Option<Target>),
    Type(&'a str),
    BotMove(&'a str),
    Tick,
    Pause,
}

pub enum Outcome {
    /// Nothing that needs keeping.
    Same,
    Changed,
    /// The player starts over. The game so far stays kept, so that this can be taken back.
    Restarted(Box<dyn Play>),
    Next(Box<dyn Play>),
    /// "Back" meant nothing to the game, so it is for the session.
    Leave,
    /// The game has changed, and the player has asked to leave it.
    ChangedAndLeft,
}

/// What there is to share, besides a save.
#[derive(Default)]
pub struct Shared {
    /// Labels, and what follows the `#` of each link.
    pub links: Vec<(&'static str, String)>,
    pub board: Option<String>,
    /// A result, to boast of.
    pub line: Option<String>,
}

/// A game as a person plays it.
pub trait Play: Send + Sync {
    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome;
    fn choices(&self, around: &Surroundings) -> Vec<Choice>;
    /// All but the choices.
    fn view(&self, around: &Surroundings) -> View;
    /// The host's key table that applies now, and whether its control `id` does.
    fn key_table(&self) -> &'static str;
    fn hears(&self, _id: &str) -> bool {
        true
    }
    /// Whether a control of its kind can ever work in this game.
    fn has_control(&self, _id: &str) -> bool {
        true
    }
    /// How to play this game, if that is not all of its kind's lessons.
    fn lessons(&self) -> Option<Vec<Lesson>> {
        None
    }

    fn save(&self) -> String;
    /// Becomes a save that a program has changed.
    fn replace(&mut self, save: &str, context: &mut Context) -> Result<()>;
    fn status(&self) -> Status;
    /// Whether a loss can be undone, and so is not the end.
    fn can_undo(&self) -> bool;
    /// Whether the player has done anything yet.
    fn has_begun(&self) -> bool;
    /// The same for two games only if they began alike.
    fn origin(&self) -> String;
    /// For games that an author can edit: the title, which outlasts the edits.
    fn series(&self) -> &str {
        ""
    }
    /// What is being played, and how far it has come.
    fn summary(&self) -> (String, String);
    /// A finished game's result, or why it has none.
    fn result(&self, around: &Surroundings) -> Result<GameResult, &'static str>;
    fn shared(&self, _around: &Surroundings) -> Shared {
        Shared::default()
    }
    /// It is being opened, or the player's progress has changed in another window.
    fn catch_up(&mut self, _progress: &Progress) {}
    /// What a reload must bring back besides the save, for `restore`.
    fn display(&self) -> Value {
        Value::Null
    }
    fn restore(&mut self, _display: Value) {}
    /// For a game drawn in characters: the rows that fit, and the letters of their colours.
    fn characters(&self, _columns: i64, _rows: i64) -> (Vec<String>, Vec<String>) {
        Default::default()
    }
}

/// The seed in a field, if one has been typed.
pub fn typed_seed(typed: &str) -> Result<Option<u32>> {
    let typed = typed.trim();
    if !typed.bytes().all(|byte| byte.is_ascii_digit()) {
        let typed = text::quoted(typed);
        return Err(Error::Invalid(trf!(
            "A seed is a whole number, such as 7, not {typed}.",
            typed
        )));
    }
    let number = (!typed.is_empty()).then(|| typed.parse().unwrap_or(i64::MAX));
    let too_large =
        |_| Error::Invalid(trf!("A seed is a number from 0 to {most}.", most = u32::MAX));
    number.map(random::checked_seed).transpose().map_err(too_large)
}
