//! Answering a line that the player has typed, one command at a time.

use super::game::{Adventure, InputHistory, Request, keep_oldest_values};
use super::language::Verb;
use super::log::{LoggedReply, Reply, Step};
use super::parse::{
    Command, IncompleteCommand, ParseError, Parser, Plan, join_words, restore_accents, tokenise,
};
use super::turn::{Act, Turn};
use super::world::{Fact, Noun, RoomId};
use crate::Status;

const BLANK_LINE: &str = "\n\n";

/// The text of a reply, and false if the reply is a refusal.
pub type Answer = (String, bool);

/// A line that is being answered.
struct Line<'a> {
    typed: &'a str,
    /// The replies to the commands of this line that have been played so far.
    replies: Vec<String>,
}

impl Adventure {
    /// Plays each command of the line in turn. It stops at the first refusal, and when the story
    /// ends.
    pub(super) fn answer_line(&mut self, typed: &str) -> LoggedReply {
        let words = tokenise(typed);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let (mut rest, mut line) = (&words[..], Line { typed, replies: Vec::new() });
        let (mut steps, mut start) = (Vec::new(), 0);
        loop {
            let command;
            (command, rest) = self.parser(typed).first_command(rest);
            let was_playing = self.status() == Status::Playing;
            let question = self.memory.question.take();
            let (text, ok) = self.answer_command(&command, question.as_ref(), &line);
            steps.push(Step { command: restore_accents(&join_words(&command), [typed]), start });
            start += text.len() + BLANK_LINE.len();
            line.replies.push(text);
            let has_ended = was_playing && self.status() != Status::Playing;
            if rest.is_empty() || !ok || has_ended || self.request == Some(Request::Quit) {
                if !rest.is_empty() {
                    // The last command typed was never tried, and the one that was is older.
                    self.memory.last_command = None;
                }
                let left = (!rest.is_empty())
                    .then(|| self.note_about_words("not_done", &join_words(rest), &line));
                let text = [line.replies.join(BLANK_LINE)].into_iter().chain(left);
                let text = text.collect::<Vec<_>>().join("\n");
                let reply = Reply { command: typed.into(), text, ok };
                return if steps.len() > 1 { LoggedReply { reply, steps } } else { reply.into() };
            }
        }
    }

    fn parser<'a>(&'a self, line: &'a str) -> Parser<'a> {
        let InputHistory { last_thing, last_things, undo, .. } = &self.memory;
        // A journal is sorted by fact, so if the player changed rooms, that is its first entry.
        let last_move = undo.iter().rev().filter_map(|it| it.first()).find(|it| it.0 == Fact::Room);
        let last_room = last_move.map(|&(_, room)| room as RoomId);
        Parser { view: self.view(), last_thing: *last_thing, last_things, last_room, line }
    }

    /// Parses and plays one command. If the game has just asked a `question`, the words may be its
    /// answer.
    fn answer_command(
        &mut self,
        words: &[&str],
        question: Option<&IncompleteCommand>,
        line: &Line,
    ) -> Answer {
        let (parsed, whole) = self.parser(line.typed).parse(words, question);
        let typo = self.memory.typo.take();
        self.request = None;
        // Even a command that is refused or not understood becomes the one to repeat. Otherwise
        // "again" would reach back to an older one, which may now be fatal.
        if !parsed.as_ref().is_ok_and(Command::is_again) {
            self.memory.last_command = Some(whole.clone());
        }
        let Command { plan, ignored } = match parsed {
            Ok(command) => command,
            Err(error) => return self.report_parse_error(error, &whole),
        };
        let (mut text, ok) = match plan {
            Plan::Acts(acts) if acts[0].verb == Verb::Oops => {
                self.correct_typo(typo, &acts[0].topic, line)
            }
            Plan::Acts(acts) if acts[0].verb.is_meta() => self.run_meta_command(acts[0].verb, line),
            Plan::Acts(acts)
                if self.status() != Status::Playing && acts[0].verb == Verb::Inventory =>
            {
                (self.view().inventory_sentence(), true)
            }
            _ if self.status() != Status::Playing => self.refusal("over"),
            Plan::Acts(acts) => self.play_acts(&acts, line),
            Plan::GoTo(room) => self.walk_to(room),
        };
        if ok && !ignored.is_empty() {
            text = format!("{text}\n{}", self.note_about_words("ignored", &ignored, line));
        }
        (text, ok)
    }

    fn answer_text(&mut self, command: &str, line: &Line) -> Answer {
        self.answer_command(&command.split_whitespace().collect::<Vec<_>>(), None, line)
    }

    /// Answers a command that is about the game itself, such as "help" or "undo".
    fn run_meta_command(&mut self, verb: Verb, line: &Line) -> Answer {
        self.request = [(Verb::Map, Request::Map), (Verb::Quit, Request::Quit)]
            .into_iter()
            .find_map(|(asking, request)| (asking == verb).then_some(request));
        let (view, language) = (self.view(), &self.world.language);
        let text = match verb {
            Verb::Again => return self.repeat_last_command(line),
            Verb::Undo => return self.undo_last_turn(),
            Verb::Restart => return self.restart(),
            Verb::Exits => view.exits_in_detail(),
            Verb::Map => view.rooms_sentence(),
            Verb::Stats => view.stats_sentence(),
            Verb::Help => view.help_sentence(),
            Verb::Quit => language.sentence("quitting", &[]),
            _ => language.sentence("saved", &[]),
        };
        (text, true)
    }

    fn repeat_last_command(&mut self, line: &Line) -> Answer {
        // The command is taken out while it runs, so that a save whose last command is "again"
        // cannot loop for ever.
        let Some(command) = self.memory.last_command.take() else {
            return self.refusal("nothing_to_repeat");
        };
        let answer = self.answer_text(&command, line);
        self.memory.last_command = Some(command);
        answer
    }

    /// Answers "oops WORD" by playing the misunderstood command again, with `word` in place of the
    /// typo.
    fn correct_typo(&mut self, typo: Option<IncompleteCommand>, word: &str, line: &Line) -> Answer {
        match typo {
            Some(gap) if !word.is_empty() => self.answer_text(&gap.completed_with(word), line),
            Some(gap) => {
                let verb = self.world.language.verb(Verb::Oops);
                self.memory.question = Some(gap);
                (self.world.language.sentence("what", &[("verb", verb)]), false)
            }
            None => self.refusal("nothing_to_correct"),
        }
    }

    fn restart(&mut self) -> Answer {
        self.has_just_restarted = true;
        self.untold.text.clear();
        self.run_turn(|turn| {
            for (fact, value) in turn.view().state.initial_values(turn.world) {
                turn.set(fact, value);
            }
            turn.begin();
        })
    }

    fn play_acts(&mut self, acts: &[Act], line: &Line) -> Answer {
        if let Some(last) = acts.last().and_then(Act::thing) {
            self.memory.last_thing = Some(last);
            self.memory.last_things =
                acts.iter().filter_map(Act::thing).filter(|_| acts.len() > 1).collect();
        }
        let (mut text, ok) = self.run_turn(|turn| turn.play(acts));
        if self.status() == Status::Playing {
            let heard = self
                .memory
                .log
                .iter()
                .map(|logged| &logged.reply.text)
                .chain(&line.replies)
                .map(String::as_str);
            let topics = self.view().topics_to_suggest(&acts[0], heard.chain([&*text]), ok);
            text.extend(topics.map(|topics| format!("\n{topics}")));
        }
        (text, ok)
    }

    /// Walks to a room that the player has seen, at one turn a step. It stops at a refusal, a
    /// monster or an unexpected room. One undo takes back the whole walk.
    fn walk_to(&mut self, goal: RoomId) -> Answer {
        let Some(route) = self.view().route(goal) else { return self.refusal("no_route") };
        if route.is_empty() {
            return (self.world.language.sentence("already_there", &[]), true);
        }
        let (undone_with, mut texts, mut ok) = (self.memory.undo.len(), Vec::new(), true);
        for (way, room) in route {
            let text;
            (text, ok) = self.run_turn(|turn| {
                turn.passing_through = Some(room).filter(|&room| room != goal);
                turn.play(&[Act::new(Verb::Go, Some(Noun::Way(way)))]);
            });
            texts.push(text);
            let view = self.view();
            if !ok
                || view.room() != room
                || view.status() != Status::Playing
                || !view.monsters().is_empty()
            {
                ok &= view.room() == goal || view.status() != Status::Playing;
                break;
            }
        }
        let journal = self.memory.undo.drain(undone_with..).flatten().collect();
        self.push_undo(journal);
        (texts.join("\n\n"), ok)
    }

    /// Says why a command was not understood, and remembers what "oops" or an answer would
    /// complete.
    fn report_parse_error(&mut self, error: ParseError, typed: &str) -> Answer {
        if self.status() != Status::Playing {
            return self.refusal("over");
        }
        // A world may punish any action in the dark, and reaching for an unseen thing counts as
        // one.
        let (view, groping) = (self.view(), Act::new(Verb::Any, None));
        if error.attempted_verb.is_some()
            && view.is_dark()
            && view.matching_rules(&groping).iter().any(|(_, rule)| !rule.continues)
        {
            return self.run_turn(|turn| turn.play(&[groping]));
        }
        let words: Vec<_> = typed.split_whitespace().collect();
        let at = words.iter().position(|word| Some(*word) == error.unknown_word.as_deref());
        self.memory.typo = at
            .map(|at| IncompleteCommand::between(&words[..at], &words[at + 1..]))
            .filter(IncompleteCommand::fits_in_a_save);
        self.memory.question = error.question.filter(IncompleteCommand::fits_in_a_save);
        (error.text, false)
    }

    /// Runs `play` as one turn, and records its changes so that it can be undone.
    fn run_turn(&mut self, play: impl FnOnce(&mut Turn)) -> Answer {
        let mut turn = Turn::new(&self.world, &mut self.state, self.seed);
        play(&mut turn);
        let Turn { journal, text, is_ok, .. } = turn;
        self.push_undo(journal);
        (if text.is_empty() { self.world.language.sentence("no_effect", &[]) } else { text }, is_ok)
    }

    /// Records a turn's changes, with those that a program made just before it.
    pub(super) fn push_undo(&mut self, changes: Vec<(Fact, i32)>) {
        let mut journal = std::mem::take(&mut self.untold.journal);
        journal.extend(changes);
        keep_oldest_values(&mut journal);
        self.memory.undo.extend((!journal.is_empty()).then_some(journal));
    }

    /// Makes the changes that a program has made since the last turn a part of that turn.
    pub(super) fn join_untold_to_last_turn(&mut self) {
        let mut journal = self.memory.undo.pop_back().unwrap_or_default();
        journal.append(&mut self.untold.journal);
        self.push_undo(journal);
    }

    pub(super) fn undo_last_turn(&mut self) -> Answer {
        // Otherwise a program that sets a flag before each command would never let a turn be undone.
        self.join_untold_to_last_turn();
        self.untold.text.clear();
        let Some(journal) = self.memory.undo.pop_back() else {
            return self.refusal("nothing_to_undo");
        };
        for (fact, value) in journal {
            self.state.set(&self.world, fact, value);
        }
        (format!("{}\n\n{}", self.world.language.sentence("undone", &[]), self.description()), true)
    }

    pub(super) fn refusal(&self, key: &str) -> Answer {
        (self.world.language.sentence(key, &[]), false)
    }

    /// Builds the message `key`, which quotes `words` with the accents that the player typed.
    fn note_about_words(&self, key: &str, words: &str, line: &Line) -> String {
        self.world.language.sentence(key, &[("word", &restore_accents(words, [line.typed]))])
    }
}
