//! Generating the world at the start. A seed must always give the same world, so the order in which
//! random numbers are drawn must not change.

use super::kind::Kind;
use super::mode::Mode;
use super::object::Object;
use super::rect::{Rect, around};
use super::world::World;
use crate::random::Random;

pub(super) const VILLAGE: Rect = around((0, 0), 34, 10);
pub(super) const QUARRY: Rect = around((-280, 20), 22, 7);
pub(super) const DEN: Rect = around((340, -90), 16, 5);
/// Where berries and mushrooms grow back.
pub(super) const THICKET: Rect = around((190, 95), 24, 7);
const COUNTRY: Rect = around((0, 0), 380, 115);
const CLEARING: Rect = around((1, 1), 9, 3);

pub(super) fn create(mode: Mode, random: &mut Random) -> World {
    let mut world = World::default();
    world.add(Object::of(Kind::House, (-25, -7)));
    if mode == Mode::Story {
        add_village(&mut world, random);
    }
    let mut scatter = |count, kind, area, avoid| {
        for _ in 0..count {
            world.scatter(kind, area, avoid, random);
        }
    };
    if mode == Mode::Story {
        // Half way to each place that the keeper sends the player, there is a grove with food,
        // pits, and a wolf to practise trapping.
        for (x, y) in [QUARRY, THICKET, DEN].map(Rect::middle) {
            let grove = around((x / 2, y / 2), 36, 10);
            scatter(2, Kind::Pit, grove, CLEARING);
            scatter(1, Kind::Wolf, grove, CLEARING);
            scatter(2, Kind::Berries, grove, CLEARING);
            scatter(9, Kind::Tree, grove.grown(20, 5), CLEARING);
        }
        scatter(5, Kind::Rock, QUARRY, CLEARING);
        scatter(3, Kind::Rock, DEN.grown(14, 5), DEN);
        scatter(14, Kind::Tree, THICKET.grown(14, 6), THICKET);
        scatter(2, Kind::Pit, DEN.grown(40, 14), DEN.grown(20, 7));
        scatter(14, Kind::Pit, COUNTRY, VILLAGE.grown(40, 14));
        scatter(8, Kind::Bread, COUNTRY, VILLAGE.grown(40, 14));
        scatter(4, Kind::Armour, COUNTRY, VILLAGE.grown(40, 14));
    }
    scatter(170, Kind::Tree, COUNTRY, VILLAGE.grown(-8, -2));
    scatter(110, Kind::Grass, COUNTRY, VILLAGE);
    scatter(20, Kind::Grass, VILLAGE.grown(20, 5), CLEARING);
    scatter(4, Kind::Tree, VILLAGE.grown(20, 5), VILLAGE.grown(-8, -2));
    world
}

/// Adds the beacon, the keeper, the villagers and the pits that guard them.
pub(super) fn add_village(world: &mut World, random: &mut Random) {
    world.add(Object::of(Kind::Beacon, (15, -6)));
    world.add(Object::of(Kind::Keeper, (10, -3)));
    for (count, kind, area, avoid) in [
        (3, Kind::Villager, VILLAGE, CLEARING),
        (2, Kind::Pit, VILLAGE, CLEARING.grown(9, 3)),
        (4, Kind::Pit, VILLAGE.grown(40, 14), VILLAGE.grown(6, 3)),
    ] {
        for _ in 0..count {
            world.scatter(kind, area, avoid, random);
        }
    }
}
