//! The envelope that every game's link shares: `name=value` fields, as in a URL's fragment.
//!
//! A checksum comes before the long fields, so that a link that was cut short is noticed.

use crate::error::{Error, Result, invalid};
use crate::text;
use crate::translation::{tr, trf};

/// A link may have this many fields, which is far more than there are rules.
const MAX_FIELDS: usize = 100;

pub type Fields = Vec<(String, String)>;

pub fn write(game: &str, fields: &Fields) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs([("game", game), ("check", &checksum(fields))])
        .extend_pairs(fields)
        .finish()
}

/// Returns the fields of a link to `game`, which may be a whole URL or only its fragment.
pub fn read(link: &str, game: &str) -> Result<Fields> {
    text::check_length(link.len())?;
    // Spaces and trailing punctuation are removed, because email wraps long lines and people put
    // links in sentences.
    let fragment: String = link.rsplit('#').next().unwrap_or_default().split_whitespace().collect();
    let fragment = fragment.replace("&amp;", "&");
    let fragment = fragment.trim_end_matches(['.', ',', ';', '!', '?', ')', '>', '"', '\'']);
    let fields = form_urlencoded::parse(fragment.as_bytes()).into_owned().take(MAX_FIELDS + 1);
    let mut fields: Fields = fields.collect();
    if fields.len() > MAX_FIELDS {
        return Err(damaged(format!("it has more than {MAX_FIELDS} fields")));
    }
    let count = |name| fields.iter().filter(|(other, _)| text::same_name(other, name)).count();
    if let Some((name, _)) = fields.iter().find(|(name, _)| count(name) > 1) {
        return Err(damaged(format!("it gives {} twice", text::quoted(name))));
    }
    match take(&mut fields, "game") {
        None => return Err(Error::Invalid(tr("This is not a robochase link."))),
        Some(other) if !text::same_name(&other, game) => {
            return Err(invalid!("This is a link to {}, not to {game}.", text::quoted(&other)));
        }
        Some(_) => {}
    }
    // A link typed by hand has no checksum.
    if take(&mut fields, "check").is_some_and(|check| check != checksum(&fields)) {
        return Err(damaged(tr("part of it is missing or changed. Copy the whole link again")));
    }
    Ok(fields)
}

/// Removes the field called `name`, and returns its value.
pub fn take(fields: &mut Fields, name: &str) -> Option<String> {
    let index = fields.iter().position(|(key, _)| key == name)?;
    Some(fields.remove(index).1)
}

pub fn damaged(cause: impl ToString) -> Error {
    Error::Invalid(trf!(
        "This link is damaged: {cause}.",
        cause = cause.to_string().trim_end_matches('.')
    ))
}

fn checksum(fields: &Fields) -> String {
    let parts = fields.iter().flat_map(|(name, value)| [name, "=", value, "&"]);
    format!("{:08x}", crate::random::hash(parts.flat_map(str::bytes)))
}
