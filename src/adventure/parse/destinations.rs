//! Working out where the player wants to go.

use super::{Command, ParseError, Parsed, Parser, Plan, Words, best_matches, distinct_names};
use crate::adventure::language::{Verb, Way, fold};
use crate::adventure::turn::Act;
use crate::adventure::world::{Noun, RoomId};

impl Parser<'_> {
    /// Parses the words after "go": a direction, a thing to go through, or a room already seen.
    pub(super) fn parse_destination(&self, all: &Words) -> Parsed<Command> {
        if let [first, rest @ ..] = all
            && self.has_role(first, "back")
            && !self.is_a_name(all)
            && self.rooms_named(all).is_empty()
        {
            return match self.last_room {
                _ if !rest.is_empty() => self.parse_destination(rest),
                Some(room) => Ok(Command { plan: Plan::GoTo(room), ignored: String::new() }),
                None => Err(self.ask_which_way()),
            };
        }
        let words = self.skip_prepositions(all);
        let is_something = self.is_a_name(words) || !self.rooms_named(words).is_empty();
        // "In" and "out" are prepositions too, and "exit" may be a thing.
        let is_clear = |way: &Way| way.is_basic() || !is_something;
        if let Some(way) = self.way_named(all).or(self.way_named(words)).filter(is_clear) {
            return self.go(way);
        }
        // A direction may be followed by more words, as in "go down the stairs".
        if let [first, rest @ ..] = all
            && let Some(way) = self.way_named(&[first]).filter(is_clear)
        {
            let is_apt = |word: &&str| {
                self.way_named(&[word]).is_none_or(|other| other == way)
                    && (self.is_preposition(word)
                        || self.is_mentioned_here(word)
                        || self.is_a_name(&[word]))
            };
            return Ok(self.go(way)?.ignoring(if rest.iter().all(is_apt) { &[] } else { rest }));
        }
        if words.is_empty() {
            return Err(self.ask_which_way());
        }
        let (things, mut rooms) = (self.matching_things(words), self.rooms_named(words));
        let leads_on = |&id: &_| {
            self.view.way_through_door(id).is_some()
                || !self.view.matching_rules(&Act::on(Verb::Go, id)).is_empty()
        };
        rooms.retain(|&room| {
            things.is_empty() || (room != self.view.room() && !things.iter().any(leads_on))
        });
        if rooms.is_empty() && self.is_a_door(Verb::Go, words) {
            let named = words.iter().find_map(|word| self.way_named(&[word]));
            let only =
                Some(self.view.ways_out()).filter(|ways| ways.len() == 1).map(|ways| ways[0]);
            return self.go(named.or(only).ok_or_else(|| self.ask_which_way())?);
        }
        let names = distinct_names(rooms.iter().map(|&id| self.view.world.room(id).name.as_str()));
        match names[..] {
            [] => self.parse_nouns(Verb::Go, words),
            [_] => Ok(Command { plan: Plan::GoTo(self.nearest(&rooms)), ignored: String::new() }),
            _ => Err(self.ask_which(&names, self.incomplete_command(Verb::Go, all, &[]))),
        }
    }

    /// Builds the command to go `way`. In a room with no exit called "in" or "out", those words
    /// mean a thing that can be entered, or the only way out.
    pub(super) fn go(&self, way: Way) -> Parsed<Command> {
        let (view, going) = (self.view, |way| Act::new(Verb::Go, Some(Noun::Way(way))));
        if !matches!(way, Way::In | Way::Out)
            || view.visible_exit(view.room(), way).is_some()
            || !view.matching_rules(&going(way)).is_empty()
        {
            return Ok(Command::of(going(way)));
        }
        let phrases = &self.language().directions[way as usize].phrases;
        let things = phrases.iter().flat_map(|phrase| self.matching_things(&[&fold(phrase)]));
        let entering =
            things.map(|id| Act::on(Verb::Go, id)).find(|act| !view.matching_rules(act).is_empty());
        match (entering, &view.ways_out()[..]) {
            (Some(act), _) => Ok(Command::of(act)),
            (_, &[only]) if way == Way::Out => Ok(Command::of(going(only))),
            _ => Err(self.ask_which_way()),
        }
    }

    fn ask_which_way(&self) -> ParseError {
        let text =
            format!("{} {}", self.language().sentence("where", &[]), self.view.exits_sentence());
        ParseError {
            text,
            question: Some(self.incomplete_command(Verb::Go, &[], &[])),
            ..ParseError::default()
        }
    }

    fn rooms_named(&self, words: &Words) -> Vec<RoomId> {
        let world = self.view.world;
        best_matches(words, self.view.rooms_seen(), |id| {
            (&world.room(id).name, &world.room(id).words)
        })
    }

    /// Returns the nearest of several rooms that share a name, as the rooms of a maze do.
    fn nearest(&self, rooms: &[RoomId]) -> RoomId {
        const MOST_COMPARED: usize = 50;
        let steps = |&room: &RoomId| self.view.route(room).map_or(usize::MAX, |route| route.len());
        rooms.iter().copied().take(MOST_COMPARED).min_by_key(steps).unwrap_or_default()
    }
}
