//! Where the player is, for a page to come back to after a reload.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::progress::Note;
use super::screen::{OpenScreen, Screen};
use super::state::{Match, Session};
use super::{adventure, games};
use crate::error::Result;

#[derive(Serialize, Deserialize)]
struct Place {
    screens: Vec<OpenScreen>,
    game: String,
    current: Option<GameInHand>,
}

/// It carries its own save, since a game that is new or finished is not among the kept ones.
#[derive(Serialize, Deserialize)]
struct GameInHand {
    save: String,
    key: Option<String>,
    note: Note,
    link: String,
    display: Value,
}

impl Session {
    pub fn place(&self) -> String {
        let current = self.current.as_ref().map(|Match { play, key, note, link, .. }| GameInHand {
            save: play.save(),
            key: key.clone(),
            note: note.clone(),
            link: link.clone(),
            display: play.display(),
        });
        let place = Place { screens: self.screens.clone(), game: self.kind.name.into(), current };
        serde_json::to_string(&place).expect("a place is plain data")
    }

    pub(super) fn start_page(&mut self, place: Option<&str>, link: &str) -> Result<()> {
        if place.and_then(|place| self.return_to(place, link)).is_some() {
            Ok(())
        } else if !link.is_empty() {
            self.open_link(link)
        } else if let Some(world) = &self.host.world {
            self.start(&adventure::KIND, adventure::in_world(world, self.now.seed)?, false)
        } else {
            Ok(())
        }
    }

    /// `None` if the place cannot be read, or if the address now has another link.
    fn return_to(&mut self, place: &str, link: &str) -> Option<()> {
        let Place { screens, game, current } = serde_json::from_str(place).ok()?;
        let kind = games::named(&game).ok()?;
        let has_game = screens.iter().any(|open| open.screen == Screen::Play);
        let same_link = current.as_ref().map_or("", |current| &current.link) == link;
        if screens.is_empty() || has_game != current.is_some() || !same_link {
            return None;
        }
        if let Some(GameInHand { save, key, note, link, display }) = current {
            // Another tab may have played on, and its game is then the one to go on with.
            let kept = key.and_then(|key| self.load_kept(&key).ok()).map(|(_, kept)| kept);
            let mut current = match kept {
                Some(kept) if kept.note.played >= note.played => kept,
                // The storage was full, and is behind.
                kept => Match::new((kind.load)(&save).ok()?, kept.and_then(|it| it.key), note),
            };
            current.play.restore(display);
            self.open(kind, Match { link, ..current });
        }
        (self.screens, self.kind) = (screens, kind);
        Some(())
    }
}
