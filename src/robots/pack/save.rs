//! A pack as it is stored among the kept games, and a pack's file in either form.

use serde::{Deserialize, Serialize};

use super::Pack;
use crate::error::Result;
use crate::robots::header::is_pack;
use crate::save::{self, damaged};
use crate::text;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedPack {
    id: String,
    text: String,
}

impl Pack {
    /// What a pack's save has in place of a game's name.
    pub const FORMAT_NAME: &str = "pack";

    pub fn is_save(text: &str) -> bool {
        save::game_of(text).is_ok_and(|game| game == Self::FORMAT_NAME)
    }

    /// `id` is what the session knows the pack by.
    pub fn save(&self, id: &str) -> String {
        save::write(Self::FORMAT_NAME, VERSION, SavedPack { id: id.into(), text: self.to_text() })
    }

    /// Returns the id and the pack in a save.
    pub fn load(text: &str) -> Result<(String, Self)> {
        let saved: SavedPack = save::read(text, Self::FORMAT_NAME, VERSION)?;
        Ok((saved.id, Self::from_text(&saved.text).map_err(damaged)?))
    }

    /// True if a file holds a pack, and not one board or game.
    pub fn is_file(bytes: &[u8]) -> bool {
        text::decode(bytes).is_ok_and(|text| Self::is_save(&text) || is_pack(&text))
    }

    /// Reads a file's contents: a pack's text, or its save.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let text = text::decode(bytes)?;
        if save::looks_like_save(&text) { Ok(Self::load(&text)?.1) } else { Self::from_text(&text) }
    }
}
