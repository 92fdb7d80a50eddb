//! The kinds of raider, and who comes on each night. That depends only on the seed.

use serde::{Deserialize, Serialize};

use super::map::ROADS;
use crate::random::{self, Random};
use crate::survival::kind::Kind;
use crate::survival::rect::Point;

pub const WAVES: u32 = 3;
/// After this night the raids stop growing in number, and only their attacks get stronger.
const FULLEST_NIGHT: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Raider {
    Wolf,
    Moth,
    Boar,
}

pub struct RaiderStats {
    pub kind: Kind,
    /// Its speed, in columns for every twelve ticks. The player's speed is twelve.
    pub pace: u64,
    /// The damage that it takes to kill it.
    pub toughness: u8,
    pub harm_to_beacon: i32,
    pub harm_to_wall: u8,
}

const RAIDER_STATS: [RaiderStats; 3] = [
    RaiderStats { kind: Kind::Wolf, pace: 8, toughness: 3, harm_to_beacon: 4, harm_to_wall: 1 },
    RaiderStats { kind: Kind::Moth, pace: 6, toughness: 2, harm_to_beacon: 7, harm_to_wall: 0 },
    RaiderStats { kind: Kind::Boar, pace: 4, toughness: 14, harm_to_beacon: 10, harm_to_wall: 8 },
];

impl Raider {
    pub const ALL: [Self; 3] = [Self::Wolf, Self::Moth, Self::Boar];

    pub fn of(kind: Kind) -> Option<Self> {
        Self::ALL.into_iter().find(|raider| raider.stats().kind == kind)
    }

    pub fn stats(self) -> &'static RaiderStats {
        &RAIDER_STATS[self as usize]
    }
}

pub struct Raid {
    counts: [u32; 3],
    /// The roads in use. Boars take only the first.
    pub roads: Vec<Point>,
}

impl Raid {
    /// Returns the raid of a night, counting from 1.
    pub fn on(night: u64, seed: u32) -> Self {
        let mut random =
            Random::new(random::hash(seed.to_le_bytes().into_iter().chain(night.to_le_bytes())));
        let night = night.min(FULLEST_NIGHT) as u32;
        let mut counts = [3 + 3 * night, 2 * (night - 1), night.saturating_sub(2)];
        // Once all three kinds have appeared, one kind each night comes in half as many again.
        if night > 3 {
            let swarm = &mut counts[random.below(3) as usize];
            *swarm += *swarm / 2;
        }
        let mut unused = ROADS.to_vec();
        let roads = (0..(2 + (night - 1) / 3).min(4))
            .map(|_| unused.remove(random.below(unused.len() as u32) as usize))
            .collect();
        Self { counts, roads }
    }

    pub fn count(&self, raider: Raider) -> u32 {
        self.counts[raider as usize]
    }

    /// Returns the road of each raider of this kind in a wave, counting waves from 0. Later waves
    /// are at least as large.
    pub fn arrivals(&self, raider: Raider, wave: u32) -> impl Iterator<Item = Point> {
        let roads = if raider == Raider::Boar { &self.roads[..1] } else { &self.roads };
        let [first, end] = [wave, wave + 1].map(|waves| self.count(raider) * waves / WAVES);
        roads.iter().copied().cycle().take(end as usize).skip(first as usize)
    }
}
