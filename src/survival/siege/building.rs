//! Building and making in a siege.

use super::map::{self, BEACON};
use super::recipes::Recipe;
use super::state::FULL_FIRE;
use crate::survival::game::Survival;
use crate::survival::kind::Kind;
use crate::survival::object::Object;
use crate::survival::plan::{Plan, PlanResult};
use crate::survival::rect::Rect;
use crate::survival::tick_report::Tick;
use crate::translation::gettext_noop;

const FIRE_FOR_A_LOG: i32 = 20;

impl Survival {
    /// Plans the Build action: a block goes into the ring, a log goes on the fire, and a trap or a
    /// torch is put down.
    pub(in crate::survival) fn plan_siege_build(&self) -> PlanResult {
        let builds = |kind| matches!(kind, Kind::Block | Kind::Log | Kind::Trap | Kind::Torch);
        let plans = self.candidate_items(builds).map(|(slot, item)| match item.kind {
            Kind::Block => self.plan_ring_wall(slot),
            Kind::Log => self.plan_stoking(slot),
            _ => Ok(Plan::Drop { slot }),
        });
        // Putting an item down is ranked last among the plans that work, because it works anywhere.
        let rank = |plan: &PlanResult| (plan.is_err(), matches!(plan, Ok(Plan::Drop { .. })));
        plans
            .min_by_key(rank)
            .unwrap_or(Err(gettext_noop("You need a block for a wall, or a log for the fire.")))
    }

    fn work_area(&self) -> Rect {
        self.player_rect().grown(4, 2)
    }

    pub(super) fn wall_on(&self, site: Rect) -> Option<&Object> {
        self.world.all(Kind::Wall).find(|wall| wall.rect == site)
    }

    /// Plans a wall in the nearest gap of the ring, or else in place of the nearest damaged wall.
    fn plan_ring_wall(&self, slot: usize) -> PlanResult {
        let (sprite, site, wall) = map::wall_sites()
            .filter(|(_, site)| site.overlaps(self.work_area()))
            .map(|(sprite, site)| (sprite, site, self.wall_on(site)))
            .filter(|(.., wall)| wall.is_none_or(|wall| wall.state.wear > 0))
            .min_by_key(|(_, site, wall)| (wall.is_some(), self.player_rect().distance(*site)))
            .ok_or(gettext_noop(
                "To build a wall, stand by a gap in the dotted ring round the beacon.",
            ))?;
        Ok(Plan::Wall { slot, sprite, at: site.corner(), replaces: wall.map(|wall| wall.id) })
    }

    fn plan_stoking(&self, slot: usize) -> PlanResult {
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

    /// Plans to combine a log with the selected item, or else with the first item that has a
    /// recipe.
    pub(in crate::survival) fn plan_making(&self) -> PlanResult {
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
