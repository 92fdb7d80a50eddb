//! Reading items, characters, monsters and spells.

use super::declarations::Declarations;
use super::reader::{Fields, Node};
use crate::adventure::language::{fold, words_of};
use crate::adventure::world::{
    self, Character, Holder, Item, Kind, Monster, Spell, Thing, ThingId,
};

pub const TABLES: [&str; 4] = ["items", "characters", "monsters", "spells"];

/// Returns true if the item at `node` says that it is a container or a supporter.
pub fn is_holder(node: Node) -> bool {
    node.value.as_table().into_iter().flatten().any(|(key, value)| {
        ["container", "supporter"].contains(&fold(key.get_ref()).as_str())
            && value.get_ref().as_bool() == Some(true)
    })
}

pub fn read(id: ThingId, node: Node, names: &Declarations) -> Thing {
    let mut fields = node.fields();
    let name =
        fields.get("name").and_then(Node::name).unwrap_or_else(|| node.key.replace('_', " "));
    let called = fields.get("called").and_then(Node::name);
    let synonyms: Vec<_> = fields.list("words").into_iter().filter_map(Node::name).collect();
    let phrases =
        synonyms.iter().chain(&called).chain([&name]).map(String::as_str).chain([node.key]);
    let words = words_of(phrases);
    let place = fields.get("in").and_then(|node| names.place(node, node.raw_text()?, id));
    Thing {
        id: node.key.into(),
        line: node.line(),
        name,
        called,
        words,
        description: fields.prose("description"),
        start: place.unwrap_or(world::NOWHERE),
        points: fields.count("points", 0),
        kind: match names.kinds[id as usize] {
            "items" => Kind::Item(item(&mut fields, names)),
            "characters" => Kind::Character(character(&mut fields, names)),
            "monsters" => Kind::Monster(monster(&mut fields, names)),
            _ => Kind::Spell(Spell {
                cost: fields.count("cost", 0),
                damage: fields.count("damage", 0),
                heals: fields.count("heals", 0),
            }),
        },
    }
}

fn item(fields: &mut Fields, names: &Declarations) -> Item {
    let (is_scenery, armour) = (fields.flag("scenery"), fields.count("armour", 0));
    Item {
        is_fixed: fields.flag("fixed") || is_scenery,
        is_scenery,
        is_wearable: fields.flag("wearable") || armour > 0,
        starts_worn: false,
        light: names.light_conditions(fields.get("light")),
        text: fields.prose("text"),
        damage: fields.count("damage", 0),
        skill: fields.get("skill").and_then(|node| names.number(node, node.raw_text()?)),
        armour,
        heals: fields.count("heals", 0),
        restores: fields.count("restores", 0),
        holder: holder(fields, names),
    }
}

fn holder(fields: &mut Fields, names: &Declarations) -> Option<Holder> {
    let (is_container, is_supporter) = (fields.flag("container"), fields.flag("supporter"));
    let (key, capacity) = (fields.get("key"), fields.get("capacity"));
    let (is_closed, is_locked) = (fields.flag("closed"), fields.flag("locked") || key.is_some());
    let has_lid = fields.flag("openable") || is_closed || is_locked;
    match (is_container, is_supporter) {
        (true, true) => fields.node.report("this is both a container and a supporter. Make two items of it."),
        (false, _) if has_lid => fields.node.report("only a container opens, closes or locks. Give this container = true, or put the key on an exit."),
        (false, false) => capacity?.report("only a container or a supporter has a capacity."),
        _ => Some(Holder {
            is_supporter,
            has_lid,
            lid: if is_locked { world::LOCKED } else { is_closed.into() },
            key: key.and_then(|key| names.thing_at(key, &["items"])),
            capacity: capacity.and_then(|node| node.number(1)).map(|most| most as usize),
            things: Vec::new(),
        }),
    }
}

fn character(fields: &mut Fields, names: &Declarations) -> Character {
    let topic = |(_, node): (String, Node)| Some((node.key.replace('_', " "), node.prose()?));
    Character {
        says: fields.list("says").into_iter().filter_map(Node::prose).collect(),
        topics: fields.entries("topics").into_iter().filter_map(topic).collect(),
        wants: fields.get("wants").and_then(|node| names.thing_at(node, &["items"])),
        thanks: fields.prose("thanks"),
        gives: things(fields.list("gives"), names, &["items", "spells"]),
    }
}

fn monster(fields: &mut Fields, names: &Declarations) -> Monster {
    Monster {
        health: fields.get("health").and_then(|node| node.number(1)).unwrap_or(5),
        damage: fields.count("damage", 2),
        armour: fields.count("armour", 0),
        guards: fields
            .list("guards")
            .into_iter()
            .filter_map(|node| names.way(node, node.raw_text()?))
            .collect(),
        drops: things(fields.list("drops"), names, &["items"]),
        death: fields.prose("death"),
    }
}

pub fn things(nodes: Vec<Node>, names: &Declarations, kinds: &[&str]) -> Vec<ThingId> {
    nodes.into_iter().filter_map(|node| names.thing_at(node, kinds)).collect()
}
