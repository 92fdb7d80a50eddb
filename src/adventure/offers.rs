//! What makes sense just now: for buttons, and for the search for a win.

use super::language::{Verb, Way};
use super::state::View;
use super::turn::Act;
use super::world::{self, Fact, Kind, Noun, Rule, Test, ThingId};

/// A direction, as an arrow needs it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
pub struct CompassPoint {
    pub direction: &'static str,
    /// The direction in the world's own language: its label, and the command to go there.
    pub command: String,
    pub open: bool,
}

/// An act, and the command that a player would type for it.
pub type Offer = (Act, String);

impl View<'_> {
    pub fn compass(self) -> Vec<CompassPoint> {
        let point = |way: Way| CompassPoint {
            direction: way.name(),
            command: self.world.language.way(way).into(),
            open: self.is_open(way),
        };
        self.ways_of_world().map(point).collect()
    }

    /// Returns the six basic directions, and any others that this world uses.
    pub fn ways_of_world(self) -> impl Iterator<Item = Way> {
        Way::ALL.into_iter().filter(move |&way| way.is_basic() || self.world.has_way[way as usize])
    }

    /// Returns the acts that make sense now, each with its command.
    pub fn offers(self, with_secrets: bool) -> Vec<Offer> {
        let things = self.in_reach();
        let ways = self.ways_of_world().filter(|&way| self.is_open(way));
        let mut offers: Vec<_> =
            ways.map(|way| self.offer(Act::new(Verb::Go, Some(Noun::Way(way))))).collect();
        let rules = self.candidate_rules(things.iter().copied());
        let shown = rules.into_iter().filter(|(_, rule)| with_secrets || !rule.is_secret);
        offers.extend(shown.filter_map(|(_, rule)| self.available_offer_for_rule(rule, &things)));
        offers.extend(
            things.iter().flat_map(|&thing| self.sensible_acts(thing)).map(|act| self.offer(act)),
        );
        offers.extend(
            self.put_acts(&things).filter(|act| self.can_put(act)).map(|act| self.offer(act)),
        );
        self.with_look_and_wait(offers)
    }

    /// Returns an act for putting each portable one of `things` in or on each holder among them.
    fn put_acts(self, things: &[ThingId]) -> impl Iterator<Item = Act> {
        let holders = things.iter().filter(move |&&id| self.world.holder(id).is_some());
        let putting = move |&holder: &ThingId| {
            let others =
                things.iter().filter(move |&&id| self.world.is_portable(id) && id != holder);
            others.map(move |&id| Act { second: Some(holder), ..Act::on(Verb::Drop, id) })
        };
        holders.flat_map(putting)
    }

    fn can_put(self, act: &Act) -> bool {
        act.thing().zip(act.second).is_some_and(|(thing, holder)| {
            self.holds(thing)
                && !self.is(Fact::Lid(holder))
                && self.has_room_in(holder)
                && !self.would_enclose_itself(thing, holder)
        })
    }

    /// Returns the offers of every state that the world can be in, and perhaps some that never
    /// apply.
    pub fn all_offers(self) -> Vec<Offer> {
        let ways = self.ways_of_world().map(|way| Act::new(Verb::Go, Some(Noun::Way(way))));
        let ids: Vec<_> = (0..self.world.things.len() as ThingId).collect();
        let things = ids.iter().flat_map(|&id| self.possible_acts(id)).chain(self.put_acts(&ids));
        let rules = self.world.rules.iter().filter(|rule| !rule.verbs.is_empty());
        let mut offers: Vec<_> = ways.chain(things).map(|act| self.offer(act)).collect();
        offers.extend(rules.filter_map(|rule| self.offer_for_rule(rule)));
        self.with_look_and_wait(offers)
    }

    /// Adds "look" and "wait", which always make sense, and removes repeated commands.
    fn with_look_and_wait(self, mut offers: Vec<Offer>) -> Vec<Offer> {
        offers.extend([Verb::Look, Verb::Wait].map(|verb| self.offer(Act::new(verb, None))));
        let mut seen = rustc_hash::FxHashSet::default();
        offers.retain(|(_, command)| seen.insert(command.clone()));
        offers
    }

    /// Returns the offer that would fire `rule`, if its things are in reach and its conditions
    /// hold.
    pub fn available_offer_for_rule(self, rule: &Rule, things: &[ThingId]) -> Option<Offer> {
        let is_at_hand = rule.thing().into_iter().chain(rule.second).all(|it| things.contains(&it))
            && self.has_item_to_part_with(&Act::new(rule.verbs[0], rule.noun), rule);
        // A rule that depends on a roll is offered whatever the dice would show, so as not to give
        // the result away.
        let is_ready = rule
            .conditions
            .iter()
            .all(|&when| matches!(when.test, Test::Roll(..)) || self.all_hold(&[when]));
        (is_at_hand && is_ready).then(|| self.offer_for_rule(rule)).flatten()
    }

    /// Returns the offer that would fire `rule`, unless it cannot be typed or is only a refusal.
    fn offer_for_rule(self, rule: &Rule) -> Option<Offer> {
        let act = Act { second: rule.second, ..Act::new(rule.verbs[0], rule.noun) };
        let can_be_typed = !matches!(act.verb, Verb::Any | Verb::Blocked | Verb::Turn | Verb::Go)
            && (act.noun.is_some() || !act.verb.needs_noun());
        (can_be_typed && !rule.is_refusal).then(|| match &rule.command {
            Some(command) => (act, command.clone()),
            None => self.offer(act),
        })
    }

    fn sensible_acts(self, id: ThingId) -> Vec<Act> {
        let mut acts = self.possible_acts(id);
        acts.retain(|act| self.makes_sense(act, id));
        acts
    }

    /// Returns every act that this kind of thing could ever allow.
    fn possible_acts(self, id: ThingId) -> Vec<Act> {
        let on = |verb| Act::on(verb, id);
        let mut acts: Vec<_> = match &self.world.thing(id).kind {
            Kind::Item(item) => {
                let has_lid = item.holder.as_ref().is_some_and(|holder| holder.has_lid);
                let verbs = [
                    (Verb::Open, has_lid),
                    (Verb::Take, !item.is_fixed),
                    (Verb::Read, item.text.is_some()),
                    (Verb::Use, item.heals != 0 || item.restores != 0),
                    (Verb::Wear, item.is_wearable),
                    (Verb::Wield, item.damage > 0),
                    (Verb::Remove, true),
                    (Verb::Drop, true),
                    (Verb::Close, has_lid),
                ];
                verbs.into_iter().filter(|it| it.1).map(|(verb, _)| on(verb)).collect()
            }
            Kind::Monster(_) => vec![on(Verb::Attack)],
            Kind::Character(character) => {
                let giving = character
                    .wants
                    .map(|gift| Act { second: Some(id), ..Act::on(Verb::Give, gift) });
                let asking = character
                    .topics
                    .iter()
                    .map(|(topic, _)| Act { topic: topic.clone(), ..on(Verb::Ask) });
                giving.into_iter().chain([on(Verb::Talk)]).chain(asking).collect()
            }
            Kind::Spell(_) => return vec![on(Verb::Cast)],
        };
        acts.push(on(Verb::Examine));
        acts
    }

    fn makes_sense(self, act: &Act, id: ThingId) -> bool {
        let (is_held, is_worn) = (self.holds(id), self.is(Fact::Worn(id)));
        match (act.verb, &self.world.thing(id).kind) {
            (Verb::Take, _) => !is_held,
            (Verb::Open, _) => self.is(Fact::Lid(id)),
            (Verb::Close, _) => !self.is(Fact::Lid(id)),
            (Verb::Read | Verb::Examine, _) => !self.is_dark(),
            (Verb::Use, Kind::Item(item)) => self.would_restore(item.heals, item.restores),
            (Verb::Wear, _) => is_held && !is_worn,
            (Verb::Wield, _) => is_held && self.wielded() != Some(id),
            (Verb::Remove, _) => is_worn,
            (Verb::Drop, _) => is_held,
            (Verb::Give, _) => act.thing().is_some_and(|gift| self.has(gift)),
            (Verb::Cast, Kind::Spell(spell)) => {
                let is_useful = if spell.damage > 0 {
                    !self.monsters().is_empty()
                } else {
                    self.would_restore(spell.heals, 0)
                };
                is_useful && self.number(world::MANA) >= spell.cost
            }
            _ => true,
        }
    }

    /// Words an act as the command that a player would type for it.
    pub fn offer(self, act: Act) -> Offer {
        let language = &self.world.language;
        let name =
            |id| self.world.thing(id).called.as_deref().unwrap_or(&self.world.thing(id).name);
        if let (Verb::Drop, Some(thing), Some(second)) = (act.verb, act.thing(), act.second)
            && let Some(holder) = self.world.holder(second)
        {
            let key = if holder.is_supporter { "put_on_button" } else { "put_in_button" };
            return (act, language.fill(key, &[("thing", name(thing)), ("other", name(second))]));
        }
        let mut words = match act.noun {
            Some(Noun::Way(way)) if act.verb == Verb::Go => vec![language.way(way)],
            Some(Noun::Way(way)) => vec![language.verb(act.verb), language.way(way)],
            Some(Noun::Thing(thing)) => vec![language.verb(act.verb), name(thing)],
            Some(Noun::Player) => vec![language.verb(act.verb), language.word("me")],
            None => vec![language.verb(act.verb)],
        };
        if let Some(second) = act.second {
            let joint = match act.verb {
                Verb::Give => "to",
                Verb::Attack | Verb::Open | Verb::Unlock => "with",
                _ => "on",
            };
            words.extend([language.word(joint), name(second)]);
        } else if !act.topic.is_empty() {
            words.extend([language.word("about"), &act.topic]);
        }
        let command = words.join(" ");
        (act, command)
    }
}
