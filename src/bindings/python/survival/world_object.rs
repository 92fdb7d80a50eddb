//! The `WorldObject` class.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::sprite::PySprite;
use crate::bindings::python::common::picklable;
use crate::survival::Object;
use crate::survival::brain::Intent;

/// One thing in a game of Survival, as it was when it was asked for.
#[pyclass(name = "WorldObject", module = "robochase", frozen, eq)]
#[derive(PartialEq)]
pub struct PyWorldObject(pub Object);

#[pymethods]
impl PyWorldObject {
    /// Its number, which no other object in the game has.
    #[getter]
    fn id(&self) -> u32 {
        self.0.id
    }

    /// What it is, such as "meat".
    #[getter]
    fn name(&self) -> &str {
        &self.0.name
    }

    /// The column of its sprite's left edge.
    #[getter]
    fn x(&self) -> i32 {
        self.0.position().0
    }

    /// The row of its sprite's top.
    #[getter]
    fn y(&self) -> i32 {
        self.0.position().1
    }

    /// Its picture, which also sets its size.
    #[getter]
    fn sprite(&self) -> PySprite {
        PySprite(self.0.sprite.clone())
    }

    /// Whether it is drawn over the player.
    #[getter]
    fn above(&self) -> bool {
        self.0.above
    }

    /// Whether it blocks the way.
    #[getter]
    fn solid(&self) -> bool {
        self.0.solid
    }

    /// A copy of the data that it was added with.
    #[getter]
    fn data<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (self.0.data.as_deref().unwrap_or("null"),))
    }

    /// What a villager is doing: "rest", "forage", "flee", "follow" or "share", or in a siege
    /// "fight" or "mend". Otherwise None.
    #[getter]
    fn intent(&self) -> Option<Intent> {
        self.0.villager().map(|villager| villager.intent)
    }

    /// How the player has treated a villager, from -64 to 64. Otherwise None.
    #[getter]
    fn trust(&self) -> Option<i8> {
        self.0.villager().map(|villager| villager.trust)
    }

    fn __repr__(&self) -> String {
        format!("<WorldObject {}: {} at {:?}>", self.0.id, self.0.name, self.0.position())
    }
}

picklable!(PyWorldObject);
