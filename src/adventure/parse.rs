//! Making sense of what the player typed.

use serde::{Deserialize, Serialize};

use super::language::{Verb, fold};
use super::state::View;
use super::turn::Act;
use super::world::{Fact, Kind, Noun, ThingId};
use crate::text::nearest;

/// A word this long may stand for a longer one.
const MIN_ABBREVIATION: usize = 3;
const MAX_VERB_WORDS: usize = 4;

/// A command with a gap in it, which the player's next words may fill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub before: String,
    pub after: String,
}

/// What to say about a command that was not understood.
#[derive(Debug, Default)]
pub struct Puzzled {
    pub text: String,
    pub question: Option<Question>,
    /// The verb, if only its noun was missing from view.
    pub attempted: Option<Verb>,
}

pub struct Parser<'a> {
    pub view: View<'a>,
    /// What "it" stands for.
    pub last_thing: Option<ThingId>,
}

type Words<'a> = [&'a str];

impl Verb {
    pub fn needs_noun(self) -> bool {
        use Verb::*;
        matches!(
            self,
            Go | Examine
                | Read
                | Take
                | Drop
                | Use
                | Wear
                | Remove
                | Wield
                | Talk
                | Ask
                | Give
                | Cast
        )
    }
}

impl Parser<'_> {
    /// The acts, and the whole command: with the question's words, if `typed` answers it.
    pub fn parse(
        &self,
        typed: &str,
        question: Option<&Question>,
    ) -> Result<(Vec<Act>, String), Puzzled> {
        let typed = fold(typed);
        let understand = |whole: String| self.command(&whole).map(|acts| (acts, whole));
        understand(typed.clone()).or_else(|puzzled| match question {
            Some(Question { before, after })
                if puzzled.attempted.is_none() && puzzled.question.is_none() =>
            {
                understand(format!("{before} {typed} {after}"))
                    .map_err(|again| if again.question.is_some() { again } else { puzzled })
            }
            _ => Err(puzzled),
        })
    }

    fn command(&self, folded: &str) -> Result<Vec<Act>, Puzzled> {
        let language = &self.view.world.language;
        let all: Vec<_> = folded.split_whitespace().collect();
        let start = all.iter().take_while(|word| {
            language.role(word) == Some("ignored") && !language.verb_of.contains_key(**word)
        });
        let words = &all[start.count()..];
        if let Some(way) = language.way_named(&words.join(" ")) {
            return Ok(vec![Act::new(Verb::Go, Some(Noun::Way(way)))]);
        }
        let (verb, rest) = self.verb(words)?;
        let rest: Vec<_> =
            rest.iter().copied().filter(|word| language.role(word) != Some("ignored")).collect();
        let leading = rest.iter().take_while(|word| self.is_joint(word)).count();
        let way =
            language.way_named(&rest.join(" ")).or(language.way_named(&rest[leading..].join(" ")));
        // As in "go down the stairs".
        let way = way.or_else(|| language.way_named(rest.first().filter(|_| verb == Verb::Go)?));
        let about = rest.iter().position(|word| language.role(word) == Some("about"));
        let verb = if verb == Verb::Talk && about.is_some() { Verb::Ask } else { verb };
        if (verb, about) == (Verb::Ask, Some(0)) {
            let topic = rest[leading..].join(" ");
            return Ok(vec![Act { topic, verb, ..self.guess_noun(Verb::Talk)?.remove(0) }]);
        }
        let rest = &rest[leading..];
        let verb = if verb == Verb::Look && !rest.is_empty() && way.is_none() {
            Verb::Examine
        } else {
            verb
        };
        match (way, rest) {
            _ if verb.is_meta() || verb == Verb::Inventory => Ok(vec![Act::new(verb, None)]),
            (Some(way), _) if self.matches(rest).is_empty() || verb == Verb::Go => {
                Ok(vec![Act::new(verb, Some(Noun::Way(way)))])
            }
            (_, []) if verb.needs_noun() || self.wants_a_thing(verb) => self.guess_noun(verb),
            (_, []) => Ok(vec![Act::new(verb, None)]),
            (_, [word]) if language.role(word) == Some("all") => self.everything(verb),
            _ => self.with_nouns(verb, rest).map(|act| vec![act]),
        }
    }

    /// The verb, and the words that are left.
    fn verb<'w>(&self, words: &'w Words<'w>) -> Result<(Verb, &'w Words<'w>), Puzzled> {
        let verbs = &self.view.world.language.verb_of;
        let known = |phrase: String| verbs.get(&phrase).map(|&index| Verb::at(index));
        let [first, rest @ ..] = words else { return Err(self.puzzled("say_something", &[])) };
        let leading = |count| Some((known(words.get(..count)?.join(" "))?, &words[count..]));
        // As in "pick the lamp up".
        let split = || {
            rest.split_last()
                .and_then(|(last, middle)| Some((known(format!("{first} {last}"))?, middle)))
        };
        let abbreviated = || {
            let longer = verbs
                .range(first.to_string()..)
                .take_while(|(phrase, _)| phrase.starts_with(first));
            let mut meanings = longer.map(|(_, &index)| index);
            let index = meanings.next().filter(|&one| {
                first.len() >= MIN_ABBREVIATION && meanings.all(|other| other == one)
            })?;
            Some((Verb::at(index), rest))
        };
        let found = (2..=MAX_VERB_WORDS)
            .rev()
            .find_map(leading)
            .or_else(split)
            .or_else(|| leading(1))
            .or_else(abbreviated);
        found.ok_or_else(|| {
            let phrases = verbs.keys().chain(self.view.world.language.direction_of.keys());
            self.with_guess(self.puzzled("unknown_verb", &[("word", first)]), first, phrases)
        })
    }

    fn with_nouns(&self, verb: Verb, words: &Words) -> Result<Act, Puzzled> {
        // A name may have a joining word inside it, as "message in a bottle" does.
        let joint = (0..words.len())
            .rev()
            .find(|&at| self.is_joint(words[at]) && !self.matches(&words[..at]).is_empty());
        let joint = joint.or_else(|| words.iter().position(|word| self.is_joint(word)));
        let (first, second) = match joint.filter(|_| self.matches(words).is_empty()) {
            Some(at) => words.split_at(at),
            None => words.split_at(self.without_joint(verb, words)),
        };
        let said = self.view.world.language.verb(verb);
        let gap = |before: &Words, after: &Words| Question {
            before: fold(&format!("{said} {}", before.join(" "))),
            after: after.join(" "),
        };
        let noun = match self.thing(verb, first, gap(first, second)) {
            // A door is not a thing, but "unlock the door" is clear enough.
            Err(Puzzled { question: None, .. }) if verb == Verb::Unlock => None,
            found => Some(Noun::Thing(found?)),
        };
        let second = &second[second.iter().take_while(|word| self.is_joint(word)).count()..];
        let mut act = Act::new(verb, noun);
        if verb == Verb::Ask {
            act.topic = second.join(" ");
        } else if !second.is_empty() {
            act.second = Some(self.thing(
                if verb == Verb::Unlock { verb } else { Verb::Any },
                second,
                gap(words, &[]),
            )?);
        }
        // As in "give the cat the fish".
        if let (Verb::Give, Some(thing), Some(second)) = (verb, act.thing(), act.second)
            && self.view.world.item(thing).is_none()
        {
            (act.noun, act.second) = (Some(Noun::Thing(second)), Some(thing));
        }
        Ok(act)
    }

    /// Where the first of two nouns ends, when no word joins them.
    fn without_joint(&self, verb: Verb, words: &Words) -> usize {
        let names = |words: &Words| !self.matches(words).is_empty();
        let fits = |&at: &usize| {
            names(&words[..at]) && (at == words.len() || verb == Verb::Ask || names(&words[at..]))
        };
        (1..=words.len()).rev().find(fits).unwrap_or(words.len())
    }

    fn thing(&self, verb: Verb, words: &Words, question: Question) -> Result<ThingId, Puzzled> {
        let world = self.view.world;
        let mut found = self.matches(words);
        prefer(&mut found, |id| self.suits(verb, id));
        let mut names: Vec<_> = found.iter().map(|&id| world.thing(id).name.as_str()).collect();
        names.dedup();
        match names.len() {
            0 => {
                let key = if self.view.is_dark() { "too_dark" } else { "unknown_thing" };
                let near = self.view.in_reach();
                let known = || near.iter().flat_map(|&id| &world.thing(id).words);
                let strange =
                    words.iter().find(|word| !known().any(|known| known == *word)).unwrap_or(&"");
                Err(Puzzled {
                    attempted: Some(verb),
                    ..self.with_guess(self.puzzled(key, &[]), strange, known())
                })
            }
            1 => Ok(found[0]),
            _ => Err(Puzzled {
                question: Some(question),
                ..self.puzzled("which", &[("list", &names.join(", "))])
            }),
        }
    }

    /// The things in reach that `words` fit best.
    fn matches(&self, words: &Words) -> Vec<ThingId> {
        let (world, mut found) = (self.view.world, self.view.in_reach());
        if let [word] = words
            && world.language.role(word) == Some("it")
        {
            found.retain(|&id| Some(id) == self.last_thing);
            return found;
        }
        let fits = |id: ThingId, alike: fn(&str, &str) -> bool| {
            words.iter().all(|word| world.thing(id).words.iter().any(|known| alike(word, known)))
        };
        found.retain(|&id| {
            !words.is_empty()
                && fits(id, |word, known| {
                    known == word || (word.len() >= MIN_ABBREVIATION && known.starts_with(word))
                })
        });
        prefer(&mut found, |id| fits(id, str::eq));
        prefer(&mut found, |id| fold(&world.thing(id).name) == words.join(" "));
        found
    }

    /// Whether `verb` makes sense for a thing.
    fn suits(&self, verb: Verb, id: ThingId) -> bool {
        let (view, kind) = (self.view, &self.view.world.thing(id).kind);
        let item = view.world.item(id);
        match verb {
            Verb::Take => !view.has(id) && item.is_some_and(|item| !item.is_fixed),
            Verb::Drop | Verb::Give => view.has(id) && item.is_some(),
            Verb::Wear => item.is_some_and(|item| item.is_wearable) && !view.is(Fact::Worn(id)),
            Verb::Remove => view.is(Fact::Worn(id)),
            Verb::Talk | Verb::Ask => matches!(kind, Kind::Character(_)),
            Verb::Attack => matches!(kind, Kind::Monster(_)),
            Verb::Cast => matches!(kind, Kind::Spell(_)),
            Verb::Unlock => view.locks_for_keys().iter().any(|lock| lock.1 == id),
            _ => !matches!(kind, Kind::Spell(_)),
        }
    }

    /// "Talk" will do when there is one person to talk to.
    fn guess_noun(&self, verb: Verb) -> Result<Vec<Act>, Puzzled> {
        let said = self.view.world.language.verb(verb);
        let suited: Vec<_> =
            self.view.in_reach().into_iter().filter(|&id| self.suits(verb, id)).collect();
        if let ([only], Verb::Talk) = (&suited[..], verb) {
            return Ok(vec![Act::on(verb, *only)]);
        }
        let question = Some(Question { before: fold(said), after: String::new() });
        Err(Puzzled {
            question,
            ..self.puzzled(if verb == Verb::Go { "where" } else { "what" }, &[("verb", said)])
        })
    }

    /// Whether a world's own verb does nothing alone, but would do something to a thing here.
    fn wants_a_thing(&self, verb: Verb) -> bool {
        let rules = || self.view.rules_about(self.view.in_reach());
        matches!(verb, Verb::Own(_))
            && self.view.rules_for(&Act::new(verb, None)).is_empty()
            && rules().iter().any(|(_, rule)| rule.verbs.contains(&verb) && rule.noun.is_some())
    }

    fn everything(&self, verb: Verb) -> Result<Vec<Act>, Puzzled> {
        let suited = self.view.in_reach().into_iter().filter(|&id| {
            matches!(verb, Verb::Take | Verb::Drop | Verb::Wear | Verb::Remove)
                && self.suits(verb, id)
        });
        let acts: Vec<_> = suited.map(|id| Act::on(verb, id)).collect();
        let said = self.view.world.language.verb(verb);
        if acts.is_empty() {
            Err(self.puzzled("nothing_to_do", &[("verb", said)]))
        } else {
            Ok(acts)
        }
    }

    fn is_joint(&self, word: &str) -> bool {
        matches!(self.view.world.language.role(word), Some("to" | "with" | "on" | "about"))
    }

    fn puzzled(&self, key: &str, blanks: &[(&str, &str)]) -> Puzzled {
        Puzzled { text: self.view.world.language.sentence(key, blanks), ..Puzzled::default() }
    }

    fn with_guess<'k>(
        &self,
        mut puzzled: Puzzled,
        word: &str,
        known: impl Iterator<Item = &'k String>,
    ) -> Puzzled {
        if let Some(guess) = nearest(word, &known.map(String::as_str).collect::<Vec<_>>()) {
            puzzled.text += &format!(
                " {}",
                self.view.world.language.sentence("did_you_mean", &[("word", guess)])
            );
        }
        puzzled
    }
}

/// Keeps only the things that are `better`, if any is.
fn prefer(things: &mut Vec<ThingId>, better: impl Fn(ThingId) -> bool) {
    if things.iter().any(|&id| better(id)) {
        things.retain(|&id| better(id));
    }
}
