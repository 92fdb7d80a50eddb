//! Answering a line that the player has typed, one command at a time.

use super::game::{Adventure, Memory, Request};
use super::language::Verb;
use super::parse::{Command, Gap, Parser, Plan, Puzzled, as_written, spelt, words_in};
use super::turn::{Act, Turn};
use super::world::{Fact, Noun, RoomId};
use crate::Status;

/// A text, and whether it tells of success.
pub type Answer = (String, bool);

/// A line that is being answered.
struct Line<'a> {
    typed: &'a str,
    /// To its commands so far.
    replies: Vec<String>,
}

impl Adventure {
    /// Stops at the first refusal, and at the end of the story.
    pub(super) fn answer_line(&mut self, typed: &str) -> Answer {
        let words = words_in(typed);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let (mut rest, mut line) = (&words[..], Line { typed, replies: Vec::new() });
        loop {
            let command;
            (command, rest) = self.parser(typed).first_command(rest);
            let was_playing = self.status() == Status::Playing;
            let question = self.memory.question.take();
            let (text, ok) = self.answer(&command, question.as_ref(), &line);
            line.replies.push(text);
            let has_ended = was_playing && self.status() != Status::Playing;
            if rest.is_empty() || !ok || has_ended || self.request == Some(Request::Quit) {
                if !rest.is_empty() {
                    // The last command typed was never tried, and the one that was is older.
                    self.memory.last_command = None;
                }
                let left = (!rest.is_empty()).then(|| self.aside("not_done", &spelt(rest), &line));
                let text = [line.replies.join("\n\n")].into_iter().chain(left);
                return (text.collect::<Vec<_>>().join("\n"), ok);
            }
        }
    }

    fn parser<'a>(&'a self, line: &'a str) -> Parser<'a> {
        let Memory { last_thing, last_things, undo, .. } = &self.memory;
        // A journal is sorted, so a change of room comes first in it.
        let last_move = undo.iter().rev().filter_map(|it| it.first()).find(|it| it.0 == Fact::Room);
        let last_room = last_move.map(|&(_, room)| room as RoomId);
        Parser { view: self.view(), last_thing: *last_thing, last_things, last_room, line }
    }

    fn answer(&mut self, words: &[&str], question: Option<&Gap>, line: &Line) -> Answer {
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
            Err(puzzled) => return self.admit(puzzled, &whole),
        };
        let (mut text, ok) = match plan {
            Plan::Acts(acts) if acts[0].verb == Verb::Oops => {
                self.correct(typo, &acts[0].topic, line)
            }
            Plan::Acts(acts) if acts[0].verb.is_meta() => self.about_the_game(acts[0].verb, line),
            Plan::Acts(acts)
                if self.status() != Status::Playing && acts[0].verb == Verb::Inventory =>
            {
                (self.view().inventory_sentence(), true)
            }
            _ if self.status() != Status::Playing => self.refusal("over"),
            Plan::Acts(acts) => self.carry_out(&acts, line),
            Plan::GoTo(room) => self.walk_to(room),
        };
        if ok && !ignored.is_empty() {
            text = format!("{text}\n{}", self.aside("ignored", &ignored, line));
        }
        (text, ok)
    }

    fn answer_text(&mut self, command: &str, line: &Line) -> Answer {
        self.answer(&command.split_whitespace().collect::<Vec<_>>(), None, line)
    }

    fn about_the_game(&mut self, verb: Verb, line: &Line) -> Answer {
        self.request = [(Verb::Map, Request::Map), (Verb::Quit, Request::Quit)]
            .into_iter()
            .find_map(|(asking, request)| (asking == verb).then_some(request));
        let (view, language) = (self.view(), &self.world.language);
        let text = match verb {
            Verb::Again => return self.repeat(line),
            Verb::Undo => return self.take_back(),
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

    fn repeat(&mut self, line: &Line) -> Answer {
        // Taken out meanwhile, so that a save whose last command is "again" cannot loop.
        let Some(command) = self.memory.last_command.take() else {
            return self.refusal("nothing_to_repeat");
        };
        let answer = self.answer_text(&command, line);
        self.memory.last_command = Some(command);
        answer
    }

    fn correct(&mut self, typo: Option<Gap>, word: &str, line: &Line) -> Answer {
        match typo {
            Some(gap) if !word.is_empty() => self.answer_text(&gap.filled(word), line),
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
        self.in_turn(|turn| {
            for (fact, value) in turn.view().state.starts(turn.world) {
                turn.set(fact, value);
            }
            turn.begin();
        })
    }

    fn carry_out(&mut self, acts: &[Act], line: &Line) -> Answer {
        if let Some(last) = acts.last().and_then(Act::thing) {
            self.memory.last_thing = Some(last);
            self.memory.last_things =
                acts.iter().filter_map(Act::thing).filter(|_| acts.len() > 1).collect();
        }
        let (mut text, ok) = self.in_turn(|turn| turn.play(acts));
        if self.status() == Status::Playing {
            let heard = self
                .memory
                .log
                .iter()
                .map(|reply| &reply.text)
                .chain(&line.replies)
                .map(String::as_str);
            let topics = self.view().topics_to_suggest(&acts[0], heard.chain([&*text]), ok);
            text.extend(topics.map(|topics| format!("\n{topics}")));
        }
        (text, ok)
    }

    /// Takes a turn for each step, and stops for anything unforeseen. It is undone as a whole.
    fn walk_to(&mut self, goal: RoomId) -> Answer {
        let Some(route) = self.view().route(goal) else { return self.refusal("no_route") };
        if route.is_empty() {
            return (self.world.language.sentence("already_there", &[]), true);
        }
        let (undone_with, mut texts, mut ok) = (self.memory.undo.len(), Vec::new(), true);
        for (way, room) in route {
            let text;
            (text, ok) = self.in_turn(|turn| {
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
        self.keep_for_undo(journal);
        (texts.join("\n\n"), ok)
    }

    fn admit(&mut self, puzzled: Puzzled, typed: &str) -> Answer {
        if self.status() != Status::Playing {
            return self.refusal("over");
        }
        // Groping for something in the dark is still doing something, if a rule cares.
        let (view, groping) = (self.view(), Act::new(Verb::Any, None));
        if puzzled.attempted.is_some()
            && view.is_dark()
            && view.rules_for(&groping).iter().any(|(_, rule)| !rule.goes_on)
        {
            return self.in_turn(|turn| turn.play(&[groping]));
        }
        let words: Vec<_> = typed.split_whitespace().collect();
        let at = words.iter().position(|word| Some(*word) == puzzled.strange_word.as_deref());
        self.memory.typo =
            at.map(|at| Gap::between(&words[..at], &words[at + 1..])).filter(Gap::is_short);
        self.memory.question = puzzled.question.filter(Gap::is_short);
        (puzzled.text, false)
    }

    fn in_turn(&mut self, play: impl FnOnce(&mut Turn)) -> Answer {
        let mut turn = Turn::new(&self.world, &mut self.state, self.seed);
        play(&mut turn);
        let Turn { journal, text, is_ok, .. } = turn;
        self.keep_for_undo(journal);
        (if text.is_empty() { self.world.language.sentence("no_effect", &[]) } else { text }, is_ok)
    }

    fn keep_for_undo(&mut self, mut journal: Vec<(Fact, i32)>) {
        // Undoing needs only each fact's first value.
        journal.sort_by_key(|entry| entry.0);
        journal.dedup_by_key(|entry| entry.0);
        self.memory.undo.extend((!journal.is_empty()).then_some(journal));
    }

    pub(super) fn take_back(&mut self) -> Answer {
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

    fn aside(&self, key: &str, words: &str, line: &Line) -> String {
        self.world.language.sentence(key, &[("word", &as_written(words, [line.typed]))])
    }
}
