//! What makes sense just now: for buttons, and for the search for a win.

use super::language::{Verb, Way};
use super::state::View;
use super::turn::Act;
use super::world::{self, Fact, Item, Kind, Noun, Rule, Test, ThingId};

/// One of the six directions, as an arrow needs it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct CompassPoint {
    pub direction: &'static str,
    /// The direction in the world's own language: its label, and the command to go there.
    pub command: String,
    pub open: bool,
}

/// An act, and the command for it.
pub type Offer = (Act, String);

impl View<'_> {
    pub fn compass(self) -> Vec<CompassPoint> {
        let point = |way: Way| CompassPoint {
            direction: way.name(),
            command: self.world.language.way(way).into(),
            open: self.is_open(way),
        };
        Way::ALL.map(point).into()
    }

    pub fn offers(self, with_secrets: bool) -> Vec<Offer> {
        let things = self.in_reach();
        let ways = Way::ALL.into_iter().filter(|&way| self.is_open(way));
        let mut offers: Vec<_> =
            ways.map(|way| self.offer(Act::new(Verb::Go, Some(Noun::Way(way))))).collect();
        let rules = self.rules_about(things.iter().copied());
        let shown = rules.into_iter().filter(|(_, rule)| with_secrets || !rule.is_secret);
        offers.extend(shown.filter_map(|(_, rule)| self.offer_of_rule(rule, &things)));
        offers.extend(
            things.iter().flat_map(|&thing| self.usual_acts(thing)).map(|act| self.offer(act)),
        );
        offers.extend([Verb::Look, Verb::Wait].map(|verb| self.offer(Act::new(verb, None))));
        let mut seen = rustc_hash::FxHashSet::default();
        offers.retain(|(_, command)| seen.insert(command.clone()));
        offers
    }

    fn offer_of_rule(self, rule: &Rule, things: &[ThingId]) -> Option<Offer> {
        let act = Act { second: rule.second, ..Act::new(rule.verbs[0], rule.noun) };
        let is_at_hand =
            act.thing().into_iter().chain(act.second).all(|thing| things.contains(&thing));
        // A roll is worth trying, whatever the dice would show.
        let is_ready = rule
            .conditions
            .iter()
            .all(|&when| matches!(when.test, Test::Roll(..)) || self.all_hold(&[when]));
        let can_be_typed = !matches!(act.verb, Verb::Any | Verb::Blocked | Verb::Turn | Verb::Go)
            && (act.noun.is_some() || !act.verb.needs_noun());
        (is_at_hand && is_ready && can_be_typed && !rule.is_refusal).then(|| match &rule.command {
            Some(command) => (act, command.clone()),
            None => self.offer(act),
        })
    }

    fn usual_acts(self, id: ThingId) -> Vec<Act> {
        let on = |verb| Act::on(verb, id);
        let mut acts = match &self.world.thing(id).kind {
            Kind::Item(item) => self.verbs_for_item(id, item).into_iter().map(on).collect(),
            Kind::Monster(_) => vec![on(Verb::Attack)],
            Kind::Character(character) => {
                let gift = character.wants.filter(|&gift| self.has(gift));
                let giving = gift.map(|gift| Act { second: Some(id), ..Act::on(Verb::Give, gift) });
                let asking = character
                    .topics
                    .iter()
                    .map(|(topic, _)| Act { topic: topic.clone(), ..on(Verb::Ask) });
                giving.into_iter().chain([on(Verb::Talk)]).chain(asking).collect()
            }
            Kind::Spell(spell) => {
                let is_useful = if spell.damage > 0 {
                    !self.monsters().is_empty()
                } else {
                    self.would_help(spell.heals, 0)
                };
                return (is_useful && self.number(world::MANA) >= spell.cost)
                    .then(|| on(Verb::Cast))
                    .into_iter()
                    .collect();
            }
        };
        acts.extend((!self.is_dark()).then(|| on(Verb::Examine)));
        acts
    }

    fn verbs_for_item(self, id: ThingId, item: &Item) -> Vec<Verb> {
        let (is_held, is_worn) = (self.has(id), self.is(Fact::Worn(id)));
        let verbs = [
            (Verb::Take, !is_held && !item.is_fixed),
            (Verb::Read, item.text.is_some() && !self.is_dark()),
            (Verb::Use, self.would_help(item.heals, item.restores)),
            (Verb::Wear, is_held && item.is_wearable && !is_worn),
            (Verb::Wield, is_held && item.damage > 0 && self.wielded() != Some(id)),
            (Verb::Remove, is_worn),
            (Verb::Drop, is_held),
        ];
        verbs.into_iter().filter_map(|(verb, makes_sense)| makes_sense.then_some(verb)).collect()
    }

    fn offer(self, act: Act) -> Offer {
        let language = &self.world.language;
        let name =
            |id| self.world.thing(id).called.as_deref().unwrap_or(&self.world.thing(id).name);
        let mut words = match act.noun {
            Some(Noun::Way(way)) if act.verb == Verb::Go => vec![language.way(way)],
            Some(Noun::Way(way)) => vec![language.verb(act.verb), language.way(way)],
            Some(Noun::Thing(thing)) => vec![language.verb(act.verb), name(thing)],
            None => vec![language.verb(act.verb)],
        };
        if let Some(second) = act.second {
            let joint = match act.verb {
                Verb::Give => "to",
                Verb::Attack | Verb::Unlock => "with",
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
