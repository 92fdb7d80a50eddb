// What build.rs and the engine must agree on. Both include this file.

/// In a text such as "figure::Score", the part before this mark is context for translators, and is
/// never shown.
const CONTEXT_MARK: &str = "::";
/// Plural forms are stored for counts below this. A larger count has the same form as 100 plus its
/// last two digits.
const COUNTS: usize = 200;

/// Returns the key under which a catalogue stores a text. Using a hash saves each catalogue from
/// repeating the English.
fn key(english: &str) -> u32 {
    crate::fnv::hash(english.bytes())
}
