//! Wolves chase as robots do: straight at the player, whatever lies between.

use super::game::Survival;
use super::kind::{Kind, builtin_sprite};
use super::object::Object;
use super::rect::Point;
use super::tick_report::Tick;
use crate::translation::gettext_noop;

const BITE: i32 = 10;
const TICKS_BETWEEN_BITES: u8 = 24;
pub(super) const ARMOUR_BITES: u8 = 6;
const WALL_BITES: u8 = 8;
pub(super) const WOLVES_IN_A_PIT: u8 = 2;
/// By day, a wolf leaves alone a player who is further off than this.
const NOTICES_WITHIN: i32 = 36;
/// A night wolf that falls this far behind is removed, so that another can appear near the player.
const GIVES_UP_AT: i32 = 80;

impl Survival {
    pub(super) fn move_wolves(&mut self, tick: &mut Tick) {
        for id in self.world.ids(Kind::Wolf) {
            let Some(index) = self.world.index_of(id) else { continue };
            let wolf = &mut self.world[index];
            wolf.state.rest = wolf.state.rest.saturating_sub(1);
            let (rect, state, body) = (wolf.rect, wolf.state.clone(), self.player_rect());
            if state.is_wild && rect.distance(body) > GIVES_UP_AT {
                self.world.take(index);
            } else if state.rest == 0 && (state.is_wild || rect.distance(body) <= NOTICES_WITHIN) {
                self.hunt(index, tick);
            }
        }
    }

    /// Adds a night wolf at a random place just outside a small screen.
    pub(super) fn spawn_wolf(&mut self) {
        let body = self.player_rect();
        if let Some(wolf) =
            self.world.scatter(Kind::Wolf, body.grown(60, 20), body.grown(42, 13), &mut self.random)
        {
            wolf.state.is_wild = true;
        }
    }

    fn hunt(&mut self, index: usize, tick: &mut Tick) {
        let (body, Object { id, rect, .. }) = (self.player_rect(), &self.world[index]);
        let (id, rect) = (*id, *rect);
        let (dx, dy) = rect.toward(body);
        let jaws = rect.shifted((dx, dy));
        if rect.overlaps(body) {
            self.rest_after_biting(index);
            self.bite_player(BITE, tick);
        } else if let Some(villager) =
            self.world.touching(rect, |other| other.kind == Kind::Villager)
        {
            self.rest_after_biting(index);
            self.bite_villager(villager, 2 * BITE as i8, tick);
        } else {
            let blocks = |other: &Object| {
                other.id != id
                    && (other.kind == Kind::Wolf || (other.solid && other.kind != Kind::Pit))
            };
            let step = self.wolf_step((dx, dy));
            let to = self.world.slide(rect, step, blocks);
            self.world[index].rect = to;
            let wall = self.world.touching(jaws, |other| other.kind == Kind::Wall);
            match wall.filter(|_| to == rect && step == (dx, dy)) {
                Some(wall) => self.chew(index, wall, tick),
                None => self.fall_into_any_pit(index, tick),
            }
        }
    }

    /// Returns a wolf's step for this tick. Wolves are slower than the player, but speed up when
    /// the player carries meat.
    fn wolf_step(&self, way: Point) -> Point {
        self.step_at_speed(way, if self.carries(Kind::Meat) { 10 } else { 8 })
    }

    /// Returns the part of a step to take on this tick, for a creature that moves `strides` columns
    /// in every twelve ticks.
    pub(super) fn step_at_speed(&self, (dx, dy): Point, strides: u64) -> Point {
        let is_due = |in_twelve: u64| i32::from(self.ticks * in_twelve % 12 < in_twelve);
        (dx * is_due(strides), dy * is_due(strides / 2))
    }

    fn rest_after_biting(&mut self, index: usize) {
        self.world[index].state.rest = TICKS_BETWEEN_BITES;
    }

    pub(super) fn bite_player(&mut self, harm: i32, tick: &mut Tick) {
        let Some(armour) = self.slot_of(|item| item.state.is_worn) else {
            self.player.health = (self.player.health - harm).max(0);
            return tick.tell("bitten", gettext_noop("A wolf bites you!"));
        };
        if self.use_item(armour, ARMOUR_BITES) {
            tick.tell("absorbed", gettext_noop("Your armour takes the bite, and falls apart!"));
        } else {
            tick.tell("absorbed", gettext_noop("Your armour takes the bite."));
        }
    }

    fn chew(&mut self, wolf: usize, wall: usize, tick: &mut Tick) {
        self.rest_after_biting(wolf);
        if self.world[wall].add_wear(1, WALL_BITES) {
            self.world.take(wall);
            tick.tell("chewed", gettext_noop("A wolf has chewed through a wall!"));
        }
    }

    fn fall_into_any_pit(&mut self, wolf: usize, tick: &mut Tick) {
        let has_room = |pit: &Object| pit.kind == Kind::Pit && pit.state.wear < WOLVES_IN_A_PIT;
        let Some(pit) = self.world.touching(self.world[wolf].rect, has_room) else {
            return;
        };
        let is_full = self.world[pit].add_wear(1, WOLVES_IN_A_PIT);
        self.world.take(wolf);
        if let Some(story) = &mut self.story {
            story.wolves_trapped = story.wolves_trapped.saturating_add(1);
        }
        tick.tell(
            "trapped",
            if is_full {
                gettext_noop("A wolf falls in. That pit is full now.")
            } else {
                gettext_noop("A wolf falls into a pit!")
            },
        );
    }

    /// Returns the sprite of a wolf that faces the player.
    pub(super) fn wolf_sprite(&self, wolf: &Object) -> &'static super::Sprite {
        builtin_sprite(if wolf.rect.toward(self.player_rect()).0 > 0 {
            "wolf_right"
        } else {
            "wolf"
        })
    }
}
