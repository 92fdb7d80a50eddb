//! The kinds of object that the game knows, with their sprites and properties.

use std::sync::LazyLock;

use super::sprite::Sprite;
use crate::error::Result;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Meat,
    Berries,
    Mushroom,
    Bread,
    Armour,
    Block,
    Lantern,
    Wall,
    Pit,
    Rock,
    Wolf,
    Villager,
    Keeper,
    Beacon,
    House,
    Tree,
    Grass,
    Log,
    Spear,
    Trap,
    Torch,
    Boar,
    Moth,
    /// Scenery that a program has added under a name of its own.
    Other,
}

/// Each kind's name and colour. docs/survival.md lists the colours.
const KINDS: [(Kind, &str, char); 23] = [
    (Kind::Meat, "meat", 'm'),
    (Kind::Berries, "berries", 'm'),
    (Kind::Mushroom, "mushroom", 'm'),
    (Kind::Bread, "bread", 'm'),
    (Kind::Armour, "armour", 'c'),
    (Kind::Block, "block", 'c'),
    (Kind::Lantern, "lantern", 'y'),
    (Kind::Wall, "wall", 'c'),
    (Kind::Pit, "pit", 'b'),
    (Kind::Rock, "rock", 's'),
    (Kind::Wolf, "wolf", 'r'),
    (Kind::Villager, "villager", 'y'),
    (Kind::Keeper, "keeper", 'c'),
    (Kind::Beacon, "beacon", 's'),
    (Kind::House, "house", 's'),
    (Kind::Tree, "tree", 'g'),
    (Kind::Grass, "grass", 'g'),
    (Kind::Log, "log", 'y'),
    (Kind::Spear, "spear", 'c'),
    (Kind::Trap, "trap", 'b'),
    (Kind::Torch, "torch", 'y'),
    (Kind::Boar, "boar", 'r'),
    (Kind::Moth, "moth", 'r'),
];

static LIBRARY: LazyLock<Vec<(&str, Sprite)>> = LazyLock::new(|| {
    let entries = include_str!("art.txt").split("= ").filter_map(|entry| entry.split_once('\n'));
    entries
        .map(|(name, text)| (name.trim(), Sprite::new(text).expect("our art is valid")))
        .collect()
});

/// Returns the built-in sprite that a user has named.
pub fn library_sprite(name: &str) -> Result<&'static Sprite> {
    let entries: Vec<_> = LIBRARY.iter().collect();
    Ok(&text::choose("sprite", name, &entries, |(name, _)| name)?.1)
}

/// Returns a built-in sprite for the engine's own use. It panics if art.txt has no such name.
pub(super) fn builtin_sprite(name: &str) -> &'static Sprite {
    &LIBRARY.iter().find(|(known, _)| *known == name).expect("it is in art.txt").1
}

impl Kind {
    pub fn named(name: &str) -> Self {
        KINDS
            .iter()
            .find(|entry| text::same_name(name, entry.1))
            .map_or(Self::Other, |entry| entry.0)
    }

    /// Returns the kind's name, which is empty for [`Kind::Other`].
    pub fn name(self) -> &'static str {
        KINDS.get(self as usize).map_or("", |entry| entry.1)
    }

    pub fn known_names() -> Vec<&'static str> {
        KINDS.iter().map(|entry| entry.1).collect()
    }

    pub fn colour(self) -> char {
        KINDS.get(self as usize).map_or('w', |entry| entry.2)
    }

    /// Returns true if objects of this kind are drawn over the player.
    pub fn is_above(self) -> bool {
        matches!(self, Self::House | Self::Tree)
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Pit | Self::Rock)
    }

    pub fn is_creature(self) -> bool {
        matches!(self, Self::Wolf | Self::Villager | Self::Boar | Self::Moth)
    }

    pub fn is_only_in_sieges(self) -> bool {
        matches!(self, Self::Log | Self::Spear | Self::Trap | Self::Torch | Self::Boar | Self::Moth)
    }

    pub fn is_food(self) -> bool {
        self.nourishment().is_some()
    }

    pub fn can_be_carried(self) -> bool {
        self.is_food()
            || matches!(self, Self::Armour | Self::Block | Self::Lantern)
            || matches!(self, Self::Log | Self::Spear | Self::Trap | Self::Torch)
    }

    /// Returns what eating it adds to fullness and to health, or `None` if it is not food.
    pub fn nourishment(self) -> Option<(i32, i32)> {
        match self {
            Self::Meat => Some((10, 0)),
            Self::Berries => Some((5, 10)),
            Self::Mushroom => Some((25, -10)),
            Self::Bread => Some((40, 0)),
            _ => None,
        }
    }
}

/// Returns the letter of the colour in which the sprite with this name is drawn.
pub fn sprite_colour(name: &str) -> char {
    // A pose such as "wolf_right" has the colour of its kind.
    Kind::named(name.split('_').next().unwrap_or(name)).colour()
}
