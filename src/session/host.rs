//! What a front end can do, which decides the choices that it is offered.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;

/// The names of each control's keys, with spaces between. The first is the one to show.
pub type KeyTable = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Host {
    /// A table for each game, for `watch`, and for `menu`, which holds on every screen.
    pub keys: BTreeMap<String, KeyTable>,
    /// A terminal hears letters and not places, never hears a release, and slides nothing.
    pub is_terminal: bool,
    /// There is one game, with no title screen round it and no progress to keep.
    pub is_embedded: bool,
    /// Whether a finger is all that the player has, so that no words may name a key.
    pub has_touch: bool,
    /// Whether it wants `Effect::Played`.
    pub follows_play: bool,
    /// The tags of the languages that the system or the browser prefers, the best first.
    pub languages: Vec<String>,
    /// One that overrides both those and the setting.
    pub language: Option<String>,
    /// A web page's own address. A page has links and file dialogs, and cannot quit.
    pub address: Option<String>,
    /// The text of a world that the page was made for.
    pub world: Option<String>,
    #[serde(skip)]
    pub world_title: OnceLock<String>,
}

impl Host {
    pub fn is_page(&self) -> bool {
        self.address.is_some()
    }

    /// A game with no settings round it has no off switch, and so is silent.
    pub(super) fn has_sound(&self) -> bool {
        !self.is_terminal && !self.is_embedded
    }

    /// Hosts that name keys alike share the player's own keys.
    pub(super) fn keyboard(&self) -> &'static str {
        if self.is_terminal { "letters" } else { "places" }
    }
}
