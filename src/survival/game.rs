//! A game of Survival: its state, and what can be asked of it.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::brain::Brain;
use super::kind::builtin_sprite;
use super::landscape;
use super::mode::Mode;
use super::object::{NewObject, Object};
use super::overrides::Overrides;
use super::rect::{self, Point, Rect};
use super::siege::{Siege, create_village};
use super::story::Story;
use super::time::{DayCycle, SIEGE_DAYS, STORY_DAYS};
use super::world::World;
use crate::Status;
use crate::error::{Result, invalid};
use crate::random::Random;
use crate::translation::Language;

/// One point of fullness. It is stored in hundredths, since a step costs less than a whole point.
pub(super) const FULLNESS_POINT: i32 = 100;
pub(super) const MAX_FULLNESS: i32 = 100 * FULLNESS_POINT;
pub(super) const MAX_HEALTH: i32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub at: Point,
    /// The direction of the last step that the player tried. Walls are built on that side.
    pub facing: Point,
    /// The tick of the last step taken, for the walk's animation.
    pub walked_at: Option<u64>,
    pub fullness: i32,
    pub health: i32,
    pub slots: [Option<Object>; 4],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub selected: Option<usize>,
}

/// The last message, and the tick until which it stays on screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LastMessage {
    pub text: String,
    pub until: u64,
    /// The action that the text refuses, if it is a refusal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused: Option<Action>,
    /// The sentences of the keeper's last speech, which the player can read again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub by_keeper: Vec<String>,
    #[serde(skip)]
    pub translation: TranslatedText,
}

/// A message in the player's language. It is not part of the game's state, so any two compare as
/// equal.
#[derive(Clone, Debug, Default, Eq)]
pub(super) struct TranslatedText(pub Language, pub String);

impl PartialEq for TranslatedText {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survival {
    pub(super) seed: u32,
    pub(super) ticks: u64,
    pub(super) random: Random,
    pub(super) player: Player,
    pub(super) world: World,
    /// `story` and `siege` are each present only in their own mode.
    pub(super) story: Option<Story>,
    pub(super) siege: Option<Siege>,
    pub(super) is_empty_mode: bool,
    pub(super) overrides: Overrides,
    pub(super) brain: Brain,
    pub(super) said: LastMessage,
    /// True if a program has made or changed the world, set an override or supplied its own
    /// weights, which keeps the game out of the score tables.
    pub(super) is_changed: bool,
}

impl Survival {
    pub fn new(mode: Mode, seed: u32, brain: Option<Brain>) -> Self {
        let mut random = Random::new(seed);
        let world = match mode {
            Mode::Siege => create_village(seed, &mut random),
            Mode::Empty => World::default(),
            _ => landscape::create(mode, &mut random),
        };
        let mut game = Self::in_world(world, mode, seed, random);
        game.is_changed = brain.is_some() || mode == Mode::Empty;
        game.brain = brain.unwrap_or(game.brain);
        if mode == Mode::Siege {
            game.restock_sources();
        }
        game
    }

    /// Returns the game to offer after this one: a new world whose villagers have the same network.
    pub fn next_game(&self, seed: u32) -> Self {
        let own_brain = (self.brain != Brain::trained_for(self.mode())).then(|| self.brain.clone());
        Self::new(self.mode(), seed, own_brain)
    }

    pub(super) fn in_world(world: World, mode: Mode, seed: u32, random: Random) -> Self {
        let player = Player {
            at: (0, 0),
            facing: (1, 0),
            walked_at: None,
            fullness: MAX_FULLNESS,
            health: MAX_HEALTH,
            slots: Default::default(),
            selected: None,
        };
        let story = (mode == Mode::Story).then(Story::default);
        let siege = (mode == Mode::Siege).then(Siege::default);
        let (brain, said) = (Brain::trained_for(mode), LastMessage::default());
        Self {
            seed,
            ticks: 0,
            random,
            player,
            world,
            story,
            siege,
            is_empty_mode: mode == Mode::Empty,
            overrides: Overrides::default(),
            brain,
            said,
            is_changed: false,
        }
    }

    pub fn mode(&self) -> Mode {
        match (&self.story, &self.siege) {
            (Some(_), _) => Mode::Story,
            (_, Some(_)) => Mode::Siege,
            _ if self.is_empty_mode => Mode::Empty,
            _ => Mode::Endless,
        }
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn status(&self) -> Status {
        self.overrides.status.unwrap_or_else(|| self.status_by_the_rules())
    }

    pub(super) fn status_by_the_rules(&self) -> Status {
        let is_defeated = self.siege.as_ref().is_some_and(|siege| siege.defeat.is_some());
        if self.player.fullness <= 0 || self.player.health <= 0 || is_defeated {
            return Status::Lost;
        }
        self.story.as_ref().map_or(Status::Playing, |story| story.status(self.ticks))
    }

    /// Returns the position of the top left of the player's sprite.
    pub fn player(&self) -> Point {
        self.player.at
    }

    pub fn fullness(&self) -> f64 {
        f64::from(self.player.fullness) / f64::from(FULLNESS_POINT)
    }

    pub fn health(&self) -> i32 {
        self.player.health
    }

    /// Returns the beacon's health, or `None` outside a siege.
    pub fn fire(&self) -> Option<i32> {
        self.siege.as_ref().map(|siege| siege.fire)
    }

    pub fn is_night(&self) -> bool {
        self.day_cycle().is_some_and(|days| self.ticks % days.length >= days.light)
    }

    /// Returns how much of the current day and its night has passed, from 0 to 1.
    pub fn time_of_day(&self) -> f64 {
        self.day_cycle().map_or(0.0, |days| (self.ticks % days.length) as f64 / days.length as f64)
    }

    /// Returns the lengths of day and night, or `None` in a mode that has no night.
    pub(super) fn day_cycle(&self) -> Option<DayCycle> {
        [Some(STORY_DAYS), None, Some(SIEGE_DAYS), None][self.mode() as usize]
    }

    /// Returns the number of the current day, counting from 1.
    pub(super) fn day(&self) -> u64 {
        match self.mode() {
            Mode::Siege => self.ticks / SIEGE_DAYS.length + 1,
            _ => (self.ticks / STORY_DAYS.length + 1).min(3),
        }
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.world.iter()
    }

    /// Returns the objects whose bounding boxes overlap the player's.
    pub fn touching(&self) -> impl Iterator<Item = &Object> {
        let body = self.player_rect();
        self.objects().filter(move |object| object.rect.overlaps(body))
    }

    /// Adds an object, and returns its id.
    pub fn add(&mut self, new: NewObject) -> Result<u32> {
        let object = Object::checked(new)?;
        if object.kind.is_only_in_sieges() && self.siege.is_none() {
            let name = object.name;
            return Err(invalid!("Only a siege has the {name}. In this mode it needs a sprite."));
        }
        self.world.check_room(&object)?;
        self.is_changed = true;
        Ok(self.world.add(object).id)
    }

    pub fn remove(&mut self, id: i64) -> Result<()> {
        self.world.take(self.checked_index(id)?);
        self.is_changed = true;
        Ok(())
    }

    /// Puts an object's top left at a new position, whatever is there already.
    pub fn move_object(&mut self, id: i64, x: i64, y: i64) -> Result<()> {
        let (index, to) = (self.checked_index(id)?, rect::position(x, y)?);
        let object = &mut self.world[index];
        object.rect = object.sprite.at(to);
        self.is_changed = true;
        Ok(())
    }

    /// Returns the index of the object whose id a user has given.
    fn checked_index(&self, id: i64) -> Result<usize> {
        let index = u32::try_from(id).ok().and_then(|id| self.world.index_of(id));
        index.ok_or_else(|| invalid!("No object in the world has the id {id}."))
    }

    pub(super) fn player_rect(&self) -> Rect {
        builtin_sprite("player").at(self.player.at)
    }
}
