//! A game of Adventure: commands in, replies out.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::language::{MAX_REPLY_BYTES, Verb, Way};
use super::load;
use super::map::MapRoom;
use super::offers::CompassPoint;
use super::parse::{Parser, Puzzled, Question};
use super::state::{State, View};
use super::turn::{Act, Turn};
use super::world::{self, Fact, ThingId, World};
use crate::error::Result;
use crate::{Status, save, text};

/// The bundled worlds.
pub const WORLDS: [(&str, &str); 3] = [
    ("manor", include_str!("worlds/manor.toml")),
    ("house", include_str!("worlds/house.toml")),
    ("cloak", include_str!("worlds/cloak.toml")),
];
const MAX_COMMAND: usize = 300;
/// Older entries of the log, and older turns to undo, are let go, so that a save stays small.
const MAX_KEPT: usize = 1000;
const MAX_LOG_BYTES: usize = 1 << 20;
const MAX_UNDO_FACTS: usize = 50_000;
/// The messages that front ends put on their panels.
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// What the player typed. The opening has none.
    pub command: String,
    pub text: String,
    /// False for a refusal.
    pub ok: bool,
}

#[derive(Clone, Debug)]
pub struct Adventure {
    pub(super) world: Arc<World>,
    pub(super) seed: u32,
    pub(super) state: State,
    pub(super) memory: Memory,
}

/// What the game remembers of the conversation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Memory {
    pub log: VecDeque<Reply>,
    /// For each turn that can be undone, the facts that it changed and their values before.
    pub undo: VecDeque<Vec<(Fact, i32)>>,
    pub last_thing: Option<ThingId>,
    /// What "again" stands for.
    pub last_command: Option<String>,
    pub question: Option<Question>,
}

impl Adventure {
    pub fn bundled(name: &str, seed: u32) -> Result<Self> {
        Self::from_text(text::choose("world", name, &WORLDS, |(name, _)| name)?.1, seed)
    }

    /// # Errors
    /// With the world's first few problems, each with its line.
    pub fn from_text(text: &str, seed: u32) -> Result<Self> {
        Ok(Self::in_world(load::world(text)?.into(), seed))
    }

    /// Opens a file's contents: a save, or else a world.
    pub fn from_bytes(bytes: &[u8], seed: u32) -> Result<Self> {
        let text = text::decode(bytes)?;
        if save::looks_like_save(&text) { Self::load(&text) } else { Self::from_text(&text, seed) }
    }

    pub(super) fn in_world(world: Arc<World>, seed: u32) -> Self {
        let mut state = State::default();
        let mut turn = Turn::new(&world, &mut state, seed);
        turn.begin();
        let opening = Reply { command: String::new(), text: cut(turn.text), ok: turn.is_ok };
        Self { world, seed, state, memory: Memory { log: [opening].into(), ..Memory::default() } }
    }

    /// Answers a command. Nothing that a player types is an error.
    pub fn perform(&mut self, typed: &str) -> Reply {
        let visible =
            typed.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        let command: String = visible.take(MAX_COMMAND + 1).collect();
        let question = self.memory.question.take();
        let (text, ok) = if command.chars().count() > MAX_COMMAND {
            self.refusal("too_long")
        } else {
            self.answer(&command, question.as_ref())
        };
        self.remember(Reply { command, text, ok })
    }

    /// Takes back the last turn, as typing "undo" does in any language.
    pub fn undo(&mut self) -> Reply {
        let (text, ok) = self.take_back();
        self.remember(Reply { command: self.world.language.verb(Verb::Undo).into(), text, ok })
    }

    fn answer(&mut self, command: &str, question: Option<&Question>) -> (String, bool) {
        let parser = Parser { view: self.view(), last_thing: self.memory.last_thing };
        match parser.parse(command, question) {
            Ok((acts, _)) if acts[0].verb == Verb::Again => self.repeat(),
            Ok((acts, understood)) => {
                if !acts[0].verb.is_meta() {
                    self.memory.last_command = Some(understood);
                }
                self.carry_out(&acts)
            }
            Err(puzzled) => self.admit(puzzled),
        }
    }

    fn repeat(&mut self) -> (String, bool) {
        // Taken out meanwhile, so that a save whose last command is "again" cannot loop.
        let Some(command) = self.memory.last_command.take() else {
            return self.refusal("nothing_to_repeat");
        };
        let answer = self.answer(&command, None);
        self.memory.last_command = Some(command);
        answer
    }

    fn carry_out(&mut self, acts: &[Act]) -> (String, bool) {
        match acts[0].verb {
            Verb::Undo => self.take_back(),
            Verb::Restart => self.in_turn(|turn| {
                for (fact, value) in turn.view().state.starts(turn.world) {
                    turn.set(fact, value);
                }
                turn.begin();
            }),
            _ if self.status() != Status::Playing => self.refusal("over"),
            _ => {
                self.memory.last_thing = acts[0].thing().or(self.memory.last_thing);
                self.in_turn(|turn| turn.play(acts))
            }
        }
    }

    fn admit(&mut self, puzzled: Puzzled) -> (String, bool) {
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
        self.memory.question = puzzled.question;
        (puzzled.text, false)
    }

    fn in_turn(&mut self, play: impl FnOnce(&mut Turn)) -> (String, bool) {
        let mut turn = Turn::new(&self.world, &mut self.state, self.seed);
        play(&mut turn);
        let Turn { mut journal, text, is_ok, .. } = turn;
        // Undoing needs only each fact's first value.
        journal.sort_by_key(|entry| entry.0);
        journal.dedup_by_key(|entry| entry.0);
        self.memory.undo.extend((!journal.is_empty()).then_some(journal));
        (if text.is_empty() { self.world.language.sentence("no_effect", &[]) } else { text }, is_ok)
    }

    fn take_back(&mut self) -> (String, bool) {
        let Some(journal) = self.memory.undo.pop_back() else {
            return self.refusal("nothing_to_undo");
        };
        for (fact, value) in journal {
            self.state.set(&self.world, fact, value);
        }
        (format!("{}\n\n{}", self.world.language.sentence("undone", &[]), self.description()), true)
    }

    fn refusal(&self, key: &str) -> (String, bool) {
        (self.world.language.sentence(key, &[]), false)
    }

    fn remember(&mut self, reply: Reply) -> Reply {
        let reply = Reply { text: cut(reply.text), ..reply };
        let Memory { log, undo, .. } = &mut self.memory;
        log.push_back(reply.clone());
        trim(log, MAX_LOG_BYTES, |reply| reply.command.len() + reply.text.len());
        trim(undo, MAX_UNDO_FACTS, Vec::len);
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

    /// The world's text.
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

    /// The directions that are passable now.
    pub fn exits(&self) -> Vec<&'static str> {
        Way::ALL.into_iter().filter(|&way| self.view().is_open(way)).map(Way::name).collect()
    }

    pub fn compass(&self) -> Vec<CompassPoint> {
        self.view().compass()
    }

    /// The ids of the items that the player has.
    pub fn inventory(&self) -> Vec<&str> {
        self.view().inventory().into_iter().map(|id| self.world.thing(id).id.as_str()).collect()
    }

    pub fn carrying(&self) -> Vec<String> {
        self.view().carrying()
    }

    pub fn spells(&self) -> Vec<String> {
        self.view().spell_names()
    }

    /// The stats and skills.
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

    /// What makes sense now.
    pub fn commands(&self) -> Vec<String> {
        if self.status() != Status::Playing {
            return [Verb::Undo, Verb::Restart]
                .map(|verb| self.world.language.verb(verb).into())
                .into();
        }
        self.view().offers(false).into_iter().map(|(_, command)| command).collect()
    }

    /// Every command that [`Adventure::commands`] can have while a game goes on, and the secrets.
    pub fn all_commands(&self) -> Vec<String> {
        self.view().all_offers().into_iter().map(|(_, command)| command).collect()
    }

    /// Oldest first.
    pub fn log(&self) -> impl ExactSizeIterator<Item = &Reply> + DoubleEndedIterator {
        self.memory.log.iter()
    }

    /// Words for a front end's panels, and the commands to undo and restart, all translated.
    pub fn labels(&self) -> BTreeMap<&'static str, String> {
        let language = &self.world.language;
        let verbs = [("undo", Verb::Undo), ("restart", Verb::Restart)]
            .map(|(key, verb)| (key, language.verb(verb).into()));
        LABELS.map(|key| (key, language.fill(key, &[]))).into_iter().chain(verbs).collect()
    }

    /// The rooms that have been seen, or `everything`.
    pub fn map(&self, everything: bool) -> Vec<MapRoom> {
        self.view().map(everything)
    }
}

/// One sentence can list every thing in the world.
fn cut(mut text: String) -> String {
    if let Some(end) = (2 * MAX_REPLY_BYTES..text.len()).find(|&at| text.is_char_boundary(at)) {
        text.replace_range(end.., "...");
    }
    text
}

/// Lets the oldest items go, until the rest are few and light enough.
fn trim<T>(items: &mut VecDeque<T>, max_weight: usize, weight: impl Fn(&T) -> usize) {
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
            && (Arc::ptr_eq(&self.world, &other.world) || self.source() == other.source())
    }
}
