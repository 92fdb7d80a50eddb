//! The functions of `robochase.art`.

use pyo3::prelude::*;

use super::convert;
use super::outputs::Tuple;
use crate::robots::svg;
use crate::{lettering, survival};

/// One sprite as SVG text, `size` pixels square. `pygame.image.load` can read it.
///
/// `name` is a piece, as `Game.at` names it, or one of "player_won", "player_lost",
/// "spark_a", "spark_b" and "star".
#[pyfunction]
#[pyo3(signature = (name, size: "SupportsIndex"))]
pub fn sprite_svg(name: &str, size: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(svg::sprite(name, convert::integer("size", size)?)?)
}

/// The colour of one of Survival's sprites, as a letter of `Survival.colours`.
#[pyfunction]
pub fn sprite_colour(name: &str) -> char {
    survival::sprite_colour(name)
}

/// Spell `text` as five rows of "#" for a block and "." for a gap.
///
/// >>> block_letters("Hi")[2]
/// '####..#.'
#[pyfunction]
pub fn block_letters(text: &str) -> PyResult<Tuple<String>> {
    Ok(Tuple(lettering::block_letters(text)?))
}
