//! Containers and supporters.

use super::state::View;
use super::turn::{Outcome, Turn};
use super::world::{self, CLOSED, Fact, LOCKED, OPEN, ThingId};

impl View<'_> {
    /// Returns true if putting `thing` in `holder` would leave it inside itself.
    pub fn would_enclose_itself(self, thing: ThingId, holder: ThingId) -> bool {
        thing == holder || self.enclosing_places(holder).any(|place| place == world::inside(thing))
    }

    pub fn has_room_in(self, id: ThingId) -> bool {
        let capacity = self.world.holder(id).and_then(|holder| holder.capacity);
        capacity.is_none_or(|most| self.contents(id).len() < most)
    }

    /// Returns the key of a container, if the player carries it.
    pub fn key_for(self, id: ThingId) -> Option<ThingId> {
        self.world.holder(id)?.key.filter(|&key| self.has(key))
    }

    /// Describes the visible contents of these holders and of any holders inside them, in a
    /// sentence each.
    pub fn contents_sentences(self, holders: Vec<ThingId>) -> String {
        let sentence = |id| {
            let key = if self.world.holder(id)?.is_supporter { "on_holder" } else { "in_holder" };
            let list = self.visible_names(self.contents(id)).collect::<Vec<_>>().join(", ");
            let blanks = [("thing", &*self.definite_name(id)), ("list", &list)];
            (!list.is_empty()).then(|| self.world.language.sentence(key, &blanks))
        };
        self.with_contents(holders).into_iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// Describes what the player sees on looking into a holder. For any other thing the text is
    /// empty.
    pub fn inside_sentence(self, id: ThingId) -> String {
        match (self.world.holder(id), self.get(Fact::Lid(id))) {
            (None, _) => String::new(),
            (_, LOCKED) => self.message_about("is_locked", id),
            (_, CLOSED) => self.message_about("is_closed", id),
            (Some(holder), _) if !holder.is_supporter && self.contents(id).is_empty() => {
                self.message_about("is_empty", id)
            }
            _ => self.contents_sentences(vec![id]),
        }
    }
}

impl Turn<'_> {
    fn lid(&self, id: ThingId) -> i32 {
        self.view().get(Fact::Lid(id))
    }

    fn has_lid(&self, id: ThingId) -> bool {
        self.world.holder(id).is_some_and(|holder| holder.has_lid)
    }

    /// Opens a container, unlocking it first if the player has its key.
    pub fn open_container(&mut self, id: ThingId, with: Option<ThingId>) -> Outcome {
        self.require(self.has_lid(id) || self.lid(id) != OPEN, "wont_open", id)?;
        self.require(self.lid(id) != OPEN, "is_open", id)?;
        if self.lid(id) == LOCKED {
            self.require(with.or(self.view().key_for(id)).is_some(), "is_locked", id)?;
            self.unlock_container(id, with)?;
        }
        self.set(Fact::Lid(id), OPEN);
        self.say_about("opened", id);
        if !self.view().is_dark() {
            self.say(&self.view().inside_sentence(id));
        }
        Ok(())
    }

    pub fn close_container(&mut self, id: ThingId) -> Outcome {
        self.require(self.has_lid(id), "wont_close", id)?;
        self.require(self.lid(id) == OPEN, "is_closed", id)?;
        self.set(Fact::Lid(id), CLOSED);
        self.say_about("shut", id);
        Ok(())
    }

    pub fn unlock_container(&mut self, id: ThingId, with: Option<ThingId>) -> Outcome {
        self.require(self.lid(id) == LOCKED, "not_locked", id)?;
        let key = self.fitting_key(id, with)?;
        self.set(Fact::Lid(id), CLOSED);
        self.say(&self.view().message_about_two("thing_unlocked", id, key));
        Ok(())
    }

    /// Locks a container, closing it first if it is open.
    pub fn lock_container(&mut self, id: ThingId, with: Option<ThingId>) -> Outcome {
        self.require(self.world.holder(id).is_some_and(|it| it.key.is_some()), "wont_lock", id)?;
        self.require(self.lid(id) != LOCKED, "is_locked", id)?;
        let key = self.fitting_key(id, with)?;
        self.require(!self.view().would_enclose_itself(id, key), "no_key", id)?;
        if self.lid(id) == OPEN {
            self.close_container(id)?;
        }
        self.set(Fact::Lid(id), LOCKED);
        self.say(&self.view().message_about_two("thing_locked", id, key));
        Ok(())
    }

    fn fitting_key(&self, id: ThingId, with: Option<ThingId>) -> Result<ThingId, String> {
        let key = self.view().key_for(id);
        if let Some(tried) = with {
            self.held_item(tried)?;
            self.require(key == Some(tried), "wrong_key", tried)?;
        }
        key.ok_or_else(|| self.view().message_about("no_key", id))
    }

    pub fn put_in(&mut self, thing: ThingId, id: ThingId) -> Outcome {
        self.held_item(thing)?;
        let view = self.view();
        let holder = self.world.holder(id).filter(|_| !view.would_enclose_itself(thing, id));
        let holder = holder.ok_or_else(|| view.message_about("no_holder", thing))?;
        self.require(self.lid(id) == OPEN, "is_closed", id)?;
        self.require(view.has_room_in(id), "no_room", thing)?;
        self.put(thing, world::inside(id));
        let key = if holder.is_supporter { "put_on" } else { "put_in" };
        self.say(&self.view().message_about_two(key, thing, id));
        Ok(())
    }
}
