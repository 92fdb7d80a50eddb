//! Conditions and effects, which authors write as short phrases such as "has lamp".

use std::cmp::Ordering;

use super::declarations::Declarations;
use super::reader::Node;
use crate::adventure::world::{self, Condition, Effect, Test};
use crate::text::quoted;

const CONDITIONS: [&str; 11] =
    ["has", "knows", "wearing", "wielding", "here", "dead", "in", "visited", "dark", "roll", "not"];
const EFFECTS: [&str; 15] = [
    "give", "learn", "remove", "move", "goto", "open", "close", "lock", "unlock", "hide", "reveal",
    "set", "clear", "win", "lose",
];
/// Each sign, the ordering that it tests, and whether the test is negated. Longer signs come first,
/// so that ">=" is not read as ">".
const COMPARISONS: [(&str, Ordering, bool); 7] = [
    (">=", Ordering::Less, true),
    ("<=", Ordering::Greater, true),
    ("!=", Ordering::Equal, true),
    ("==", Ordering::Equal, false),
    ("=", Ordering::Equal, false),
    (">", Ordering::Greater, false),
    ("<", Ordering::Less, false),
];

const LID_STATES: [(&str, i32, bool); 3] = [
    (" is open", world::CLOSED, true),
    (" is closed", world::CLOSED, false),
    (" is locked", world::LOCKED, false),
];

/// Splits a phrase into its first word, in lower case, and the rest.
fn split_keyword(phrase: &str) -> (String, &str) {
    let (word, rest) = phrase.trim().split_once(char::is_whitespace).unwrap_or((phrase.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

fn number(node: Node, typed: &str) -> Option<i32> {
    let number = typed
        .trim()
        .parse()
        .ok()
        .filter(|number: &i32| number.unsigned_abs() <= world::MAX_NUMBER as u32);
    number.or_else(|| {
        node.report(format!("{} should be a whole number, up to a million.", quoted(typed.trim())))
    })
}

/// Splits a phrase at `joint`. If that is missing, it reports a problem that shows `example`.
fn split_phrase<'a>(
    node: Node,
    phrase: &'a str,
    joint: &str,
    example: &str,
) -> Option<(&'a str, &'a str)> {
    phrase
        .rsplit_once(joint)
        .or_else(|| node.report(format!("a part is missing here. Write it like \"{example}\".")))
}

/// Returns the name of the number that an effect changes. Changing a number is enough to declare
/// it.
pub fn number_set_by(phrase: &str) -> Option<&str> {
    match (phrase.split_once('='), split_keyword(phrase)) {
        (Some((name, _)), _) => Some(name.trim_end_matches(['+', '-']).trim()),
        (None, (word, name)) if word == "set" || word == "clear" => Some(name),
        _ => None,
    }
}

impl Declarations {
    pub fn conditions(&self, nodes: Vec<Node>) -> Vec<Condition> {
        nodes.into_iter().filter_map(|node| self.condition(node, node.raw_text()?)).collect()
    }

    /// Reads when a room is dark or an item gives light: `true` for always, `false` for never, or a
    /// list of conditions.
    pub fn light_conditions(&self, node: Option<Node>) -> Option<Vec<Condition>> {
        let node = node?;
        if let Some(always) = node.value.as_bool() {
            return always.then(Vec::new);
        }
        let conditions = self.conditions(node.list());
        if conditions.iter().any(|condition| matches!(condition.test, Test::Dark)) {
            return node.report("light and darkness cannot depend on \"dark\" itself.");
        }
        Some(conditions)
    }

    fn condition(&self, node: Node, mut phrase: &str) -> Option<Condition> {
        let mut is_negated = false;
        while let ("not", rest) = (split_keyword(phrase).0.as_str(), split_keyword(phrase).1) {
            (phrase, is_negated) = (rest, !is_negated);
        }
        let (test, is_opposite) = self.test(node, phrase)?;
        Some(Condition { test, is_negated: is_negated != is_opposite })
    }

    fn test(&self, node: Node, phrase: &str) -> Option<(Test, bool)> {
        let (word, rest) = split_keyword(phrase);
        let comparison = COMPARISONS.iter().find_map(|&(sign, ordering, is_opposite)| {
            Some((phrase.split_once(sign)?, ordering, is_opposite))
        });
        if let Some(((name, value), ordering, is_opposite)) = comparison.filter(|_| word != "roll")
        {
            return Some((
                Test::Compare(self.number(node, name.trim())?, ordering, number(node, value)?),
                is_opposite,
            ));
        }
        let is_flag = self.numbers.get(phrase).is_some();
        let placing =
            phrase.split_once(" is in ").or(phrase.split_once(" is on ").filter(|_| !is_flag));
        if let Some((thing, place)) = placing {
            let thing = self.thing(node, thing, &[])?;
            return Some((Test::At(thing, self.place(node, place, thing)?), false));
        }
        for (ending, least, is_opposite) in LID_STATES {
            if let Some(holder) = phrase.trim_end().strip_suffix(ending).filter(|_| !is_flag) {
                return Some((Test::Shut(self.holder(node, holder)?, least), is_opposite));
            }
        }
        let test = match word.as_str() {
            "has" | "knows" => Test::Has(self.thing(node, rest, &[])?),
            "wearing" => Test::Wearing(self.thing(node, rest, &["items"])?),
            "wielding" => Test::Wielding(self.thing(node, rest, &["items"])?),
            "here" => Test::Here(self.thing(node, rest, &[])?),
            "dead" => Test::Dead(self.thing(node, rest, &["monsters"])?),
            "in" => Test::In(self.room(node, rest)?),
            "visited" => Test::Visited(self.room(node, rest)?),
            "dark" if rest.is_empty() => Test::Dark,
            "roll" => {
                let (name, target) = split_phrase(node, rest, ">=", "roll lockpicking >= 12")?;
                Test::Roll(self.number(node, name.trim())?, number(node, target)?)
            }
            _ if rest.is_empty() || is_flag => {
                return Some((Test::Compare(self.number(node, phrase)?, Ordering::Equal, 0), true));
            }
            _ => return node.report_unknown("condition", &word, CONDITIONS.into_iter()),
        };
        Some((test, false))
    }

    pub fn effect(&self, node: Node) -> Option<Effect> {
        let phrase = node.raw_text()?;
        if let (Some(name), Some((left, value))) = (number_set_by(phrase), phrase.split_once('=')) {
            let (id, value) = (self.number(node, name)?, number(node, value)?);
            return Some(match left.chars().last() {
                Some('+') => Effect::Add(id, value),
                Some('-') => Effect::Add(id, -value),
                _ => Effect::Set(id, value),
            });
        }
        let (word, rest) = split_keyword(phrase);
        let exit = || {
            let (room, way) = split_phrase(node, rest, " ", &format!("{word} hall north"))?;
            Some((self.room(node, room)?, self.way(node, way)?))
        };
        let names_a_room =
            rest.rsplit_once(' ').is_some_and(|(room, _)| self.rooms.get(room).is_some());
        let is_of_a_thing =
            self.things.get(rest).is_some_and(|id| self.holders.contains(&id) || !names_a_room);
        Some(match word.as_str() {
            "give" | "learn" => {
                Effect::Move(self.thing(node, rest, &["items", "spells"])?, world::PLAYER)
            }
            "remove" => Effect::Move(self.thing(node, rest, &[])?, world::NOWHERE),
            "move" => match split_phrase(node, rest, " to ", "move lamp to cellar")? {
                (thing, "here") if self.rooms.get("here").is_none() => {
                    Effect::MoveHere(self.thing(node, thing, &[])?)
                }
                (thing, place) => {
                    let thing = self.thing(node, thing, &[])?;
                    Effect::Move(thing, self.place(node, place, thing)?)
                }
            },
            "goto" => Effect::Goto(self.room(node, rest)?),
            "open" => Effect::Lid(self.holder(node, rest)?, world::OPEN),
            "close" => Effect::Lid(self.holder(node, rest)?, world::CLOSED),
            "lock" if is_of_a_thing => Effect::Lid(self.holder(node, rest)?, world::LOCKED),
            "unlock" if is_of_a_thing => Effect::Unlock(self.holder(node, rest)?),
            "lock" | "unlock" => {
                exit().map(|(room, way)| Effect::Lock(room, way, word == "lock"))?
            }
            "hide" | "reveal" => {
                exit().map(|(room, way)| Effect::Hide(room, way, word == "hide"))?
            }
            "set" | "clear" => Effect::Set(self.number(node, rest)?, (word == "set").into()),
            "win" if rest.is_empty() => Effect::Win,
            "lose" if rest.is_empty() => Effect::Lose,
            _ => return node.report_unknown("effect", &word, EFFECTS.into_iter()),
        })
    }
}
