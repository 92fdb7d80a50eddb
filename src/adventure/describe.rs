//! The game's state in words.

use super::language::Way;
use super::state::View;
use super::world::{self, Fact, NumberId, ThingId};
use crate::Status;
use crate::text::capitalised;

impl View<'_> {
    /// How a sentence refers to a thing.
    pub fn called(self, id: ThingId) -> String {
        let thing = self.world.thing(id);
        thing
            .called
            .clone()
            .unwrap_or_else(|| self.world.language.fill("called", &[("name", &thing.name)]))
    }

    /// One of the engine's messages about a thing.
    pub fn about(self, key: &str, thing: ThingId) -> String {
        self.world.language.sentence(key, &[("thing", &self.called(thing))])
    }

    /// The room's name, and on the next lines what the player sees.
    pub fn description(self) -> String {
        let (room, is_dark) = (self.world.room(self.room()), self.is_dark());
        let prose = match &room.dark_description {
            _ if !is_dark => room.description.clone(),
            Some(text) => text.clone(),
            None => self.world.language.sentence("dark", &[]),
        };
        let seen = if is_dark { self.monsters() } else { self.things_here() };
        let listed =
            seen.into_iter().filter(|&id| !self.world.item(id).is_some_and(|item| item.is_scenery));
        let leads_on =
            |way: &Way| self.visible_exit(self.room(), *way).is_some_and(|exit| exit.to.is_some());
        let ways = Way::ALL
            .into_iter()
            .filter(leads_on)
            .map(|way| self.world.language.way(way).to_string());
        let lines = [
            room.name.clone(),
            prose,
            self.list("here", "", listed.map(|id| self.world.thing(id).name.clone())),
            self.list("exits", "no_exits", ways),
        ];
        lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// The inventory's names, with what is worn and wielded marked.
    pub fn carrying(self) -> Vec<String> {
        let describe = |id| {
            let name = &self.world.thing(id).name;
            match () {
                _ if self.is(Fact::Worn(id)) => {
                    self.world.language.fill("as_worn", &[("name", name)])
                }
                _ if self.wielded() == Some(id) => {
                    self.world.language.fill("as_wielded", &[("name", name)])
                }
                _ => name.clone(),
            }
        };
        self.inventory().into_iter().map(describe).collect()
    }

    pub fn inventory_sentence(self) -> String {
        self.list("carrying", "empty_handed", self.carrying().into_iter())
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
        self.list("help", "", self.world.language.verbs.iter().map(|verb| verb.phrases[0].clone()))
    }

    /// How the game ended, or nothing while it goes on.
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

    fn list(self, key: &str, key_if_empty: &str, items: impl Iterator<Item = String>) -> String {
        let list = items.collect::<Vec<_>>().join(", ");
        self.world
            .language
            .sentence(if list.is_empty() { key_if_empty } else { key }, &[("list", &list)])
    }
}
