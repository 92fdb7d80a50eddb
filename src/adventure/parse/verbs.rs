//! Finding a command's verb.

use super::{MIN_ABBREVIATION, ParseError, Parsed, Parser, Words, without_commas};
use crate::adventure::language::{Verb, Way};
use crate::adventure::turn::Act;

const MAX_VERB_WORDS: usize = 4;

impl Parser<'_> {
    /// Returns the command's verb, and the words that are left.
    pub(super) fn verb<'w>(&self, words: &'w Words<'w>) -> Parsed<(Verb, &'w Words<'w>)> {
        match words.first() {
            Some(first) => self.known_verb(words).ok_or_else(|| self.no_such_verb(first)),
            None => Err(self.error("say_something", &[])),
        }
    }

    fn known_verb<'w>(&self, words: &'w Words<'w>) -> Option<(Verb, &'w Words<'w>)> {
        let known = |words: &Words| {
            let phrase = without_commas(words).join(" ");
            self.language().verb_of.get(&phrase).map(|&index| Verb::at(index))
        };
        let (first, rest) = words.split_first()?;
        let leading = |count| Some((known(words.get(..count)?)?, &words[count..]));
        // A verb's two words may stand on either side of the noun, as in "pick the lamp up".
        let split =
            || rest.split_last().and_then(|(last, middle)| Some((known(&[first, last])?, middle)));
        // A command that starts with a direction, such as "up the stairs", means "go".
        let is_a_way = || self.way_named(&[first]).is_some() || self.has_role(first, "back");
        let going = || is_a_way().then_some((Verb::Go, words));
        (2..=MAX_VERB_WORDS)
            .rev()
            .find_map(leading)
            .or_else(split)
            .or_else(|| leading(1))
            .or_else(|| Some((self.verb_abbreviated_by(first)?, rest)))
            .or_else(going)
    }

    pub(super) fn phrases_beginning(&self, start: &str) -> impl Iterator<Item = (&String, Verb)> {
        let later = self.language().verb_of.range(start.to_string()..);
        later
            .take_while(move |(phrase, _)| phrase.starts_with(start))
            .map(|(phrase, &index)| (phrase, Verb::at(index)))
    }

    fn verb_abbreviated_by(&self, word: &str) -> Option<Verb> {
        let mut verbs: Vec<_> = self.phrases_beginning(word).map(|(_, verb)| verb).collect();
        if !verbs.iter().all(|verb| verb.can_be_overridden()) {
            verbs.retain(|verb| !verb.can_be_overridden());
        }
        verbs.dedup();
        if let [only] = verbs[..] { (word.len() >= MIN_ABBREVIATION).then_some(only) } else { None }
    }

    pub(super) fn begins_command(&self, words: &Words) -> bool {
        self.known_verb(words).is_some()
            || words.first().is_some_and(|it| self.has_role(it, "needless"))
    }

    pub(super) fn way_named(&self, words: &Words) -> Option<Way> {
        let plain = without_commas(&self.without_fillers(words));
        self.language().way_named(&words.join(" ")).or(self.language().way_named(&plain.join(" ")))
    }

    fn no_such_verb(&self, word: &str) -> ParseError {
        let (language, begun) = (self.language(), format!("{word} "));
        let longer: Vec<_> = self.phrases_beginning(&begun).map(|it| it.0.as_str()).collect();
        if !longer.is_empty() {
            self.error("which", &[("list", &longer.join(", "))])
        } else if self.has_role(word, "needless") {
            self.error_about_word("needless", word)
        } else if self.view.world.nouns.contains(word) || language.role(word).is_some() {
            self.error_about_word("no_verb", word)
        } else {
            let phrases = language.verb_of.keys().chain(language.direction_of.keys());
            self.with_spelling_suggestion(self.error_about_word("unknown_verb", word), phrases)
        }
    }

    /// Returns true if the verb does nothing alone, but might do something to a thing here.
    pub(super) fn should_ask_for_noun(&self, verb: Verb) -> bool {
        let (view, near) = (self.view, self.view.in_reach());
        let has_a_rule = || {
            let rules = view.candidate_rules(near.iter().copied());
            rules.iter().any(|(_, rule)| rule.verbs.contains(&verb) && rule.noun.is_some())
        };
        let has_a_holder = || near.iter().any(|&id| view.world.holder(id).is_some());
        let might = match verb {
            Verb::Custom(_) => has_a_rule(),
            Verb::Close | Verb::Lock => true,
            Verb::Open => view.unlockable_exits().is_empty(),
            Verb::Unlock => view.unlockable_exits().is_empty() && has_a_holder(),
            _ => false,
        };
        might && view.matching_rules(&Act::new(verb, None)).is_empty()
    }
}
