//! Reading items, characters, monsters and spells.

use super::names::Names;
use super::reader::{Fields, Node};
use crate::adventure::language::fold;
use crate::adventure::world::{self, Character, Item, Kind, Monster, Spell, Thing, ThingId};

pub const TABLES: [&str; 4] = ["items", "characters", "monsters", "spells"];

pub fn read(node: Node, table: &str, names: &Names) -> Thing {
    let mut fields = node.fields();
    let name =
        fields.get("name").and_then(Node::name).unwrap_or_else(|| node.key.replace('_', " "));
    let called = fields.get("called").and_then(Node::name);
    let synonyms: Vec<_> = fields.list("words").into_iter().filter_map(Node::name).collect();
    let phrases =
        synonyms.iter().chain(&called).chain([&name]).map(String::as_str).chain([node.key]);
    let mut words: Vec<_> =
        fold(&phrases.collect::<Vec<_>>().join(" ")).split(' ').map(String::from).collect();
    words.sort();
    words.dedup();
    let place = fields.get("in").and_then(|node| names.place(node, node.raw_text()?));
    Thing {
        id: node.key.into(),
        line: node.line(),
        name,
        called,
        words,
        description: fields.prose("description"),
        start: place.unwrap_or(world::NOWHERE),
        points: fields.count("points", 0),
        kind: match table {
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

fn item(fields: &mut Fields, names: &Names) -> Item {
    let (is_scenery, armour) = (fields.flag("scenery"), fields.count("armour", 0));
    Item {
        is_fixed: fields.flag("fixed") || is_scenery,
        is_scenery,
        is_wearable: fields.flag("wearable") || armour > 0,
        starts_worn: false,
        light: names.lighting(fields.get("light")),
        text: fields.prose("text"),
        damage: fields.count("damage", 0),
        skill: fields.get("skill").and_then(|node| names.number(node, node.raw_text()?)),
        armour,
        heals: fields.count("heals", 0),
        restores: fields.count("restores", 0),
    }
}

fn character(fields: &mut Fields, names: &Names) -> Character {
    let topic = |(_, node): (String, Node)| Some((node.key.replace('_', " "), node.prose()?));
    Character {
        says: fields.list("says").into_iter().filter_map(Node::prose).collect(),
        topics: fields.entries("topics").into_iter().filter_map(topic).collect(),
        wants: fields.get("wants").and_then(|node| names.thing_at(node, &["items"])),
        thanks: fields.prose("thanks"),
        gives: things(fields.list("gives"), names, &["items", "spells"]),
    }
}

fn monster(fields: &mut Fields, names: &Names) -> Monster {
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

pub fn things(nodes: Vec<Node>, names: &Names, kinds: &[&str]) -> Vec<ThingId> {
    nodes.into_iter().filter_map(|node| names.thing_at(node, kinds)).collect()
}
