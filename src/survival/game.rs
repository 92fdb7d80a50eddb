//! A game of Survival: its state, and what can be asked of it.

use serde::{Deserialize, Serialize};

use super::brain::Brain;
use super::kind::{Kind, art};
use super::landscape;
use super::mode::Mode;
use super::object::{NewObject, Object};
use super::rect::{Point, Rect};
use super::story::Story;
use super::world::World;
use crate::Status;
use crate::error::{Result, invalid};
use crate::random::Random;

/// Fullness is kept in hundredths, since a step costs less than a whole point.
pub(super) const POINT: i32 = 100;
pub(super) const FULL: i32 = 100 * POINT;
pub(super) const MAX_HEALTH: i32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub at: Point,
    /// The last step tried. Walls are built on that side.
    pub facing: Point,
    /// The tick of the last step taken, for the walk's animation.
    pub walked_at: Option<u64>,
    pub fullness: i32,
    pub health: i32,
    pub slots: [Option<Object>; 4],
}

/// The last thing said, and the tick until which it stays in view.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Said {
    pub text: String,
    pub until: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survival {
    pub(super) seed: u32,
    pub(super) ticks: u64,
    pub(super) random: Random,
    pub(super) player: Player,
    pub(super) world: World,
    /// `None` in the endless mode.
    pub(super) story: Option<Story>,
    pub(super) brain: Brain,
    pub(super) said: Said,
    /// Whether a program has changed the world, or brought its own weights.
    pub(super) is_changed: bool,
}

impl Survival {
    pub fn new(mode: Mode, seed: u32, brain: Option<Brain>) -> Self {
        let mut random = Random::new(seed);
        let world = landscape::create(mode, &mut random);
        let mut game = Self::in_world(world, mode, seed, random);
        game.is_changed = brain.is_some();
        game.brain = brain.unwrap_or_default();
        game
    }

    /// The game to offer after this one: a new world, whose villagers keep their network.
    pub fn next_game(&self, seed: u32) -> Self {
        let own_brain = (self.brain != Brain::default()).then(|| self.brain.clone());
        Self::new(self.mode(), seed, own_brain)
    }

    pub(super) fn in_world(world: World, mode: Mode, seed: u32, random: Random) -> Self {
        let player = Player {
            at: (0, 0),
            facing: (1, 0),
            walked_at: None,
            fullness: FULL,
            health: MAX_HEALTH,
            slots: Default::default(),
        };
        let story = (mode == Mode::Story).then(Story::default);
        let (brain, said) = Default::default();
        Self { seed, ticks: 0, random, player, world, story, brain, said, is_changed: false }
    }

    pub fn mode(&self) -> Mode {
        if self.story.is_some() { Mode::Story } else { Mode::Endless }
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn status(&self) -> Status {
        if self.player.fullness <= 0 || self.player.health <= 0 {
            return Status::Lost;
        }
        self.story.as_ref().map_or(Status::Playing, |story| story.status(self.ticks))
    }

    /// The top left of the player's sprite.
    pub fn player(&self) -> Point {
        self.player.at
    }

    pub fn fullness(&self) -> f64 {
        f64::from(self.player.fullness) / f64::from(POINT)
    }

    pub fn health(&self) -> i32 {
        self.player.health
    }

    pub fn inventory(&self) -> [Option<&str>; 4] {
        self.player.slots.each_ref().map(|slot| slot.as_ref().map(|item| item.name.as_str()))
    }

    pub fn objects(&self) -> &[Object] {
        &self.world.objects
    }

    /// The objects whose bounding boxes overlap the player's.
    pub fn touching(&self) -> impl Iterator<Item = &Object> {
        let body = self.body();
        self.objects().iter().filter(move |object| object.rect.overlaps(body))
    }

    /// Adds an object, and returns its id.
    pub fn add(&mut self, new: NewObject) -> Result<u32> {
        let object = Object::checked(new)?;
        self.world.check_room(&object)?;
        self.is_changed = true;
        Ok(self.world.add(object).id)
    }

    pub fn remove(&mut self, id: i64) -> Result<()> {
        let index = u32::try_from(id).ok().and_then(|id| self.world.index_of(id));
        self.world.take(index.ok_or_else(|| invalid!("No object in the world has the id {id}."))?);
        self.is_changed = true;
        Ok(())
    }

    pub(super) fn body(&self) -> Rect {
        art("player").at(self.player.at)
    }

    /// The first slot whose item is `wanted`.
    pub(super) fn slot_of(&self, wanted: impl Fn(&Object) -> bool) -> Option<usize> {
        self.player.slots.iter().position(|slot| slot.as_ref().is_some_and(&wanted))
    }

    pub(super) fn carries(&self, kind: Kind) -> bool {
        self.slot_of(|item| item.kind == kind).is_some()
    }
}
