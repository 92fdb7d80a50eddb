//! Deciding what an action would do now. Actions, prompts and refusals all use these plans, so they
//! cannot disagree.

use super::action::Action;
use super::game::{FULLNESS_POINT, MAX_FULLNESS, Survival};
use super::kind::{Kind, builtin_sprite};
use super::mode::Mode;
use super::object::Object;
use super::rect::Point;
use super::siege::Recipe;
use crate::translation::gettext_noop;

#[derive(Clone, Copy)]
pub(super) enum Plan {
    PickUp { id: u32, slot: usize },
    Eat { slot: usize },
    Drop { slot: usize },
    Give { slot: usize, villager: u32 },
    Talk { id: u32 },
    Wall { slot: usize, sprite: &'static str, at: Point, replaces: Option<u32> },
    Stoke { slot: usize },
    Wear { slot: usize },
    Strike,
    Make { recipe: &'static Recipe, slots: [usize; 2] },
    Select { slot: usize },
    CallNight,
}

/// A plan, or why the action is impossible.
pub(super) type PlanResult = Result<Plan, &'static str>;

impl Survival {
    pub(super) fn plan(&self, action: Action) -> PlanResult {
        match action {
            Action::PickUp => self.plan_picking_up(),
            Action::Eat => self.plan_meal(),
            Action::Drop => self.plan_dropping(),
            Action::Talk => self
                .person_in_earshot()
                .map(|person| Plan::Talk { id: person.id })
                .ok_or(gettext_noop("There is nobody here to talk to.")),
            Action::Wear => self.plan_wearing(),
            Action::Build if self.siege.is_some() => self.plan_siege_build(),
            Action::Build => self.plan_wall(),
            Action::Strike | Action::Make | Action::CallNight if self.siege.is_none() => {
                Err(gettext_noop("That can be done only in a siege."))
            }
            Action::Strike => Ok(Plan::Strike),
            Action::Make => self.plan_making(),
            Action::CallNight => self.plan_calling_night(),
            Action::Select1 => self.plan_selecting(0),
            Action::Select2 => self.plan_selecting(1),
            Action::Select3 => self.plan_selecting(2),
            Action::Select4 => self.plan_selecting(3),
        }
    }

    /// Returns true if an action would work now.
    pub(crate) fn can(&self, action: Action) -> bool {
        self.plan(action).is_ok()
    }

    /// Returns true if an action can ever work in this game, and so is worth offering.
    pub(crate) fn offers(&self, action: Action) -> bool {
        let things = || self.objects().chain(self.player.slots.iter().flatten());
        let has_been_given =
            |kinds: &[Kind]| self.is_changed && things().any(|thing| kinds.contains(&thing.kind));
        match (action, self.mode()) {
            (Action::Strike | Action::Make | Action::CallNight, mode) => mode == Mode::Siege,
            (Action::Talk, Mode::Endless | Mode::Empty) => {
                has_been_given(&[Kind::Keeper, Kind::Villager])
            }
            (Action::Build, Mode::Endless | Mode::Empty) => {
                has_been_given(&[Kind::Block, Kind::Wall])
            }
            (Action::Wear, Mode::Endless | Mode::Siege | Mode::Empty) => {
                has_been_given(&[Kind::Armour])
            }
            (Action::Eat, Mode::Empty) => false,
            (Action::PickUp | Action::Drop, Mode::Empty) => {
                things().any(|thing| thing.kind.can_be_carried() || thing.kind == Kind::Wall)
            }
            _ => true,
        }
    }

    /// Returns what picking up would take: an item underfoot, with food preferred, or else an
    /// adjacent wall.
    pub(crate) fn item_in_reach(&self) -> Option<&Object> {
        let body = self.player_rect();
        let near = self.objects().filter(|object| object.rect.overlaps(body.grown(1, 1)));
        let takeable = |object: &&Object| {
            (object.kind == Kind::Wall && self.siege.is_none())
                || (object.kind.can_be_carried() && object.rect.overlaps(body))
        };
        near.filter(takeable)
            .min_by_key(|object| (object.kind == Kind::Wall, !object.kind.is_food()))
    }

    /// Returns a person who is close enough to talk to, preferring the keeper.
    pub(super) fn person_in_earshot(&self) -> Option<&Object> {
        self.within_earshot(Kind::Keeper).chain(self.within_earshot(Kind::Villager)).next()
    }

    fn within_earshot(&self, kind: Kind) -> impl Iterator<Item = &Object> {
        let earshot = self.player_rect().grown(4, 2);
        self.world.all(kind).filter(move |person| person.rect.overlaps(earshot))
    }

    fn plan_picking_up(&self) -> PlanResult {
        let id = self.item_in_reach().ok_or(gettext_noop("There is nothing here to pick up."))?.id;
        let slot = self
            .free_slot()
            .ok_or(gettext_noop("Your inventory is full. Eat or drop something first."))?;
        Ok(Plan::PickUp { id, slot })
    }

    /// Plans to eat the first food that leaves the player alive, with fullness under 100.
    fn plan_meal(&self) -> PlanResult {
        let mut refusal = None;
        for (slot, item) in self.candidate_items(Kind::is_food) {
            let (fullness, health) = item.kind.nourishment().unwrap_or_default();
            if self.player.health + health <= 0 {
                refusal = Some(gettext_noop("You are too weak: that would kill you."));
            } else if self.player.fullness + fullness * FULLNESS_POINT < MAX_FULLNESS {
                return Ok(Plan::Eat { slot });
            }
            refusal.get_or_insert(gettext_noop("You are too full to eat."));
        }
        Err(refusal.unwrap_or(gettext_noop("You have nothing to eat.")))
    }

    /// Plans to drop an item. Beside a villager in a siege, that is food unless the player has
    /// selected something else, and it goes to the one who trusts the player least.
    fn plan_dropping(&self) -> PlanResult {
        let taker = self
            .within_earshot(Kind::Villager)
            .filter(|_| self.siege.is_some())
            .min_by_key(|person| person.villager().map(|villager| villager.trust));
        let items = || self.candidate_items(|_| true);
        if let Some(taker) = taker
            && let Some((slot, _)) = items().find(|(_, item)| item.kind.is_food())
        {
            return Ok(Plan::Give { slot, villager: taker.id });
        }
        let (slot, _) = items().next().ok_or(gettext_noop("You have nothing to drop."))?;
        Ok(Plan::Drop { slot })
    }

    fn plan_wall(&self) -> PlanResult {
        let mut blocks = self.candidate_items(|kind| kind == Kind::Block);
        let (slot, _) = blocks.next().ok_or(gettext_noop("You need a block to build a wall."))?;
        let (sprite, offset) = match self.player.facing {
            (0, dy) => ("wall", (-3, if dy < 0 { -1 } else { 3 })),
            (dx, _) => ("wall_upright", (if dx < 0 { -2 } else { 3 }, -1)),
        };
        let place = builtin_sprite(sprite).at(self.player.at).shifted(offset);
        let is_in_the_way = |other: &Object| {
            other.kind.is_creature() || matches!(other.kind, Kind::Keeper | Kind::Pit)
        };
        if self.world.touching(place, is_in_the_way).is_some() {
            return Err(gettext_noop("There is no room for a wall on that side."));
        }
        Ok(Plan::Wall { slot, sprite, at: place.corner(), replaces: None })
    }

    fn plan_wearing(&self) -> PlanResult {
        if self.slot_of(|item| item.state.is_worn).is_some() {
            return Err(gettext_noop("You are already wearing armour."));
        }
        let mut armour = self.candidate_items(|kind| kind == Kind::Armour);
        armour
            .next()
            .map(|(slot, _)| Plan::Wear { slot })
            .ok_or(gettext_noop("You have no armour to wear."))
    }

    fn plan_selecting(&self, slot: usize) -> PlanResult {
        self.player.slots[slot]
            .as_ref()
            .map(|_| Plan::Select { slot })
            .ok_or(gettext_noop("That slot is empty."))
    }
}
