//! Making sense of what the player typed. Every word is either heeded or owned up to.

mod doubts;
mod line;
mod nouns;
mod places;
mod verbs;
mod words;

use serde::{Deserialize, Serialize};

use super::language::{Language, Verb, fold};
use super::state::View;
use super::turn::Act;
use super::world::{Fact, Noun, RoomId, ThingId};
use words::{COMMA, Words, without_commas};
pub use words::{as_written, spelt, words_in};

/// A word of this many bytes may stand for a longer one: three Latin letters, or fewer of a script
/// whose letters say more.
const MIN_ABBREVIATION: usize = 3;

/// A command with a gap in it, which the player's next words may fill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gap {
    pub before: String,
    pub after: String,
}

/// What to say about a command that was not understood.
#[derive(Debug, Default)]
pub struct Puzzled {
    pub text: String,
    /// Where the answer goes, if the text asks a question.
    pub question: Option<Gap>,
    /// The word at fault, for "oops" to replace.
    pub strange_word: Option<String>,
    /// The verb, if only its noun was missing from view.
    pub attempted: Option<Verb>,
}

pub enum Plan {
    /// Several only for several things. They take one turn.
    Acts(Vec<Act>),
    GoTo(RoomId),
}

pub struct Command {
    pub plan: Plan,
    /// The words that will make no difference.
    pub ignored: String,
}

pub struct Parser<'a> {
    pub view: View<'a>,
    /// What "it" stands for.
    pub last_thing: Option<ThingId>,
    /// What "them" stands for, if that is not the same.
    pub last_things: &'a [ThingId],
    /// Where "back" is.
    pub last_room: Option<RoomId>,
    /// The line as it was typed, to quote from.
    pub line: &'a str,
}

type Parsed<T> = Result<T, Puzzled>;

impl Gap {
    pub fn between(before: &Words, after: &Words) -> Self {
        Self { before: before.join(" "), after: after.join(" ") }
    }

    /// Whether a save may hold it.
    pub fn is_short(&self) -> bool {
        self.before.len() + self.after.len() <= 20_000
    }

    pub fn filled(&self, words: &str) -> String {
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
        self.ignored = format!("{} {}", self.ignored, spelt(words)).trim().into();
        self
    }
}

impl Parser<'_> {
    /// One command, and its whole text: with the question's words, if `typed` answers it.
    pub fn parse(&self, typed: &Words, question: Option<&Gap>) -> (Parsed<Command>, String) {
        let understand = |whole: String| {
            let words = words_in(&whole);
            (self.command(&words.iter().map(String::as_str).collect::<Vec<_>>()), whole)
        };
        let alone = understand(typed.join(" "));
        let may_answer = |it: &Puzzled| it.attempted.is_none() && it.question.is_none();
        match question.filter(|_| alone.0.as_ref().is_err_and(may_answer)) {
            Some(gap) => match understand(gap.filled(&typed.join(" "))) {
                (Err(Puzzled { question: None, .. }), _) => alone,
                answered => answered,
            },
            None => alone,
        }
    }

    fn command(&self, typed: &Words) -> Parsed<Command> {
        let words = self.trimmed(typed);
        if let Some(way) = self.way_named(words) {
            return self.go(way);
        }
        let (verb, rest) = self.verb(words)?;
        let rest = self.without_fillers(rest);
        let rest = self.trimmed(&rest);
        match verb {
            Verb::Oops => Ok(Command::of(Act { topic: rest.join(" "), ..Act::new(verb, None) })),
            _ if verb.is_meta() || verb == Verb::Inventory => {
                Ok(Command::of(Act::new(verb, None)).ignoring(rest))
            }
            Verb::Go => self.destination(rest),
            Verb::Take if self.after_joints(rest).len() < rest.len() => self.getting(rest),
            Verb::Use if self.is(words[0], "eat") => self.eating(rest),
            Verb::Ask => self.asking(rest),
            Verb::Talk if rest.iter().any(|word| self.is(word, "about")) => self.asking(rest),
            _ => self.with_object(verb, rest),
        }
    }

    fn with_object(&self, verb: Verb, all: &Words) -> Parsed<Command> {
        let rest = self.after_joints(all);
        let way = self.way_named(all).or(self.way_named(rest));
        match (way, rest) {
            (Some(way), _) if !self.is_a_name(rest) => {
                Ok(Command::of(Act::new(verb, Some(Noun::Way(way)))))
            }
            (_, []) if verb.needs_noun() || self.wants_a_thing(verb) => {
                Ok(Command::of(Act::on(verb, self.guess_noun(verb)?)))
            }
            (_, []) => Ok(Command::of(Act::new(verb, None))),
            _ => self.with_nouns(if verb == Verb::Look { Verb::Examine } else { verb }, rest),
        }
    }

    /// "Get in the boat" and "get off the table" take nothing, though "get out the key" does.
    fn getting(&self, all: &Words) -> Parsed<Command> {
        let words = self.after_joints(all);
        let lies_loose = |&id: &ThingId| self.view.get(Fact::Place(id)) >= 0;
        if self.is(all[0], "on") {
            self.destination(all)
        } else if self.matches(words).iter().any(lies_loose) {
            Err(self.blaming("misplaced", all[0]))
        } else {
            self.with_object(Verb::Take, all)
        }
    }

    fn eating(&self, words: &Words) -> Parsed<Command> {
        let command = self.with_object(Verb::Use, words)?;
        let Plan::Acts(acts) = &command.plan else { return Ok(command) };
        let is_food =
            |&id: &ThingId| self.view.world.item(id).is_some_and(|it| it.heals + it.restores > 0);
        match acts[0].thing().filter(|it| !is_food(it) && self.view.rules_for(&acts[0]).is_empty())
        {
            Some(thing) => Err(self.puzzled("inedible", &[("thing", &self.view.called(thing))])),
            None => Ok(command),
        }
    }

    /// "Ask cook about tea"; or "ask about tea", where there is only one person.
    fn asking(&self, all: &Words) -> Parsed<Command> {
        let words = self.after_joints(all);
        let has_no_name = words.is_empty() || self.is(all[0], "about");
        let (person, topic) = if has_no_name {
            (self.guess_noun(Verb::Ask)?, words)
        } else {
            let (name, topic) = words.split_at(self.end_of_first_noun(Verb::Ask, words));
            let gap = self.gap(Verb::Ask, name, topic);
            (self.thing(Verb::Ask, name, gap)?, self.after_joints(topic))
        };
        let act = Act { topic: without_commas(topic).join(" "), ..Act::on(Verb::Ask, person) };
        let unheeded = self.view.words_beside_the_topic(&act).join(" ");
        Ok(Command { ignored: unheeded, ..Command::of(act) })
    }

    fn language(&self) -> &Language {
        &self.view.world.language
    }

    fn is(&self, word: &str, role: &str) -> bool {
        self.language().role(word) == Some(role)
    }

    fn is_joint(&self, word: &str) -> bool {
        matches!(self.language().role(word), Some("to" | "with" | "on" | "under" | "about"))
    }

    /// Without any prepositions at the start, unless they are part of a name.
    fn after_joints<'w>(&self, words: &'w Words<'w>) -> &'w Words<'w> {
        let joints = words.iter().take_while(|word| self.is_joint(word)).count();
        if joints < words.len() || !self.is_a_name(words) { &words[joints..] } else { words }
    }

    fn without_fillers<'w>(&self, words: &Words<'w>) -> Vec<&'w str> {
        words.iter().copied().filter(|word| !self.is(word, "ignored")).collect()
    }

    /// Without the "please" at its start, or a comma at either end.
    fn trimmed<'w>(&self, words: &'w Words<'w>) -> &'w Words<'w> {
        let is_filler = |word: &&&str| {
            **word == COMMA
                || (self.is(word, "ignored") && !self.language().verb_of.contains_key(**word))
        };
        let words = &words[words.iter().take_while(is_filler).count()..];
        &words[..words.len() - words.iter().rev().take_while(|word| **word == COMMA).count()]
    }
}

/// Whether `word` is `known`, or enough of its beginning.
fn abbreviates(word: &str, known: &str) -> bool {
    known == word || (word.len() >= MIN_ABBREVIATION && known.starts_with(word))
}

/// Keeps those of `found` that `typed` fits best. `naming` gives the name and the words of each.
fn best_named<'a>(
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

/// Each name once, in order. Things or rooms of one name cannot be told apart by asking.
fn different<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    names.collect::<indexmap::IndexSet<_, rustc_hash::FxBuildHasher>>().into_iter().collect()
}

/// Keeps only those that are `better`, if any is.
fn prefer(ids: &mut Vec<u32>, better: impl Fn(u32) -> bool) {
    if ids.iter().any(|&id| better(id)) {
        ids.retain(|&id| better(id));
    }
}
