//! Splitting a line into folded words, and joining them again for a reply.

use crate::adventure::language::fold;

/// Folded words, and the marks between them.
pub type Words<'a> = [&'a str];

pub const COMMA: &str = ",";
pub const FULL_STOP: &str = ".";
const COMMAS: [char; 3] = [',', '，', '、'];
const FULL_STOPS: [char; 5] = ['.', ';', '!', '?', '。'];

/// Splits text into folded words, with a [`COMMA`] or a [`FULL_STOP`] for each punctuation mark
/// between them.
pub fn tokenise(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for part in text.split_inclusive(|mark| COMMAS.contains(&mark) || FULL_STOPS.contains(&mark)) {
        words.extend(fold(part).split_whitespace().map(String::from));
        words.extend(part.ends_with(COMMAS).then(|| COMMA.into()));
        words.extend(part.ends_with(FULL_STOPS).then(|| FULL_STOP.into()));
    }
    words
}

pub fn without_commas<'w>(words: &Words<'w>) -> Vec<&'w str> {
    words.iter().copied().filter(|word| *word != COMMA).collect()
}

/// Joins words into text, with no space before punctuation.
pub fn join_words(words: &Words) -> String {
    words.join(" ").replace(" ,", ",").replace(" .", ".").trim_matches([',', '.', ' ']).into()
}

/// Restores the accents of folded words, by finding each word in one of the `sources`.
pub fn restore_accents<'a>(folded: &str, sources: impl IntoIterator<Item = &'a str>) -> String {
    let parts_words =
        |mark: char| mark.is_whitespace() || COMMAS.contains(&mark) || FULL_STOPS.contains(&mark);
    let written: Vec<_> = sources
        .into_iter()
        .flat_map(|it| it.split(parts_words))
        .filter(|it| it.chars().all(char::is_alphanumeric))
        .collect();
    let restore = |part: &str| {
        let word = part.trim_end_matches(parts_words);
        let found = written.iter().find(|it| !word.is_empty() && fold(it) == word);
        found.map_or(part.into(), |it| it.to_lowercase() + &part[word.len()..])
    };
    folded.split_inclusive(' ').map(restore).collect()
}
