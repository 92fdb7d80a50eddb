//! The functions of `robochase.art`.

use pyo3::prelude::*;

use super::convert;
use super::outputs::Tuple;
use crate::robots::svg;
use crate::{lettering, maker, survival};

/// One sprite as SVG text, `size` pixels square. `pygame.image.load` can read it.
///
/// `name` is a piece, as `Game.at` names it; one of "player_won", "player_lost", "spark_a",
/// "spark_b" and "star"; or a sprite of `robochase.maker`, such as "coin".
#[pyfunction]
#[pyo3(signature = (name, size: "SupportsIndex"))]
pub fn sprite_svg(name: &str, size: &Bound<'_, PyAny>) -> PyResult<String> {
    let size = convert::integer("size", size)?;
    Ok(match maker::pictures::general_sprite(name) {
        Some(shapes) => svg::square(&shapes, size)?,
        None => svg::sprite(name, size)?,
    })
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
