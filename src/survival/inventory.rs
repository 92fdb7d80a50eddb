//! The four slots, and which of them the player has selected.

use super::game::Survival;
use super::kind::Kind;
use super::object::Object;

impl Survival {
    pub fn inventory(&self) -> [Option<&str>; 4] {
        self.player.slots.each_ref().map(|slot| slot.as_ref().map(|item| item.name.as_str()))
    }

    /// Returns the selected slot, counting from 0. Actions use its item in preference to the
    /// others.
    pub fn selected(&self) -> Option<usize> {
        self.player.selected
    }

    /// Returns the items that an action may use, with their slots. That is the selected item if it
    /// is `suitable`, and otherwise every suitable one.
    pub(super) fn candidate_items(
        &self,
        suitable: fn(Kind) -> bool,
    ) -> impl Iterator<Item = (usize, &Object)> {
        let item =
            move |slot: usize| self.player.slots[slot].as_ref().filter(|it| suitable(it.kind));
        let slots = match self.player.selected.filter(|&slot| item(slot).is_some()) {
            Some(slot) => slot..slot + 1,
            None => 0..self.player.slots.len(),
        };
        slots.filter_map(move |slot| Some((slot, item(slot)?)))
    }

    /// Returns the first slot whose item is `wanted`.
    pub(super) fn slot_of(&self, wanted: impl Fn(&Object) -> bool) -> Option<usize> {
        self.player.slots.iter().position(|slot| slot.as_ref().is_some_and(&wanted))
    }

    pub(super) fn free_slot(&self) -> Option<usize> {
        self.player.slots.iter().position(Option::is_none)
    }

    pub(super) fn carries(&self, kind: Kind) -> bool {
        self.slot_of(|item| item.kind == kind).is_some()
    }

    /// Removes and returns the item in a slot, which must not be empty. The slot stops being
    /// selected.
    pub(super) fn take_item(&mut self, slot: usize) -> Object {
        self.player.selected.take_if(|selected| *selected == slot);
        self.player.slots[slot].take().expect("the slot holds an item")
    }

    /// Counts a use of the item in `slot`, and returns whether that used it up.
    pub(super) fn use_item(&mut self, slot: usize, uses: u8) -> bool {
        let is_used_up =
            self.player.slots[slot].as_mut().is_some_and(|item| item.add_wear(1, uses));
        if is_used_up {
            self.take_item(slot);
        }
        is_used_up
    }

    /// Gives the player a new item. If no slot is free, it lands at the player's feet.
    pub(super) fn receive(&mut self, kind: Kind) {
        let item = self.world.with_new_id(Object::of(kind, self.player.at));
        match self.free_slot() {
            Some(slot) => self.player.slots[slot] = Some(item),
            None => self.put_down(item),
        }
    }

    pub(super) fn put_down(&mut self, mut item: Object) {
        let body = self.player_rect();
        item.rect = item.sprite.at(body.corner()).shifted((0, body.height - item.rect.height));
        self.world.put(item);
    }
}
