//! The envelope that every game's save shares: JSON that names its game and format version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, invalid};
use crate::text;
use crate::translation::{tr, trf};

#[derive(Serialize, Deserialize)]
struct Header {
    robochase: String,
    version: u32,
}

#[derive(Serialize)]
struct Envelope<T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: T,
}

pub fn write(game: &str, version: u32, body: impl Serialize) -> String {
    let header = Header { robochase: game.into(), version };
    serde_json::to_string(&Envelope { header, body }).expect("saves hold only plain data")
}

/// Adds a field to a save that [`write`] has written. Readers that do not know it ignore it.
pub fn with_field(save: &str, name: &str, value: impl Serialize) -> String {
    let value = serde_json::to_string(&value).expect("saves hold only plain data");
    format!(r#"{},"{name}":{value}}}"#, save.strip_suffix('}').unwrap_or(save))
}

/// Reads a save of `game` in any format up to `version`.
pub fn read<T: DeserializeOwned>(text: &str, game: &str, version: u32) -> Result<T> {
    text::check_length(text.len())?;
    read_any_length(text, game, version)
}

/// Does what [`read`] does, for a file that has a size limit of its own.
pub fn read_any_length<T: DeserializeOwned>(text: &str, game: &str, version: u32) -> Result<T> {
    let text = text::with_plain_line_ends(text);
    let header = header(&text)?;
    if header.robochase != game {
        return Err(invalid!(
            "This is a save of {}, not of {game}.",
            text::quoted(&header.robochase)
        ));
    }
    check_version(header.version, version)?;
    serde_json::from_str(&text).map_err(damaged)
}

/// Checks that a reader of formats up to `version` can read this `format`.
pub fn check_version(format: u32, version: u32) -> Result<()> {
    if format > version {
        return Err(Error::Invalid(trf!(
            "This save comes from a newer robochase (format {format}; this one reads up to {version}). Upgrade robochase to open it.",
            format,
            version
        )));
    }
    if format == 0 {
        return Err(damaged("there is no format 0"));
    }
    Ok(())
}

fn header(text: &str) -> Result<Header> {
    if !looks_like_save(text) {
        return Err(Error::Invalid(tr("This is not a robochase save.")));
    }
    let json = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    serde_json::from_str(json).map_err(damaged)
}

/// Returns the name of the game that a save is for.
pub fn game_of(text: &str) -> Result<String> {
    Ok(header(text)?.robochase)
}

pub fn version_of(text: &str) -> Result<u32> {
    Ok(header(text)?.version)
}

/// Returns true if a save has a later format than any that this release writes.
pub fn is_newer(text: &str) -> bool {
    let newest = |game: &str| match game {
        "survival" | "adventure" => 3,
        "robots" => 2,
        _ => 1,
    };
    header(text).is_ok_and(|header| header.version > newest(&header.robochase))
}

pub fn looks_like_save(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
}

pub fn damaged(cause: impl ToString) -> Error {
    let cause: String = cause.to_string().chars().filter(|c| !c.is_control()).take(300).collect();
    Error::Invalid(trf!("This save is damaged: {cause}.", cause = cause.trim_end_matches('.')))
}
