//! The session, for our own front ends. Commands go in as JSON, and plain data comes out.

use pyo3::prelude::*;

use super::convert::{self, parsed, plain};
use super::robots::PyTurn;
use crate::session::{self, Command, Session};

type Data<'py> = PyResult<Bound<'py, PyAny>>;

#[pyclass(name = "Session", module = "robochase._core")]
pub struct PySession(Session);

impl PySession {
    fn obey<'py>(&mut self, py: Python<'py>, command: Command, now: &[u8]) -> Data<'py> {
        let now = parsed(now)?;
        plain(py, py.detach(|| self.0.handle(command, now)))
    }
}

#[pymethods]
impl PySession {
    #[classattr]
    const MAX_FILE_BYTES: usize = session::MAX_FILE_BYTES;

    #[new]
    fn new(host: &[u8]) -> PyResult<Self> {
        Ok(Self(Session::new(parsed(host)?)))
    }

    #[pyo3(signature = (command, now) -> "list[Any]")]
    fn handle<'py>(&mut self, py: Python<'py>, command: &[u8], now: &[u8]) -> Data<'py> {
        self.obey(py, parsed(command)?, now)
    }

    #[pyo3(signature = (contents, now) -> "list[Any]")]
    fn open_file<'py>(&mut self, py: Python<'py>, contents: Vec<u8>, now: &[u8]) -> Data<'py> {
        self.obey(py, Command::OpenFile { bytes: contents }, now)
    }

    fn view<'py>(&self, py: Python<'py>) -> Data<'py> {
        plain(py, self.0.view())
    }

    fn control(&self, key: &str) -> Option<&str> {
        self.0.control(key)
    }

    fn characters(&self, columns: i64, rows: i64) -> (Vec<String>, Vec<String>) {
        self.0.characters(columns, rows)
    }

    fn list_of_games<'py>(&self, py: Python<'py>) -> Data<'py> {
        plain(py, self.0.list_of_games())
    }

    fn list_of_tables<'py>(&self, py: Python<'py>) -> Data<'py> {
        plain(py, self.0.list_of_tables())
    }

    #[staticmethod]
    #[pyo3(signature = (contents: "bytes"))]
    fn decode(contents: &Bound<'_, PyAny>) -> PyResult<String> {
        convert::text(contents)
    }

    #[staticmethod]
    fn player_looks(py: Python<'_>, width: i16) -> Data<'_> {
        plain(py, session::player_looks(width))
    }

    #[staticmethod]
    fn animation<'py>(turn: &Bound<'py, PyTurn>) -> Data<'py> {
        plain(turn.py(), session::animation(std::slice::from_ref(&turn.get().turn)))
    }
}
