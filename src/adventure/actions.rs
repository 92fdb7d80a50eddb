//! What the verbs mean when no rule of the world says otherwise.

use super::language::Verb;
use super::turn::{Act, Outcome, Refusal, Turn};
use super::world::{self, Fact, Item, Noun, Place, ThingId};

impl<'a> Turn<'a> {
    pub fn usual_meaning(&mut self, act: &Act) -> Outcome {
        let (view, language) = (self.view(), &self.world.language);
        let text = match (act.verb, act.noun) {
            (Verb::Go, Some(Noun::Way(way))) => return self.go(way),
            (Verb::Unlock, Some(Noun::Thing(thing))) if view.locks_for_keys().is_empty() => {
                return Err(view.about("wont_open", thing));
            }
            (Verb::Unlock, _) => return self.unlock(),
            (Verb::Attack, None) => return self.attack(None, None),
            (Verb::Look, _) => view.description(),
            (Verb::Inventory, _) => view.inventory_sentence(),
            (Verb::Stats, _) => view.stats_sentence(),
            (Verb::Help, _) => view.help_sentence(),
            (Verb::Wait, _) => language.sentence("waited", &[]),
            (Verb::Save, _) => language.sentence("saved", &[]),
            (_, Some(Noun::Thing(thing))) => return self.act_on(thing, act),
            _ => return Err(language.sentence("no_effect", &[])),
        };
        self.say(&text);
        Ok(())
    }

    fn act_on(&mut self, thing: ThingId, act: &Act) -> Outcome {
        match act.verb {
            Verb::Examine => self.examine(thing),
            Verb::Read => self.read(thing),
            Verb::Take => self.take(thing),
            Verb::Drop => self.drop(thing),
            Verb::Use => self.use_item(thing),
            Verb::Wear => self.wear(thing),
            Verb::Remove => self.take_off(thing),
            Verb::Wield => self.wield(thing),
            Verb::Talk => self.talk(thing),
            Verb::Ask => self.ask(thing, &act.topic),
            Verb::Give => self.give(thing, act.second),
            Verb::Attack => self.attack(Some(thing), act.second),
            Verb::Cast => self.cast(thing, act.second),
            _ => Err(self.world.language.sentence("no_effect", &[])),
        }
    }

    /// Refuses with the message `key` unless `holds`.
    pub fn require(&self, holds: bool, key: &str, thing: ThingId) -> Outcome {
        if holds { Ok(()) } else { Err(self.view().about(key, thing)) }
    }

    pub fn held_item(&self, thing: ThingId) -> Result<&'a Item, Refusal> {
        self.world
            .item(thing)
            .filter(|_| self.view().has(thing))
            .ok_or_else(|| self.view().about("not_held", thing))
    }

    fn examine(&mut self, thing: ThingId) -> Outcome {
        self.require(!self.view().is_dark(), "too_dark", thing)?;
        let text = self.world.item(thing).and_then(|item| item.text.as_ref());
        match self.world.thing(thing).description.as_ref().or(text) {
            Some(description) => self.say(description),
            None => self.tell("nothing_special", thing),
        }
        Ok(())
    }

    fn read(&mut self, thing: ThingId) -> Outcome {
        self.require(!self.view().is_dark(), "too_dark", thing)?;
        let text = self.world.item(thing).and_then(|item| item.text.as_ref());
        self.say(text.ok_or_else(|| self.view().about("nothing_to_read", thing))?);
        Ok(())
    }

    fn take(&mut self, thing: ThingId) -> Outcome {
        self.require(!self.view().has(thing), "have_it", thing)?;
        self.require(self.world.item(thing).is_some_and(|item| !item.is_fixed), "fixed", thing)?;
        self.put(thing, world::PLAYER);
        self.tell("taken", thing);
        Ok(())
    }

    fn drop(&mut self, thing: ThingId) -> Outcome {
        self.held_item(thing)?;
        self.put(thing, self.view().room() as Place);
        self.tell("dropped", thing);
        Ok(())
    }

    /// Does whatever the item is for.
    fn use_item(&mut self, thing: ThingId) -> Outcome {
        let verb = match self.world.item(thing) {
            Some(item) if item.heals + item.restores > 0 => return self.consume(thing, item),
            _ if self.view().locks_for_keys().iter().any(|lock| lock.1 == thing) => Verb::Unlock,
            Some(item) if item.is_wearable => Verb::Wear,
            Some(item) if item.damage > 0 => Verb::Wield,
            Some(item) if item.text.is_some() => Verb::Read,
            _ => return Err(self.view().about("no_use", thing)),
        };
        let act = Act::on(verb, thing);
        if self.apply_rules(&act) { Ok(()) } else { self.usual_meaning(&act) }
    }

    fn consume(&mut self, thing: ThingId, item: &Item) -> Outcome {
        self.require(self.view().would_help(item.heals, item.restores), "no_need", thing)?;
        self.add(world::HEALTH, item.heals);
        self.add(world::MANA, item.restores);
        if !item.is_fixed {
            self.put(thing, world::NOWHERE);
        }
        self.tell("used", thing);
        Ok(())
    }

    /// Picks a thing up first, if it is not held.
    fn have_in_hand(&mut self, thing: ThingId) -> Outcome {
        if !self.view().has(thing) && !self.apply_rules(&Act::on(Verb::Take, thing)) {
            self.take(thing)?;
        }
        self.held_item(thing).map(drop)
    }

    fn wear(&mut self, thing: ThingId) -> Outcome {
        self.require(
            self.world.item(thing).is_some_and(|item| item.is_wearable),
            "not_wearable",
            thing,
        )?;
        self.require(!self.view().is(Fact::Worn(thing)), "already_worn", thing)?;
        self.have_in_hand(thing)?;
        self.set(Fact::Worn(thing), 1);
        self.tell("worn", thing);
        Ok(())
    }

    fn take_off(&mut self, thing: ThingId) -> Outcome {
        self.require(self.view().is(Fact::Worn(thing)), "not_worn", thing)?;
        self.set(Fact::Worn(thing), 0);
        self.tell("removed", thing);
        Ok(())
    }

    pub fn wield(&mut self, thing: ThingId) -> Outcome {
        self.require(
            self.world.item(thing).is_some_and(|item| item.damage > 0),
            "no_weapon",
            thing,
        )?;
        self.have_in_hand(thing)?;
        self.set(Fact::Wielded, thing as i32);
        self.tell("wielded", thing);
        Ok(())
    }
}
