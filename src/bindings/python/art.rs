//! The functions of `robochase.art`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::convert;
use crate::robots::svg;
use crate::{lettering, survival};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(sprite_svg, module)?)?;
    module.add_function(wrap_pyfunction!(sprite_colour, module)?)?;
    module.add_function(wrap_pyfunction!(block_letters, module)?)
}

/// One sprite as SVG text, `size` pixels square. `pygame.image.load` can read it.
///
/// `name` is a piece, as `Game.at` names it, or one of "player_won", "player_lost",
/// "spark_a", "spark_b" and "star".
#[pyfunction]
fn sprite_svg(name: &str, size: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(svg::sprite(name, convert::integer("size", size)?)?)
}

/// The colour of one of Survival's sprites, as a letter of `Survival.colours`.
#[pyfunction]
fn sprite_colour(name: &str) -> char {
    survival::sprite_colour(name)
}

/// Spell `text` as five rows of "#" for a block and "." for a gap.
///
/// >>> block_letters("Hi")[2]
/// '####..#.'
#[pyfunction]
fn block_letters<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, lettering::block_letters(text)?)
}
