//! Carrying out the player's actions.

use super::game::{FULLNESS_POINT, MAX_HEALTH, Survival};
use super::kind::Kind;
use super::names::as_object;
use super::object::{Object, ObjectState};
use super::plan::Plan;
use super::tick::NIGHT_CALLED;
use super::tick_report::Tick;
use crate::translation::{gettext_noop, tr, trf};

impl Survival {
    pub(super) fn carry_out(&mut self, plan: Plan, tick: &mut Tick) {
        match plan {
            Plan::PickUp { id, slot } => self.pick_up(id, slot, tick),
            Plan::Eat { slot } => self.eat(slot, tick),
            Plan::Drop { slot } => self.drop_item(slot, tick),
            Plan::Give { slot, villager } => self.give(slot, villager, tick),
            Plan::Talk { id } => self.talk(id, tick),
            Plan::Wall { slot, sprite, at, replaces } => {
                self.world.remove_all(|object| Some(object.id) == replaces);
                let mut wall = Object::of(Kind::Wall, at);
                wall.set_sprite(sprite);
                wall.state.wear = self.take_item(slot).state.wear;
                self.world.add(wall);
                tick.tell("built", gettext_noop("You build a wall."));
            }
            Plan::Stoke { slot } => self.stoke(slot, tick),
            Plan::Wear { slot } => {
                self.player.slots[slot].iter_mut().for_each(|armour| armour.state.is_worn = true);
                tick.tell("wore", gettext_noop("You put on the armour."));
            }
            Plan::Strike => self.strike(tick),
            Plan::Make { recipe, slots } => {
                for slot in slots {
                    self.take_item(slot);
                }
                self.receive(recipe.product);
                tick.tell("made", recipe.made);
            }
            Plan::CallNight => tick.events.push(NIGHT_CALLED),
            Plan::Select { slot } => {
                self.player.selected = (self.player.selected != Some(slot)).then_some(slot);
                tick.events.push("selected");
            }
        }
    }

    fn pick_up(&mut self, id: u32, slot: usize, tick: &mut Tick) {
        let Some(index) = self.world.index_of(id) else { return };
        let mut item = self.world.take(index);
        if item.kind == Kind::Wall {
            let state = ObjectState { wear: item.state.wear, ..ObjectState::default() };
            item = Object { id: item.id, state, ..Object::of(Kind::Block, item.position()) };
        }
        tick.tell_with("picked_up", || {
            trf!("You pick up the {thing}.", thing = as_object(&item.name))
        });
        if item.kind.is_food()
            && !std::mem::take(&mut item.state.is_gift)
            && self.siege.is_none()
            && self.offend_villagers()
        {
            tick.add(|| tr("A hungry villager glares at you."));
        }
        self.player.slots[slot] = Some(item);
    }

    fn eat(&mut self, slot: usize, tick: &mut Tick) {
        let Object { name, kind, .. } = self.take_item(slot);
        let (fullness, health) = kind.nourishment().unwrap_or_default();
        self.player.fullness += fullness * FULLNESS_POINT;
        self.player.health = (self.player.health + health).min(MAX_HEALTH);
        tick.tell_with("ate", || {
            let (thing, change) = (as_object(&name), format!("{health:+}"));
            match health {
                0 => trf!("You eat the {thing}: +{fullness} fullness.", thing, fullness),
                _ => trf!(
                    "You eat the {thing}: +{fullness} fullness, {change} health.",
                    thing,
                    fullness,
                    change
                ),
            }
        });
    }

    fn drop_item(&mut self, slot: usize, tick: &mut Tick) {
        let mut item = self.take_item(slot);
        tick.tell_with("dropped", || trf!("You drop the {thing}.", thing = as_object(&item.name)));
        (item.state.is_worn, item.state.is_gift) = (false, item.kind.is_food());
        self.put_down(item);
    }

    fn talk(&mut self, id: u32, tick: &mut Tick) {
        let Some(index) = self.world.index_of(id) else { return };
        let is_siege = self.siege.is_some();
        if let Some(villager) = self.world[index].villager() {
            let words = if is_siege { villager.siege_greeting() } else { villager.greeting() };
            return tick.tell_with("talked", || trf!("Villager: \"{words}\"", words = tr(words)));
        }
        let speech = if is_siege { vec![self.keepers_advice()] } else { self.talk_to_keeper() };
        self.said.by_keeper = speech.into_iter().map(String::from).collect();
        tick.tell_with("talked", || self.keepers_last_words());
    }
}
