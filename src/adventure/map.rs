//! Where the rooms lie on a map.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

use super::language::Way;
use super::state::View;
use super::world::{Fact, MapPlace, RoomId, World};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct MapRoom {
    pub id: String,
    pub name: String,
    /// Rooms that compass exits join are on one floor, and the start is on floor 0.
    pub floor: u32,
    /// No two rooms share a place on a floor, and a room keeps its place as others are found.
    pub x: i32,
    pub y: i32,
    pub here: bool,
    pub exits: Vec<MapExit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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
            let (room, (floor, x, y)) = (world.room(id), places[id as usize]);
            let exits = Way::ALL.into_iter().filter_map(|way| exit(id, way)).collect();
            MapRoom {
                id: room.id.clone(),
                name: room.name.clone(),
                floor,
                x,
                y,
                here: id == self.room(),
                exits,
            }
        };
        (0..world.rooms.len() as RoomId).filter(|&id| is_seen(id)).map(describe).collect()
    }
}

/// Gives each room a floor and a position. Rooms joined by compass exits share a floor, and a room
/// that is reached only by up, down, in or out starts a new one.
fn lay_out(world: &World) -> Vec<MapPlace> {
    let mut places = vec![None; world.rooms.len()];
    let mut firsts = VecDeque::from([world.start]);
    let mut unreached = 0..world.rooms.len() as RoomId;
    let mut floors = 0;
    while let Some(first) = firsts.pop_front().or_else(|| unreached.next()) {
        if places[first as usize].is_none() {
            places[first as usize] = Some((floors, 0, 0));
            lay_out_floor(world, first, &mut places, &mut firsts);
            floors += 1;
        }
    }
    places.into_iter().flatten().collect()
}

/// Returns how a direction shifts a position on the map, or `None` if it leads to another floor.
fn step(way: Way) -> Option<(i32, i32)> {
    match way {
        Way::North => Some((0, -1)),
        Way::Northeast => Some((1, -1)),
        Way::East => Some((1, 0)),
        Way::Southeast => Some((1, 1)),
        Way::South => Some((0, 1)),
        Way::Southwest => Some((-1, 1)),
        Way::West => Some((-1, 0)),
        Way::Northwest => Some((-1, -1)),
        Way::Up | Way::Down | Way::In | Way::Out => None,
    }
}

fn lay_out_floor(
    world: &World,
    first: RoomId,
    places: &mut [Option<MapPlace>],
    stairs: &mut VecDeque<RoomId>,
) {
    let mut waiting = VecDeque::from([first]);
    let mut taken = FxHashSet::from_iter([(0, 0)]);
    while let Some(room) = waiting.pop_front() {
        for way in Way::ALL {
            let Some(to) = world
                .exit(room, way)
                .and_then(|exit| exit.to)
                .filter(|&to| places[to as usize].is_none())
            else {
                continue;
            };
            let (Some((dx, dy)), Some((floor, x, y))) = (step(way), places[room as usize]) else {
                stairs.push_back(to);
                continue;
            };
            // A world's geometry may not fit on a grid. If the position is taken, the room goes
            // further along the same direction.
            match (1..=8)
                .map(|steps| (x + dx * steps, y + dy * steps))
                .find(|place| !taken.contains(place))
            {
                Some(place) => {
                    taken.insert(place);
                    places[to as usize] = Some((floor, place.0, place.1));
                    waiting.push_back(to);
                }
                None => stairs.push_back(to),
            }
        }
    }
}
