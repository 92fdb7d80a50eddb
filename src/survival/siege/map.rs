//! Where things are: the beacon in its ring, the four roads, and the places to gather in.

use crate::random::Random;
use crate::survival::kind::{Kind, builtin_sprite};
use crate::survival::object::Object;
use crate::survival::rect::{Point, Rect, around};
use crate::survival::world::World;
use crate::translation::gettext_noop;

pub const CENTRE: Point = (22, -5);
pub const BEACON: Rect = Rect { x: CENTRE.0 - 3, y: CENTRE.1 - 2, width: 6, height: 4 };
/// The ring of walls, and a margin round it.
pub const VILLAGE: Rect = around(CENTRE, 22, 9);
/// Where each villager stands when at rest, as an offset from the centre.
pub const HOMES: [Point; 4] = [(-11, -4), (8, 2), (8, -4), (-11, 2)];
/// The sprite of each wall of the ring, and its offset from the centre.
const RING: [(&str, Point); 10] = [
    ("wall", (-13, -6)),
    ("wall", (-4, -6)),
    ("wall", (5, -6)),
    ("wall", (-13, 5)),
    ("wall", (-4, 5)),
    ("wall", (5, 5)),
    ("wall_upright", (-15, -5)),
    ("wall_upright", (-15, 0)),
    ("wall_upright", (14, -5)),
    ("wall_upright", (14, 0)),
];
/// The roads by which raiders come, each as a step away from the centre.
pub const ROADS: [Point; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub struct Source {
    pub name: &'static str,
    /// How many of each kind the area is restocked to at dawn.
    pub stock: &'static [(Kind, usize)],
}

pub const SOURCES: [Source; 3] = [
    Source {
        name: gettext_noop("sign::food"),
        stock: &[(Kind::Meat, 5), (Kind::Berries, 4), (Kind::Mushroom, 2)],
    },
    Source { name: gettext_noop("sign::logs"), stock: &[(Kind::Log, 6)] },
    Source { name: gettext_noop("sign::blocks"), stock: &[(Kind::Block, 6)] },
];

pub fn from_centre((dx, dy): Point) -> Point {
    (CENTRE.0 + dx, CENTRE.1 + dy)
}

pub fn wall_sites() -> impl Iterator<Item = (&'static str, Rect)> {
    RING.into_iter()
        .map(|(sprite, offset)| (sprite, builtin_sprite(sprite).at(from_centre(offset))))
}

/// Returns each source with its area. Each lies in a different quarter of the map, between two
/// roads.
pub fn sources(seed: u32) -> [(&'static Source, Rect); 3] {
    let (mut random, mut quarters) = (Random::new(!seed), vec![(1, 1), (1, -1), (-1, 1), (-1, -1)]);
    SOURCES.each_ref().map(|source| {
        let (east, south) = quarters.remove(random.below(quarters.len() as u32) as usize);
        let (across, down) = (90 + random.below(40) as i32, 22 + random.below(24) as i32);
        (source, around(from_centre((east * across, south * down)), 20, 6))
    })
}

/// Creates the world at the start of a siege, before the sources are stocked.
pub fn create_village(seed: u32, random: &mut Random) -> World {
    let mut world = World::default();
    world.add(Object::of(Kind::Beacon, BEACON.corner()));
    world.add(Object::of(Kind::Keeper, (-6, 3)));
    world.add(Object::of(Kind::House, (-14, -17)));
    for home in HOMES {
        world.add(Object::of(Kind::Villager, from_centre(home)));
    }
    for (kind, count) in [(Kind::Tree, 50), (Kind::Grass, 40)] {
        for _ in 0..count {
            world.scatter(kind, around(CENTRE, 170, 58), VILLAGE.grown(14, 2), random);
        }
    }
    // The roads and the sources are cleared of trees, which would hide raiders and items.
    let mut clearings = vec![around(CENTRE, 90, 6), around(CENTRE, 15, 45)];
    clearings.extend(sources(seed).map(|(_, area)| area));
    world.remove_all(|it| it.kind == Kind::Tree && clearings.iter().any(|c| c.overlaps(it.rect)));
    world
}
