//! What the session can do when the player takes a choice.

use super::screens::{Export, Screen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Go(Screen),
    Back,
    /// Closes any game, and opens these screens above the title screen.
    Leave(Vec<Screen>),
    /// Closes the menus that cover the game, and then takes the game's choice that has this id.
    InGame(String),
    /// Passes this id to the game, whose menu stays open.
    TellGame(String),
    Quit,
    /// Selects the game with this name in the menus.
    ChooseGame(&'static str),
    Tab(usize),
    Page(usize),
    /// Starts a new game. The text is passed to `GameKind::start`, and is `rules:hard`, for example.
    Start(String),
    /// Plays the board of [`Screen::BoardRules`] under these rules.
    StartBoard(&'static str),
    /// Resumes the kept game that has this key.
    Continue(String),
    Delete(String),
    UndoRestart,
    /// Chooses a language by its code. With no code, the system's language is used.
    SetLanguage(Option<&'static str>),
    NextAnimationSpeed,
    ToggleFullScreen,
    ToggleSound,
    TogglePreview,
    ToggleIntroductions,
    ResetKeys,
    Copy(String),
    Export(Export),
    ChooseFile,
    /// Uses the text in the screen's field.
    Submit,
}
