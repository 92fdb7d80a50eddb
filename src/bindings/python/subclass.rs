//! Warns of a subclass that overrides what the engine never asks it for.
//!
//! It is a warning and not an error, since the program's own code does see the override, and a
//! program that relies on only that must keep working.

use std::ffi::CString;

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PySuper, PyType};

/// What one game's class lets a subclass change.
pub struct Limits {
    /// The methods whose work the front ends do for themselves. No property is listed, since the
    /// engine owns them all.
    pub ignored_methods: &'static [&'static str],
    /// A sentence on what to do instead.
    pub advice: &'static str,
}

/// Implements `__init_subclass__` for `class`, which derives from the game's class `base`.
pub fn init(
    class: &Bound<'_, PyType>,
    base: &Bound<'_, PyType>,
    keywords: Option<&Bound<'_, PyDict>>,
    limits: &Limits,
) -> PyResult<()> {
    PySuper::new(base, class)?.call_method("__init_subclass__", (), keywords)?;
    let names = ignored_overrides(class, base, limits)?;
    if names.is_empty() {
        return Ok(());
    }
    let message = format!(
        "{} overrides {}, but the engine and its front ends will go on using {}'s own. {} \
         To write a game with rules of your own, use robochase.maker.",
        class.name()?,
        names.join(", "),
        base.name()?,
        limits.advice,
    );
    PyErr::warn(class.py(), &class.py().get_type::<PyUserWarning>(), &CString::new(message)?, 1)
}

/// Returns the names that `class` or one of its mixins overrides in vain.
fn ignored_overrides(
    class: &Bound<'_, PyType>,
    base: &Bound<'_, PyType>,
    limits: &Limits,
) -> PyResult<Vec<String>> {
    let mut names = Vec::new();
    for name in base.dir()? {
        let name: String = name.extract()?;
        if name.starts_with('_') {
            continue;
        }
        let is_property = base.getattr(&name)?.hasattr("__set__")?;
        let is_ignored = is_property || limits.ignored_methods.contains(&name.as_str());
        if is_ignored && is_new_override(class, base, &name)? {
            names.push(name);
        }
    }
    Ok(names)
}

/// Returns false if `class` inherits the member from `base`, or from another subclass, which has had
/// its own warning.
fn is_new_override(
    class: &Bound<'_, PyType>,
    base: &Bound<'_, PyType>,
    name: &str,
) -> PyResult<bool> {
    let look_up = class.py().import("inspect")?.getattr("getattr_static")?;
    let member = look_up.call1((class, name))?;
    for parent in class.bases() {
        if parent.cast::<PyType>()?.is_subclass(base)?
            && look_up.call1((&parent, name))?.is(&member)
        {
            return Ok(false);
        }
    }
    Ok(true)
}
