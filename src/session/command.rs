//! What a host tells the session, and what it is asked to do in return.

use std::collections::BTreeMap;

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
    /// Takes the choice with this id, by mouse or finger.
    Click {
        id: String,
    },
    /// A key was pressed. keys.rs says how keys are named.
    Key {
        name: String,
        #[serde(default)]
        shift: bool,
    },
    /// A cell of the board was pressed.
    Point {
        x: i64,
        y: i64,
    },
    /// In the editor, the pointer that pressed a cell has moved to another and is still down.
    Drag {
        x: i64,
        y: i64,
    },
    /// The mouse has come to rest over something else, or over nothing.
    Aim {
        at: Option<Target>,
    },
    /// A finger or the mouse, which the host calls `by`, is holding down the control `id`.
    Hold {
        by: String,
        id: String,
    },
    /// The finger or the key `by` has been released.
    Release {
        by: String,
    },
    /// Gives the whole text of the screen's field, or a command for Adventure.
    Type {
        text: String,
    },

    /// The time in the view's `wake_at` has been reached.
    Tick,
    /// The player has looked away or is leaving. The game stops, and all that is unsaved is saved.
    Pause,
    /// The system has ended full screen.
    LeftFullScreen,

    /// Begins: at the `place` from before a reload, or else on the host's link, game or pack. A new
    /// player begins on the first puzzle.
    Start {
        place: Option<String>,
        link: String,
    },
    OpenLink {
        link: String,
    },
    /// Opens a save, a board, a world or exported progress.
    OpenFile {
        bytes: Vec<u8>,
    },
    /// Plays a program's game. If `resumes` is true and no move has been made in it, a kept game of
    /// the same board or world is resumed instead.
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
    /// Gives the session a grid game to offer, as the JSON of its definition. If it comes again,
    /// the author has edited the game.
    Define {
        definition: String,
    },
    /// Answers the [`Effect::Ask`] that had this number.
    Answer {
        number: u32,
        answer: String,
    },
    ExportProgress {
        name: String,
    },

    /// Shows the player a problem in a program's own code.
    Warn {
        text: String,
    },

    /// Begins a sync. `changes` has each entry that has changed since the last sync, with a null
    /// text if it was deleted.
    BeginSync {
        changes: Vec<(String, Option<String>)>,
    },
    /// Ends a sync, once the host has carried out [`Effect::ChangeStorage`].
    FinishSync {
        /// The cause, for each key that could not be written. The empty key is the whole storage.
        failed: BTreeMap<String, String>,
        /// The new name, for each key that was set aside.
        set_aside: BTreeMap<String, String>,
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
        matches!(
            self,
            Self::Click { .. } | Self::Point { .. } | Self::Drag { .. } | Self::Hold { .. }
        )
    }

    pub(super) fn is_by_player(&self) -> bool {
        self.is_by_pointer()
            || matches!(self, Self::Choose { .. } | Self::Key { .. } | Self::Type { .. })
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Effect {
    /// Send [`Command::BeginSync`]. Only its answer changes the storage, so the session has always
    /// just seen what it replaces.
    Sync,
    /// Make these changes in order, and then send [`Command::FinishSync`]. After one fails, skip
    /// any others to the same key.
    ChangeStorage {
        changes: Vec<StorageChange>,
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
    /// Carry `request` to the grid game's function, and send [`Command::Answer`], now or later.
    Ask {
        number: u32,
        request: String,
    },
    SaveFile {
        name: String,
        text: String,
    },
    /// Save the web page as one file that opens on this pack, and answer as for `SaveFile`.
    SavePage {
        name: String,
        title: String,
        pack: String,
    },
    /// Send [`Command::OpenFile`]. With no name, let the player choose the file.
    ReadFile {
        name: Option<String>,
    },
    Quit,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum StorageChange {
    Write {
        key: String,
        text: String,
    },
    Delete {
        key: String,
    },
    /// Store a result, and only then delete those that it `replaces`.
    AddResult {
        key: String,
        text: String,
        replaces: Vec<String>,
    },
    /// Move an entry that cannot be read out of the way, under a new name.
    SetAside {
        key: String,
    },
}

impl StorageChange {
    pub fn key(&self) -> &str {
        match self {
            Self::Write { key, .. }
            | Self::Delete { key }
            | Self::AddResult { key, .. }
            | Self::SetAside { key } => key,
        }
    }

    pub(super) fn is_write(&self) -> bool {
        matches!(self, Self::Write { .. } | Self::AddResult { .. })
    }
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
