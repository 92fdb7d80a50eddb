//! The replies to commands that are not understood.

use super::{COMMA, IncompleteCommand, ParseError, Parser, Words, abbreviates, restore_accents};
use crate::adventure::language::{Verb, fold, words_of};
use crate::text::nearest;

impl Parser<'_> {
    pub(super) fn error(&self, key: &str, blanks: &[(&str, &str)]) -> ParseError {
        ParseError { text: self.language().sentence(key, blanks), ..ParseError::default() }
    }

    /// Builds an error that quotes `word`, and lets "oops" replace it.
    pub(super) fn error_about_word(&self, key: &str, word: &str) -> ParseError {
        ParseError {
            unknown_word: Some(word.into()),
            ..self.error(key, &[("word", &restore_accents(word, [self.line]))])
        }
    }

    /// Builds a command of `verb` with a gap between the words `before` and `after`.
    pub(super) fn incomplete_command(
        &self,
        verb: Verb,
        before: &Words,
        after: &Words,
    ) -> IncompleteCommand {
        let said = fold(self.language().verb(verb));
        IncompleteCommand::between(&[&[said.as_str()], before].concat(), after)
    }

    pub(super) fn ask_which(&self, names: &[&str], question: IncompleteCommand) -> ParseError {
        ParseError {
            question: Some(question),
            ..self.error("which", &[("list", &names.join(", "))])
        }
    }

    /// Explains why `words` name nothing in reach. `absent` is the message to use if they name
    /// something that is elsewhere.
    pub(super) fn no_such_thing(&self, verb: Verb, words: &Words, absent: &str) -> ParseError {
        let (world, language, near) = (self.view.world, self.language(), self.view.in_reach());
        let known = || near.iter().flat_map(|&id| &world.thing(id).words);
        let is_strange = |word: &&str| *word != COMMA && !known().any(|it| abbreviates(word, it));
        let strange: Vec<_> = words.iter().copied().filter(is_strange).collect();
        let is_noun = |word: &str| {
            world.nouns.contains(word)
                || matches!(language.role(word), Some("it" | "them" | "door"))
        };
        let word = strange.iter().find(|word| !is_noun(word)).or(strange.first()).unwrap_or(&"");
        let key = match () {
            _ if self.view.is_dark() && verb != Verb::Go => "too_dark",
            _ if word.is_empty() || world.nouns.contains(*word) => absent,
            _ if self.is_mentioned_here(word) && !self.is_grammar(word) => "scenery",
            _ if is_noun(word) => absent,
            _ if self.is_grammar(word) || self.begins_command(&[word]) => "misplaced",
            _ => "unknown_verb",
        };
        let error = ParseError { attempted_verb: Some(verb), ..self.error_about_word(key, word) };
        if key == "scenery" { error } else { self.with_spelling_suggestion(error, known()) }
    }

    fn is_grammar(&self, word: &str) -> bool {
        self.way_named(&[word]).is_some() || self.language().is_grammar(word)
    }

    /// Returns true if the word appears in the room's description, in an exit's refusal or on a
    /// rule's button.
    pub(super) fn is_mentioned_here(&self, word: &str) -> bool {
        let (room, rules) = (self.view.world.room(self.view.room()), self.view.candidate_rules([]));
        let refusals = room.exits.iter().flatten().filter_map(|exit| exit.refusal.as_deref());
        let commands = rules.iter().filter_map(|(_, rule)| rule.command.as_deref());
        let texts = refusals.chain(commands).chain([room.description.as_str()]);
        words_of(texts).iter().any(|known| known == word)
    }

    /// Adds "Did you mean ...?" to an error, if one of the `known` words is close to the unknown
    /// one.
    pub(super) fn with_spelling_suggestion<'k>(
        &self,
        mut error: ParseError,
        known: impl Iterator<Item = &'k String>,
    ) -> ParseError {
        let word = error.unknown_word.as_deref().unwrap_or_default();
        let guess = nearest(word, &known.map(String::as_str).collect::<Vec<_>>());
        if let Some(guess) = guess.filter(|guess| *guess != word) {
            let (world, language, near) = (self.view.world, self.language(), self.view.in_reach());
            let names = near
                .iter()
                .map(|&id| world.thing(id))
                .flat_map(|it| it.called.iter().chain([&it.name]));
            let phrases =
                language.verbs.iter().chain(&language.directions).flat_map(|it| &it.phrases);
            let guess = restore_accents(guess, names.chain(phrases).map(String::as_str));
            error.text += " ";
            error.text += &language.sentence("did_you_mean", &[("word", &guess)]);
        }
        error
    }
}
