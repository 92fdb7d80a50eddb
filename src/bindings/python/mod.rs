//! The extension module `robochase._core`.

mod adventure;
mod art;
mod common;
mod convert;
mod errors;
mod instance;
mod patience;
mod robots;
mod sandbox;
mod session;
mod statistics;
mod survival;
mod translation;

use pyo3::prelude::*;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    errors::register(module)?;
    adventure::register(module)?;
    art::register(module)?;
    sandbox::register(module)?;
    session::register(module)?;
    statistics::register(module)?;
    survival::register(module)?;
    translation::register(module)?;
    robots::register(module)
}
