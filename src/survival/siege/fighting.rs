//! The player's blows, and what any hit does to a raider.

use super::raid::Raider;
use crate::survival::game::Survival;
use crate::survival::kind::Kind;
use crate::survival::object::Object;
use crate::survival::rect::Rect;
use crate::survival::tick_report::Tick;
use crate::translation::gettext_noop;

pub const TICKS_BETWEEN_BLOWS: u8 = 12;
const FLINCH_TICKS: u8 = 3;
const SPEAR_HARM: u8 = 3;
const SPEAR_BLOWS: u8 = 24;

/// Returns how many blows a spear has left, or `None` for any other item.
pub fn blows_left(item: &Object) -> Option<u8> {
    (item.kind == Kind::Spear).then(|| SPEAR_BLOWS.saturating_sub(item.state.wear))
}

impl Survival {
    /// Returns the area that the player's blow covers. It reaches over a wall.
    pub(super) fn strike_area(&self) -> Rect {
        if self.carries(Kind::Spear) {
            self.player_rect().grown(7, 3)
        } else {
            self.player_rect().grown(4, 2)
        }
    }

    /// Returns the nearest raider that a blow would hit. Moths fly too high to be hit.
    pub(in crate::survival) fn raider_in_reach(&self) -> Option<&Object> {
        let (body, reach) = (self.player_rect(), self.strike_area());
        self.raiders()
            .filter(|(object, raider)| *raider != Raider::Moth && object.rect.overlaps(reach))
            .map(|(object, _)| object)
            .min_by_key(|object| body.distance(object.rect))
    }

    /// Strikes the nearest raider. It does nothing too soon after the last blow, so that the key
    /// can be held down.
    pub(in crate::survival) fn strike(&mut self, tick: &mut Tick) {
        let Some(siege) = self.siege.as_mut().filter(|siege| siege.recovery == 0) else { return };
        siege.recovery = TICKS_BETWEEN_BLOWS;
        let Some(id) = self.raider_in_reach().map(|raider| raider.id) else {
            return tick.events.push("missed");
        };
        let spear = self.slot_of(|item| item.kind == Kind::Spear);
        tick.events.push("struck");
        self.hit_raider(id, if spear.is_some() { SPEAR_HARM } else { 1 }, tick);
        if spear.is_some_and(|slot| self.use_item(slot, SPEAR_BLOWS)) {
            tick.tell("broke", gettext_noop("Your spear snaps!"));
        }
    }

    pub(super) fn hit_raider(&mut self, id: u32, harm: u8, tick: &mut Tick) {
        let Some(index) = self.world.index_of(id) else { return };
        let object = &mut self.world[index];
        object.state.flinch = FLINCH_TICKS;
        if Raider::of(object.kind).is_some_and(|it| object.add_wear(harm, it.stats().toughness)) {
            self.kill_raider(index);
            tick.events.push("felled");
        }
    }

    /// Removes a raider that has been killed. A boar leaves meat behind.
    pub(super) fn kill_raider(&mut self, index: usize) {
        let raider = self.world.take(index);
        if raider.kind == Kind::Boar {
            self.world.add(Object::of(Kind::Meat, raider.position()));
        }
    }
}
