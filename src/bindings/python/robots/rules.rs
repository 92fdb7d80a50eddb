//! The `Rules` class.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyString, PyTuple};
use smallvec::SmallVec;

use crate::bindings::python::convert;
use crate::bindings::python::errors::wrong_type;
use crate::bindings::python::outputs::{Dict, RuleSetName, Tuple};
use crate::robots::{Action, RuleOverrides, Rules, Setting};

/// A rule set: a named one, with any rules changed by keyword.
///
/// >>> Rules("hard", robots=12)
/// Rules('hard', robots=12)
/// >>> RULES["hard"].robots
/// 10
///
/// Rules never change once made. `settings` lists them all.
#[pyclass(name = "Rules", module = "robochase", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyRules(pub Rules);

pub type Changes = SmallVec<[(PyBackedStr, Setting); 4]>;

/// Yields the keywords whose value is not None, since None stands for the default.
pub fn given_keywords<'py>(
    keywords: Option<&Bound<'py, PyDict>>,
) -> impl Iterator<Item = (Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    keywords.into_iter().flatten().filter(|(_, value)| !value.is_none())
}

/// Returns the rule set `base`, which is a name or a `Rules`, as changed by the keywords.
pub fn resolve(
    base: Option<&Bound<'_, PyAny>>,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<Rules> {
    let changes =
        given_keywords(keywords).map(|(name, value)| Ok((name.extract()?, read_setting(&value))));
    with_changes(base, &changes.collect::<PyResult<_>>()?)
}

/// Reads the same arguments for a text board, which may state rules of its own.
pub fn overrides(
    base: Option<&Bound<'_, PyAny>>,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<RuleOverrides> {
    let changes =
        given_keywords(keywords).map(|(name, value)| Ok((name.extract()?, read_setting(&value))));
    Ok(RuleOverrides {
        rules: base.map(read_rule_set).transpose()?,
        changes: changes.collect::<PyResult<_>>()?,
    })
}

pub fn with_changes(base: Option<&Bound<'_, PyAny>>, changes: &Changes) -> PyResult<Rules> {
    let base = base.map_or(Ok(Rules::default()), read_rule_set)?;
    Ok(if changes.is_empty() { base } else { base.changed(changes)? })
}

/// Reads a name or a `Rules`.
fn read_rule_set(value: &Bound<'_, PyAny>) -> PyResult<Rules> {
    if let Ok(name) = value.cast::<PyString>() {
        return Ok(Rules::named(&name.to_string_lossy())?);
    }
    let rules = value.cast::<PyRules>();
    Ok(rules.map_err(|_| wrong_type("rules", "a name or a Rules", value))?.get().0)
}

pub fn read_setting(value: &Bound<'_, PyAny>) -> Setting {
    if let Ok(flag) = value.extract() {
        Setting::Flag(flag)
    } else if let Ok(word) = value.cast::<PyString>() {
        Setting::Word(word.to_string_lossy().into_owned())
    } else {
        let number = convert::integer("a rule", value).map(Setting::Number);
        number.or_else(|_| read_steps(value)).unwrap_or(Setting::Other)
    }
}

fn read_steps(value: &Bound<'_, PyAny>) -> PyResult<Setting> {
    // Asking for the length refuses an endless iterator.
    let steps = value.try_iter()?.take(value.len()?).map(|step| convert::pair("", "", &step?));
    steps.collect::<PyResult<_>>().map(Setting::Steps)
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (rules: "RulesLike"=None, **changes: "Unpack[RuleChanges]"))]
    #[pyo3(text_signature = "(rules='normal', **changes)")]
    fn new(
        rules: Option<&Bound<'_, PyAny>>,
        changes: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        resolve(rules, changes).map(Self)
    }

    /// The rule set's name, or "custom" when a rule has been changed.
    #[getter]
    fn name(&self) -> RuleSetName {
        RuleSetName(self.0.name().unwrap_or("custom"))
    }

    /// A line on what makes this rule set special, or "" for custom rules.
    #[getter]
    fn summary(&self) -> &'static str {
        self.0.summary()
    }

    /// The actions that these rules have: the directions, and any of the others.
    #[getter]
    fn actions(&self) -> Tuple<Action> {
        Tuple(self.0.actions())
    }

    /// What the player must do, in a sentence.
    #[getter]
    fn goal(&self) -> &'static str {
        self.0.goal()
    }

    /// Whether nothing is left to chance after the deal: there are no teleports and no levels.
    #[getter]
    fn is_puzzle(&self) -> bool {
        self.0.is_puzzle()
    }

    /// A dictionary of every rule. Each is also an attribute.
    #[getter]
    fn settings(&self) -> Dict<&'static str, Setting> {
        self.0.settings().collect()
    }

    fn __getattr__(&self, name: &str) -> PyResult<Setting> {
        let found = self.0.settings().find(|(known, _)| *known == name);
        found.map(|(_, value)| value).ok_or_else(|| {
            pyo3::exceptions::PyAttributeError::new_err(format!(
                "There is no rule called '{name}'."
            ))
        })
    }

    fn __dir__(&self) -> Vec<&'static str> {
        self.0
            .settings()
            .map(|(name, _)| name)
            .chain(["actions", "goal", "is_puzzle", "name", "settings", "summary"])
            .collect()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Rules({})", as_arguments(py, self.0)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let partial = py.import("functools")?.getattr("partial")?;
        (partial.call((py.get_type::<Self>(),), Some(&self.settings().into_pyobject(py)?))?, ())
            .into_pyobject(py)
    }
}

/// Writes the arguments that would make `rules`, as Python source.
pub fn as_arguments(py: Python<'_>, rules: Rules) -> PyResult<String> {
    let (base, changes) = rules.recipe_as_asked();
    changes.into_iter().try_fold(format!("'{base}'"), |source, (name, value)| {
        Ok(format!("{source}, {name}={}", value.into_pyobject(py)?.repr()?))
    })
}
