//! Day and night in a siege: the waves that come in the dark, and what each dawn renews.

use super::map::{self, HOMES};
use super::raid::{Raid, Raider, WAVES};
use crate::Status;
use crate::survival::game::Survival;
use crate::survival::kind::{Kind, builtin_sprite};
use crate::survival::object::Object;
use crate::survival::plan::{Plan, PlanResult};
use crate::survival::rect::Point;
use crate::survival::tick::HUNGER;
use crate::survival::tick_report::Tick;
use crate::survival::time::{HUNGER_INTERVAL, SIEGE_DAYS, TICKS_PER_SECOND};
use crate::translation::gettext_noop;

const TICKS_BETWEEN_WAVES: u64 = 10 * TICKS_PER_SECOND;
/// How many columns from the centre the raiders appear. A row counts as two.
const RAIDERS_START_AT: i32 = 56;
const TRUST_LOST_AT_DAWN: i8 = 12;

impl Survival {
    /// Returns the raid of the current day's night.
    pub(super) fn raid(&self) -> Raid {
        Raid::on(self.day(), self.seed)
    }

    pub(in crate::survival) fn advance_siege(&mut self, tick: &mut Tick) {
        let Some(siege) = &mut self.siege else { return };
        siege.recovery = siege.recovery.saturating_sub(1);
        if self.status() != Status::Playing {
            return;
        }
        let time = self.ticks % SIEGE_DAYS.length;
        match time {
            0 => self.end_night(tick),
            _ if time == SIEGE_DAYS.dusk => {
                tick.tell("sunset", gettext_noop("The sun is setting."))
            }
            _ if time == SIEGE_DAYS.light => {
                tick.tell("night", gettext_noop("Night falls. Here they come."))
            }
            _ => {}
        }
        let is_due = |wave: &u32| time == SIEGE_DAYS.light + u64::from(*wave) * TICKS_BETWEEN_WAVES;
        if let Some(wave) = (0..WAVES).find(is_due) {
            let raid = self.raid();
            for raider in Raider::ALL {
                for (road, rank) in raid.arrivals(raider, wave).zip(0..) {
                    self.spawn_raider(raider, road, rank);
                }
            }
            tick.events.push("wave");
        }
    }

    /// Plans to let the rest of the day go by, unless that would be the player's death.
    pub(in crate::survival) fn plan_calling_night(&self) -> PlanResult {
        let time = self.ticks % SIEGE_DAYS.length;
        // The player acts before the sun rises, so the tick of dawn is still part of the night.
        if self.is_night() || (time == 0 && self.ticks > 0) {
            return Err(gettext_noop("It is night already."));
        }
        let hunger = HUNGER * ((SIEGE_DAYS.light - time) / HUNGER_INTERVAL + 1) as i32;
        if self.player.fullness <= hunger {
            return Err(gettext_noop("You would starve before nightfall. Eat first."));
        }
        Ok(Plan::CallNight)
    }

    /// Adds a raider on a road. One with a higher `rank` starts further out, and boars keep to the
    /// middle of the road.
    fn spawn_raider(&mut self, raider: Raider, (dx, dy): Point, rank: i32) {
        let out = RAIDERS_START_AT + 4 * rank;
        let aside = if raider == Raider::Boar { 0 } else { self.random.below(17) as i32 - 8 };
        let (x, y) = map::from_centre((dx * out + dy * aside, (dy * out + dx * aside) / 2));
        let kind = raider.stats().kind;
        let sprite = builtin_sprite(kind.name());
        self.world.add(Object::of(kind, (x - sprite.width() / 2, y - sprite.height() / 2)));
    }

    fn end_night(&mut self, tick: &mut Tick) {
        self.world.remove_all(|object| Raider::of(object.kind).is_some());
        self.calm_villagers();
        for villager in self.world.iter_mut().filter_map(|object| object.state.villager.as_mut()) {
            villager.trust = villager.trust.saturating_sub(TRUST_LOST_AT_DAWN).max(0);
        }
        self.restock_sources();
        tick.tell("dawn", gettext_noop("Dawn. The beacon still burns, and the raiders slink off."));
        if self.world.all(Kind::Villager).count() < HOMES.len() {
            self.world.add(Object::of(Kind::Villager, map::from_centre((-40, 0))));
            tick.tell("villager_came", gettext_noop("Its light has brought a new villager."));
        }
    }

    pub(in crate::survival) fn restock_sources(&mut self) {
        for (source, area) in map::sources(self.seed) {
            for &(kind, enough) in source.stock {
                (0..enough).for_each(|_| _ = self.restock(area, kind, enough));
            }
        }
    }
}
