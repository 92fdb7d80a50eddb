//! The catalogues, for the texts that are made in Python.

use std::borrow::Cow;
use std::collections::BTreeMap;

use pyo3::prelude::*;

use crate::translation::Language;

/// Each language's code, and what its speakers call it.
#[pyfunction]
pub fn languages() -> BTreeMap<&'static str, String> {
    Language::all().map(|language| (language.code(), language.name())).collect()
}

/// The tags of the languages that the system's user prefers, the best first.
#[pyfunction]
pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Calls `work` with the engine's own messages in `language`.
#[pyfunction]
#[pyo3(signature = (language, work: "Callable[[], Any]"))]
pub fn speak<'py>(language: &str, work: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    Language::from_tag(language).unwrap_or_default().speak(|| work.call0())
}

/// Returns the translation in the plural form for `count`, with its blanks unfilled. Returns None
/// if there is no translation.
#[pyfunction]
pub fn translation(language: &str, english: &str, count: Option<u64>) -> Option<Cow<'static, str>> {
    Language::from_tag(language)?.translation(english, count)
}
