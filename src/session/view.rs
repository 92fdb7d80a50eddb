//! All that a host draws, as data. Hosts branch on ids, and never on the words.

use schemars::JsonSchema;
use serde::Serialize;

use super::intent::Intent;
use super::picture::Picture;
use super::scene::Scene;
use super::screens::Screen;
use super::theme::Colours;
use crate::Status;
use crate::lettering::block_letters;
use crate::scores::Table;
use crate::translation::{gettext_noop, tr};

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct View {
    /// A menu's id, or in a game `playing`, `paused`, `finished`, `watching` or `editing`.
    /// When it changes, the host moves the focus to the default choice.
    pub screen: String,
    /// The game that is being played, or that the menus are about.
    pub game: &'static str,
    /// The code of the language that its words are in.
    pub language: &'static str,
    /// A few words to draw in block letters.
    pub banner: Message,
    pub title: String,
    pub subtitle: String,
    pub message: Message,
    /// Extra text, which is shown beside the `picture` or the `stars`.
    pub caption: String,
    /// News from outside the game, such as trouble with the storage.
    pub notices: Vec<Message>,
    pub picture: Option<Picture>,
    pub stars: Option<u8>,
    pub figures: Vec<Figure>,
    /// The rules and the special pieces that this board has.
    pub badges: Vec<Badge>,
    /// The colours of the chapter that a menu is about. A game has them in its scene's floor.
    pub colours: Option<Colours>,
    /// True for an ending, which a host greets with confetti as the screen opens.
    pub celebrates: bool,

    /// Exactly one tab is on. In the editor, the tabs are the pieces to place.
    pub tabs: Vec<Choice>,
    pub field: Option<Field>,
    pub lessons: Vec<Lesson>,
    pub table: Option<Table>,
    pub links: Vec<Link>,
    /// Small buttons above a menu's choices. They act on the choice that is on, or are switches.
    pub toolbar: Vec<Choice>,
    pub layout: Layout,
    pub choices: Vec<Choice>,
    pub footer: Vec<Choice>,

    /// What only this game's own panel can draw. A menu has no scene.
    pub scene: Option<Scene>,
    /// The nine moves in the order of a 3 by 3 keypad. It is empty when the player cannot move.
    pub pad: Vec<Choice>,
    /// Controls that have a key and no button.
    pub other_keys: Vec<Choice>,
    /// What a screen reader should say now.
    pub announcement: String,
    /// What the scene shows, for a screen reader to go through on request.
    pub scene_in_words: Vec<String>,
    /// When, by the host's clock, to send a tick.
    pub wake_at: Option<f64>,
    /// What the page's address should have after its `#`.
    pub link: String,
    pub full_screen: bool,
    /// True if the scene is a replay's or a bot's, and not the player's own game.
    #[serde(skip)]
    pub is_being_watched: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// The choices stand one under another.
    #[default]
    List,
    /// There are several choices, each with a sentence for its note.
    Cards,
    /// There are many choices, each with a few words.
    Tiles,
    /// The choices are days, in rows of seven.
    Weeks,
    /// There are many choices, each a line long.
    Columns,
    /// The choices are up to twelve chapters, joined by a path. Each has a small picture for each
    /// of its first boards, and a gauge.
    Map,
    /// The choices are up to twelve boards, each with one large picture.
    Boards,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

/// Translates a banner's words, unless there are no block letters for the translation.
pub fn banner_text(english: &str) -> String {
    let translated = tr(english);
    if block_letters(&translated).is_ok() { translated } else { english.into() }
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Tone::Plain }
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Tone::Good }
    }

    pub fn warning(text: impl ToString) -> Self {
        Self { text: text.to_string(), tone: Tone::Warning }
    }

    pub fn ending(status: Status) -> Self {
        match status {
            Status::Playing => Self::default(),
            Status::Won => Self::good(banner_text(gettext_noop("YOU WIN!"))),
            Status::Lost => Self::warning(banner_text(gettext_noop("GAME OVER"))),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Choice {
    pub id: String,
    pub label: String,
    pub note: String,
    pub key: String,
    /// True for the choice that the player most likely wants next.
    pub is_default: bool,
    pub is_disabled: bool,
    /// The state of a switch or a tab. It is null for any other choice.
    pub is_on: Option<bool>,
    /// True if it acts for as long as it is held down, and not once for each press.
    pub is_held: bool,
    pub stars: Option<u8>,
    pub pictures: Vec<Picture>,
    pub colours: Option<Colours>,
    /// How much of it the player has done, from 0 to 1, if it has a gauge.
    pub share: Option<f64>,
    /// What the session does when this is chosen. If it is `None`, the id is passed to the game.
    #[serde(skip)]
    pub intent: Option<Intent>,
}

impl Choice {
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { id: id.into(), label: label.into(), ..Self::default() }
    }

    /// A choice whose id is also the name of what it starts.
    pub fn start(name: impl Into<String>, label: impl Into<String>) -> Self {
        let name = name.into();
        Self::new(&name, label).does(Intent::Start(name))
    }

    pub fn does(self, intent: Intent) -> Self {
        Self { intent: Some(intent), ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// A choice that opens a screen.
    pub fn go(id: impl Into<String>, label: impl Into<String>, screen: Screen) -> Self {
        Self::new(id, label).does(Intent::Go(screen))
    }

    /// A choice that opens the chosen game's own menu of this name.
    pub fn game_menu(name: &str, label: impl Into<String>) -> Self {
        Self::go(name, label, Screen::GameMenu(name.into()))
    }

    pub fn default_if(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }

    pub fn disabled_if(self, is_disabled: bool) -> Self {
        Self { is_disabled, ..self }
    }

    pub fn switch(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
/// A labelled value, such as the score or the player's health.
pub struct Figure {
    pub label: String,
    pub value: String,
    /// How full its gauge is, from 0 to 1, if it has one.
    pub share: Option<f64>,
    pub is_low: bool,
}

impl Figure {
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), share: None, is_low: false }
    }

    pub fn gauge(self, share: f64) -> Self {
        Self { share: Some(share.clamp(0.0, 1.0)), is_low: share < 0.25, ..self }
    }
}

/// A text field. Pressing Enter in it takes the default choice.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Field {
    pub label: String,
    pub placeholder: String,
    pub value: String,
    pub is_number: bool,
}

impl Field {
    pub fn text(label: String) -> Option<Self> {
        Some(Self { label, placeholder: String::new(), value: String::new(), is_number: false })
    }

    pub fn seed() -> Option<Self> {
        let label = tr("Optional: the seed of a game that someone has shared");
        Some(Self { label, placeholder: tr("Any seed"), value: String::new(), is_number: true })
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
/// One item of a game's help: a picture, and a sentence about it.
pub struct Lesson {
    pub picture: Picture,
    pub text: String,
}

/// A word or two, with a picture, for a rule that is in force.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Badge {
    pub picture: Picture,
    pub label: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Link {
    pub label: String,
    pub address: String,
    /// The label of the choice that copies it, in a host that needs one.
    #[serde(skip)]
    pub copy_label: String,
}

impl View {
    pub fn menu(screen: &str, banner: String) -> Self {
        Self { screen: screen.into(), banner: Message::plain(banner), ..Self::default() }
    }

    pub(super) fn all_choices(&mut self) -> impl Iterator<Item = &mut Choice> {
        let Self { tabs, toolbar, choices, footer, pad, other_keys, .. } = self;
        [tabs, toolbar, choices, footer, pad, other_keys].into_iter().flatten()
    }
}
