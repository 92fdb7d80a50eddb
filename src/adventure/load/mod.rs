//! Reading a world from TOML. docs/worlds.md describes the format.
//!
//! # Glossary
//!
//! - A **problem** is a mistake in the file, with its line. Reading goes on after one, so that the
//!   author sees them all.
//! - A **node** is a TOML value with its key and its position in the file.
//! - **Fields** are the entries of a table whose keys are fixed. Any that is never read is reported
//!   as unknown.
//! - The **declarations** are the ids of all the rooms, things and numbers. They are collected
//!   first, so that anything can refer to what comes later.
//! - A **phrase** is a condition or an effect as the author writes it, such as "has lamp".

mod conditions_and_effects;
mod declarations;
mod reader;
mod rooms;
mod rules;
mod syntax_errors;
mod things;
mod vocabulary;
mod walkthroughs;

use toml::de::{DeTable, DeValue};

use super::language::Way;
use super::world::{self, BUILT_IN_NUMBERS, Item, Kind, Number, ThingId, World};
use crate::error::{Error, Result, invalid};
use crate::text;
use declarations::Declarations;
pub use reader::Problem;
use reader::{Fields, Node, Reader};

/// A world's size is limited because a save contains it, and must stay small enough to be read
/// back.
const MAX_BYTES: usize = 5 << 20;
/// A larger file gets only its first syntax error, because finding them all can take 600 times its
/// size in memory.
const MAX_BYTES_TO_RECOVER: usize = 200 << 10;
const MAX_NESTING: usize = 100;
const PROBLEMS_IN_AN_ERROR: usize = 5;

/// # Errors
/// Fails with the world's first few problems.
pub fn world(text: &str) -> Result<World> {
    read(text)?.map_err(|problems| {
        let mut lines: Vec<_> =
            problems.iter().take(PROBLEMS_IN_AN_ERROR).map(Problem::to_string).collect();
        if problems.len() > lines.len() {
            lines.push(format!(
                "There are {} more. `robochase world check` lists them all.",
                problems.len() - lines.len()
            ));
        }
        Error::InLine(lines.join("\n"))
    })
}

/// Returns the world, or else all its problems. The outer error is for a text that is too large.
pub fn read(text: &str) -> Result<std::result::Result<World, Vec<Problem>>> {
    let source = text::normalise(text)?;
    if source.len() > MAX_BYTES {
        return Err(invalid!("This world is too large: the limit is {} MB.", MAX_BYTES >> 20));
    }
    let reader = Reader::new(&source);
    let (table, errors) = match DeTable::parse(&source) {
        Ok(table) => (table.into_inner(), Vec::new()),
        Err(first) if source.len() > MAX_BYTES_TO_RECOVER => (DeTable::new(), vec![first]),
        Err(_) => (DeTable::new(), DeTable::parse_recoverable(&source).1),
    };
    let lines: Vec<_> = if errors.is_empty() { Vec::new() } else { source.lines().collect() };
    for error in &errors {
        let line = reader.line_at(error.span().map_or(0, |span| span.start));
        reader.report(
            line,
            syntax_errors::with_advice(error.message(), lines.get(line - 1).unwrap_or(&"")),
        );
    }
    let value = DeValue::Table(table);
    // A file with broken syntax is not read any further, because the problems found would be
    // misleading.
    let world = errors.is_empty().then(|| {
        build(Node { reader: &reader, key: "", offset: 0, value: &value }.fields(), &source)
    });
    let mut problems = reader.problems.take();
    problems.sort_by_key(|problem| problem.line);
    problems.dedup_by(|a, b| a == b || (a.line == b.line && !errors.is_empty()));
    Ok(world
        .filter(|_| problems.is_empty())
        .map(|world| World { source: source.clone(), ..world })
        .ok_or(problems))
}

fn build(mut root: Fields, source: &str) -> World {
    let mut world = World { language: vocabulary::read(&mut root), ..World::default() };
    let mut names = Declarations::default();
    names.ways.extend(Way::ALL.map(|way| (way.name().to_string(), way)));
    names.ways.extend(
        world.language.direction_of.iter().map(|(word, &index)| (word.clone(), Way::ALL[index])),
    );

    // Everything is declared first, since anything may refer to what comes later.
    let rooms: Vec<_> = root.entries("rooms").into_iter().map(|entry| entry.1).collect();
    for room in &rooms {
        names.rooms.declare(room.key);
    }
    let things = declare_things(&mut root, &mut names);
    let (rules, mut player) = (root.list("rules"), root.get("player").map(Node::fields));
    declare_numbers(&mut root, player.as_mut(), &rules, &mut names, &mut world);

    world.title = root.get("title").and_then(Node::name).unwrap_or_else(|| "Untitled".into());
    world.intro = root.prose("intro").unwrap_or_default();
    world.max_score = root.count("max_score", 0);
    world.start = root.get("start").and_then(|node| names.room_at(node)).unwrap_or(0);
    if rooms.is_empty() {
        root.node.report::<()>(
            "a world needs a room. Add [rooms.hall], and under it description = \"A hall.\"",
        );
    }
    world.rooms = rooms::read(&rooms, &names);
    let is_used = |way: Way| world.rooms.iter().any(|room| room.exits[way as usize].is_some());
    world.has_way = Way::ALL.map(|way| is_used(way) || is_used(way.opposite()));
    world.things = (0..).zip(&things).map(|(id, &node)| things::read(id, node, &names)).collect();
    world.has_holders = !names.holders.is_empty();
    if let Some(player) = &mut player {
        equip_player(player, &names, &mut world);
    }
    place_things(&things, &mut world);
    let words =
        world.things.iter().map(|it| &it.words).chain(world.rooms.iter().map(|it| &it.words));
    world.nouns = words.flatten().cloned().collect();
    for rule in rules {
        rules::add(rule, &names, &mut world);
    }
    world.walkthroughs = walkthroughs::read(root.list("walkthroughs"), source);
    world
}

/// Records in each room and holder which things start there.
fn place_things(nodes: &[Node], world: &mut World) {
    for (id, node) in (0..).zip(nodes) {
        let start = world.thing(id).start;
        let outward = |&holder: &ThingId| world::holder_at(world.thing(holder).start);
        if std::iter::successors(world::holder_at(start), outward).nth(MAX_NESTING).is_some() {
            node.report::<()>(format!(
                "this is inside itself, or more than {MAX_NESTING} things deep."
            ));
        }
        match world::holder_at(start) {
            Some(holder) => {
                if let Kind::Item(Item { holder: Some(holder), .. }) =
                    &mut world.things[holder as usize].kind
                {
                    holder.things.push(id);
                }
            }
            None if start == world::NOWHERE => {}
            None if start == world::PLAYER => world.carried.push(id),
            None => world.rooms[start as usize].things.push(id),
        }
    }
}

fn declare_things<'a>(root: &mut Fields<'a>, names: &mut Declarations) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    for table in things::TABLES {
        for (_, node) in root.entries(table) {
            if let (id, false) = names.things.declare(node.key) {
                let first: Node = nodes[id as usize];
                node.report::<()>(format!(
                    "{} is also the id of the thing on line {}. Rename one.",
                    text::quoted(node.key),
                    first.line()
                ));
            } else {
                names.holders.extend(things::is_holder(node).then_some(nodes.len() as ThingId));
                nodes.push(node);
                names.kinds.push(table);
            }
        }
    }
    nodes
}

fn declare_numbers(
    root: &mut Fields,
    mut player: Option<&mut Fields>,
    rules: &[Node],
    names: &mut Declarations,
    world: &mut World,
) {
    let mut declare = |name: &str, start: Option<i32>| {
        let (id, is_new) = names.numbers.declare(name);
        world.numbers.extend(is_new.then(|| Number { name: name.into(), start: 0 }));
        world.numbers[id as usize].start = start.unwrap_or(world.numbers[id as usize].start);
        id
    };
    let health = player.as_mut().and_then(|player| player.get("health")?.number(1)).unwrap_or(10);
    let mana = player.as_mut().map_or(0, |player| player.count("mana", 0));
    for (name, start) in BUILT_IN_NUMBERS
        .into_iter()
        .zip([health, mana, health, mana].into_iter().chain(std::iter::repeat(0)))
    {
        declare(name, Some(start));
    }
    let abilities = player
        .into_iter()
        .flat_map(|player| [player.entries("stats"), player.entries("skills")])
        .flatten();
    let abilities =
        abilities.map(|(_, node)| declare(node.key, node.number(-world::MAX_NUMBER))).collect();
    for (_, node) in root.entries("numbers") {
        declare(node.key, node.number(-world::MAX_NUMBER));
    }
    let effects = rules
        .iter()
        .filter_map(|rule| rule.value.as_table())
        .flatten()
        .filter(|(key, _)| key.get_ref().eq_ignore_ascii_case("do"));
    for (_, value) in effects {
        let list = value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| array);
        for name in list
            .iter()
            .filter_map(|effect| conditions_and_effects::number_set_by(effect.get_ref().as_str()?))
        {
            declare(name, None);
        }
    }
    world.abilities = abilities;
}

/// Gives the player what `[player]` lists.
fn equip_player(player: &mut Fields, names: &Declarations, world: &mut World) {
    let mut listed = |key, kind| things::things(player.list(key), names, &[kind]);
    let (held, worn, spells) =
        (listed("inventory", "items"), listed("wearing", "items"), listed("spells", "spells"));
    world.player_description = player.prose("description");
    world.wielded = player.get("wielding").and_then(|node| names.thing_at(node, &["items"]));
    for &id in held.iter().chain(&worn).chain(&spells).chain(&world.wielded) {
        world.things[id as usize].start = world::PLAYER;
    }
    for id in worn {
        if let Kind::Item(item) = &mut world.things[id as usize].kind {
            (item.is_wearable, item.starts_worn) = (true, true);
        }
    }
}
