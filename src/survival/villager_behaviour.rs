//! What villagers perceive, and how they carry out what their network decides.

use super::brain::{Intent, ONE, Senses};
use super::game::{MAX_FULLNESS, Survival};
use super::kind::Kind;
use super::landscape::VILLAGE;
use super::object::Object;
use super::rect::{Point, Rect};
use super::tick_report::Tick;
use super::time::HUNGER_INTERVAL;
use super::villager::{HUNGRY_BELOW, Villager};
use crate::translation::gettext_noop;

pub(super) const TICKS_BETWEEN_DECISIONS: u64 = 6;
/// This is longer than the time between two bites, so that an attack shows without a break.
const TICKS_OF_CRYING: u8 = 40;
const TRUST_FOR_A_GIFT: i8 = 32;
const TRUST_FOR_A_SNATCH: i8 = -20;

impl Survival {
    pub(super) fn move_villagers(&mut self, decide: &dyn Fn(&Senses) -> Intent, tick: &mut Tick) {
        for id in self.world.ids(Kind::Villager) {
            let Some(index) = self.world.index_of(id) else { continue };
            self.world[index].state.flinch = self.world[index].state.flinch.saturating_sub(1);
            let (rect, Some(mut villager)) =
                (self.world[index].rect, self.world[index].state.villager)
            else {
                continue;
            };
            if (self.ticks + u64::from(id)).is_multiple_of(TICKS_BETWEEN_DECISIONS) {
                villager.intent = decide(&self.senses(rect, &villager));
            }
            if self.ticks.is_multiple_of(HUNGER_INTERVAL) {
                update_hunger_and_health(&mut villager);
            }
            if villager.intent == Intent::Share {
                self.share(rect, &mut villager, tick);
            }
            let is_idle = villager.intent == Intent::Share && !villager.has_food;
            let to = if is_idle { rect } else { self.next_position(rect, villager.intent) };
            let takes = villager.intent == Intent::Forage && !villager.has_food;
            let food =
                takes.then(|| self.world.touching(to, |other| other.kind.is_food())).flatten();
            if food.is_some_and(|food| self.world[food].state.is_gift) {
                villager.change_trust(TRUST_FOR_A_GIFT);
                tick.tell("befriended", gettext_noop("A villager takes your gift, and smiles."));
            }
            villager.has_food |= food.is_some();
            (self.world[index].rect, self.world[index].state.villager) = (to, Some(villager));
            if let Some(food) = food {
                self.world.take(food);
            }
        }
        if self.ticks.is_multiple_of(HUNGER_INTERVAL) {
            self.remove_beaten_villagers(
                gettext_noop("A starving villager has left for the town."),
                tick,
            );
        }
    }

    fn senses(&self, rect: Rect, villager: &Villager) -> Senses {
        let nearness =
            |other: Rect, range: i32| (range - rect.distance(other)).max(0) * ONE / range;
        let nearest = |wanted: fn(&Object) -> bool, range| {
            self.world.nearest(rect, wanted).map_or(0, |object| nearness(object.rect, range))
        };
        [
            (100 - i32::from(villager.fullness)) * ONE / 100,
            i32::from(villager.has_food) * ONE,
            nearest(|object| object.kind.is_food(), 64),
            nearest(|object| object.kind == Kind::Wolf, 32),
            nearness(self.player_rect(), 64),
            (MAX_FULLNESS - self.player.fullness) * ONE / MAX_FULLNESS,
            villager.trust.into(),
            i32::from(self.is_night()) * ONE,
        ]
    }

    /// Returns where a villager is after this tick. Only one that is fleeing moves at full speed.
    fn next_position(&self, rect: Rect, intent: Intent) -> Rect {
        let beat = if intent == Intent::Flee { self.ticks * 2 } else { self.ticks };
        if !beat.is_multiple_of(2) {
            return rect;
        }
        let (dx, dy) = self.heading(rect, intent).unwrap_or_default();
        self.world.slide(rect, (dx, dy * i32::from(beat.is_multiple_of(4))), |other| other.solid)
    }

    fn heading(&self, rect: Rect, intent: Intent) -> Option<Point> {
        let body = self.player_rect();
        match intent {
            Intent::Rest => (!rect.overlaps(VILLAGE.grown(-12, -4))).then(|| rect.toward(VILLAGE)),
            Intent::Forage => {
                let food = self.world.nearest(rect, |object| object.kind.is_food())?;
                (!food.rect.overlaps(rect)).then(|| rect.toward(food.rect))
            }
            Intent::Flee => match self
                .world
                .nearest(rect, |object| object.kind == Kind::Wolf)?
                .rect
                .toward(rect)
            {
                (dx, 0) => Some((dx, 1)),
                away => Some(away),
            },
            Intent::Follow => (rect.distance(body) > 9).then(|| rect.toward(body)),
            Intent::Share => (rect.distance(body) > 5).then(|| rect.toward(body)),
            Intent::Fight | Intent::Mend => None,
        }
    }

    fn share(&mut self, rect: Rect, villager: &mut Villager, tick: &mut Tick) {
        if villager.has_food && rect.distance(self.player_rect()) <= 5 {
            villager.has_food = false;
            self.receive(Kind::Berries);
            tick.tell("shared", gettext_noop("A villager gives you some berries."));
        }
    }

    /// Lowers the trust of hungry villagers nearby, when the player takes food. Returns true if
    /// there were any.
    pub(super) fn offend_villagers(&mut self) -> bool {
        let (body, mut minded) = (self.player_rect(), false);
        for object in self.world.iter_mut().filter(|object| object.rect.distance(body) <= 14) {
            if let Some(villager) = object
                .state
                .villager
                .as_mut()
                .filter(|v| !v.has_food && v.fullness < HUNGRY_BELOW + 10)
            {
                villager.change_trust(TRUST_FOR_A_SNATCH);
                minded = true;
            }
        }
        minded
    }

    pub(super) fn bite_villager(&mut self, index: usize, harm: i8, tick: &mut Tick) {
        self.world[index].state.flinch = TICKS_OF_CRYING;
        if let Some(villager) = &mut self.world[index].state.villager {
            villager.health = villager.health.saturating_sub(harm);
        }
        self.remove_beaten_villagers(gettext_noop("A wounded villager has fled the valley."), tick);
    }

    /// Ends every cry for help, as the wolves leave at dawn.
    pub(super) fn calm_villagers(&mut self) {
        self.world.iter_mut().filter(|it| it.is_under_attack()).for_each(|it| it.state.flinch = 0);
    }

    pub(super) fn villagers_under_attack(&self) -> impl Iterator<Item = &Object> {
        self.objects().filter(|object| object.is_under_attack())
    }

    /// Removes any villager whose health or fullness has run out.
    fn remove_beaten_villagers(&mut self, message: &str, tick: &mut Tick) {
        let is_beaten =
            |object: &Object| object.villager().is_some_and(|v| v.health <= 0 || v.fullness <= 0);
        if self.objects().any(is_beaten) {
            self.world.remove_all(is_beaten);
            tick.tell("villager_left", message);
        }
    }
}

/// Applies five seconds of hunger and healing. A hungry villager eats any food that it holds.
fn update_hunger_and_health(villager: &mut Villager) {
    villager.fullness = villager.fullness.saturating_sub(2);
    villager.health = villager.health.saturating_add(1).min(100);
    if villager.fullness < HUNGRY_BELOW && std::mem::take(&mut villager.has_food) {
        villager.fullness += 30;
    }
}
