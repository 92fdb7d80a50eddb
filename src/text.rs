//! Decoding and tidying the text that people save and type, and wording errors about it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Error, Result, invalid};
use crate::translation::{tr, trf};

/// The largest file or text that the engine reads.
pub const MAX_BYTES: usize = 16 << 20;

pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(too_large(MAX_BYTES));
    }
    Ok(())
}

pub fn too_large(limit: usize) -> Error {
    Error::Invalid(trf!("This is too large: the limit is {megabytes} MB.", megabytes = limit >> 20))
}

/// Decodes UTF-8, or the encoding that a byte order mark names. The mark is left out of the text.
///
/// # Errors
/// When the bytes are anything else, or are more than [`MAX_BYTES`].
pub fn decode(bytes: &[u8]) -> Result<String> {
    check_length(bytes.len())?;
    decode_any_length(bytes)
}

/// Does what [`decode`] does, for a file that has a size limit of its own.
pub fn decode_any_length(bytes: &[u8]) -> Result<String> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let body = &bytes[mark_length..];
    // Any decoder of encoding_rs links the tables of all its legacy encodings, which would add
    // 160 KB to the wasm. So it names the encoding, and the standard library converts.
    let text = if encoding == UTF_16LE {
        from_utf16(body, u16::from_le_bytes)
    } else if encoding == UTF_16BE {
        from_utf16(body, u16::from_be_bytes)
    } else {
        String::from_utf8(body.to_vec()).ok()
    };
    // UTF-16 with no mark can be valid UTF-8, but then each space or Latin letter brings a NUL.
    text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        Error::Invalid(tr("This is not UTF-8 text. Save it again as plain text, choosing UTF-8."))
    })
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(std::result::Result::ok).collect()
}

/// Drops a byte order mark and DOS's end-of-file mark, and ends every line with `\n`.
pub fn normalise(text: &str) -> Result<String> {
    check_length(text.len())?;
    Ok(with_plain_line_ends(text))
}

pub(crate) fn with_plain_line_ends(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Returns true if two names are the same, ignoring letter case and the choice of `-`, `_` or a
/// space.
pub fn same_name(typed: &str, name: &str) -> bool {
    let plain = |byte: u8| if b"- ".contains(&byte) { b'_' } else { byte.to_ascii_lowercase() };
    typed.len() == name.len()
        && (typed == name || typed.bytes().map(plain).eq(name.bytes().map(plain)))
}

/// Puts a user's text in quotes for an error message, cut short and with control characters made
/// visible.
pub fn quoted(typed: &str) -> String {
    let shown: String = typed.chars().take(40).collect();
    let more = if shown.len() < typed.len() { "..." } else { "" };
    format!("'{}{more}'", shown.escape_debug())
}

/// Returns the name that `typed` most resembles, if any is close.
pub fn nearest<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed = typed.chars().take(80).collect::<String>().to_lowercase();
    let distance = |name: &str| strsim::damerau_levenshtein(&typed, name);
    let closest = names.iter().copied().min_by_key(|name| distance(name));
    closest
        .filter(|name| distance(name) <= name.len().div_ceil(3) && distance(name) < name.len())
        .or_else(|| names.iter().copied().find(|name| typed.len() > 2 && name.starts_with(&typed)))
}

/// Builds the error for a `typed` name that is none of `names`. `kind` says what they are names of.
pub fn unknown(kind: &str, typed: &str, names: &[&str]) -> Error {
    let guess = nearest(typed, names).map(|name| format!(" Did you mean '{name}'?"));
    invalid!(
        "Unknown {kind} {}.{} The choices are {}.",
        quoted(typed),
        guess.unwrap_or_default(),
        names.join(", ")
    )
}

/// Finds the choice whose name was typed.
pub fn choose<T: Copy>(
    kind: &str,
    typed: &str,
    choices: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T> {
    let found = choices.iter().copied().find(|&choice| same_name(typed, name(choice)));
    found
        .ok_or_else(|| unknown(kind, typed, &choices.iter().copied().map(name).collect::<Vec<_>>()))
}

/// Writes a count with its English noun, such as "1 robot" or "2 robots".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
