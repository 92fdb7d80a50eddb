//! A game of Adventure: commands in, replies out.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bundled::WORLDS;
use super::language::{MAX_REPLY_BYTES, Verb, Way, fold};
use super::load;
use super::log::{Exchange, LoggedReply, Reply};
use super::map::MapRoom;
use super::offers::CompassPoint;
use super::parse::IncompleteCommand;
use super::state::{State, View};
use super::turn::Turn;
use super::world::{self, Fact, ThingId, World};
use crate::error::Result;
use crate::{Status, save, text};

const MAX_COMMAND: usize = 300;
/// The log and the undo history drop their oldest entries beyond this many, so that a save stays
/// small.
const MAX_KEPT: usize = 1000;
const MAX_LOG_BYTES: usize = 1 << 20;
/// Only this many of the newest replies stay divided into their commands, for the same reason.
const MAX_DIVIDED: usize = 50;
const MAX_UNDO_FACTS: usize = 50_000;
/// The keys of the messages that front ends use as labels on their panels.
const LABELS: [&str; 10] = [
    "health",
    "mana",
    "score",
    "inventory",
    "spells",
    "map",
    "actions",
    "command",
    "open",
    "closed",
];

/// What the player has asked of the front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Map,
    Quit,
}

#[derive(Clone, Debug)]
pub struct Adventure {
    pub(super) world: Arc<World>,
    pub(super) seed: u32,
    pub(super) state: State,
    pub(super) memory: InputHistory,
    pub(super) request: Option<Request>,
    pub(super) has_just_restarted: bool,
    /// True if a program has changed a flag, which keeps the game out of the score tables.
    pub(super) is_changed: bool,
    pub(super) untold: Untold,
}

/// What has come of the flags that a program has set since the last reply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Untold {
    /// What the triggers have said.
    pub text: String,
    /// Each fact that has changed, with the value that it had before.
    pub journal: Vec<(Fact, i32)>,
}

impl Untold {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.journal.is_empty()
    }

    pub fn add_changes(&mut self, journal: Vec<(Fact, i32)>) {
        self.journal.extend(journal);
        keep_oldest_values(&mut self.journal);
    }
}

/// What the game remembers of earlier commands, for the log, "undo", "again", "oops" and pronouns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct InputHistory {
    pub log: VecDeque<LoggedReply>,
    /// For each turn that can be undone, the facts that it changed and their values before.
    pub undo: VecDeque<Vec<(Fact, i32)>>,
    pub last_thing: Option<ThingId>,
    /// The last command typed, whether or not it was understood. "Again" repeats it.
    pub last_command: Option<String>,
    pub question: Option<IncompleteCommand>,
    /// What "them" stands for, after a command about several things.
    #[serde(default)]
    pub last_things: Vec<ThingId>,
    /// The last command, without the word that "oops" would replace.
    pub typo: Option<IncompleteCommand>,
}

impl InputHistory {
    /// Leaves nothing for "again", "oops" or the answer to a question to act on.
    pub fn forget_last_command(&mut self) {
        self.question = None;
        self.typo = None;
        self.last_command = None;
    }
}

impl Adventure {
    pub fn bundled(name: &str, seed: u32) -> Result<Self> {
        Self::from_text(text::choose("world", name, &WORLDS, |(name, _)| name)?.1, seed)
    }

    /// # Errors
    /// Fails with the world's first few problems, each with its line.
    pub fn from_text(text: &str, seed: u32) -> Result<Self> {
        Ok(Self::in_world(load::world(text)?.into(), seed))
    }

    /// Opens the contents of a file, which may be a save or a world.
    pub fn from_bytes(bytes: &[u8], seed: u32) -> Result<Self> {
        let text = text::decode(bytes)?;
        if save::looks_like_save(&text) { Self::load(&text) } else { Self::from_text(&text, seed) }
    }

    pub(super) fn in_world(world: Arc<World>, seed: u32) -> Self {
        let mut state = State::default();
        let mut turn = Turn::new(&world, &mut state, seed);
        turn.begin();
        let opening =
            Reply { command: String::new(), text: truncate_reply(turn.text), ok: turn.is_ok };
        let memory = InputHistory { log: [opening.into()].into(), ..InputHistory::default() };
        Self {
            world,
            seed,
            state,
            memory,
            request: None,
            has_just_restarted: false,
            is_changed: false,
            untold: Untold::default(),
        }
    }

    /// Answers a line, which may hold several commands. Nothing that a player types is an error.
    pub fn perform(&mut self, typed: &str) -> Reply {
        let command = cleaned_command(typed);
        self.request = None;
        self.has_just_restarted = false;
        if command.chars().count() > MAX_COMMAND {
            self.memory.forget_last_command();
            let (text, ok) = self.refusal("too_long");
            return self.log_reply(Reply { command, text, ok }.into());
        }
        let answered = self.answer_line(&command);
        self.log_reply(answered)
    }

    /// Takes back the last turn, as typing "undo" does in any language.
    pub fn undo(&mut self) -> Reply {
        self.request = None;
        self.has_just_restarted = false;
        let (text, ok) = self.undo_last_turn();
        let command = self.world.language.verb(Verb::Undo).to_string();
        self.memory.last_command = Some(fold(&command));
        self.log_reply(Reply { command, text, ok }.into())
    }

    /// Returns what the last command asked the front end to do, if anything.
    pub fn request(&self) -> Option<Request> {
        self.request
    }

    /// True if any command of the last line started the story again.
    pub fn has_just_restarted(&self) -> bool {
        self.has_just_restarted
    }

    pub(super) fn log_reply(&mut self, logged: LoggedReply) -> Reply {
        // If the command took no turn, the flags that a program set for it are undone on their own.
        self.push_undo(Vec::new());
        let text = paragraphs(&std::mem::take(&mut self.untold.text), &logged.reply.text);
        let logged = logged.reworded(truncate_reply(text));
        let reply = logged.reply.clone();
        let InputHistory { log, undo, .. } = &mut self.memory;
        log.push_back(logged);
        log.iter_mut().rev().skip(MAX_DIVIDED).for_each(|older| older.steps.clear());
        drop_oldest(log, MAX_LOG_BYTES, |it| it.reply.command.len() + it.reply.text.len());
        drop_oldest(undo, MAX_UNDO_FACTS, Vec::len);
        reply
    }

    pub(super) fn view(&self) -> View<'_> {
        View { world: &self.world, state: &self.state, seed: self.seed, has_rolled: None }
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn status(&self) -> Status {
        self.view().status()
    }

    pub fn title(&self) -> &str {
        &self.world.title
    }

    /// Returns the TOML text that the world was read from.
    pub fn source(&self) -> &str {
        &self.world.source
    }

    pub fn language(&self) -> &str {
        &self.world.language.code
    }

    pub fn room(&self) -> &str {
        &self.world.room(self.view().room()).id
    }

    pub fn description(&self) -> String {
        self.view().description()
    }

    pub fn verdict(&self) -> String {
        self.view().verdict()
    }

    /// Returns the directions in which the player can go now.
    pub fn exits(&self) -> Vec<&'static str> {
        let view = self.view();
        view.ways_of_world().filter(|&way| view.is_open(way)).map(Way::name).collect()
    }

    pub fn compass(&self) -> Vec<CompassPoint> {
        self.view().compass()
    }

    /// Returns the ids of the items that the player carries.
    pub fn inventory(&self) -> Vec<&str> {
        self.view().inventory().into_iter().map(|id| self.world.thing(id).id.as_str()).collect()
    }

    pub fn carrying(&self) -> Vec<String> {
        self.view().carrying()
    }

    pub fn spells(&self) -> Vec<String> {
        self.view().spell_names()
    }

    /// Returns the name and the value of each of the player's stats and skills.
    pub fn stats(&self) -> Vec<(String, i32)> {
        self.view().abilities()
    }

    pub fn health(&self) -> i32 {
        self.view().number(world::HEALTH)
    }

    pub fn max_health(&self) -> i32 {
        self.view().number(world::MAX_HEALTH)
    }

    pub fn mana(&self) -> i32 {
        self.view().number(world::MANA)
    }

    pub fn max_mana(&self) -> i32 {
        self.view().number(world::MAX_MANA)
    }

    pub fn score(&self) -> i32 {
        self.view().number(world::SCORE)
    }

    pub fn turns(&self) -> i32 {
        self.view().number(world::TURNS)
    }

    /// Returns the commands that make sense now, for a front end to offer as buttons.
    pub fn commands(&self) -> Vec<String> {
        if self.status() != Status::Playing {
            return [Verb::Undo, Verb::Restart]
                .map(|verb| self.world.language.verb(verb).into())
                .into();
        }
        self.view().offers(false).into_iter().map(|(_, command)| command).collect()
    }

    /// Returns every command that [`Adventure::commands`] could offer during play, and the secret
    /// ones too.
    pub fn all_commands(&self) -> Vec<String> {
        self.view().all_offers().into_iter().map(|(_, command)| command).collect()
    }

    /// Returns the commands and their replies so far, oldest first.
    pub fn log(&self) -> impl ExactSizeIterator<Item = &Reply> + DoubleEndedIterator {
        self.memory.log.iter().map(|logged| &logged.reply)
    }

    /// Returns the log with each line divided into its commands, oldest first.
    pub fn exchanges(&self) -> impl DoubleEndedIterator<Item = Vec<Exchange<'_>>> {
        self.memory.log.iter().map(LoggedReply::exchanges)
    }

    /// Returns the labels for a front end's panels, and the commands to undo and restart, in the
    /// world's language.
    pub fn labels(&self) -> BTreeMap<&'static str, String> {
        let language = &self.world.language;
        let verbs = [("undo", Verb::Undo), ("restart", Verb::Restart)]
            .map(|(key, verb)| (key, language.verb(verb).into()));
        LABELS.map(|key| (key, language.fill(key, &[]))).into_iter().chain(verbs).collect()
    }

    /// Returns the rooms that the player has seen, or all of them if `everything` is true.
    pub fn map(&self, everything: bool) -> Vec<MapRoom> {
        self.view().map(everything)
    }
}

/// Makes a typed line safe to log. One that is too long keeps one character over the limit.
pub(super) fn cleaned_command(typed: &str) -> String {
    let visible = typed.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    visible.take(MAX_COMMAND + 1).collect()
}

/// Joins two texts with a blank line, unless one of them is empty.
pub(super) fn paragraphs(first: &str, second: &str) -> String {
    let joint = if first.is_empty() || second.is_empty() { "" } else { "\n\n" };
    format!("{first}{joint}{second}")
}

/// Sorts a journal by fact. To undo a turn, only the oldest value of each fact is needed.
pub(super) fn keep_oldest_values(journal: &mut Vec<(Fact, i32)>) {
    journal.sort_by_key(|entry| entry.0);
    journal.dedup_by_key(|entry| entry.0);
}

/// Cuts a reply short. Limiting the number of sentences is not enough, since one can list every
/// thing in the world.
pub(super) fn truncate_reply(mut text: String) -> String {
    if let Some(end) = (2 * MAX_REPLY_BYTES..text.len()).find(|&at| text.is_char_boundary(at)) {
        text.replace_range(end.., "...");
    }
    text
}

/// Drops the oldest items, until at most [`MAX_KEPT`] are left and their weights add up to at most
/// `max_weight`.
fn drop_oldest<T>(items: &mut VecDeque<T>, max_weight: usize, weight: impl Fn(&T) -> usize) {
    let mut total = 0;
    let fits = |item: &&T| {
        total += weight(item);
        total <= max_weight
    };
    let kept = items.iter().rev().take(MAX_KEPT).take_while(fits).count();
    items.drain(..items.len() - kept);
}

impl PartialEq for Adventure {
    /// Games are equal when their saves are.
    fn eq(&self, other: &Self) -> bool {
        (self.seed, &self.state, &self.memory) == (other.seed, &other.state, &other.memory)
            && (self.is_changed, &self.untold) == (other.is_changed, &other.untold)
            && (Arc::ptr_eq(&self.world, &other.world) || self.source() == other.source())
    }
}
