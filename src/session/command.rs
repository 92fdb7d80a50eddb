//! What a host tells the session, and what it is asked to do in return.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::scene::robots::Stage;

/// The host supplies these with every command, so that the session stays pure.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Moment {
    /// Milliseconds on a clock that never goes back.
    pub clock: f64,
    /// Milliseconds since 1970.
    pub time: u64,
    /// The local date, as 2027-01-31.
    pub day: String,
    /// A fresh random number.
    pub seed: u32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Takes the choice with this id, as Enter does.
    Choose {
        id: String,
    },
    /// The same, by mouse or finger.
    Click {
        id: String,
    },
    /// A key, by its name in the host's table.
    Key {
        name: String,
        #[serde(default)]
        shift: bool,
    },
    /// A press on a cell of the board.
    Point {
        x: i64,
        y: i64,
    },
    /// The mouse has come to rest over something else, or over nothing.
    Aim {
        at: Option<Target>,
    },
    /// A finger or the mouse, called `by`, is held toward a direction.
    Hold {
        by: String,
        way: String,
    },
    /// A finger or a key is let go.
    Release {
        by: String,
    },
    /// All that is now in the screen's field, or a command for Adventure.
    Type {
        text: String,
    },

    /// The view's `wake_at` has come.
    Tick,
    /// The player cannot see the game, or cannot reach it with keys.
    Pause,
    /// The system has ended full screen.
    LeftFullScreen,

    /// Opens the page: at the `place` from before a reload, or else on its link or its own world.
    Start {
        place: Option<String>,
        link: String,
    },
    OpenLink {
        link: String,
    },
    /// A save, a board, a world or exported progress.
    OpenFile {
        bytes: Vec<u8>,
    },
    /// Plays a program's game. If it `resumes`, a kept game of the same board or world goes on.
    Play {
        save: String,
        resumes: bool,
    },
    /// The program has changed the game that is being played.
    Replace {
        save: String,
    },
    /// Shows a game whose moves the host supplies, in answer to [`Effect::AskForMove`].
    Watch {
        save: String,
        caption: String,
    },
    BotMove {
        action: String,
    },
    ExportProgress {
        name: String,
    },

    /// The entries that have changed since the host last told, with `None` for one that has gone.
    Stored {
        changes: Vec<(String, Option<String>)>,
    },
    /// An effect on `key` failed. An empty key stands for the storage as a whole.
    NotStored {
        key: String,
        cause: String,
    },
    /// What could not be read under `key` is now called `name`.
    WasSetAside {
        key: String,
        name: String,
    },
    Copied {
        worked: bool,
    },
    FileSaved {
        name: String,
    },
    FileFailed {
        name: String,
        cause: String,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Target {
    Cell(i64, i64),
    Control(String),
}

impl Command {
    pub(super) fn is_by_pointer(&self) -> bool {
        matches!(self, Self::Click { .. } | Self::Point { .. } | Self::Hold { .. })
    }

    pub(super) fn is_by_player(&self) -> bool {
        self.is_by_pointer()
            || matches!(self, Self::Choose { .. } | Self::Key { .. } | Self::Type { .. })
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Effect {
    /// Send [`Command::Stored`]. Only its answer changes the storage, so the session has always
    /// just seen what it replaces.
    Sync,
    Keep {
        key: String,
        text: String,
    },
    Forget {
        key: String,
    },
    /// Store a result, and only then remove those that it `replaces`.
    Record {
        key: String,
        text: String,
        replaces: Vec<String>,
    },
    /// Move an entry out of the way, and answer [`Command::WasSetAside`].
    SetAside {
        key: String,
    },

    /// Play these stages of a move, and then rest on the view's scene.
    Animate {
        stages: Vec<Stage>,
    },
    /// Play these samples of one channel, `rate` a second.
    Sound {
        rate: u32,
        samples: Vec<i16>,
    },
    /// Bring the map into view, as its own key or tab does.
    ShowMap,
    /// Put this on the clipboard, and answer [`Command::Copied`].
    Copy {
        text: String,
    },
    /// What the player did, for a program's own game object to follow.
    Played {
        report: Report,
    },
    AskForMove {
        save: String,
    },
    SaveFile {
        name: String,
        text: String,
    },
    /// With no name, let the player choose the file.
    ReadFile {
        name: Option<String>,
    },
    Quit,
}

/// What the player did, in the form in which a program's own game object can repeat it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "change", rename_all = "snake_case")]
pub enum Report {
    /// The game has gone straight to this state, as it does after each move of Robots.
    Save { save: String },
    /// Survival has played these ticks, each a move and an action, from tick number `since`.
    Ticks { since: u64, steps: Vec<(Option<&'static str>, Option<&'static str>)>, is_running: bool },
    /// Adventure has been given this command.
    Command { command: String },
    /// The player has left the program's game for another.
    NewGame { save: String },
}
