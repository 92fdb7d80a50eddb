//! The members of `Game` that show it.

use pyo3::prelude::*;

use super::game::{Any, PyGame};
use crate::bindings::python::convert;
use crate::robots::svg;

#[pymethods]
impl PyGame {
    /// A picture of the board that shows itself in a notebook, and has `svg`, `png` and `save(path)`.
    ///
    /// `arrows` is a list of actions to trace from here, such as `solve()` gives, or a direction
    /// for some cells, as `{(x, y): "ne"}`. `values` colours cells by a number: give
    /// `{(x, y): number}`, or rows of numbers such as a numpy array. `size` is the board's longer
    /// side in pixels. `coordinates` and `colour_bar` add a margin with those.
    #[pyo3(signature = (
        *,
        arrows: "Arrows | None"=None,
        values: "Values | None"=None,
        size: "SupportsIndex | None"=None,
        coordinates=false,
        colour_bar=false,
    ) -> "Picture")]
    fn draw<'py>(
        this: &Bound<'py, Self>,
        arrows: Option<Any<'_, 'py>>,
        values: Option<Any<'_, 'py>>,
        size: Option<Any<'_, 'py>>,
        coordinates: bool,
        colour_bar: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let game = this.try_borrow()?.clone();
        let size = size.map(|size| convert::integer("size", size)).transpose()?;
        let module = this.py().import("robochase._display.picture")?;
        module.call_method1("Picture", (game, arrows, values, size, coordinates, colour_bar))
    }

    /// The moves so far, with play, step and a slider. It shows itself in a notebook, and has
    /// `html` and `save(path)`, for a page or a GIF.
    #[pyo3(signature = () -> "Replay")]
    fn replay<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let game = this.try_borrow()?.clone();
        this.py().import("robochase._display.replay")?.call_method1("Replay", (game,))
    }

    fn _repr_svg_(&self) -> String {
        svg::board(self.0.board())
    }

    /// The board with more shapes under and over its pieces.
    fn _svg_with(&self, under: &str, over: &str, pixels: (u32, u32)) -> String {
        svg::board_with(self.0.board(), svg::Extras { under, over, pixels: Some(pixels) })
    }
}
