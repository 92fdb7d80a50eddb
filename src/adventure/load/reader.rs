//! Walking through TOML, and noting every problem with its line instead of stopping at the first.

use std::cell::RefCell;
use std::fmt;

use rustc_hash::FxHashMap;
use toml::Spanned;
use toml::de::DeValue;

use crate::adventure::language::fold;
use crate::adventure::world::MAX_NUMBER;
use crate::text::{nearest, quoted};

const MAX_TEXT: usize = 10_000;
const MAX_KEY: usize = 200;
/// Only this many problems get a spelling suggestion, because finding one is slow in a large world.
const MAX_GUESSES: usize = 100;
const MAX_NAMES_COMPARED: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.message)
    }
}

pub struct Reader {
    line_starts: Vec<usize>,
    pub problems: RefCell<Vec<Problem>>,
}

/// A TOML value, with its key and its position in the file.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub reader: &'a Reader,
    pub key: &'a str,
    pub offset: usize,
    pub value: &'a DeValue<'a>,
}

/// A table whose keys are fixed. When it is dropped, any key that was never read is reported as
/// unknown.
pub struct Fields<'a> {
    pub node: Node<'a>,
    entries: Vec<(String, Node<'a>)>,
    known: Vec<&'static str>,
}

impl Reader {
    pub fn new(text: &str) -> Self {
        let line_starts =
            [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { line_starts, problems: RefCell::default() }
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn report(&self, line: usize, message: String) {
        self.problems.borrow_mut().push(Problem { line, message });
    }
}

impl<'a> Node<'a> {
    pub fn line(self) -> usize {
        self.reader.line_at(self.offset)
    }

    /// Reports a problem at this node's line. It always returns `None`, for the caller to pass on.
    pub fn report<T>(self, message: impl Into<String>) -> Option<T> {
        self.reader.report(self.line(), message.into());
        None
    }

    /// Reports that `typed` is not one of the `names` of its `kind`.
    pub fn report_unknown<'n, T>(
        self,
        kind: &str,
        typed: &str,
        names: impl Iterator<Item = &'n str>,
    ) -> Option<T> {
        let advice = self.suggestion(typed, names);
        let advice = advice.as_deref().unwrap_or("Check its spelling, or add it.");
        self.report(format!("unknown {kind} {}. {advice}", quoted(typed)))
    }

    /// Returns a sentence that suggests the nearest of the `names`, or lists them if they are few.
    pub fn suggestion<'n>(
        self,
        typed: &str,
        names: impl Iterator<Item = &'n str>,
    ) -> Option<String> {
        let earlier = self.reader.problems.borrow().len();
        let names: Vec<_> = (earlier < MAX_GUESSES).then(|| names.collect())?;
        if earlier * names.len() > MAX_NAMES_COMPARED {
            return None;
        }
        let choices = || {
            let names: Vec<_> = names.iter().map(|name| name.escape_debug().to_string()).collect();
            format!("The choices are {}.", names.join(", "))
        };
        let nearest = nearest(typed, &names).map(|name| format!("Did you mean {}?", quoted(name)));
        nearest.or_else(|| (1..=16).contains(&names.len()).then(choices))
    }

    fn report_wrong_type<T>(self, wanted: &str) -> Option<T> {
        self.report(format!("{} must be {wanted}.", quoted(self.key)))
    }

    fn child(self, key: &'a str, offset: usize, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { key, offset, value: value.get_ref(), ..self }
    }

    /// Returns a table's entries in the file's order, each with its folded key.
    pub fn entries(self) -> Vec<(String, Self)> {
        let DeValue::Table(table) = self.value else {
            return self.report_wrong_type("a table").unwrap_or_default();
        };
        let mut entries: Vec<_> = table
            .iter()
            .map(|(key, value)| {
                (fold(key.get_ref()), self.child(key.get_ref(), key.span().start, value))
            })
            .collect();
        entries.sort_by_key(|(_, node)| node.offset);
        let mut firsts = FxHashMap::default();
        entries.retain(|(key, node)| {
            let first = *firsts.entry(key.clone()).or_insert(*node);
            let problem = match () {
                _ if key.is_empty() || node.key.contains(char::is_control) => {
                    format!("{} is no name. Use letters and digits.", quoted(node.key))
                }
                _ if node.key.len() > MAX_KEY => {
                    format!("{} is too long. The limit is {MAX_KEY} bytes.", quoted(node.key))
                }
                _ if first.offset != node.offset => format!(
                    "{} is the same as {} on line {}. Rename or remove one.",
                    quoted(node.key),
                    quoted(first.key),
                    first.line()
                ),
                _ => return true,
            };
            node.report(problem).unwrap_or(false)
        });
        entries
    }

    pub fn fields(self) -> Fields<'a> {
        Fields { node: self, entries: self.entries(), known: Vec::new() }
    }

    /// Returns an array's items. A single value counts as an array of one.
    pub fn list(self) -> Vec<Self> {
        match self.value {
            DeValue::Array(items) => {
                items.iter().map(|item| self.child(self.key, item.span().start, item)).collect()
            }
            _ => vec![self],
        }
    }

    pub fn raw_text(self) -> Option<&'a str> {
        if self.value.as_str().is_some_and(|text| text.len() > MAX_TEXT) {
            return self.report(format!("this text is too long. The limit is {MAX_TEXT} bytes."));
        }
        self.text_of_any_length()
    }

    pub fn text_of_any_length(self) -> Option<&'a str> {
        let DeValue::String(text) = self.value else {
            return self.report_wrong_type("text in quotes");
        };
        match text.chars().find(|letter| letter.is_control() && !letter.is_whitespace()) {
            Some(letter) => {
                self.report(format!("this text holds the control character {letter:?}. Remove it."))
            }
            None => Some(text),
        }
    }

    /// Reads a name, which is text on one line with at least one word.
    pub fn name(self) -> Option<String> {
        let name = self.raw_text()?.split_whitespace().collect::<Vec<_>>().join(" ");
        if fold(&name).is_empty() {
            self.report_wrong_type("at least one word")
        } else {
            Some(name)
        }
    }

    /// Reads prose. Its lines are joined, since front ends do their own wrapping, and a blank line
    /// starts a paragraph.
    pub fn prose(self) -> Option<String> {
        let lines: Vec<_> = self.raw_text()?.lines().collect();
        let paragraphs =
            lines.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty());
        let joined = paragraphs.map(|lines| {
            lines.iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ")
        });
        Some(joined.collect::<Vec<_>>().join("\n\n"))
    }

    pub fn flag(self) -> Option<bool> {
        self.value.as_bool().or_else(|| self.report_wrong_type("true or false"))
    }

    pub fn number(self, least: i32) -> Option<i32> {
        let number = self
            .value
            .as_integer()
            .and_then(|number| i32::from_str_radix(number.as_str(), number.radix()).ok());
        number.filter(|number| (least..=MAX_NUMBER).contains(number)).or_else(|| {
            self.report_wrong_type(&format!("a whole number from {least} to {MAX_NUMBER}"))
        })
    }
}

impl<'a> Fields<'a> {
    pub fn get(&mut self, key: &'static str) -> Option<Node<'a>> {
        self.known.push(key);
        let is_it = |folded: &str| {
            folded.bytes().eq(key.bytes().map(|byte| if byte == b'_' { b' ' } else { byte }))
        };
        let index = self.entries.iter().position(|(folded, _)| is_it(folded))?;
        Some(self.entries.remove(index).1)
    }

    pub fn entries(&mut self, key: &'static str) -> Vec<(String, Node<'a>)> {
        self.get(key).map(Node::entries).unwrap_or_default()
    }

    pub fn list(&mut self, key: &'static str) -> Vec<Node<'a>> {
        self.get(key).map(Node::list).unwrap_or_default()
    }

    pub fn prose(&mut self, key: &'static str) -> Option<String> {
        self.get(key)?.prose()
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        self.get(key).and_then(Node::flag).unwrap_or(false)
    }

    /// Reads a number that must not be negative.
    pub fn count(&mut self, key: &'static str, default: i32) -> i32 {
        self.get(key).and_then(|node| node.number(0)).unwrap_or(default)
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        for (_, node) in &self.entries {
            node.report_unknown::<()>("key", node.key, self.known.iter().copied());
        }
    }
}
