//! Describing the game's state in sentences.

use super::language::{Verb, VocabularyEntry, Way};
use super::state::View;
use super::world::{self, Fact, NumberId, ThingId};
use crate::Status;
use crate::text::capitalised;

impl View<'_> {
    /// Returns the name by which a sentence refers to a thing, such as "the lamp".
    pub fn definite_name(self, id: ThingId) -> String {
        let thing = self.world.thing(id);
        thing
            .called
            .clone()
            .unwrap_or_else(|| self.world.language.fill("called", &[("name", &thing.name)]))
    }

    /// Builds the message `key`, with the name of `thing` in its blank.
    pub fn message_about(self, key: &str, thing: ThingId) -> String {
        self.world.language.sentence(key, &[("thing", &self.definite_name(thing))])
    }

    pub fn message_about_two(self, key: &str, thing: ThingId, other: ThingId) -> String {
        self.world.language.sentence(
            key,
            &[("thing", &self.definite_name(thing)), ("other", &self.definite_name(other))],
        )
    }

    /// Returns the names of these things, leaving out the scenery.
    pub fn visible_names(self, things: Vec<ThingId>) -> impl Iterator<Item = String> {
        let is_scenery = move |id| self.world.item(id).is_some_and(|item| item.is_scenery);
        things
            .into_iter()
            .filter(move |&id| !is_scenery(id))
            .map(move |id| self.world.thing(id).name.clone())
    }

    /// Describes the current room: its name, and then what the player sees there.
    pub fn description(self) -> String {
        let (room, is_dark) = (self.world.room(self.room()), self.is_dark());
        let prose = match &room.dark_description {
            _ if !is_dark => room.description.clone(),
            Some(text) => text.clone(),
            None => self.world.language.sentence("dark", &[]),
        };
        let seen = if is_dark { self.monsters() } else { self.things_here() };
        let lines = [
            room.name.clone(),
            prose,
            self.list_sentence("here", "", self.visible_names(seen.clone())),
            self.contents_sentences(seen),
            self.exits_sentence(),
        ];
        lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    pub fn exits_sentence(self) -> String {
        let ways = self.ways_out().into_iter().map(|way| self.world.language.way(way).into());
        self.list_sentence("exits", "no_exits", ways)
    }

    /// Lists the exits, each with the name of the room behind it if the player has been there.
    pub fn exits_in_detail(self) -> String {
        let language = &self.world.language;
        let describe = |way| match self.seen_room_name(way) {
            Some(room) => {
                language.fill("as_holding", &[("name", language.way(way)), ("list", room)])
            }
            None => language.way(way).into(),
        };
        self.list_sentence("exits", "no_exits", self.ways_out().into_iter().map(describe))
    }

    /// Describes what the player sees on looking in one direction.
    pub fn describe_direction(self, way: Way) -> String {
        let (language, exit) = (&self.world.language, self.visible_exit(self.room(), way));
        match self.seen_room_name(way) {
            Some(room) => language.sentence("leads_to", &[("name", room)]),
            None => language.sentence(if exit.is_some() { "leads_on" } else { "no_way" }, &[]),
        }
    }

    fn seen_room_name(&self, way: Way) -> Option<&str> {
        let room = self.visible_exit(self.room(), way)?.to?;
        self.is(Fact::Visited(room)).then(|| self.world.room(room).name.as_str())
    }

    pub fn rooms_sentence(self) -> String {
        let names = self.rooms_seen().into_iter().map(|id| self.world.room(id).name.clone());
        self.list_sentence("rooms_seen", "", names)
    }

    /// Returns the name of each carried item, noting whether it is worn or wielded, and what it
    /// contains.
    pub fn carrying(self) -> Vec<String> {
        let describe = |id| {
            let mut name = self.world.thing(id).name.clone();
            let list = self
                .visible_names(self.with_contents(self.contents(id)))
                .collect::<Vec<_>>()
                .join(", ");
            if !list.is_empty() {
                name = self.world.language.fill("as_holding", &[("name", &name), ("list", &list)]);
            }
            match () {
                _ if self.is(Fact::Worn(id)) => {
                    self.world.language.fill("as_worn", &[("name", &name)])
                }
                _ if self.wielded() == Some(id) => {
                    self.world.language.fill("as_wielded", &[("name", &name)])
                }
                _ => name,
            }
        };
        self.inventory().into_iter().map(describe).collect()
    }

    pub fn inventory_sentence(self) -> String {
        self.list_sentence("carrying", "empty_handed", self.carrying().into_iter())
    }

    pub fn abilities(self) -> Vec<(String, i32)> {
        let entry =
            |&id: &NumberId| (self.world.numbers[id as usize].name.clone(), self.number(id));
        self.world.abilities.iter().map(entry).collect()
    }

    pub fn spell_names(self) -> Vec<String> {
        self.spells().into_iter().map(|id| self.world.thing(id).name.clone()).collect()
    }

    pub fn stats_sentence(self) -> String {
        let label = |key| self.world.language.sentence(key, &[]);
        let mut parts = vec![
            format!(
                "{} {}/{}",
                label("health"),
                self.number(world::HEALTH),
                self.number(world::MAX_HEALTH)
            ),
            format!(
                "{} {}/{}",
                label("mana"),
                self.number(world::MANA),
                self.number(world::MAX_MANA)
            ),
            format!("{} {}", label("score"), self.score_text()),
        ];
        parts.extend(
            self.abilities()
                .into_iter()
                .map(|(name, value)| format!("{} {value}", capitalised(&name))),
        );
        if !self.spells().is_empty() {
            parts.push(format!("{}: {}", label("spells"), self.spell_names().join(", ")));
        }
        parts.join(". ") + "."
    }

    pub fn help_sentence(self) -> String {
        let language = &self.world.language;
        let is_shown = |&(index, verb): &(usize, &VocabularyEntry)| {
            let is_foreign = Verb::at(index).can_be_overridden()
                && !language.is_translated(&format!("verbs.{}", verb.id));
            !is_foreign && language.verb_ids[&verb.id] == index
        };
        let verbs = language.verbs.iter().enumerate().filter(is_shown);
        self.list_sentence("help", "", verbs.map(|(_, verb)| verb.phrases[0].clone()))
    }

    /// Says how the game ended. The text is empty while the game goes on.
    pub fn verdict(self) -> String {
        let language = &self.world.language;
        match self.status() {
            Status::Playing => String::new(),
            status => {
                let score = language.sentence("final_score", &[("number", &self.score_text())]);
                format!("{} {score}", language.sentence(status.name(), &[]))
            }
        }
    }

    fn score_text(self) -> String {
        match (self.number(world::SCORE), self.world.max_score) {
            (score, 0) => score.to_string(),
            (score, most) => format!("{score}/{most}"),
        }
    }

    /// Builds the message `key` round a list of `items`, or the message `key_if_empty` if there are
    /// none.
    pub fn list_sentence(
        self,
        key: &str,
        key_if_empty: &str,
        items: impl Iterator<Item = String>,
    ) -> String {
        let list = items.collect::<Vec<_>>().join(", ");
        self.world
            .language
            .sentence(if list.is_empty() { key_if_empty } else { key }, &[("list", &list)])
    }
}
