//! Reading a world's vocabulary and messages. They start as english.toml, and the world adds to
//! them or replaces them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use toml::de::{DeTable, DeValue};

use super::reader::{Fields, Node, Reader};
use crate::adventure::language::{Language, Verb, VocabularyEntry, Way, fold};
use crate::text::quoted;

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    let text = include_str!("../english.toml");
    let value = DeValue::Table(DeTable::parse(text).expect("english.toml is valid").into_inner());
    let reader = Reader::new(text);
    let mut root = Node { reader: &reader, key: "", offset: 0, value: &value }.fields();
    let mut entries = |table| {
        let entry = |(id, node): (String, Node)| VocabularyEntry {
            id,
            phrases: node.list().into_iter().filter_map(Node::name).collect(),
            is_listed: false,
        };
        root.entries(table).into_iter().map(entry).collect()
    };
    let (verbs, directions, words) = (entries("verbs"), entries("directions"), entries("words"));
    let messages = root
        .entries("messages")
        .into_iter()
        .filter_map(|(_, node)| Some((node.key.into(), node.prose()?)))
        .collect();
    Language { verbs, directions, words, messages, ..Language::default() }
});

/// A translated world may have been written before the first message of each pair existed. It then
/// uses the second, which says nearly the same, so that no English shows.
const FALLBACK_MESSAGES: [(&str, &str); 11] = [
    ("way_is_free", "no_lock"),
    ("wrong_key", "no_lock"),
    ("no_holder", "no_effect"),
    ("leads_to", "no_effect"),
    ("leads_on", "no_effect"),
    ("unknown_room", "unknown_thing"),
    ("no_route", "no_way"),
    ("misplaced", "unknown_thing"),
    ("scenery", "unknown_thing"),
    ("no_verb", "say_something"),
    ("one_at_a_time", "nothing_to_do"),
];

pub fn read(root: &mut Fields) -> Language {
    let mut language = ENGLISH.clone();
    language.code = root.get("language").and_then(Node::name).unwrap_or_else(|| "en".into());
    let is_english = fold(&language.code).split(' ').next() == Some("en");
    let mut untranslated = Vec::new();
    let mut merge = |table, entries: &mut Vec<VocabularyEntry>| {
        let given = root.entries(table);
        let missing = entries.iter().filter(|entry| given.iter().all(|(id, _)| *id != entry.id));
        untranslated.extend(missing.map(|entry| format!("{table}.{}", entry.id)));
        merge(entries, given, table, is_english)
    };
    language.verb_of = merge("verbs", &mut language.verbs);
    language.direction_of = merge("directions", &mut language.directions);
    language.word_of = merge("words", &mut language.words);

    language.verb_ids = language.verbs.iter().map(|entry| entry.id.clone()).zip(0..).collect();
    let Language { verbs, verb_of, directions, direction_of, .. } = &mut language;
    // If a world has its own verb such as "exit" or "out", that word stops being a direction.
    direction_of.retain(|phrase, &mut way| {
        let is_a_listed_verb = verb_of.get(phrase).is_some_and(|&verb| verbs[verb].is_listed);
        Way::ALL[way].is_basic() || directions[way].is_listed || !is_a_listed_verb
    });

    let mut left = language.messages.clone();
    for (folded, node) in root.entries("messages") {
        let key = folded.replace(' ', "_");
        match left.remove(&key) {
            Some(english) => {
                language.messages.extend(message(node, &english).map(|text| (key, text)))
            }
            None => drop(node.report_unknown::<()>(
                "message",
                node.key,
                ENGLISH.messages.keys().map(String::as_str),
            )),
        }
    }
    for (newer, older) in FALLBACK_MESSAGES {
        if !is_english && left.contains_key(newer) && !left.contains_key(older) {
            language.messages.insert(newer.into(), language.messages[older].clone());
        }
    }
    untranslated.extend(left.keys().map(|key| format!("messages.{key}")));
    language.untranslated = if is_english { Vec::new() } else { untranslated };
    language
}

/// Adds a world's phrases to `entries`, and returns what each phrase means.
///
/// In English they are added to the usual ones, and in any other language they replace them.
fn merge(
    entries: &mut Vec<VocabularyEntry>,
    given: Vec<(String, Node)>,
    table: &str,
    is_english: bool,
) -> BTreeMap<String, usize> {
    let (mut meanings, built_in) = (BTreeMap::new(), entries.len());
    for (id, node) in given {
        let known = entries[..built_in].iter().position(|entry| entry.id == id);
        if known.is_none() && table != "verbs" {
            node.report_unknown::<()>(
                "key",
                node.key,
                entries.iter().map(|entry| entry.id.as_str()),
            );
            continue;
        }
        let mut phrases: Vec<_> = node.list().into_iter().filter_map(Node::name).collect();
        let index = known.unwrap_or(entries.len());
        if known.is_none() && phrases.is_empty() {
            meanings.entry(id.clone()).or_insert(index);
            phrases.push(node.key.into());
        }
        for phrase in &phrases {
            if let Some(other) =
                meanings.insert(fold(phrase), index).filter(|&other| other != index)
            {
                node.report::<()>(format!(
                    "{} already means {}. Keep it for one.",
                    quoted(phrase),
                    quoted(&entries[other].id)
                ));
            }
        }
        if known.is_none() {
            entries.push(VocabularyEntry { id, phrases, is_listed: true });
            continue;
        }
        let entry = &mut entries[index];
        entry.is_listed = true;
        if !is_english && !phrases.is_empty() {
            entry.phrases = phrases;
        } else if table == "verbs" && Verb::at(index).can_be_overridden() {
            entry.phrases.splice(..0, phrases);
        } else {
            entry.phrases.append(&mut phrases);
        }
    }
    // The usual phrases are added last, so that they never replace a meaning that the world gave.
    for (index, entry) in entries.iter().enumerate() {
        for phrase in &entry.phrases {
            meanings.entry(fold(phrase)).or_insert(index);
        }
    }
    meanings
}

/// Reads a world's version of a message, which may use only the blanks that the English one has.
fn message(node: Node, english: &str) -> Option<String> {
    fn blanks(text: &str) -> impl Iterator<Item = &str> {
        text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0))
    }
    let text = node.prose()?;
    if let Some(strange) = blanks(&text).find(|blank| blanks(english).all(|known| known != *blank))
    {
        return node.report(format!(
            "this message has no blank called {}. In English it is {english:?}.",
            quoted(strange)
        ));
    }
    Some(text)
}
