//! One thing in the world.

use serde::{Deserialize, Serialize};

use super::kind::{Kind, builtin_sprite};
use super::rect::{self, Point, Rect};
use super::sprite::{Sprite, checked_line};
use super::villager::Villager;
use crate::error::{Error, Result, invalid};
use crate::text;

const MAX_NAME: usize = 64;
const MAX_DATA_BYTES: usize = 1 << 16;

/// A user's description of an object to add.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct NewObject {
    pub name: String,
    pub x: i64,
    pub y: i64,
    /// The sprite may be left out if the name is that of a known kind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sprite: Option<Sprite>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub above: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub solid: bool,
    /// The user's own JSON, which is kept as text so that it comes back unchanged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedObject", into = "SavedObject")]
pub struct Object {
    pub id: u32,
    pub name: String,
    pub sprite: Sprite,
    pub above: bool,
    pub solid: bool,
    pub data: Option<String>,
    pub(super) kind: Kind,
    pub(super) rect: Rect,
    pub(super) state: ObjectState,
}

/// What the rules remember about an object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ObjectState {
    /// The damage or the use that the object has had. For a pit, it is the number of wolves inside.
    #[serde(skip_serializing_if = "is_default")]
    pub wear: u8,
    /// The ticks for which a raider stays stunned after a hit, or a villager cries for help after
    /// a bite.
    #[serde(skip_serializing_if = "is_default")]
    pub flinch: u8,
    /// The ticks until a creature can bite, or work, again.
    #[serde(skip_serializing_if = "is_default")]
    pub rest: u8,
    /// True for armour that the player is wearing.
    #[serde(skip_serializing_if = "is_default")]
    pub is_worn: bool,
    /// True for food that the player dropped, which a villager takes as a gift.
    #[serde(skip_serializing_if = "is_default")]
    pub is_gift: bool,
    /// True for a wolf that came at night, and will leave at dawn.
    #[serde(skip_serializing_if = "is_default")]
    pub is_wild: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub villager: Option<Villager>,
}

#[derive(Serialize, Deserialize)]
struct SavedObject {
    id: u32,
    #[serde(flatten)]
    described: NewObject,
    #[serde(default, skip_serializing_if = "is_default")]
    state: ObjectState,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Object {
    /// Creates an object of a built-in kind. It gets its id when it is added to the world.
    pub(super) fn of(kind: Kind, at: Point) -> Self {
        Self::with_sprite(kind, kind.name().into(), builtin_sprite(kind.name()).clone(), at)
    }

    /// Creates an object from a user's description, after validating it.
    pub(super) fn checked(new: NewObject) -> Result<Self> {
        let NewObject { name, x, y, sprite, above, solid, data } = new;
        if !(1..=MAX_NAME).contains(&name.chars().count()) || checked_line(&name, 1).is_err() {
            return Err(invalid!("A name must be from 1 to {MAX_NAME} ordinary characters."));
        }
        data.as_deref().map_or(Ok(()), check_data)?;
        // Programs and saves from before the siege may use these names for scenery, with a sprite
        // of their own.
        let is_scenery = |kind: Kind| kind.is_only_in_sieges() && sprite.is_some();
        let kind =
            Some(Kind::named(&name)).filter(|&kind| !is_scenery(kind)).unwrap_or(Kind::Other);
        let (name, sprite) = match (kind, sprite) {
            (Kind::Other, Some(sprite)) => (name, sprite),
            (Kind::Other, None) => {
                let unknown = text::unknown("name", &name, &Kind::known_names());
                return Err(invalid!("{unknown} Any other name needs a sprite."));
            }
            (_, sprite) => {
                (kind.name().into(), sprite.unwrap_or_else(|| builtin_sprite(kind.name()).clone()))
            }
        };
        let object = Self::with_sprite(kind, name, sprite, rect::position(x, y)?);
        Ok(Self { above: object.above | above, solid: object.solid | solid, data, ..object })
    }

    fn with_sprite(kind: Kind, name: String, sprite: Sprite, at: Point) -> Self {
        let (above, solid, rect) =
            (kind.is_above(), kind.is_solid(), sprite.at(at).shifted((0, 0)));
        let state = ObjectState {
            villager: (kind == Kind::Villager).then(Villager::default),
            ..ObjectState::default()
        };
        Self { id: 0, name, sprite, above, solid, data: None, kind, rect, state }
    }

    /// Returns the position of the top left of its sprite.
    pub fn position(&self) -> Point {
        self.rect.corner()
    }

    pub fn villager(&self) -> Option<&Villager> {
        self.state.villager.as_ref()
    }

    /// Returns true for a villager who has just been bitten.
    pub(super) fn is_under_attack(&self) -> bool {
        self.state.flinch > 0 && self.kind == Kind::Villager
    }

    /// Adds to the object's wear. Returns true if the wear has reached `strength`, so that the
    /// object is used up.
    pub(super) fn add_wear(&mut self, wear: u8, strength: u8) -> bool {
        self.state.wear = self.state.wear.saturating_add(wear);
        self.state.wear >= strength
    }

    /// Returns true if the object stops the player and the villagers in a siege, where they can
    /// climb over walls.
    pub(super) fn blocks_defenders(&self) -> bool {
        self.solid && self.kind != Kind::Wall
    }

    pub(super) fn has_own_sprite(&self) -> bool {
        self.kind == Kind::Other || self.sprite != *builtin_sprite(self.kind.name())
    }

    pub(super) fn set_sprite(&mut self, name: &str) {
        self.sprite = builtin_sprite(name).clone();
        self.rect = self.sprite.at(self.rect.corner());
    }

    /// Returns an upper bound on the bytes that the object takes in a save.
    pub(super) fn save_size(&self) -> usize {
        let own_sprite = self.has_own_sprite().then(|| self.sprite.to_string().len());
        // Escaping can double the length of a text.
        120 + 2
            * (self.name.len()
                + own_sprite.unwrap_or(0)
                + self.data.as_ref().map_or(0, String::len))
    }
}

fn check_data(json: &str) -> Result<()> {
    if json.len() > MAX_DATA_BYTES {
        return Err(invalid!(
            "data is too large: the limit is {} KB as JSON.",
            MAX_DATA_BYTES >> 10
        ));
    }
    let parsed = serde_json::from_str::<serde_json::Value>(json);
    parsed.map(drop).map_err(|error| invalid!("data cannot be kept as JSON: {error}."))
}

impl From<Object> for SavedObject {
    fn from(object: Object) -> Self {
        let described = NewObject {
            x: object.rect.x.into(),
            y: object.rect.y.into(),
            sprite: object.has_own_sprite().then_some(object.sprite),
            name: object.name,
            above: object.above,
            solid: object.solid,
            data: object.data,
        };
        Self { id: object.id, described, state: object.state }
    }
}

impl TryFrom<SavedObject> for Object {
    type Error = Error;

    fn try_from(SavedObject { id, described, state }: SavedObject) -> Result<Self> {
        Ok(Self { id, state, ..Self::checked(described)? })
    }
}
