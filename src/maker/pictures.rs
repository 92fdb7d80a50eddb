//! The pictures that an author can give a piece: a sprite, a colour, a label or a file.

use csscolorparser::Color;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, invalid};
use crate::lettering::block_letters;
use crate::robots::{Piece, svg};
use crate::text;

/// Each sprite's name, usual colour and shapes. `currentColor` stands for its colour.
const SPRITES: [(&str, &str, &str); 19] = [
    ("apple", "#ff4d63", include_str!("art/apple.svg")),
    ("ball", "#ff9d3c", include_str!("art/ball.svg")),
    ("bolt", "#ffe36e", include_str!("art/bolt.svg")),
    ("bomb", "#6b769c", include_str!("art/bomb.svg")),
    ("box", "#d9984f", include_str!("art/box.svg")),
    ("coin", "#ffc933", include_str!("art/coin.svg")),
    ("door", "#c98a4b", include_str!("art/door.svg")),
    ("flag", "#ff4d63", include_str!("art/flag.svg")),
    ("gem", "#4fd4ff", include_str!("art/gem.svg")),
    ("ghost", "#dfe6ff", include_str!("art/ghost.svg")),
    ("head", "#34d99f", include_str!("art/head.svg")),
    ("heart", "#ff4d63", include_str!("art/heart.svg")),
    ("key", "#ffc933", include_str!("art/key.svg")),
    ("shield", "#4f9dff", include_str!("art/shield.svg")),
    ("stairs", "#aab4d4", include_str!("art/stairs.svg")),
    ("target", "#34d99f", include_str!("art/target.svg")),
    ("tile", "#5870b5", include_str!("art/tile.svg")),
    ("tree", "#3fbf62", include_str!("art/tree.svg")),
    ("water", "#2f8fe8", include_str!("art/water.svg")),
];
/// The pure colours of CSS glare beside our art, so these names get the art's own.
const SOFTER_COLOURS: [(&str, &str); 7] = [
    ("red", "#ff4d63"),
    ("orange", "#ff9440"),
    ("yellow", "#ffd84d"),
    ("green", "#34d99f"),
    ("blue", "#4d8dff"),
    ("purple", "#b06bff"),
    ("brown", "#b5793f"),
];
const OPAQUE_SPRITES: [&str; 5] = ["fence", "head", "tile", "wall", "water"];
/// The name of the picture that shows nothing.
const INVISIBLE: &str = "invisible";
/// A host passes the contents of a file as a URL that begins like this.
const FILE_PREFIX: &str = "data:image/";
const MAX_DIGITS: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    /// What a screen reader calls it. It is empty for a file.
    pub name: String,
    /// SVG shapes on a square of 100 units. They are empty for an invisible piece.
    pub shapes: String,
    /// The colour in a terminal, as a letter of Survival's palette.
    pub colour: char,
    /// True if it fills its cell, so that what lies under it must stay secret.
    pub is_opaque: bool,
    /// The letter or the number that is written on it, if there is one.
    pub label: Option<String>,
}

impl Picture {
    pub(super) fn of_piece(piece: Piece) -> Self {
        let kind = piece.kind();
        let is_opaque = OPAQUE_SPRITES.contains(&kind.name);
        Self {
            name: kind.name.into(),
            shapes: kind.art.into(),
            colour: kind.colour,
            is_opaque,
            label: None,
        }
    }
}

/// Reads a picture such as "coin", "red key", "#ff8800", "7" or "orange 16".
pub fn parse(typed: &str) -> Result<Picture> {
    if typed.starts_with(FILE_PREFIX) && !typed.contains(['"', '<', '&']) {
        let shapes = format!(r#"<image width="100" height="100" href="{typed}"/>"#);
        return Ok(Picture {
            name: String::new(),
            shapes,
            colour: 'w',
            is_opaque: true,
            label: None,
        });
    }
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let (shapes, colour) = match (drawn(&name, None), name.rsplit_once(' ')) {
        (Some(drawing), _) => drawing,
        _ if colour_named(&name).is_some() => {
            drawn("tile", colour_named(&name)).expect("there is a tile")
        }
        (None, Some((colour, what))) if drawn(what, None).is_some() => {
            let unknown = || invalid!("{} is not a colour.", text::quoted(colour));
            let colour = colour_named(colour).ok_or_else(unknown)?;
            let names = SPRITES.map(|(name, ..)| name).join(", ");
            let fixed = || invalid!("A {what} has its own colours. These can take yours: {names}.");
            drawn(what, Some(colour)).ok_or_else(fixed)?
        }
        _ => {
            return Err(unknown_picture(&name));
        }
    };
    // A colour by itself is a tile, and so is a label that has a colour.
    let what = name.rsplit(' ').next().unwrap_or_default();
    let label = label(what, None).map(|_| what.to_uppercase());
    let is_tile = drawn(what, None).is_none() || (what != name && label.is_some());
    let is_opaque = is_tile || OPAQUE_SPRITES.contains(&what);
    Ok(Picture { name, shapes, colour, is_opaque, label })
}

fn unknown_picture(name: &str) -> Error {
    let robots = Piece::placeable().map(Piece::name).chain(["star"]);
    let names: Vec<_> = SPRITES.iter().map(|(name, ..)| *name).chain(robots).collect();
    let what = name.rsplit(' ').next().unwrap_or_default();
    let guess = text::nearest(what, &names).map(|name| format!(" Did you mean '{name}'?"));
    invalid!(
        "There is no sprite {}.{} Use your own .png or .svg file, a colour, a letter or a number \
         to write on the cell, or one of: {}.",
        text::quoted(what),
        guess.unwrap_or_default(),
        names.join(", ")
    )
}

/// Returns the shapes of one of the sprites here, in its usual colour.
pub fn general_sprite(name: &str) -> Option<String> {
    sprite(name, None).map(|(shapes, _)| shapes)
}

/// Returns the shapes and the terminal's colour of a sprite or a label.
fn drawn(name: &str, colour: Option<Color>) -> Option<(String, char)> {
    if let Some(drawing) = sprite(name, colour).or_else(|| label(name, colour)) {
        return Some(drawing);
    }
    if colour.is_some() {
        return None;
    }
    if name == INVISIBLE {
        return Some((String::new(), 'w'));
    }
    let (name, shapes) = svg::sprites().find(|(known, _)| text::same_name(name, known))?;
    let piece = Piece::ALL.into_iter().find(|piece| piece.name() == name);
    Some((shapes.into(), piece.map_or('y', |piece| piece.kind().colour)))
}

fn sprite(name: &str, colour: Option<Color>) -> Option<(String, char)> {
    let (_, usual, shapes) = SPRITES.iter().find(|(known, ..)| *known == name)?;
    let colour = colour.or_else(|| colour_named(usual))?;
    let [red, green, blue, _] = colour.to_rgba8();
    let hex = format!("#{red:02x}{green:02x}{blue:02x}");
    Some((shapes.replace("currentColor", &hex), terminal_colour(colour)))
}

/// Writes a letter or a number in blocks. With a colour, it is written on a tile of that colour.
fn label(text: &str, colour: Option<Color>) -> Option<(String, char)> {
    let is_number = text.len() <= MAX_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
    if text.is_empty() || !(is_number || text.chars().count() == 1) {
        return None;
    }
    let rows = block_letters(text).ok()?;
    let (width, height) = (rows[0].len() as f64, rows.len() as f64);
    let block = (72.0 / width).min(11.0);
    let mut path = String::new();
    for (y, row) in rows.iter().enumerate() {
        path.extend(row.match_indices('#').map(|(x, _)| format!("M{x} {y}h1v1h-1z")));
    }
    let is_light = colour.is_some_and(|colour| colour.to_oklaba()[0] > 0.65);
    let ink = if is_light { "#141a30" } else { "#fff" };
    let (left, top) = (50.0 - block * width / 2.0, 48.0 - block * height / 2.0);
    let (tile, letter) = colour.and_then(|it| sprite("tile", Some(it))).unwrap_or(("".into(), 'w'));
    let place = format!("translate({left:.1} {top:.1}) scale({block:.2})");
    Some((format!(r#"{tile}<path transform="{place}" fill="{ink}" d="{path}"/>"#), letter))
}

fn colour_named(name: &str) -> Option<Color> {
    let name = name.replace(' ', "");
    // CSS parsers take a word such as "bee" for hexadecimal, but here it is a mistaken sprite.
    if name.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let softer = SOFTER_COLOURS.iter().find(|(known, _)| *known == name);
    csscolorparser::parse(softer.map_or(&name, |(_, hex)| hex)).ok()
}

/// Returns the letter of the terminal's colour that is nearest in hue.
fn terminal_colour(colour: Color) -> char {
    let [hue, saturation, value, _] = colour.to_hsva();
    if saturation < 0.35 {
        return if value < 0.6 { 'd' } else { 'w' };
    }
    match hue as u32 {
        20..75 => 'y',
        75..170 => 'g',
        170..205 => 'c',
        205..260 => 'b',
        260..335 => 'm',
        _ => 'r',
    }
}
