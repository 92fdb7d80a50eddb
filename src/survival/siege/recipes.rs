//! What can be made. Each thing takes a log and one other item.

use crate::survival::kind::Kind;
use crate::translation::gettext_noop;

pub struct Recipe {
    pub with: Kind,
    pub product: Kind,
    pub offer: &'static str,
    pub made: &'static str,
}

pub static RECIPES: [Recipe; 3] = [
    Recipe {
        with: Kind::Block,
        product: Kind::Spear,
        offer: gettext_noop("You can make a spear from a log and a block."),
        made: gettext_noop("You make a spear. While you carry it, you strike with it."),
    },
    Recipe {
        with: Kind::Meat,
        product: Kind::Torch,
        offer: gettext_noop("You can make a torch from a log and meat."),
        made: gettext_noop(
            "You make a torch. Drop it near the beacon, and moths will fly into it.",
        ),
    },
    Recipe {
        with: Kind::Log,
        product: Kind::Trap,
        offer: gettext_noop("You can make a trap from two logs."),
        made: gettext_noop("You make a trap. Drop it on the boars' tracks."),
    },
];

impl Recipe {
    pub fn using(other: Kind) -> Option<&'static Self> {
        RECIPES.iter().find(|recipe| recipe.with == other)
    }
}
