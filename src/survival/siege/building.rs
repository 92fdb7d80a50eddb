//! Building and making in a siege.

use super::map::{self, BEACON};
use super::recipes::Recipe;
use super::state::FULL_FIRE;
use crate::survival::events::Tick;
use crate::survival::game::Survival;
use crate::survival::kind::Kind;
use crate::survival::object::Object;
use crate::survival::plan::{Plan, Planned};
use crate::survival::rect::Rect;
use crate::translation::gettext_noop;

const FIRE_FOR_A_LOG: i32 = 20;

impl Survival {
    /// A block goes into the ring, and a log on the fire. A trap or a torch is just put down.
    pub(in crate::survival) fn plan_defence(&self) -> Planned {
        let builds = |kind| matches!(kind, Kind::Block | Kind::Log | Kind::Trap | Kind::Torch);
        let plans = self.items_to_try(builds).map(|(slot, item)| match item.kind {
            Kind::Block => self.plan_ring_wall(slot),
            Kind::Log => self.plan_stoking(slot),
            _ => Ok(Plan::Drop { slot }),
        });
        // Putting down works anywhere, so it would always win.
        let rank = |plan: &Planned| (plan.is_err(), matches!(plan, Ok(Plan::Drop { .. })));
        plans
            .min_by_key(rank)
            .unwrap_or(Err(gettext_noop("You need a block for a wall, or a log for the fire.")))
    }

    fn work_area(&self) -> Rect {
        self.body().grown(4, 2)
    }

    pub(super) fn wall_on(&self, site: Rect) -> Option<&Object> {
        self.world.all(Kind::Wall).find(|wall| wall.rect == site)
    }

    /// The nearest gap, or else the nearest wall that is worn.
    fn plan_ring_wall(&self, slot: usize) -> Planned {
        let (sprite, site, wall) = map::wall_sites()
            .filter(|(_, site)| site.overlaps(self.work_area()))
            .map(|(sprite, site)| (sprite, site, self.wall_on(site)))
            .filter(|(.., wall)| wall.is_none_or(|wall| wall.state.wear > 0))
            .min_by_key(|(_, site, wall)| (wall.is_some(), self.body().distance(*site)))
            .ok_or(gettext_noop(
                "To build a wall, stand by a gap in the dotted ring round the beacon.",
            ))?;
        Ok(Plan::Wall { slot, sprite, at: site.corner(), replaces: wall.map(|wall| wall.id) })
    }

    fn plan_stoking(&self, slot: usize) -> Planned {
        if !BEACON.overlaps(self.work_area()) {
            Err(gettext_noop("To put a log on the fire, stand by the beacon."))
        } else if self.fire() == Some(FULL_FIRE) {
            Err(gettext_noop("The beacon cannot burn any brighter."))
        } else {
            Ok(Plan::Stoke { slot })
        }
    }

    pub(in crate::survival) fn stoke(&mut self, slot: usize, tick: &mut Tick) {
        self.take_item(slot);
        self.siege.iter_mut().for_each(|siege| siege.feed_fire(FIRE_FOR_A_LOG));
        tick.tell("stoked", gettext_noop("You put a log on the fire, and the beacon flares."));
    }

    /// The selected item goes with a log if it can; otherwise the first that can.
    pub(in crate::survival) fn plan_making(&self) -> Planned {
        let slots = &self.player.slots;
        let with = |other: usize| {
            let recipe = Recipe::using(slots[other].as_ref()?.kind)?;
            let is_log =
                |slot: &usize| slots[*slot].as_ref().is_some_and(|it| it.kind == Kind::Log);
            let log = (0..slots.len()).filter(|&slot| slot != other).find(is_log)?;
            Some(Plan::Make { recipe, slots: [log, other] })
        };
        let plan = self.selected().into_iter().chain(0..slots.len()).find_map(with);
        plan.ok_or(gettext_noop(
            "To make something, carry a log with a block, meat or another log.",
        ))
    }
}
