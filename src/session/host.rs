//! What a front end can do, which decides the choices and the keys that it is offered.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::translation::tr;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Host {
    /// A terminal names keys by their letters, never reports a release, and has no animation.
    pub is_terminal: bool,
    /// True for the web page and the notebook widget.
    pub is_browser: bool,
    /// True if there is only one game, with no title screen round it and no storage.
    pub is_embedded: bool,
    /// True if the device has a touch screen and no keyboard, so that no text may name a key.
    pub has_touch: bool,
    /// True if the host wants an `Effect::Played` for each move.
    pub follows_play: bool,
    /// The tags of the languages that the system or the browser prefers, the best first.
    pub languages: Vec<String>,
    /// A language that overrides both those and the player's setting.
    pub language: Option<String>,
    /// A web page's own address. A page has links and file dialogs, and cannot quit.
    pub address: Option<String>,
    /// The text of a world that the page was made for.
    pub world: Option<String>,
    /// The text of a pack that the page was made for.
    pub pack: Option<String>,
    #[serde(skip)]
    /// Caches the title of `world`, since finding it means parsing the world.
    pub world_title: OnceLock<String>,
}

impl Host {
    pub fn is_page(&self) -> bool {
        self.address.is_some()
    }

    /// Returns the page's address if other people can reach it too. That of a file is only a path on
    /// this computer.
    fn site(&self) -> Option<&str> {
        self.address.as_deref().filter(|address| address.starts_with("http"))
    }

    /// Returns a link that has this after its `#`. With no site it cannot be clicked, so it begins
    /// with a few words that tell its receiver what to do.
    pub(super) fn link_to(&self, fragment: &str) -> String {
        match self.site() {
            Some(site) => format!("{site}#{fragment}"),
            None => format!("{} #{fragment}", tr("(In robochase, choose Open and paste this.)")),
        }
    }

    /// An embedded game is silent, since it has no settings in which to switch the sound off.
    pub(super) fn has_sound(&self) -> bool {
        !self.is_terminal && !self.is_embedded
    }

    /// Returns the name under which custom key bindings are stored. The window and the page share
    /// one.
    pub(super) fn keyboard(&self) -> &'static str {
        if self.is_terminal { "letters" } else { "places" }
    }
}
