//! A world once it has been read: everything that play never changes.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::language::{Language, Verb, Way};

pub type RoomId = u32;
pub type ThingId = u32;
pub type NumberId = u32;

/// Where a thing is: a room's id, [`NOWHERE`], [`PLAYER`], or [`inside`] a holder.
pub type Place = i32;
pub const NOWHERE: Place = -1;
pub const PLAYER: Place = -2;

pub fn inside(holder: ThingId) -> Place {
    -3 - holder as Place
}

/// Returns the holder that `place` stands for, if it is the inside of one.
pub fn holder_at(place: Place) -> Option<ThingId> {
    (place < PLAYER).then(|| (-3 - place) as ThingId)
}

/// The values of [`Fact::Lid`].
pub const OPEN: i32 = 0;
pub const CLOSED: i32 = 1;
pub const LOCKED: i32 = 2;

/// The numbers that every world has, in the order of their ids.
pub const BUILT_IN_NUMBERS: [&str; 8] =
    ["health", "mana", "max_health", "max_mana", "score", "turns", "strength", "agility"];
pub const HEALTH: NumberId = 0;
pub const MANA: NumberId = 1;
pub const MAX_HEALTH: NumberId = 2;
pub const MAX_MANA: NumberId = 3;
pub const SCORE: NumberId = 4;
pub const TURNS: NumberId = 5;
pub const STRENGTH: NumberId = 6;
pub const AGILITY: NumberId = 7;
/// Every number stays within this distance of 0, so that no sum can overflow.
pub const MAX_NUMBER: i32 = 1_000_000;

#[derive(Debug, Default)]
pub struct World {
    pub source: String,
    pub title: String,
    pub intro: String,
    pub max_score: i32,
    pub start: RoomId,
    pub rooms: Vec<Room>,
    pub things: Vec<Thing>,
    pub numbers: Vec<Number>,
    /// The stats and skills, which the player can look at.
    pub abilities: Vec<NumberId>,
    /// What the player starts with.
    pub carried: Vec<ThingId>,
    pub wielded: Option<ThingId>,
    pub player_description: Option<String>,
    pub has_holders: bool,
    /// Every word of every thing and room, folded.
    pub nouns: FxHashSet<String>,
    /// For each direction, true if some exit goes that way or the opposite way.
    pub has_way: [bool; Way::ALL.len()],
    pub rules: Vec<Rule>,
    /// Rules are looked up through these two indexes, so that a command is no slower in a larger
    /// world.
    pub rules_by_scope: FxHashMap<RuleScope, Vec<u32>>,
    pub triggers_by_fact: FxHashMap<Fact, Vec<u32>>,
    pub language: Language,
    pub layout: OnceLock<Vec<MapPlace>>,
    pub walkthroughs: Vec<Walkthrough>,
}

/// A transcript that the author has recorded, which `world check` plays again as a test.
#[derive(Debug)]
pub struct Walkthrough {
    pub seed: u32,
    pub steps: Vec<Step>,
}

#[derive(Debug, Default)]
pub struct Step {
    pub line: usize,
    /// The command to type. It is `None` for the first step, which checks the opening text.
    pub command: Option<String>,
    /// The phrases that the reply must contain, each with its line in the world's file.
    pub expected: Vec<(usize, String)>,
}

#[derive(Debug, Default)]
pub struct Room {
    pub id: String,
    pub line: usize,
    pub name: String,
    /// The folded words by which "go to" can name this room.
    pub words: Vec<String>,
    pub description: String,
    pub dark: Option<Vec<Condition>>,
    pub dark_description: Option<String>,
    pub exits: [Option<Exit>; Way::ALL.len()],
    /// The things that are in this room at the start.
    pub things: Vec<ThingId>,
    pub points: i32,
}

#[derive(Clone, Debug, Default)]
pub struct Exit {
    /// The room that the exit leads to. It is `None` for an exit that only ever refuses.
    pub to: Option<RoomId>,
    /// The door's number. Both sides of a two-way exit share it, so they are unlocked and revealed
    /// together.
    pub door: u32,
    /// The item that represents this exit's door, if there is one.
    pub door_item: Option<ThingId>,
    pub key: Option<ThingId>,
    pub is_locked: bool,
    pub is_hidden: bool,
    pub conditions: Vec<Condition>,
    pub refusal: Option<String>,
}

#[derive(Debug)]
pub struct Thing {
    pub id: String,
    pub line: usize,
    pub name: String,
    /// The name to use in a sentence, if "the" and its name would be wrong.
    pub called: Option<String>,
    /// The folded words that a player may use to name it.
    pub words: Vec<String>,
    pub description: Option<String>,
    pub start: Place,
    pub points: i32,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    Item(Item),
    Character(Character),
    Monster(Monster),
    /// The player knows a spell by having it.
    Spell(Spell),
}

#[derive(Debug, Default)]
pub struct Item {
    pub is_fixed: bool,
    /// Scenery is fixed, and is left out of the room's list because the room's description mentions
    /// it.
    pub is_scenery: bool,
    pub is_wearable: bool,
    pub starts_worn: bool,
    pub light: Option<Vec<Condition>>,
    pub text: Option<String>,
    pub damage: i32,
    pub skill: Option<NumberId>,
    pub armour: i32,
    pub heals: i32,
    pub restores: i32,
    pub holder: Option<Holder>,
}

/// A container, which things are put in, or a supporter, which they are put on.
#[derive(Debug, Default)]
pub struct Holder {
    pub is_supporter: bool,
    pub has_lid: bool,
    /// The lid's state at the start: [`OPEN`], [`CLOSED`] or [`LOCKED`].
    pub lid: i32,
    pub key: Option<ThingId>,
    pub capacity: Option<usize>,
    /// The things that are in or on this holder at the start.
    pub things: Vec<ThingId>,
}

#[derive(Debug, Default)]
pub struct Character {
    pub says: Vec<String>,
    /// A topic as the author wrote it, and the answer.
    pub topics: Vec<(String, String)>,
    pub wants: Option<ThingId>,
    pub thanks: Option<String>,
    pub gives: Vec<ThingId>,
}

#[derive(Debug, Default)]
pub struct Monster {
    pub health: i32,
    pub damage: i32,
    pub armour: i32,
    pub guards: Vec<Way>,
    pub drops: Vec<ThingId>,
    pub death: Option<String>,
}

#[derive(Debug, Default)]
pub struct Spell {
    pub cost: i32,
    pub damage: i32,
    pub heals: i32,
}

#[derive(Debug)]
pub struct Number {
    pub name: String,
    pub start: i32,
}

#[derive(Debug, Default)]
pub struct Rule {
    pub line: usize,
    /// The verbs that the rule answers. A rule with none is a trigger, which fires whenever its
    /// conditions become true.
    pub verbs: Vec<Verb>,
    pub noun: Option<Noun>,
    pub second: Option<ThingId>,
    pub room: Option<RoomId>,
    pub conditions: Vec<Condition>,
    pub say: Option<String>,
    pub effects: Vec<Effect>,
    pub is_once: bool,
    pub is_refusal: bool,
    /// True if later rules and the verb's default action still run after this rule.
    pub continues: bool,
    pub is_secret: bool,
    /// The command to show on the rule's button, if the author has worded one.
    pub command: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Thing(ThingId),
    Way(Way),
    Player,
}

impl Rule {
    pub fn thing(&self) -> Option<ThingId> {
        if let Some(Noun::Thing(thing)) = self.noun { Some(thing) } else { None }
    }

    /// Returns true if `thing` is the rule's second noun, or is tested or moved by it.
    pub fn mentions(&self, thing: ThingId) -> bool {
        self.second == Some(thing)
            || self.conditions.iter().any(|condition| condition.test.thing() == Some(thing))
            || self.effects.iter().any(|effect| matches!(effect, Effect::Move(moved, _) | Effect::MoveHere(moved) if *moved == thing))
    }
}

/// The key under which a rule with a verb is indexed: its noun if it has one, or else its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleScope {
    Thing(ThingId),
    Room(RoomId),
    Anywhere,
}

#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub test: Test,
    pub is_negated: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Test {
    At(ThingId, Place),
    Has(ThingId),
    /// True if the holder's lid is at least [`CLOSED`], or at least [`LOCKED`].
    Shut(ThingId, i32),
    Here(ThingId),
    Wearing(ThingId),
    Wielding(ThingId),
    Dead(ThingId),
    In(RoomId),
    Visited(RoomId),
    Dark,
    Compare(NumberId, std::cmp::Ordering, i32),
    /// True if a twenty-sided die plus the number reaches the target.
    Roll(NumberId, i32),
}

impl Test {
    /// Returns the thing whose place or state this test asks about.
    pub fn thing(self) -> Option<ThingId> {
        match self {
            Self::At(thing, _)
            | Self::Has(thing)
            | Self::Shut(thing, _)
            | Self::Here(thing)
            | Self::Wearing(thing)
            | Self::Wielding(thing)
            | Self::Dead(thing) => Some(thing),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Move(ThingId, Place),
    MoveHere(ThingId),
    Goto(RoomId),
    Lock(RoomId, Way, bool),
    Hide(RoomId, Way, bool),
    Lid(ThingId, i32),
    Unlock(ThingId),
    Set(NumberId, i32),
    Add(NumberId, i32),
    Win,
    Lose,
}

/// Numbers the door of an exit. The six basic directions of every room come first, and then the
/// other six of every room. Saves hold these numbers, so the order must not change.
pub fn door_number(room: RoomId, way: Way, rooms: usize) -> u32 {
    6 * (way as u32 / 6 * rooms as u32 + room) + way as u32 % 6
}

impl World {
    pub fn room(&self, id: RoomId) -> &Room {
        &self.rooms[id as usize]
    }

    pub fn thing(&self, id: ThingId) -> &Thing {
        &self.things[id as usize]
    }

    pub fn item(&self, id: ThingId) -> Option<&Item> {
        if let Kind::Item(item) = &self.thing(id).kind { Some(item) } else { None }
    }

    /// Returns true if the thing is an item that can be carried.
    pub fn is_portable(&self, id: ThingId) -> bool {
        self.item(id).is_some_and(|item| !item.is_fixed)
    }

    pub fn holder(&self, id: ThingId) -> Option<&Holder> {
        self.item(id)?.holder.as_ref()
    }

    pub fn monster(&self, id: ThingId) -> Option<&Monster> {
        if let Kind::Monster(monster) = &self.thing(id).kind { Some(monster) } else { None }
    }

    pub fn exit(&self, room: RoomId, way: Way) -> Option<&Exit> {
        self.room(room).exits[way as usize].as_ref()
    }

    /// Returns the exit that declared a door. This is the inverse of [`door_number`].
    pub fn door(&self, door: u32) -> Option<&Exit> {
        let (block, way) = (door as usize / 6, door as usize % 6);
        let (half, room) = (block / self.rooms.len(), block % self.rooms.len());
        self.rooms[room].exits.get(6 * half + way)?.as_ref()
    }

    /// Returns every condition of the world's rules, exits, dark rooms and lights.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let exits = self.rooms.iter().flat_map(|room| room.exits.iter().flatten());
        let lights = (0..self.things.len() as u32).filter_map(|id| self.item(id)?.light.as_ref());
        (self.rules.iter().map(|rule| &rule.conditions))
            .chain(exits.map(|exit| &exit.conditions))
            .chain(self.rooms.iter().filter_map(|room| room.dark.as_ref()))
            .chain(lights)
            .flatten()
    }
}

/// Names one value that play can change. Every value is an `i32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// The player's room.
    Room,
    /// How the game ended: 1 for a win, -1 for a loss, and 0 while it goes on.
    Ending,
    /// The id of the wielded weapon, or -1 if there is none.
    Wielded,
    Place(ThingId),
    Worn(ThingId),
    /// A monster's wounds, or how often a character has spoken.
    Count(ThingId),
    /// Whether an item has been taken, or a character has handed over its gifts.
    Done(ThingId),
    Number(NumberId),
    Visited(RoomId),
    Locked(u32),
    Hidden(u32),
    /// Whether a rule has fired; for a trigger that repeats, whether its conditions still hold.
    Fired(u32),
    Lid(ThingId),
}

/// A floor's number, and the x and y on it.
pub type MapPlace = (u32, i32, i32);
