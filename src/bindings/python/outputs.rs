//! How the engine's values become Python's.
//!
//! A function that returns one of these needs no annotation: its `OUTPUT_TYPE` tells
//! scripts/generate-stubs what Python receives.

use std::convert::Infallible;
use std::hash::Hash;

use indexmap::IndexMap;
#[cfg(feature = "stubs")]
use pyo3::inspect::PyStaticExpr;
use pyo3::prelude::*;
use pyo3::types::{PyMappingProxy, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
#[cfg(feature = "stubs")]
use pyo3::{type_hint_identifier, type_hint_subscript};

use super::convert;
use crate::adventure::{CompassPoint, MapRoom};
use crate::grid::{Cell, Direction};
use crate::robots::{Action, Piece, Setting};
use crate::scores::{GameResult, Table};
use crate::survival::Mode;
use crate::survival::brain::Intent;
use crate::{Status, maker};

/// Declares the output type to be a name from `_names.pyi` or `_types.pyi`.
macro_rules! output_type {
    ($name:literal) => {
        #[cfg(feature = "stubs")]
        const OUTPUT_TYPE: PyStaticExpr = PyStaticExpr::Name { id: $name };
    };
}

/// A tuple of any length. A `Vec` would become a list.
pub struct Tuple<T>(pub Vec<T>);

impl<T> FromIterator<T> for Tuple<T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for Tuple<T> {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;
    #[cfg(feature = "stubs")]
    const OUTPUT_TYPE: PyStaticExpr = type_hint_subscript!(
        type_hint_identifier!("builtins", "tuple"),
        T::OUTPUT_TYPE,
        PyStaticExpr::Constant { value: pyo3::inspect::PyStaticConstant::Ellipsis }
    );

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyTuple::new(py, self.0)
    }
}

/// A dictionary that keeps the order of its keys.
pub type Dict<K, V> = IndexMap<K, V>;

/// A dictionary that Python cannot change.
pub struct ReadOnly<K, V>(pub Dict<K, V>);

impl<'py, K, V> IntoPyObject<'py> for ReadOnly<K, V>
where
    K: IntoPyObject<'py> + Eq + Hash,
    V: IntoPyObject<'py>,
{
    type Target = PyMappingProxy;
    type Output = Bound<'py, PyMappingProxy>;
    type Error = PyErr;
    #[cfg(feature = "stubs")]
    const OUTPUT_TYPE: PyStaticExpr = type_hint_subscript!(
        type_hint_identifier!("collections.abc", "Mapping"),
        K::OUTPUT_TYPE,
        V::OUTPUT_TYPE
    );

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(PyMappingProxy::new(py, self.0.into_pyobject(py)?.as_mapping()))
    }
}

/// A constant of the module that is worked out on import, since a Rust `const` cannot allocate.
pub struct OnImport<T>(pub fn() -> T);

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for OnImport<T> {
    type Target = T::Target;
    type Output = T::Output;
    type Error = T::Error;
    #[cfg(feature = "stubs")]
    const OUTPUT_TYPE: PyStaticExpr = T::OUTPUT_TYPE;

    fn into_pyobject(self, py: Python<'py>) -> Result<T::Output, T::Error> {
        self.0().into_pyobject(py)
    }
}

impl<'py> IntoPyObject<'py> for Cell {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;
    output_type!("Position");

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        (self.x, self.y).into_pyobject(py)
    }
}

impl<'py> IntoPyObject<'py> for Status {
    type Target = PyString;
    type Output = Bound<'py, PyString>;
    type Error = Infallible;
    output_type!("Status");

    /// The names are interned, because programs read the status after every move.
    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Infallible> {
        let name = match self {
            Self::Playing => intern!(py, Status::Playing.name()),
            Self::Won => intern!(py, Status::Won.name()),
            Self::Lost => intern!(py, Status::Lost.name()),
        };
        Ok(name.clone())
    }
}

impl<'py> IntoPyObject<'py> for Setting {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;
    output_type!("Setting");

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Self::Flag(flag) => flag.into_bound_py_any(py),
            Self::Number(number) => number.into_bound_py_any(py),
            Self::Word(word) => word.into_bound_py_any(py),
            Self::Steps(steps) => Tuple(steps).into_bound_py_any(py),
            Self::Other => Ok(py.None().into_bound(py)),
        }
    }
}

/// The name of a rule set, or "custom".
pub struct RuleSetName(pub &'static str);

/// The name of a direction in Adventure.
pub struct WayName(pub &'static str);

/// Makes a value into a string, whose type is a `Literal` of all the names.
macro_rules! as_name {
    ($rust:ty, $python:literal, $name_of:expr) => {
        impl<'py> IntoPyObject<'py> for $rust {
            type Target = PyString;
            type Output = Bound<'py, PyString>;
            type Error = Infallible;
            output_type!($python);

            fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Infallible> {
                let name_of: fn(Self) -> &'static str = $name_of;
                Ok(PyString::new(py, name_of(self)))
            }
        }
    };
}

as_name!(Action, "Action", Action::name);
as_name!(Direction, "Direction", Direction::name);
as_name!(Intent, "Intent", Intent::name);
as_name!(Mode, "Mode", Mode::name);
as_name!(Piece, "Piece", Piece::name);
as_name!(RuleSetName, "RulesNameOrCustom", |name| name.0);
as_name!(WayName, "Way", |name| name.0);

/// Makes a struct into a dictionary, whose type is a `TypedDict`.
macro_rules! as_dictionary {
    ($rust:ty, $python:literal) => {
        impl<'py> IntoPyObject<'py> for $rust {
            type Target = PyAny;
            type Output = Bound<'py, PyAny>;
            type Error = PyErr;
            output_type!($python);

            fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
                convert::plain(py, self)
            }
        }
    };
}

as_dictionary!(CompassPoint, "CompassPoint");
as_dictionary!(GameResult, "GameResult");
as_dictionary!(MapRoom, "MapRoom");
as_dictionary!(Table, "ScoreTable");

impl<'py> IntoPyObject<'py> for maker::Action {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;
    output_type!("GridAction");

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Self::Cell(cell) => cell.into_bound_py_any(py),
            Self::Walk(direction) => direction.into_bound_py_any(py),
            _ => self.name().into_bound_py_any(py),
        }
    }
}
