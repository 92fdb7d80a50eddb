//! Telling the parts of a reply apart, so that a front end can give each its own look.
//!
//! The parts are recognised by the world's own room names and messages. So this works in any
//! language, for the logs of old saves, and for a reply that a program has reworded.

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

use super::game::Adventure;
use super::language::Language;
use super::log::Exchange;
use crate::text::capitalised;

/// The keys of the messages that list something on a line of their own.
const LISTS: [&str; 5] = ["here", "exits", "no_exits", "carrying", "topics"];
const EXITS: [&str; 2] = ["exits", "no_exits"];
/// Prose could easily read like these, so they count only before the exits in a room's description.
const CONTENTS: [&str; 2] = ["in_holder", "on_holder"];
const NOTES: [&str; 2] = ["ignored", "not_done"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PassageKind {
    Room,
    Route,
    Prose,
    List,
    Refusal,
    Note,
}

/// A part of a reply: a room's name, the route through rooms that were only crossed, prose, a list
/// such as the exits, a refusal, or a note on how the command was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Passage {
    pub kind: PassageKind,
    /// The words that introduce a list, such as "Exits: ". The text follows on the same line.
    pub label: String,
    pub text: String,
}

pub struct PassageReader<'a> {
    room_names: FxHashSet<&'a str>,
    lists: Vec<Pattern>,
    exits: Vec<Pattern>,
    contents: Vec<Pattern>,
    notes: Vec<Pattern>,
}

impl Adventure {
    pub fn passage_reader(&self) -> PassageReader<'_> {
        let patterns = |keys: &[&str]| {
            keys.iter().filter_map(|key| Pattern::of(&self.world.language, key)).collect()
        };
        PassageReader {
            room_names: self.world.rooms.iter().map(|room| room.name.as_str()).collect(),
            lists: patterns(&LISTS),
            exits: patterns(&EXITS),
            contents: patterns(&CONTENTS),
            notes: patterns(&NOTES),
        }
    }
}

impl PassageReader<'_> {
    pub fn passages(&self, exchange: Exchange) -> Vec<Passage> {
        let mut passages: Vec<Passage> = Vec::new();
        let mut paragraphs = exchange.text.split("\n\n").peekable();
        while let Some(paragraph) = paragraphs.next() {
            let is_last = paragraphs.peek().is_none();
            if is_last || !self.room_names.contains(paragraph) {
                // What a walk or a trigger told before a refusal is still part of the story.
                passages.extend(self.read_paragraph(paragraph, is_last && !exchange.ok));
            } else if let Some(route) =
                passages.last_mut().filter(|it| it.kind == PassageKind::Route)
            {
                route.text.push_str(&format!(" › {paragraph}"));
            } else {
                passages.push(Passage::new(PassageKind::Route, "", paragraph));
            }
        }
        passages
    }

    fn read_paragraph(&self, paragraph: &str, is_refused: bool) -> Vec<Passage> {
        let lines: Vec<_> = paragraph.lines().collect();
        let is_a_room = lines.first().is_some_and(|line| self.room_names.contains(line));
        // A walk that a monster cuts short is refused, but it ends with an ordinary description.
        let usual =
            if is_refused && !is_a_room { PassageKind::Refusal } else { PassageKind::Prose };
        let mut passages: Vec<Passage> = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            if index == 0 && is_a_room {
                passages.push(Passage::new(PassageKind::Room, "", line));
            } else if Pattern::label_by_any(&self.notes, line).is_some() {
                passages.push(Passage::new(PassageKind::Note, "", line));
            } else if let Some(label) = self.list_label(line, lines.get(index + 1).copied()) {
                passages.push(Passage::new(PassageKind::List, label, &line[label.len()..]));
            } else if let Some(last) = passages.last_mut().filter(|last| last.kind == usual) {
                last.text.push_str(&format!("\n{line}"));
            } else {
                passages.push(Passage::new(usual, "", line));
            }
        }
        passages
    }

    /// Returns the words that introduce `line`, if it is a list.
    fn list_label<'t>(&self, line: &'t str, next_line: Option<&str>) -> Option<&'t str> {
        Pattern::label_by_any(&self.lists, line).or_else(|| {
            Pattern::label_by_any(&self.exits, next_line?)?;
            Pattern::label_by_any(&self.contents, line)
        })
    }
}

impl Passage {
    fn new(kind: PassageKind, label: &str, text: &str) -> Self {
        Self { kind, label: label.into(), text: text.into() }
    }
}

/// The fixed words of a message. There is a blank between each part and the next.
struct Pattern {
    parts: Vec<String>,
}

impl Pattern {
    /// Returns `None` if the message has no words of its own, since any line might then match it.
    fn of(language: &Language, key: &str) -> Option<Self> {
        let message = capitalised(language.messages.get(key)?);
        let after_blank = |part: &str| part.split_once('}').map_or(part, |it| it.1).to_string();
        let parts: Vec<_> = message.split('{').map(after_blank).collect();
        parts.iter().any(|part| part.contains(char::is_alphabetic)).then_some(Self { parts })
    }

    fn label_by_any<'t>(patterns: &[Self], line: &'t str) -> Option<&'t str> {
        patterns.iter().find_map(|pattern| pattern.label(line))
    }

    /// Returns all that comes before the last blank, if `line` is this message.
    fn label<'t>(&self, line: &'t str) -> Option<&'t str> {
        let [first, middle @ .., last] = &self.parts[..] else {
            return (line == self.parts[0]).then_some("");
        };
        let mut rest = line.strip_prefix(first.as_str())?;
        for part in middle {
            rest = rest.split_once(part.as_str())?.1;
        }
        rest.ends_with(last.as_str()).then(|| &line[..line.len() - rest.len()])
    }
}
