//! What a game gives the session. To add a game, fill in a [`GameKind`] and list it in games.rs.

use serde_json::Value;

use super::command::Target;
use super::context::Context;
use super::host::Host;
use super::intent::Intent;
use super::keys::KeyTable;
use super::picture::Picture;
use super::screens::{Export, Screen};
use super::storage::Summary;
use super::view::{Choice, Lesson, Link, View};
use crate::Status;
use crate::error::Result;
use crate::scores::{GameResult, Layout};
use crate::translation::tr;

/// Robots, Survival, Adventure or the grid games: its menus, its keys, and the ways to begin it.
pub struct GameKind {
    /// The name that its saves carry.
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    /// The pictures on its tab of the title screen.
    pub poster: fn() -> Vec<Picture>,
    /// The lines of its help.
    pub lessons: fn(&Context) -> Vec<Lesson>,
    pub keys: fn(&Context) -> &'static KeyTable,
    /// True if the player types commands, so that letters are text and keys cannot be changed.
    pub is_typed: bool,
    /// Returns a sentence to show under the list of keys.
    pub key_advice: fn(&Host) -> &'static str,
    /// Input this soon after the end was meant for the game, and is ignored.
    pub input_grace_ms: f64,
    /// Returns the game's choices on the title screen.
    pub title_choices: fn(&Context) -> Vec<Choice>,
    /// Returns one of the game's own menus, given the menu's name and the page.
    pub menu: fn(&str, usize, &Context) -> View,
    /// Starts a new game, given the name in an `Intent::Start` and a seed.
    pub start: fn(&str, u32, &Context) -> Result<Box<dyn Play>>,
    pub load: fn(&str) -> Result<Box<dyn Play>>,
    pub table_layout: fn(&str) -> Layout,
}

pub enum Input<'a> {
    /// A control or a choice, by its id.
    Control {
        id: &'a str,
        shift: bool,
    },
    /// The key or the finger `by` has gone down on a held control, and will be released.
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
    Drag {
        x: i64,
        y: i64,
    },
    Aim(Option<Target>),
    Type(&'a str),
    BotMove(&'a str),
    /// The host's answer to a request of a grid game's.
    Answer {
        number: u32,
        answer: &'a str,
    },
    /// The author has edited the grid game.
    Redefined,
    Tick,
    Pause,
}

/// What an input did to a game.
pub enum Outcome {
    /// Nothing has happened that needs saving.
    Same,
    Changed,
    /// A game that had ended has now been given its stars.
    Rated,
    /// The player begins another try. The one so far stays kept, so that this can be undone.
    Restarted(Box<dyn Play>),
    /// The player goes on to another game.
    Next(Box<dyn Play>),
    /// The player has asked to leave the game.
    Leave,
    ChangedAndLeft,
}

/// What the Share screen offers for a game, besides its save.
#[derive(Default)]
pub struct ShareOptions {
    pub links: Vec<Link>,
    pub board: Option<String>,
}

/// One game in progress, as the session drives it. Each kind of game implements this.
pub trait Play: Send + Sync {
    /// Is called as the game comes on screen, whether it is new or kept.
    fn open(&mut self, _context: &Context) {}
    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome;
    fn choices(&self, context: &Context) -> Vec<Choice>;
    /// Returns the choices that have no button in the game's view, though their keys work.
    fn hidden_choices(&self, _context: &Context) -> Vec<Choice> {
        Vec::new()
    }
    /// Returns the menu that [`Screen::PlayMenu`] names. While it is open, the game gets the ticks,
    /// and the ids of its choices that have no intent.
    fn menu(&self, _name: &str, _page: usize, _context: &Context) -> View {
        View::default()
    }
    /// Takes the text of the field in the game's menu of this name, on [`Intent::Submit`].
    fn submit(&mut self, _menu: &str, _text: &str) -> Result<()> {
        Ok(())
    }
    /// Returns the screens that Back leads through on the way to the title screen, the lowest first.
    fn screens_below(&self) -> Vec<Screen> {
        Vec::new()
    }
    /// Returns the name of a menu that introduces what is new to the player in this game, if
    /// anything is. It is not new after that.
    fn take_introduction(&self, _context: &mut Context) -> Option<String> {
        None
    }
    /// Returns the view, without its choices.
    fn view(&self, context: &Context) -> View;
    fn key_table(&self, context: &Context) -> &'static KeyTable;
    /// True if the control works just now. If not, the host may use its key to move the focus.
    fn accepts(&self, _id: &str) -> bool {
        true
    }
    /// True if the control can ever work in this game, and so belongs in its list of keys.
    fn has_control(&self, _id: &str, _context: &Context) -> bool {
        true
    }
    /// Returns the help for this game, if only some of its kind's help applies.
    fn lessons(&self) -> Option<Vec<Lesson>> {
        None
    }

    fn save(&self) -> String;
    /// Replaces the state with `save`, because a program has changed the game.
    fn replace(&mut self, save: &str, context: &mut Context) -> Result<()>;
    fn status(&self) -> Status;
    /// True if there is a move to take back.
    fn can_undo(&self) -> bool;
    /// True if the game is worth keeping once it is lost.
    fn is_kept_when_lost(&self) -> bool {
        self.can_undo()
    }
    /// True if the player has done anything yet. Until then, the game is not saved.
    fn has_begun(&self) -> bool;
    /// True if `later_save` is this very game, played further. It has the same `origin`.
    fn leads_to(&self, later_save: &str) -> bool;
    /// Names the board or the world that the game began on.
    fn origin(&self) -> String;
    /// Returns the title of a world that an author can edit, which stays the same across its
    /// versions. It is empty for other games.
    fn series(&self) -> &str {
        ""
    }
    fn summary(&self) -> Summary;
    /// A finished game's result, or a sentence that says why it has none. That is empty if the
    /// player would expect none.
    fn result(&self, context: &Context) -> Result<GameResult, &'static str>;
    fn shared(&self, _context: &Context) -> ShareOptions {
        ShareOptions::default()
    }
    /// Returns what a reload must restore besides the save, such as a replay that is being watched.
    fn display_state(&self) -> Value {
        Value::Null
    }
    fn restore_display_state(&mut self, _state: Value) {}
    /// For a game drawn in characters, returns the rows that fit, and the letters of their colours.
    fn characters(&self, _columns: i64, _rows: i64) -> (Vec<String>, Vec<String>) {
        Default::default()
    }
}

pub fn help_choice() -> Choice {
    Choice::new("help", tr("Help")).does(Intent::Go(Screen::Help))
}

/// The choices that end a game's row of buttons: Share or Export, and Menu, if the host has them.
pub fn exit_choices(host: &Host, has_links: bool) -> Vec<Choice> {
    let mut choices = Vec::new();
    if host.is_embedded {
        return choices;
    }
    if has_links && !host.is_terminal {
        choices.push(Choice::new("share", tr("Share")).does(Intent::Go(Screen::Share)));
    } else if host.is_page() {
        let export = Intent::Export(Export::CurrentGame);
        choices.push(Choice::new("export", tr("Export a save")).does(export));
    }
    choices.push(Choice::new("back", tr("Menu")));
    choices
}
