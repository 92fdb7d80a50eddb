//! The saved form of a game. docs/formats.md describes it.

use serde::{Deserialize, Serialize};

use super::brain::Brain;
use super::game::{LastMessage, MAX_FULLNESS, MAX_HEALTH, Player, Survival};
use super::object::Object;
use super::overrides::Overrides;
use super::rect;
use super::siege::Siege;
use super::story::{REQUESTS, Story};
use super::time::DAY;
use super::world::{self, World};
use crate::error::Result;
use crate::random::Random;
use crate::save::{self, damaged};

const GAME: &str = "survival";
/// A game is saved in the earliest format that holds all of it, so that earlier releases open what
/// they can, and refuse the rest.
const VERSION: u32 = 1;
const SIEGE_VERSION: u32 = 2;
const PROGRAM_VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct SavedGame {
    seed: u32,
    ticks: u64,
    changed: bool,
    random: Random,
    player: Player,
    /// This key is required even when it is null, so that a damaged story is not mistaken for an
    /// endless game.
    #[serde(deserialize_with = "Option::deserialize")]
    story: Option<Story>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    siege: Option<Siege>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    empty: bool,
    #[serde(default, skip_serializing_if = "Overrides::is_unused")]
    overrides: Overrides,
    said: LastMessage,
    weights: Brain,
    last_id: u32,
    #[serde(deserialize_with = "world::read_objects")]
    objects: Vec<Object>,
}

impl Survival {
    pub fn save(&self) -> String {
        let Self {
            seed,
            ticks,
            random,
            player,
            world,
            story,
            siege,
            is_empty_mode,
            overrides,
            brain,
            said,
            is_changed,
        } = self.clone();
        let (objects, last_id) = (world.iter().cloned().collect(), world.last_id);
        let saved = SavedGame {
            seed,
            ticks,
            changed: is_changed,
            random,
            player,
            story,
            siege,
            empty: is_empty_mode,
            overrides,
            said,
            weights: brain,
            last_id,
            objects,
        };
        save::write(GAME, self.save_version(), saved)
    }

    fn save_version(&self) -> u32 {
        if self.is_empty_mode || !self.overrides.is_unused() {
            PROGRAM_VERSION
        } else if self.siege.is_some() {
            SIEGE_VERSION
        } else {
            VERSION
        }
    }

    /// # Errors
    /// When the text is no save, is damaged, or comes from a newer version.
    pub fn load(text: &str) -> Result<Self> {
        let SavedGame {
            seed,
            ticks,
            changed,
            random,
            player,
            story,
            siege,
            empty,
            overrides,
            said,
            weights,
            last_id,
            objects,
        } = save::read(text, GAME, PROGRAM_VERSION)?;
        let mut world = World::default();
        world.last_id = last_id;
        for object in objects {
            world.put(object);
        }
        let game = Self {
            seed,
            ticks,
            random,
            player,
            world,
            story,
            siege,
            is_empty_mode: empty,
            overrides,
            brain: weights,
            said,
            is_changed: changed,
        };
        if game.save_version() != save::version_of(text)? {
            return Err(damaged("its mode does not match its format"));
        }
        game.find_damage().map_or(Ok(game), |fault| Err(damaged(fault)))
    }

    /// Returns what is wrong with a loaded game, if it could not have come from play.
    fn find_damage(&self) -> Option<&'static str> {
        let Player { at: (x, y), facing, walked_at, fullness, health, slots, selected } =
            &self.player;
        let everything = self.objects().chain(slots.iter().flatten());
        let mut ids: Vec<_> = everything.map(|object| object.id).collect();
        ids.sort_unstable();
        let last_tick = if self.story.is_some() { 3 * DAY } else { 1 << 50 };
        let checks = [
            (rect::position((*x).into(), (*y).into()).is_ok(), "the player is outside the world"),
            (
                (-1..=1).contains(&facing.0) && (-1..=1).contains(&facing.1),
                "the player faces no direction",
            ),
            (
                (0..=MAX_FULLNESS).contains(fullness) && (0..=MAX_HEALTH).contains(health),
                "fullness or health is out of range",
            ),
            (
                self.ticks <= last_tick && *walked_at <= Some(self.ticks),
                "its clock is out of range",
            ),
            (
                self.story
                    .as_ref()
                    .is_none_or(|story| usize::from(story.requests_done) <= REQUESTS.len()),
                "its story is out of range",
            ),
            (
                ids.is_sorted_by(|a, b| a < b) && ids.last() <= Some(&self.world.last_id),
                "its objects' ids clash",
            ),
            (
                self.siege
                    .as_ref()
                    .is_none_or(|siege| siege.is_plausible() && self.story.is_none()),
                "its siege is out of range",
            ),
            (
                selected.is_none_or(|slot| slots.get(slot).is_some_and(Option::is_some)),
                "its selected slot holds nothing",
            ),
            (
                !self.is_empty_mode || (self.story.is_none() && self.siege.is_none()),
                "it has two modes",
            ),
            (self.overrides.is_plausible(), "what a program set is out of range"),
            (
                self.is_changed || self.save_version() < PROGRAM_VERSION,
                "a program's game is not marked as changed",
            ),
            (self.world.is_plausible(), "it has too many objects"),
            (
                !self
                    .said
                    .by_keeper
                    .iter()
                    .chain([&self.said.text])
                    .any(|it| it.contains(char::is_control)),
                "its message is not plain text",
            ),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map(|(_, fault)| fault)
    }
}
