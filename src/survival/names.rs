//! Translations of the names of objects. Objects that a program adds keep the names that it gave
//! them.

use crate::translation::{gettext_noop, tr};

/// This list and the next are never read. They mark the names for the translation catalogues.
const _SLOT_NAMES: [&str; 12] = [
    gettext_noop("in a slot::meat"),
    gettext_noop("in a slot::berries"),
    gettext_noop("in a slot::mushroom"),
    gettext_noop("in a slot::bread"),
    gettext_noop("in a slot::armour"),
    gettext_noop("in a slot::block"),
    gettext_noop("in a slot::lantern"),
    gettext_noop("in a slot::log"),
    gettext_noop("in a slot::spear"),
    gettext_noop("in a slot::trap"),
    gettext_noop("in a slot::torch"),
    gettext_noop("in a slot::empty"),
];
const _OBJECT_NAMES: [&str; 15] = [
    gettext_noop("as an object::meat"),
    gettext_noop("as an object::berries"),
    gettext_noop("as an object::mushroom"),
    gettext_noop("as an object::bread"),
    gettext_noop("as an object::armour"),
    gettext_noop("as an object::block"),
    gettext_noop("as an object::lantern"),
    gettext_noop("as an object::log"),
    gettext_noop("as an object::spear"),
    gettext_noop("as an object::trap"),
    gettext_noop("as an object::torch"),
    gettext_noop("as an object::wall"),
    gettext_noop("as an object::wolf"),
    gettext_noop("as an object::boar"),
    gettext_noop("as an object::moth"),
];

/// Translates a name as the label of an inventory slot.
pub fn in_a_slot(name: &str) -> String {
    tr(&format!("in a slot::{name}"))
}

/// Translates a name as the object of a verb, as in "You pick up the ...". Some languages need a
/// case ending or an article there.
pub fn as_object(name: &str) -> String {
    tr(&format!("as an object::{name}"))
}
