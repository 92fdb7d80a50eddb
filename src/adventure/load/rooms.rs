//! Reading rooms and their exits.

use super::declarations::Declarations;
use super::reader::Node;
use crate::adventure::language::{Way, words_of};
use crate::adventure::world::{Exit, Room, RoomId, door_number};
use crate::text::capitalised;
use crate::text::quoted;

pub fn read(nodes: &[Node], names: &Declarations) -> Vec<Room> {
    let mut two_way = Vec::new();
    let mut rooms: Vec<_> =
        (0..).zip(nodes).map(|(id, &node)| room(id, node, names, &mut two_way)).collect();
    for (node, from, way) in two_way {
        let Some(exit @ Exit { to: Some(to), .. }) =
            rooms[from as usize].exits[way as usize].clone()
        else {
            continue;
        };
        let (far, back) = (&mut rooms[to as usize], way.opposite());
        match &far.exits[back as usize] {
            None => far.exits[back as usize] = Some(Exit { to: Some(from), ..exit }),
            Some(other) if other.to == Some(from) && is_unconditional(other) && is_unconditional(&exit) => {}
            Some(_) => drop(node.report::<()>(format!("this exit goes both ways, but {} on line {} has its own exit {}. Remove one of them.", quoted(&far.id), far.line, back.name()))),
        }
    }
    rooms
}

fn is_unconditional(exit: &Exit) -> bool {
    !exit.is_locked && !exit.is_hidden && exit.conditions.is_empty()
}

fn room<'a>(
    id: RoomId,
    node: Node<'a>,
    names: &Declarations,
    two_way: &mut Vec<(Node<'a>, RoomId, Way)>,
) -> Room {
    let mut fields = node.fields();
    let mut room = Room {
        id: node.key.into(),
        line: node.line(),
        name: fields
            .get("name")
            .and_then(Node::name)
            .unwrap_or_else(|| capitalised(&node.key.replace('_', " "))),
        description: fields.prose("description").unwrap_or_default(),
        dark: names.light_conditions(fields.get("dark")),
        dark_description: fields.prose("dark_description"),
        points: fields.count("points", 0),
        ..Room::default()
    };
    let synonyms: Vec<_> = fields.list("words").into_iter().filter_map(Node::name).collect();
    room.words =
        words_of(synonyms.iter().chain([&room.name]).map(String::as_str).chain([node.key]));
    for (_, node) in fields.entries("exits") {
        let (way, (exit, is_two_way)) = (names.way(node, node.key), exit(node, names));
        let Some(way) = way else { continue };
        let door = door_number(id, way, names.rooms.count());
        if room.exits[way as usize].replace(Exit { door, ..exit }).is_some() {
            node.report::<()>(format!("this room has two exits {}. Remove one.", way.name()));
        }
        two_way.extend(is_two_way.then_some((node, id, way)));
    }
    room
}

/// Reads an exit, and also returns true if it goes both ways.
fn exit(node: Node, names: &Declarations) -> (Exit, bool) {
    if !node.value.is_table() {
        return (Exit { to: names.room_at(node), ..Exit::default() }, false);
    }
    let mut fields = node.fields();
    let (to, key) = (fields.get("to"), fields.get("key"));
    let exit = Exit {
        to: to.and_then(|to| names.room_at(to)),
        door: 0,
        door_item: fields.get("door").and_then(|door| names.thing_at(door, &["items"])),
        key: key.and_then(|key| names.thing_at(key, &["items"])),
        is_locked: fields.flag("locked") || key.is_some(),
        is_hidden: fields.flag("hidden"),
        conditions: names.conditions(fields.list("if")),
        refusal: fields.prose("refusal"),
    };
    if to.is_none() && exit.refusal.is_none() {
        node.report::<()>("this exit leads nowhere. Give it to = \"a room\", or a refusal.");
    }
    (exit, fields.flag("both_ways"))
}
