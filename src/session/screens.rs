//! Where the player can be, and the stack of screens that Back leads through.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Title,
    Play,
    /// One of the chosen game's own menus, by its name.
    GameMenu(String),
    /// A menu of the game that is being played, by its name.
    PlayMenu(String),
    Help,
    Scores,
    KeptGames,
    /// One kept game, by its key in the storage.
    KeptGame(String),
    /// Asks whether to delete the kept game that has this key.
    Delete(String),
    Settings,
    Languages,
    Keys,
    /// Waits for a new key for this control.
    NewKey(String),
    Share,
    Open,
    /// Asks under which rules to play this text board.
    BoardRules(String),
    /// Asks where to put an export.
    SaveAs(Export),
}

/// What can be written to a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Export {
    Progress,
    CurrentGame,
    KeptGame(String),
    /// A text board or a pack, with the name to suggest for its file.
    Text {
        name: String,
        text: String,
    },
    /// The web page, made to open on a pack.
    Page {
        name: String,
        title: String,
        pack: String,
    },
}

/// A screen on the stack, with the tab, the page and the text that the player has left on it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenScreen {
    pub screen: Screen,
    pub tab: usize,
    pub page: usize,
    pub typed: String,
}

impl From<Screen> for OpenScreen {
    fn from(screen: Screen) -> Self {
        Self { screen, tab: 0, page: 0, typed: String::new() }
    }
}

/// The top screen has a field of its own, so that the stack cannot be empty.
#[derive(Clone, Serialize, Deserialize)]
pub struct ScreenStack {
    top: OpenScreen,
    below: Vec<OpenScreen>,
}

impl ScreenStack {
    pub fn new(first: Screen) -> Self {
        Self { top: first.into(), below: Vec::new() }
    }

    /// Returns a stack of these screens, above the title screen.
    pub fn above_title(screens: impl IntoIterator<Item = Screen>) -> Self {
        let mut stack = Self::new(Screen::Title);
        screens.into_iter().for_each(|screen| stack.push(screen));
        stack
    }

    pub fn top(&self) -> &OpenScreen {
        &self.top
    }

    pub fn current(&self) -> &Screen {
        &self.top.screen
    }

    pub fn contains(&self, screen: &Screen) -> bool {
        self.current() == screen || self.below.iter().any(|open| open.screen == *screen)
    }

    pub fn push(&mut self, screen: Screen) {
        self.below.push(std::mem::replace(&mut self.top, screen.into()));
    }

    /// Closes the top screen and returns it. The last screen stays open.
    pub fn pop(&mut self) -> Option<Screen> {
        let below = self.below.pop()?;
        Some(std::mem::replace(&mut self.top, below).screen)
    }

    pub fn pop_until(&mut self, screen: &Screen) {
        while self.current() != screen && self.pop().is_some() {}
    }

    pub fn set_tab(&mut self, tab: usize) {
        self.top.tab = tab;
        self.top.page = 0;
    }

    pub fn set_page(&mut self, page: usize) {
        self.top.page = page;
    }

    pub fn set_typed(&mut self, text: String) {
        self.top.typed = text;
    }
}
