//! The Survival classes.

mod game;
mod parts;
mod sprite;
mod villagers;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<game::PySurvival>()?;
    module.add_class::<sprite::PySprite>()?;
    module.add_class::<parts::PyTick>()?;
    module.add_class::<parts::PyWorldObject>()?;
    villagers::register(module)
}
