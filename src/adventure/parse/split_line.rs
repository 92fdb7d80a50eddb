//! Splitting a line into its commands.

use super::Parser;
use super::words::{COMMA, FULL_STOP, Words};
use crate::adventure::language::{Verb, fold};
use crate::adventure::world::Kind;

impl Parser<'_> {
    /// Returns the first command of a line, and the words after it. Where a command ends can depend
    /// on what is in reach, so each is split off only when its turn comes.
    pub fn first_command<'w>(&self, line: &'w Words<'w>) -> (Vec<&'w str>, &'w Words<'w>) {
        let (mut command, mut rest) = (Vec::new(), line);
        while let [word, after @ ..] = rest {
            let (marks, next) =
                rest.split_at(rest.iter().take_while(|it| self.is_separator(it)).count());
            if marks.is_empty() {
                command.push(*word);
                rest = after;
                continue;
            }
            if self.command_ends_here(&command, marks, next) {
                return (command, next);
            }
            let is_inside =
                !self.trim_fillers(&command).is_empty() && self.has_meaningful_words(next);
            let is_kept =
                |mark: &&&str| **mark != FULL_STOP && (is_inside || self.is_a_name(&[mark]));
            command.extend(marks.iter().filter(is_kept));
            rest = next;
        }
        (command, rest)
    }

    fn is_separator(&self, word: &str) -> bool {
        self.is_list_separator(word) || word == FULL_STOP || self.has_role(word, "then")
    }

    pub(super) fn is_list_separator(&self, word: &str) -> bool {
        word == COMMA || self.has_role(word, "and")
    }

    fn has_meaningful_words(&self, words: &Words) -> bool {
        words.iter().any(|word| !self.is_separator(word) && !self.has_role(word, "ignored"))
    }

    /// Returns true if the separators `marks` end `command`, given the `next` words.
    fn command_ends_here(&self, command: &Words, marks: &Words, next: &Words) -> bool {
        let command = self.trim_fillers(command);
        if command.is_empty()
            || !self.has_meaningful_words(next)
            || self.is_inside_a_name(command, marks, next)
        {
            return false;
        }
        let phrase = &next[..next.iter().take_while(|word| !self.is_separator(word)).count()];
        let begins_command = self.begins_command(self.trim_fillers(phrase));
        let is_in_a_topic = command.iter().any(|word| self.has_role(word, "about"));
        if marks.iter().any(|mark| !self.is_list_separator(mark)) {
            return begins_command || !is_in_a_topic;
        }
        // After a comma or "and" there may be another thing, as in "take sword and ring".
        let verb = self.verb(command).ok();
        match verb.map(|(verb, rest)| (verb, self.without_fillers(rest).is_empty())) {
            _ if self.way_named(command).is_some() => true,
            Some((verb, true)) => {
                !verb.needs_noun() && !self.is_a_name(&self.without_fillers(phrase))
            }
            Some((Verb::Go, _)) => true,
            Some((verb, _)) if verb.is_meta() => true,
            _ => begins_command && !self.is_a_name(&self.without_fillers(phrase)),
        }
    }

    /// Returns true if the separators are part of a name, as in "Mr. Pell" or "bread and butter".
    fn is_inside_a_name(&self, command: &Words, marks: &Words, next: &Words) -> bool {
        let words = [&command[command.len() - 1..], marks, &next[..1]].concat().join(" ");
        let (run, world) = (format!(" {} ", fold(&words)), self.view.world);
        let has_it = |name: &String| format!(" {} ", fold(name)).contains(&run);
        let in_a_thing = |id| {
            let thing = world.thing(id);
            let topics = if let Kind::Character(it) = &thing.kind { &it.topics[..] } else { &[] };
            let topics = topics.iter().map(|(topic, _)| topic);
            [&thing.name, &thing.id].into_iter().chain(&thing.called).chain(topics).any(has_it)
        };
        let leading = fold(&[command, marks, &next[..1]].concat().join(" "));
        let mut longer = self.phrases_beginning(&leading).map(|(phrase, _)| phrase);
        self.view.in_reach().into_iter().any(in_a_thing)
            || self.view.rooms_seen().into_iter().any(|id| has_it(&world.room(id).name))
            || longer
                .next()
                .is_some_and(|phrase| format!("{phrase} ").starts_with(&format!("{leading} ")))
    }
}
