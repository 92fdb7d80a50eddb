//! Villagers in a siege. Their network decides what each does, but only a friend does any work.

use super::map::{self, BEACON, HOMES, VILLAGE};
use super::raider_behaviour::WALL_STRENGTH;
use super::state::FULL_FIRE;
use crate::survival::brain::{Intent, ONE, Senses};
use crate::survival::game::{MAX_FULLNESS, Survival};
use crate::survival::kind::Kind;
use crate::survival::object::Object;
use crate::survival::rect::Rect;
use crate::survival::tick_report::Tick;
use crate::survival::time::SIEGE_DAYS;
use crate::survival::villager::Villager;
use crate::survival::villager_behaviour::TICKS_BETWEEN_DECISIONS;
use crate::translation::gettext_noop;

/// Trust falls at each dawn, and this much keeps a villager a friend for two nights.
const TRUST_FOR_A_GIFT: i8 = 40;
const SLING_RANGE: i32 = 16;
const TICKS_BETWEEN_STONES: u8 = 30;
const TICKS_TO_MEND_A_WALL: u8 = 20;
const TICKS_TO_TEND_THE_FIRE: u8 = 80;
const TICKS_TO_HEAL: u64 = 10;

impl Survival {
    pub(in crate::survival) fn give(&mut self, slot: usize, villager: u32, tick: &mut Tick) {
        let Some(index) = self.world.index_of(villager) else { return };
        self.take_item(slot);
        self.world[index]
            .state
            .villager
            .iter_mut()
            .for_each(|it| it.change_trust(TRUST_FOR_A_GIFT));
        tick.tell(
            "befriended",
            gettext_noop("The villager takes your gift, and will stand by you."),
        );
    }

    pub(in crate::survival) fn move_defenders(&mut self, tick: &mut Tick) {
        for (id, home) in self.world.ids(Kind::Villager).into_iter().zip(HOMES.iter().cycle()) {
            let Some(index) = self.world.index_of(id) else { continue };
            let Object { rect, state, .. } = &mut self.world[index];
            state.rest = state.rest.saturating_sub(1);
            state.flinch = state.flinch.saturating_sub(1);
            let (rect, Some(mut villager)) = (*rect, state.villager) else { continue };
            if (self.ticks + u64::from(id)).is_multiple_of(TICKS_BETWEEN_DECISIONS) {
                let wish =
                    self.brain.choose(&self.siege_senses(rect, &villager), Intent::IN_A_SIEGE);
                let is_willing = villager.is_friend() || wish == Intent::Flee;
                villager.intent = if is_willing { wish } else { Intent::Rest };
            }
            let (x, y) = map::from_centre(*home);
            let home = Rect { x, y, ..rect };
            if villager.intent == Intent::Rest && self.ticks.is_multiple_of(TICKS_TO_HEAL) {
                villager.health = villager.health.saturating_add(1).min(100);
            }
            self.world[index].state.villager = Some(villager);
            match villager.intent {
                Intent::Flee => self.flee(index),
                Intent::Fight => self.fight(index, home, tick),
                Intent::Mend => self.mend(index, home),
                Intent::Forage => self.fetch_food(index, home, tick),
                _ => self.step_toward(index, home),
            }
        }
    }

    /// Returns the inputs of a villager's network in a siege. docs/siege.md lists them.
    fn siege_senses(&self, rect: Rect, villager: &Villager) -> Senses {
        let threat_to = |place: Rect, range: i32| {
            let distances = self.raiders().map(|(raider, _)| place.distance(raider.rect));
            (range - distances.min().unwrap_or(range)).max(0) * ONE / range
        };
        let worst_wear = self.world.all(Kind::Wall).map(|wall| wall.state.wear).max().unwrap_or(0);
        let time = (self.ticks % SIEGE_DAYS.length).min(SIEGE_DAYS.light);
        [
            (100 - i32::from(villager.health)) * ONE / 100,
            i32::from(villager.has_food) * ONE,
            threat_to(rect, 24),
            threat_to(BEACON, 64),
            i32::from(worst_wear) * ONE / i32::from(WALL_STRENGTH),
            (FULL_FIRE - self.fire().unwrap_or(0)) * ONE / FULL_FIRE,
            (MAX_FULLNESS - self.player.fullness) * ONE / MAX_FULLNESS,
            time as i32 * ONE / SIEGE_DAYS.light as i32,
        ]
    }

    /// Moves a villager toward `target` at two thirds of the player's pace, over walls and round
    /// other villagers.
    fn step_toward(&mut self, index: usize, target: Rect) {
        let Object { id, rect, .. } = self.world[index];
        let blocks =
            |it: &Object| it.blocks_defenders() || (it.kind == Kind::Villager && it.id != id);
        let (dx, dy) = rect.toward(target);
        let is_stuck = self.world.slide(rect, (dx, dy), blocks) == rect;
        let step = self.step_at_speed(if is_stuck { (-dy, dx) } else { (dx, dy) }, 8);
        self.world[index].rect = self.world.slide(rect, step, blocks);
    }

    fn flee(&mut self, index: usize) {
        let rect = self.world[index].rect;
        if let Some(wolf) = self.world.nearest(rect, |other| other.kind == Kind::Wolf) {
            self.step_toward(index, rect.shifted(wolf.rect.toward(rect)));
        }
    }

    /// Slings a stone at the nearest raider, or closes in on it.
    fn fight(&mut self, index: usize, home: Rect, tick: &mut Tick) {
        let rect = self.world[index].rect;
        let raiders = self.raiders().map(|(raider, _)| (raider.id, raider.rect));
        match raiders.min_by_key(|(_, raider)| rect.distance(*raider)) {
            None => self.step_toward(index, home),
            Some((_, raider)) if rect.distance(raider) > SLING_RANGE => {
                self.step_toward(index, raider)
            }
            Some((id, _)) if self.try_start_task(index, TICKS_BETWEEN_STONES) => {
                self.hit_raider(id, 1, tick);
            }
            Some(_) => {}
        }
    }

    /// Works on the nearest wall that is worn, or else on the beacon's fire.
    fn mend(&mut self, index: usize, home: Rect) {
        let rect = self.world[index].rect;
        let wall = self.world.nearest(rect, |it| it.kind == Kind::Wall && it.state.wear > 0);
        let (place, wall) = wall.map_or((BEACON, None), |it| (it.rect, self.world.index_of(it.id)));
        match wall {
            None if self.fire() == Some(FULL_FIRE) => self.step_toward(index, home),
            _ if !rect.grown(2, 1).overlaps(place) => self.step_toward(index, place),
            Some(wall) if self.try_start_task(index, TICKS_TO_MEND_A_WALL) => {
                self.world[wall].state.wear -= 1;
            }
            None if self.try_start_task(index, TICKS_TO_TEND_THE_FIRE) => {
                self.siege.iter_mut().for_each(|siege| siege.feed_fire(1));
            }
            _ => {}
        }
    }

    /// Fetches berries from outside the village, and leaves them at home.
    fn fetch_food(&mut self, index: usize, home: Rect, tick: &mut Tick) {
        let rect = self.world[index].rect;
        let has_food = self.world[index].villager().is_some_and(|villager| villager.has_food);
        let is_wild = |it: &Object| it.kind == Kind::Berries && !it.rect.overlaps(VILLAGE);
        let berries = self.world.nearest(rect, is_wild).filter(|_| !has_food);
        let (target, berries) = berries.map_or((home, None), |it| (it.rect, Some(it.id)));
        if !rect.overlaps(target) {
            return self.step_toward(index, target);
        }
        self.world[index].state.villager.iter_mut().for_each(|it| it.has_food = berries.is_some());
        if has_food {
            self.world.add(Object::of(Kind::Berries, rect.corner()));
            tick.tell("shared", gettext_noop("A friend has brought berries to the village."));
        }
        self.world.remove_all(|object| Some(object.id) == berries);
    }

    /// Starts a task that keeps the villager busy for `ticks`. Returns false if it is still busy
    /// with another.
    fn try_start_task(&mut self, index: usize, ticks: u8) -> bool {
        let rest = &mut self.world[index].state.rest;
        let is_free = *rest == 0;
        if is_free {
            *rest = ticks;
        }
        is_free
    }
}
