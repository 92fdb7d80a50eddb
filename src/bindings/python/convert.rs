//! Values that every game takes from Python or gives to it.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Instant;

use pyo3::exceptions::{PyOverflowError, PyRecursionError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyBool, PyBytes, PyString};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::errors::wrong_type;
use crate::error::invalid;
use crate::{Error, random, text};

/// Reads any integer, numpy's included. One that needs over 64 bits is clamped, so that the engine
/// refuses it as out of range.
pub fn integer(name: &str, value: &Bound<'_, PyAny>) -> PyResult<i64> {
    match value.extract() {
        Ok(number) if !value.is_instance_of::<PyBool>() => Ok(number),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            Ok(if value.lt(0)? { i64::MIN } else { i64::MAX })
        }
        _ => Err(wrong_type(name, "a whole number", value)),
    }
}

/// Reads two integers from a tuple, a list or an array.
pub fn pair(name: &str, wanted: &str, value: &Bound<'_, PyAny>) -> PyResult<(i64, i64)> {
    let refuse = || wrong_type(name, wanted, value);
    if value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyString>() {
        return Err(refuse());
    }
    let length = value.len().map_err(|_| refuse())?;
    if length != 2 {
        return Err(invalid!("{name} must be {wanted}, but this has {length} items.").into());
    }
    let coordinate =
        |index| integer("each coordinate", &value.get_item(index).map_err(|_| refuse())?);
    Ok((coordinate(0)?, coordinate(1)?))
}

/// Returns the given seed, or a fresh one if there is none.
pub fn seed(value: Option<&Bound<'_, PyAny>>) -> PyResult<u32> {
    match value {
        Some(value) => Ok(random::checked_seed(integer("seed", value)?)?),
        None => Ok(fresh_seed()),
    }
}

/// Marking sets this so that fresh seeds repeat: they then count up from it. While it is zero,
/// they are random.
pub static NEXT_SEED: AtomicU32 = AtomicU32::new(0);

fn fresh_seed() -> u32 {
    if NEXT_SEED.load(Ordering::Relaxed) != 0 {
        return NEXT_SEED.fetch_add(1, Ordering::Relaxed);
    }
    // Forked workers inherit the hasher's keys, so the clock sets them apart.
    RandomState::new().hash_one(Instant::now()) as u32
}

/// Returns a seed that `random.seed` repeats. python/robochase/_chance.py draws it.
pub fn random_seed(py: Python<'_>) -> PyResult<u32> {
    static NEXT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    NEXT.import(py, "robochase._chance", "next_seed")?.call0()?.extract()
}

/// Reads a `str`. Half of a surrogate pair becomes the replacement character.
pub fn string(name: &str, value: &Bound<'_, PyAny>) -> PyResult<String> {
    let string = value.cast::<PyString>().map_err(|_| wrong_type(name, "a str", value))?;
    Ok(string.to_string_lossy().into_owned())
}

/// Reads a `str`, or `bytes` in any encoding that the engine reads.
pub fn text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(string) = value.cast::<PyString>() {
        text::check_length(value.len()?)?;
        Ok(string.to_string_lossy().into_owned())
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        Ok(text::decode(bytes.as_bytes())?)
    } else {
        Err(wrong_type("text", "a str", value))
    }
}

/// Converts a `datetime.date` or a `str` to the form "2027-01-31". The default is today.
pub fn iso_date<'py>(py: Python<'py>, day: Option<Bound<'py, PyAny>>) -> PyResult<String> {
    let date = py.import("datetime")?.getattr("date")?;
    match day {
        None => date.call_method0("today")?.call_method0("isoformat")?.extract(),
        Some(day) if day.is_instance(&date)? => date.call_method1("isoformat", (day,))?.extract(),
        Some(day) => day.extract().map_err(|_| wrong_type("day", "a date or a str", &day)),
    }
}

/// Parses a file, and names it in any error.
pub fn parse_file<T>(path: &Path, parse: impl FnOnce(&[u8]) -> crate::Result<T>) -> PyResult<T> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(text::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            let cause = error.kind();
            let message = if cause == std::io::ErrorKind::NotFound {
                "no such file".into()
            } else {
                cause.to_string()
            };
            PyErr::from(std::io::Error::new(cause, format!("{}: {message}.", path.display())))
        })?;
    let with_path = |error: Error| {
        if matches!(error, Error::Interrupted) {
            return error;
        }
        let separator = if matches!(error, Error::InLine(_)) { "," } else { ":" };
        invalid!("{}{separator} {error}", path.display())
    };
    Ok(parse(&bytes).map_err(with_path)?)
}

/// Writes a value as JSON, exactly as JavaScript's `JSON.stringify` would, so that saves match.
pub fn to_json(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let py = value.py();
    let options = [("separators", (",", ":"))].into_py_dict(py)?;
    options.set_item("ensure_ascii", false)?;
    match py.import("json")?.call_method("dumps", (value,), Some(&options)) {
        Err(error) if error.is_instance_of::<PyRecursionError>(py) => {
            Err(invalid!("This is nested beyond the limit for JSON.").into())
        }
        json => json?.extract(),
    }
}

/// Converts anything that serde can write to Python's dictionaries and lists.
pub fn plain(py: Python<'_>, value: impl Serialize) -> PyResult<Bound<'_, PyAny>> {
    py.import("json")?.call_method1("loads", (json(value),))
}

pub fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("only plain data is converted")
}

/// Reads JSON that our own Python has written or passed on.
pub fn parsed<T: DeserializeOwned>(json: &[u8]) -> PyResult<T> {
    Ok(serde_json::from_slice(json).map_err(|cause| invalid!("{cause}"))?)
}
