//! The `Sprite` class.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyString, PyTuple};

use crate::bindings::python::convert;
use crate::bindings::python::errors::wrong_type;
use crate::bindings::python::outputs::Tuple;
use crate::survival::{self, Screen, Sprite};

/// A picture made of characters, a line for each row. The spaces around it are transparent.
///
/// >>> boat = Sprite(" |>\n\\__/")
/// >>> boat.width, boat.height
/// (4, 2)
/// >>> boat.draw(["~~~~~", "~~~~~"], (2, 0))
/// ('~~~|>', '~~\\__')
#[pyclass(name = "Sprite", module = "robochase", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PySprite(pub Sprite);

/// Reads a `Sprite`, or the text of one.
pub fn sprite(value: &Bound<'_, PyAny>) -> PyResult<Sprite> {
    match value.cast::<PySprite>() {
        Ok(sprite) => Ok(sprite.get().0.clone()),
        Err(_) if value.is_instance_of::<PyString>() => Ok(Sprite::new(&convert::text(value)?)?),
        Err(_) => Err(wrong_type("a sprite", "a Sprite or its text", value)),
    }
}

fn position(value: &Bound<'_, PyAny>) -> PyResult<(i32, i32)> {
    let (x, y) = convert::pair("position", "a pair (x, y)", value)?;
    Ok(survival::position(x, y)?)
}

#[pymethods]
impl PySprite {
    #[new]
    #[pyo3(signature = (text: "str | bytes"))]
    fn new(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(Sprite::new(&convert::text(text)?)?))
    }

    /// One of the game's own sprites, such as "player", "house" or "meat".
    #[staticmethod]
    fn named(name: &str) -> PyResult<Self> {
        Ok(Self(survival::library_sprite(name)?.clone()))
    }

    /// The length of the longest line.
    #[getter]
    fn width(&self) -> i32 {
        self.0.width()
    }

    /// The number of lines.
    #[getter]
    fn height(&self) -> i32 {
        self.0.height()
    }

    /// Whether the two bounding boxes share a cell. A position is a sprite's top left.
    #[pyo3(signature = (position: "Pair", other: "Sprite | str", other_position: "Pair"))]
    fn overlaps(
        &self,
        position: &Bound<'_, PyAny>,
        other: &Bound<'_, PyAny>,
        other_position: &Bound<'_, PyAny>,
    ) -> PyResult<bool> {
        Ok(self.0.overlaps(
            self::position(position)?,
            &sprite(other)?,
            self::position(other_position)?,
        ))
    }

    /// The `rows` of a screen with this sprite on them. What falls outside is cut off.
    #[pyo3(signature = (rows, position: "Pair"))]
    fn draw(&self, rows: Vec<PyBackedStr>, position: &Bound<'_, PyAny>) -> PyResult<Tuple<String>> {
        let mut screen = Screen::of(&rows)?;
        screen.draw(&self.0, self::position(position)?, ' ');
        Ok(Tuple(screen.rows()))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Sprite({})", PyString::new(py, &self.0.to_string()).repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (self.0.to_string(),)).into_pyobject(py)
    }
}
