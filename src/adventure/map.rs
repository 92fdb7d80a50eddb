//! Where the rooms lie on a map.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::language::Way;
use super::state::{Fact, View};
use super::world::{RoomId, World};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MapRoom {
    pub id: String,
    pub name: String,
    /// No two rooms share a place, and a room keeps its place as others are found.
    pub x: i32,
    pub y: i32,
    pub here: bool,
    pub exits: Vec<MapExit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MapExit {
    pub direction: &'static str,
    /// `None` until that room has been seen.
    pub to: Option<String>,
    pub locked: bool,
    pub hidden: bool,
}

impl View<'_> {
    pub fn map(self, everything: bool) -> Vec<MapRoom> {
        let world = self.world;
        let places = world.layout.get_or_init(|| lay_out(world));
        let is_seen =
            |room: RoomId| everything || self.is(Fact::Visited(room)) || room == self.room();
        let exit = |room, way: Way| {
            let exit =
                if everything { world.exit(room, way) } else { self.visible_exit(room, way) }?;
            let to = exit.to?;
            let (locked, hidden) =
                (self.is(Fact::Locked(exit.door)), self.is(Fact::Hidden(exit.door)));
            Some(MapExit {
                direction: way.name(),
                to: is_seen(to).then(|| world.room(to).id.clone()),
                locked,
                hidden,
            })
        };
        let describe = |id: RoomId| {
            let (room, (x, y)) = (world.room(id), places[id as usize]);
            let exits = Way::ALL.into_iter().filter_map(|way| exit(id, way)).collect();
            MapRoom {
                id: room.id.clone(),
                name: room.name.clone(),
                x,
                y,
                here: id == self.room(),
                exits,
            }
        };
        (0..world.rooms.len() as RoomId).filter(|&id| is_seen(id)).map(describe).collect()
    }
}

/// Lays out each floor by its compass exits. Whatever only stairs lead to gets a place of its
/// own, to the right of all that came before.
fn lay_out(world: &World) -> Vec<(i32, i32)> {
    let mut places = vec![None; world.rooms.len()];
    let mut floors = VecDeque::from([world.start]);
    let mut unreached = 0..world.rooms.len() as RoomId;
    let mut left = 0;
    while let Some(first) = floors.pop_front().or_else(|| unreached.next()) {
        if places[first as usize].is_some() {
            continue;
        }
        let floor = lay_out_floor(world, first, &mut places, &mut floors);
        let columns = || floor.iter().filter_map(|&room| places[room as usize]).map(|(x, _)| x);
        let (shift, right) = (left - columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        for &room in &floor {
            places[room as usize] = places[room as usize].map(|(x, y)| (x + shift, y));
        }
        left = right + shift + 1;
    }
    places.into_iter().flatten().collect()
}

fn lay_out_floor(
    world: &World,
    first: RoomId,
    places: &mut [Option<(i32, i32)>],
    stairs: &mut VecDeque<RoomId>,
) -> Vec<RoomId> {
    const STEPS: [(i32, i32); 4] = [(0, -1), (0, 1), (1, 0), (-1, 0)];
    let (mut floor, mut next) = (vec![first], 0);
    let mut taken = FxHashSet::from_iter([(0, 0)]);
    places[first as usize] = Some((0, 0));
    while let Some(&room) = floor.get(next) {
        next += 1;
        for way in Way::ALL {
            let Some(to) = world
                .exit(room, way)
                .and_then(|exit| exit.to)
                .filter(|&to| places[to as usize].is_none())
            else {
                continue;
            };
            let (Some((dx, dy)), Some((x, y))) = (STEPS.get(way as usize), places[room as usize])
            else {
                stairs.push_back(to);
                continue;
            };
            // A world need not be flat. If the place is taken, go further the same way.
            match (1..=8)
                .map(|steps| (x + dx * steps, y + dy * steps))
                .find(|place| !taken.contains(place))
            {
                Some(place) => {
                    taken.insert(place);
                    places[to as usize] = Some(place);
                    floor.push(to);
                }
                None => stairs.push_back(to),
            }
        }
    }
    floor
}
