//! Reading a world's rules, and indexing them.

use super::declarations::Declarations;
use super::reader::Node;
use crate::adventure::language::{Language, Verb, fold};
use crate::adventure::world::Fact;
use crate::adventure::world::{Effect, Noun, Rule, RuleScope, Test, World};

const FOR_RULES_ONLY: [(&str, Verb); 3] =
    [("any", Verb::Any), ("blocked", Verb::Blocked), ("turn", Verb::Turn)];

/// Adds a rule to a world whose rooms have been read.
pub fn add(node: Node, names: &Declarations, world: &mut World) {
    let mut fields = node.fields();
    let (verbs, noun, second) = (fields.list("verb"), fields.get("noun"), fields.get("second"));
    let (room, conditions) = (fields.get("in"), fields.list("if"));
    if verbs.is_empty() && (noun.or(second).is_some() || (room.is_none() && conditions.is_empty()))
    {
        node.report::<()>(
            "this rule needs a verb; or, to fire by itself, an 'if' or an 'in' and no noun.",
        );
    }
    let mut rule = Rule {
        line: node.line(),
        verbs: verbs.into_iter().filter_map(|node| verb(node, &mut world.language)).collect(),
        noun: noun.and_then(|node| self::noun(node, names)),
        second: second.and_then(|node| names.thing_at(node, &[])),
        room: room.and_then(|node| names.room_at(node)),
        conditions: names.conditions(conditions),
        say: fields.prose("say"),
        effects: fields
            .list("do")
            .into_iter()
            .filter_map(|node| effect(node, names, world))
            .collect(),
        is_once: fields.flag("once"),
        is_refusal: fields.flag("refuse"),
        continues: fields.flag("continue"),
        is_secret: fields.flag("secret"),
        command: fields.get("command").and_then(Node::name),
    };
    join_open_and_unlock(&mut rule, world);
    index_rule(&rule, world);
    world.rules.push(rule);
}

/// Makes a rule for "open" answer "unlock" too, and the reverse. The verbs stay distinct for a
/// container, and in a world that lists `open` under its verbs.
fn join_open_and_unlock(rule: &mut Rule, world: &World) {
    let is_listed = Verb::Open.index().is_some_and(|open| world.language.verbs[open].is_listed);
    let pair = [Verb::Open, Verb::Unlock];
    if !is_listed
        && rule.thing().is_none_or(|thing| world.holder(thing).is_none())
        && pair.iter().any(|verb| rule.verbs.contains(verb))
    {
        rule.verbs.extend(pair);
    }
}

/// Turns a meta verb such as "map" into a custom verb when a rule names it, since rules cannot
/// answer meta verbs.
fn make_custom(verb: Verb, language: &mut Language) -> Verb {
    let Some(index) = verb.index().filter(|_| verb.can_be_overridden() && verb.is_meta()) else {
        return verb;
    };
    let (entry, own) = (language.verbs[index].clone(), language.verbs.len());
    let meanings = language.verb_of.values_mut().chain(language.verb_ids.get_mut(&entry.id));
    meanings.filter(|meaning| **meaning == index).for_each(|meaning| *meaning = own);
    language.verbs.push(entry);
    Verb::Custom(own)
}

fn verb(node: Node, language: &mut Language) -> Option<Verb> {
    let typed = node.raw_text()?;
    let folded = fold(typed);
    let special = FOR_RULES_ONLY.iter().find(|(name, _)| *name == folded).map(|entry| entry.1);
    let (by_id, by_phrase) = (language.verb_ids.get(&folded), language.verb_of.get(&folded));
    let stands =
        |&&index: &&usize| language.verbs[index].is_listed || !Verb::at(index).can_be_overridden();
    let at = |index: Option<&usize>| index.copied().map(Verb::at);
    let found = at(by_id.filter(stands)).or(special).or(at(by_phrase.or(by_id)));
    let found = found.map(|verb| make_custom(verb, language));
    let ids = language.verbs.iter().map(|entry| entry.id.as_str());
    found.or_else(|| {
        let advice =
            node.suggestion(typed, ids).unwrap_or_else(|| "A new one goes under [verbs].".into());
        node.report(format!("unknown verb {}. {advice}", crate::text::quoted(typed)))
    })
}

fn noun(node: Node, names: &Declarations) -> Option<Noun> {
    let typed = node.raw_text()?;
    match names.ways.get(&fold(typed)).filter(|_| names.things.get(typed).is_none()) {
        Some(&way) => Some(Noun::Way(way)),
        None => names.thing(node, typed, &[]).map(Noun::Thing),
    }
}

fn effect(node: Node, names: &Declarations, world: &World) -> Option<Effect> {
    match names.effect(node)? {
        Effect::Lock(room, way, _) | Effect::Hide(room, way, _)
            if world.exit(room, way).is_none() =>
        {
            node.report(format!(
                "'{}' has no exit {}. Add one to its exits.",
                world.room(room).id,
                way.name()
            ))
        }
        effect => Some(effect),
    }
}

/// Adds a rule to the index by which it will be found: by its scope if it has a verb, or else by
/// the facts that it watches.
fn index_rule(rule: &Rule, world: &mut World) {
    let id = world.rules.len() as u32;
    if !rule.verbs.is_empty() {
        let needed_room = rule.conditions.iter().find_map(|when| match when.test {
            Test::In(room) if !when.is_negated => Some(room),
            _ => None,
        });
        let anchor = match (rule.noun, rule.room.or(needed_room)) {
            (Some(Noun::Thing(thing)), _) => RuleScope::Thing(thing),
            (_, Some(room)) => RuleScope::Room(room),
            _ => RuleScope::Anywhere,
        };
        return world.rules_by_scope.entry(anchor).or_default().push(id);
    }
    let watched = rule.conditions.iter().map(|condition| match condition.test {
        // An item in a bag moves with the bag, so its own place may not change when the player
        // gains it.
        Test::Has(_) if world.has_holders => Fact::Room,
        Test::At(thing, _) | Test::Has(thing) => Fact::Place(thing),
        Test::Shut(thing, _) => Fact::Lid(thing),
        Test::Here(_) | Test::Dark => Fact::Room,
        Test::Wearing(thing) => Fact::Worn(thing),
        Test::Wielding(_) => Fact::Wielded,
        Test::Dead(thing) => Fact::Count(thing),
        Test::In(room) | Test::Visited(room) => Fact::Visited(room),
        Test::Compare(number, ..) | Test::Roll(number, _) => Fact::Number(number),
    });
    for fact in watched.chain(rule.room.map(Fact::Visited)) {
        world.triggers_by_fact.entry(fact).or_default().push(id);
    }
}
