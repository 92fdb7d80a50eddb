//! What the player can do besides walk.

use super::events::Tick;
use super::game::{FULL, MAX_HEALTH, POINT, Survival};
use super::kind::{Kind, art};
use super::object::{Object, State};
use crate::error::Result;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    PickUp,
    Eat,
    Drop,
    Talk,
    Build,
    Wear,
}

/// An event and its message, or why nothing came of the action.
pub(super) type Attempt = std::result::Result<(&'static str, String), String>;

impl Action {
    pub const ALL: [Self; 6] =
        [Self::PickUp, Self::Eat, Self::Drop, Self::Talk, Self::Build, Self::Wear];

    pub fn named(name: &str) -> Result<Self> {
        text::choose("action", name, &Self::ALL, Self::name)
    }

    pub fn name(self) -> &'static str {
        ["pick_up", "eat", "drop", "talk", "build", "wear"][self as usize]
    }
}

impl Survival {
    pub(super) fn act(&mut self, action: Action, tick: &mut Tick) {
        let attempt = match action {
            Action::PickUp => self.pick_up(),
            Action::Eat => self.eat(),
            Action::Drop => self.drop_first(),
            Action::Talk => self.talk(),
            Action::Build => self.build(),
            Action::Wear => self.wear(),
        };
        let (event, message) = attempt.unwrap_or_else(|why| ("refused", why));
        tick.tell(event, message);
    }

    /// What picking up would take: an item underfoot, food first, or else a wall that is next door.
    pub(crate) fn within_reach(&self) -> Option<&Object> {
        let body = self.body();
        let near = self.objects().iter().filter(|object| object.rect.overlaps(body.grown(1, 1)));
        let takeable = |object: &&Object| {
            object.kind == Kind::Wall
                || (object.kind.can_be_carried() && object.rect.overlaps(body))
        };
        near.filter(takeable)
            .min_by_key(|object| (object.kind == Kind::Wall, !object.kind.is_food()))
    }

    pub(super) fn free_slot(&self) -> Option<usize> {
        self.player.slots.iter().position(Option::is_none)
    }

    /// Puts an item in a free slot, or else at the player's feet.
    pub(super) fn receive(&mut self, kind: Kind) {
        let item = self.world.numbered(Object::of(kind, self.player.at));
        match self.free_slot() {
            Some(slot) => self.player.slots[slot] = Some(item),
            None => self.put_down(item),
        }
    }

    fn pick_up(&mut self) -> Attempt {
        let index = self.within_reach().and_then(|item| self.world.index_of(item.id));
        let index = index.ok_or("There is nothing here to pick up.")?;
        let slot =
            self.free_slot().ok_or("Your inventory is full. Eat or drop something first.")?;
        let mut item = self.world.take(index);
        if item.kind == Kind::Wall {
            let state = State { wear: item.state.wear, ..State::default() };
            item = Object { id: item.id, state, ..Object::of(Kind::Block, item.position()) };
        }
        let mut message = format!("You pick up the {}.", item.name);
        if item.kind.is_food()
            && !std::mem::take(&mut item.state.is_gift)
            && self.offend_villagers()
        {
            message += " A hungry villager glares at you.";
        }
        self.player.slots[slot] = Some(item);
        Ok(("picked_up", message))
    }

    /// Eats the first food that leaves the player under 100, and alive.
    fn eat(&mut self) -> Attempt {
        self.slot_of(|item| item.kind.is_food()).ok_or("You have nothing to eat.")?;
        let player = &mut self.player;
        let (mut refusal, mut meal) = ("You are too full to eat.", None);
        for slot in &mut player.slots {
            let Some((fullness, health)) = slot.as_ref().and_then(|item| item.kind.nourishment())
            else {
                continue;
            };
            if player.health + health <= 0 {
                refusal = "You are too weak: that would kill you.";
            } else if player.fullness + fullness * POINT < FULL {
                meal = slot.take().map(|item| (item.name, fullness, health));
                break;
            }
        }
        let (name, fullness, health) = meal.ok_or(refusal)?;
        player.fullness += fullness * POINT;
        player.health = (player.health + health).min(MAX_HEALTH);
        let effect = if health == 0 { String::new() } else { format!(", {health:+} health") };
        Ok(("ate", format!("You eat the {name}: +{fullness} fullness{effect}.")))
    }

    fn drop_first(&mut self) -> Attempt {
        let first = self.player.slots.iter_mut().find_map(Option::take);
        let mut item = first.ok_or("You have nothing to drop.")?;
        let message = format!("You drop the {}.", item.name);
        (item.state.is_worn, item.state.is_gift) = (false, item.kind.is_food());
        self.put_down(item);
        Ok(("dropped", message))
    }

    fn put_down(&mut self, mut item: Object) {
        let body = self.body();
        item.rect = item.sprite.at(body.corner()).shifted((0, body.height - item.rect.height));
        self.world.put(item);
    }

    fn talk(&mut self) -> Attempt {
        let listener = self.listener().ok_or("There is nobody here to talk to.")?;
        let words = match listener.villager() {
            Some(villager) => format!("Villager: \"{}\"", villager.greeting()),
            None => format!("Keeper: \"{}\"", self.talk_to_keeper()),
        };
        Ok(("talked", words))
    }

    /// Who is close enough to talk to. The keeper comes first.
    pub(super) fn listener(&self) -> Option<&Object> {
        let earshot = self.body().grown(4, 2);
        let near = |kind| self.world.all(kind).find(|person| person.rect.overlaps(earshot));
        near(Kind::Keeper).or_else(|| near(Kind::Villager))
    }

    fn build(&mut self) -> Attempt {
        let slot = self
            .slot_of(|item| item.kind == Kind::Block)
            .ok_or("You need a block to build a wall.")?;
        let (sprite, offset) = match self.player.facing {
            (0, dy) => ("wall", (-3, if dy < 0 { -1 } else { 3 })),
            (dx, _) => ("wall_upright", (if dx < 0 { -2 } else { 3 }, -1)),
        };
        let place = art(sprite).at(self.player.at).shifted(offset);
        let is_in_the_way = |other: &Object| {
            other.kind.is_creature() || matches!(other.kind, Kind::Keeper | Kind::Pit)
        };
        if self.world.touching(place, is_in_the_way).is_some() {
            return Err("There is no room for a wall on that side.".into());
        }
        let wear = self.player.slots[slot].take().map_or(0, |block| block.state.wear);
        let mut wall = Object::of(Kind::Wall, place.corner());
        wall.set_sprite(sprite);
        wall.state.wear = wear;
        self.world.add(wall);
        Ok(("built", "You build a wall.".into()))
    }

    fn wear(&mut self) -> Attempt {
        if self.slot_of(|item| item.state.is_worn).is_some() {
            return Err("You are already wearing armour.".into());
        }
        let armour = self.player.slots.iter_mut().flatten().find(|item| item.kind == Kind::Armour);
        armour.ok_or("You have no armour to wear.")?.state.is_worn = true;
        Ok(("wore", "You put on the armour.".into()))
    }
}
