//! The default action of each verb, which runs when no rule of the world answers the act.

use super::language::Verb;
use super::turn::{Act, Outcome, Refusal, Turn};
use super::world::{self, Fact, Item, Noun, Place, ThingId};

impl<'a> Turn<'a> {
    pub fn default_action(&mut self, act: &Act) -> Outcome {
        let (view, language) = (self.view(), &self.world.language);
        let text = match (act.verb, act.noun) {
            (Verb::Go, Some(Noun::Way(way))) => return self.go(way),
            (Verb::Examine, Some(Noun::Player)) => self
                .world
                .player_description
                .clone()
                .unwrap_or_else(|| language.sentence("yourself", &[])),
            (_, Some(Noun::Player)) => return Err(language.sentence("not_yourself", &[])),
            (Verb::Look | Verb::Examine, Some(Noun::Way(way))) => view.describe_direction(way),
            (verb, noun)
                if verb.is_for_doors()
                    && act.thing().is_none_or(|it| self.world.holder(it).is_none()) =>
            {
                return self.operate_door(verb, noun, act.second);
            }
            (Verb::Attack, None) => return self.attack(None, None),
            (Verb::Look, _) => view.description(),
            (Verb::Inventory, _) => view.inventory_sentence(),
            (Verb::Wait, _) => language.sentence("waited", &[]),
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
            Verb::Go => match self.view().way_through_door(thing) {
                Some(way) => self.redirect_to(&Act::new(Verb::Go, Some(Noun::Way(way)))),
                None => Err(self.world.language.sentence("no_way", &[])),
            },
            Verb::Take => self.take(thing, act.second),
            Verb::Drop => self.drop(thing, act.second),
            Verb::Open => self.open_container(thing, act.second),
            Verb::Close => self.close_container(thing),
            Verb::Unlock => self.unlock_container(thing, act.second),
            Verb::Lock => self.lock_container(thing, act.second),
            Verb::Use => self.use_item(thing, act.second),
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

    /// Performs another act in place of the one that was typed. The world's rules can still answer
    /// it.
    fn redirect_to(&mut self, act: &Act) -> Outcome {
        if self.apply_rules(act) { Ok(()) } else { self.default_action(act) }
    }

    /// Refuses the act with the message `key` about `thing`, unless `holds` is true.
    pub fn require(&self, holds: bool, key: &str, thing: ThingId) -> Outcome {
        if holds { Ok(()) } else { Err(self.view().message_about(key, thing)) }
    }

    /// Returns the item if the player carries it, and otherwise a refusal.
    pub fn held_item(&self, thing: ThingId) -> Result<&'a Item, Refusal> {
        self.world
            .item(thing)
            .filter(|_| self.view().has(thing))
            .ok_or_else(|| self.view().message_about("not_held", thing))
    }

    fn examine(&mut self, thing: ThingId) -> Outcome {
        self.require(!self.view().is_dark(), "too_dark", thing)?;
        let text = self.world.item(thing).and_then(|item| item.text.as_ref());
        let inside = self.view().inside_sentence(thing);
        match self.world.thing(thing).description.as_ref().or(text) {
            Some(description) => self.say(description),
            None if inside.is_empty() => self.say_about("nothing_special", thing),
            None => {}
        }
        self.say(&inside);
        Ok(())
    }

    fn read(&mut self, thing: ThingId) -> Outcome {
        self.require(!self.view().is_dark(), "too_dark", thing)?;
        let text = self.world.item(thing).and_then(|item| item.text.as_ref());
        self.say(text.ok_or_else(|| self.view().message_about("nothing_to_read", thing))?);
        Ok(())
    }

    fn take(&mut self, thing: ThingId, from: Option<ThingId>) -> Outcome {
        self.require(!self.view().holds(thing), "have_it", thing)?;
        if let Some(holder) = from.filter(|&from| self.world.holder(from).is_some()) {
            let is_there =
                self.view().enclosing_places(thing).any(|it| it == world::inside(holder));
            self.require(is_there, "not_in_it", thing)?;
        }
        self.require(self.world.is_portable(thing), "fixed", thing)?;
        self.put(thing, world::PLAYER);
        self.say_about("taken", thing);
        Ok(())
    }

    fn drop(&mut self, thing: ThingId, into: Option<ThingId>) -> Outcome {
        if let Some(holder) = into {
            return self.put_in(thing, holder);
        }
        self.held_item(thing)?;
        self.put(thing, self.view().room() as Place);
        self.say_about("dropped", thing);
        Ok(())
    }

    /// Chooses what "use" means for this item: to consume it, unlock with it, wear it, wield it or
    /// read it.
    fn use_item(&mut self, thing: ThingId, on: Option<ThingId>) -> Outcome {
        let view = self.view();
        let is_locked_by_it = |&id: &ThingId| {
            view.key_for(id) == Some(thing) && view.get(Fact::Lid(id)) == world::LOCKED
        };
        let container = on.or_else(|| view.in_reach().into_iter().find(is_locked_by_it));
        let container =
            container.filter(|&id| self.world.holder(id).is_some() && view.is_a_key_here(thing));
        let act = match (self.world.item(thing), container) {
            (Some(item), _) if item.heals + item.restores > 0 => return self.consume(thing, item),
            (_, Some(container)) => Act { second: Some(thing), ..Act::on(Verb::Unlock, container) },
            _ if view.unlockable_exits().iter().any(|lock| lock.1 == thing) => {
                let is_answered = self.apply_rules(&Act::on(Verb::Unlock, thing));
                let door = on.map(Noun::Thing);
                return if is_answered {
                    Ok(())
                } else {
                    self.operate_door(Verb::Unlock, door, Some(thing))
                };
            }
            (Some(item), _) if item.is_wearable => Act::on(Verb::Wear, thing),
            (Some(item), _) if item.damage > 0 => Act::on(Verb::Wield, thing),
            (Some(item), _) if item.text.is_some() => Act::on(Verb::Read, thing),
            _ => return Err(view.message_about("no_use", thing)),
        };
        self.redirect_to(&act)
    }

    fn consume(&mut self, thing: ThingId, item: &Item) -> Outcome {
        self.require(self.view().would_restore(item.heals, item.restores), "no_need", thing)?;
        self.add(world::HEALTH, item.heals);
        self.add(world::MANA, item.restores);
        if !item.is_fixed {
            self.put(thing, world::NOWHERE);
        }
        self.say_about("used", thing);
        Ok(())
    }

    /// Picks the thing up, unless the player already holds it.
    fn ensure_held(&mut self, thing: ThingId) -> Outcome {
        if !self.view().holds(thing) {
            self.redirect_to(&Act::on(Verb::Take, thing))?;
        }
        self.require(self.view().holds(thing), "not_held", thing)
    }

    fn wear(&mut self, thing: ThingId) -> Outcome {
        self.require(
            self.world.item(thing).is_some_and(|item| item.is_wearable),
            "not_wearable",
            thing,
        )?;
        self.require(!self.view().is(Fact::Worn(thing)), "already_worn", thing)?;
        self.ensure_held(thing)?;
        self.set(Fact::Worn(thing), 1);
        self.say_about("worn", thing);
        Ok(())
    }

    fn take_off(&mut self, thing: ThingId) -> Outcome {
        self.require(self.view().is(Fact::Worn(thing)), "not_worn", thing)?;
        self.set(Fact::Worn(thing), 0);
        self.say_about("removed", thing);
        Ok(())
    }

    pub fn wield(&mut self, thing: ThingId) -> Outcome {
        self.require(
            self.world.item(thing).is_some_and(|item| item.damage > 0),
            "no_weapon",
            thing,
        )?;
        self.ensure_held(thing)?;
        self.set(Fact::Wielded, thing as i32);
        self.say_about("wielded", thing);
        Ok(())
    }
}
