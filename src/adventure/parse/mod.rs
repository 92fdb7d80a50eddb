//! The parser turns what the player typed into acts. It never drops a word silently: each one is
//! used, or is reported as ignored or not understood.
//!
//! # Glossary
//!
//! - A **line** is all that was typed at once. It may hold several **commands**.
//! - **Words** are a command's folded words, with a token for each comma and full stop.
//! - A small word's **role** is its entry under `[words]` in english.toml, such as "with" or "it".
//! - A **filler** is a word such as "the" or "please", whose role is "ignored".
//! - An **incomplete command** has a gap that the player's next words can fill. It is kept after a
//!   question such as "Take what?", and after a typo that "oops" can correct.

mod destinations;
mod errors;
mod nouns;
mod split_line;
mod verbs;
mod words;

use serde::{Deserialize, Serialize};

use super::language::{Language, Verb, fold};
use super::state::View;
use super::turn::Act;
use super::world::{Fact, Noun, RoomId, ThingId};
use words::{COMMA, Words, without_commas};
pub use words::{join_words, restore_accents, tokenise};

/// An abbreviation must have at least this many bytes. That is three Latin letters, and fewer in
/// scripts where each letter carries more meaning.
const MIN_ABBREVIATION: usize = 3;

/// A command with a gap in it, which the player's next words may fill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct IncompleteCommand {
    pub before: String,
    pub after: String,
}

/// Why a command was not understood, and how the player could complete it.
#[derive(Debug, Default)]
pub struct ParseError {
    pub text: String,
    /// The command that the player's answer would complete, if the text asks a question.
    pub question: Option<IncompleteCommand>,
    /// The word at fault, for "oops" to replace.
    pub unknown_word: Option<String>,
    /// The verb, if it was understood and only its noun could not be found.
    pub attempted_verb: Option<Verb>,
}

pub enum Plan {
    /// The acts to play in one turn. There are several when the command names several things.
    Acts(Vec<Act>),
    GoTo(RoomId),
}

pub struct Command {
    pub plan: Plan,
    /// The words that make no difference to the command, which the reply will point out.
    pub ignored: String,
}

pub struct Parser<'a> {
    pub view: View<'a>,
    /// What "it" stands for.
    pub last_thing: Option<ThingId>,
    /// What "them" stands for. If this is empty, it means the same as "it".
    pub last_things: &'a [ThingId],
    /// The room that "go back" leads to.
    pub last_room: Option<RoomId>,
    /// The line as it was typed, so that replies can quote words with their accents.
    pub line: &'a str,
}

type Parsed<T> = Result<T, ParseError>;

impl IncompleteCommand {
    pub fn between(before: &Words, after: &Words) -> Self {
        Self { before: before.join(" "), after: after.join(" ") }
    }

    /// Returns true if it is short enough to be stored in a save.
    pub fn fits_in_a_save(&self) -> bool {
        self.before.len() + self.after.len() <= 20_000
    }

    pub fn completed_with(&self, words: &str) -> String {
        format!("{} {words} {}", self.before, self.after)
    }
}

impl Command {
    fn of(act: Act) -> Self {
        Self { plan: Plan::Acts(vec![act]), ignored: String::new() }
    }

    pub fn is_again(&self) -> bool {
        matches!(&self.plan, Plan::Acts(acts) if acts[0].verb == Verb::Again)
    }

    fn ignoring(mut self, words: &Words) -> Self {
        self.ignored = format!("{} {}", self.ignored, join_words(words)).trim().into();
        self
    }
}

impl Parser<'_> {
    /// Parses one command, and also returns its full text. If `typed` is the answer to `question`,
    /// the full text is the completed command.
    pub fn parse(
        &self,
        typed: &Words,
        question: Option<&IncompleteCommand>,
    ) -> (Parsed<Command>, String) {
        let understand = |whole: String| {
            let words = tokenise(&whole);
            (self.parse_command(&words.iter().map(String::as_str).collect::<Vec<_>>()), whole)
        };
        let alone = understand(typed.join(" "));
        let may_answer = |it: &ParseError| it.attempted_verb.is_none() && it.question.is_none();
        match question.filter(|_| alone.0.as_ref().is_err_and(may_answer)) {
            Some(gap) => match understand(gap.completed_with(&typed.join(" "))) {
                (Err(ParseError { question: None, .. }), _) => alone,
                answered => answered,
            },
            None => alone,
        }
    }

    fn parse_command(&self, typed: &Words) -> Parsed<Command> {
        let words = self.trim_fillers(typed);
        if let Some(way) = self.way_named(words) {
            return self.go(way);
        }
        let (verb, rest) = self.verb(words)?;
        let rest = self.without_fillers(rest);
        let rest = self.trim_fillers(&rest);
        match verb {
            Verb::Oops => Ok(Command::of(Act { topic: rest.join(" "), ..Act::new(verb, None) })),
            _ if verb.is_meta() || verb == Verb::Inventory => {
                Ok(Command::of(Act::new(verb, None)).ignoring(rest))
            }
            Verb::Go => self.parse_destination(rest),
            Verb::Take if self.skip_prepositions(rest).len() < rest.len() => self.parse_get(rest),
            Verb::Use if self.has_role(words[0], "eat") => self.parse_eat(rest),
            Verb::Ask => self.parse_ask(rest),
            Verb::Talk if rest.iter().any(|word| self.has_role(word, "about")) => {
                self.parse_ask(rest)
            }
            _ => self.parse_object(verb, rest),
        }
    }

    fn parse_object(&self, verb: Verb, all: &Words) -> Parsed<Command> {
        let rest = self.skip_prepositions(all);
        let way = self.way_named(all).or(self.way_named(rest));
        match (way, rest) {
            (Some(way), _) if !self.is_a_name(rest) => {
                Ok(Command::of(Act::new(verb, Some(Noun::Way(way)))))
            }
            (_, []) if verb.needs_noun() || self.should_ask_for_noun(verb) => {
                Ok(Command::of(Act::on(verb, self.guess_noun(verb)?)))
            }
            (_, []) => Ok(Command::of(Act::new(verb, None))),
            _ => self.parse_nouns(if verb == Verb::Look { Verb::Examine } else { verb }, rest),
        }
    }

    /// Parses "get" followed by a preposition. "Get in the boat" and "get off the table" take
    /// nothing, but "get out the key" does.
    fn parse_get(&self, all: &Words) -> Parsed<Command> {
        let words = self.skip_prepositions(all);
        let lies_loose = |&id: &ThingId| self.view.get(Fact::Place(id)) >= 0;
        if self.has_role(all[0], "on") {
            self.parse_destination(all)
        } else if self.matching_things(words).iter().any(lies_loose) {
            Err(self.error_about_word("misplaced", all[0]))
        } else {
            self.parse_object(Verb::Take, all)
        }
    }

    /// Parses "eat" as "use", but refuses a thing that is not food unless a rule answers it.
    fn parse_eat(&self, words: &Words) -> Parsed<Command> {
        let command = self.parse_object(Verb::Use, words)?;
        let Plan::Acts(acts) = &command.plan else { return Ok(command) };
        let is_food =
            |&id: &ThingId| self.view.world.item(id).is_some_and(|it| it.heals + it.restores > 0);
        match acts[0]
            .thing()
            .filter(|it| !is_food(it) && self.view.matching_rules(&acts[0]).is_empty())
        {
            Some(thing) => {
                Err(self.error("inedible", &[("thing", &self.view.definite_name(thing))]))
            }
            None => Ok(command),
        }
    }

    /// Parses "ask cook about tea", or just "ask about tea" where there is only one person.
    fn parse_ask(&self, all: &Words) -> Parsed<Command> {
        let words = self.skip_prepositions(all);
        let has_no_name = words.is_empty() || self.has_role(all[0], "about");
        let (person, topic) = if has_no_name {
            (self.guess_noun(Verb::Ask)?, words)
        } else {
            let (name, topic) = words.split_at(self.end_of_first_noun(Verb::Ask, words));
            let gap = self.incomplete_command(Verb::Ask, name, topic);
            (self.resolve_thing(Verb::Ask, name, gap)?, self.skip_prepositions(topic))
        };
        let act = Act { topic: without_commas(topic).join(" "), ..Act::on(Verb::Ask, person) };
        let unheeded = self.view.ignored_topic_words(&act).join(" ");
        Ok(Command { ignored: unheeded, ..Command::of(act) })
    }

    fn language(&self) -> &Language {
        &self.view.world.language
    }

    fn has_role(&self, word: &str, role: &str) -> bool {
        self.language().role(word) == Some(role)
    }

    fn is_preposition(&self, word: &str) -> bool {
        matches!(self.language().role(word), Some("to" | "with" | "on" | "under" | "about"))
    }

    /// Skips any prepositions at the start of `words`, unless they are a thing's name.
    fn skip_prepositions<'w>(&self, words: &'w Words<'w>) -> &'w Words<'w> {
        let joints = words.iter().take_while(|word| self.is_preposition(word)).count();
        if joints < words.len() || !self.is_a_name(words) { &words[joints..] } else { words }
    }

    fn without_fillers<'w>(&self, words: &Words<'w>) -> Vec<&'w str> {
        words.iter().copied().filter(|word| !self.has_role(word, "ignored")).collect()
    }

    /// Removes fillers such as "please" from the start, and commas from both ends.
    fn trim_fillers<'w>(&self, words: &'w Words<'w>) -> &'w Words<'w> {
        let is_filler = |word: &&&str| {
            **word == COMMA
                || (self.has_role(word, "ignored") && !self.language().verb_of.contains_key(**word))
        };
        let words = &words[words.iter().take_while(is_filler).count()..];
        &words[..words.len() - words.iter().rev().take_while(|word| **word == COMMA).count()]
    }
}

/// Returns true if `word` is `known`, or a long enough beginning of it.
fn abbreviates(word: &str, known: &str) -> bool {
    known == word || (word.len() >= MIN_ABBREVIATION && known.starts_with(word))
}

/// Keeps those of `found` that `typed` fits best. `naming` gives the name and the words of each.
fn best_matches<'a>(
    typed: &Words,
    mut found: Vec<u32>,
    naming: impl Fn(u32) -> (&'a str, &'a [String]),
) -> Vec<u32> {
    let typed = without_commas(typed);
    let fits = |id, alike: fn(&str, &str) -> bool| {
        typed.iter().all(|word| naming(id).1.iter().any(|known| alike(word, known)))
    };
    found.retain(|&id| !typed.is_empty() && fits(id, abbreviates));
    prefer(&mut found, |id| fits(id, str::eq));
    prefer(&mut found, |id| fold(naming(id).0) == typed.join(" "));
    found
}

/// Returns each name once, in order. Asking "which?" cannot tell apart things or rooms that share a
/// name.
fn distinct_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    names.collect::<indexmap::IndexSet<_, rustc_hash::FxBuildHasher>>().into_iter().collect()
}

/// Keeps only the ids that are `better`. If none is, it keeps them all.
fn prefer(ids: &mut Vec<u32>, better: impl Fn(u32) -> bool) {
    if ids.iter().any(|&id| better(id)) {
        ids.retain(|&id| better(id));
    }
}
