//! The members of `Game` that change a position, or look into it.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyType};

use super::game::{Any, PyGame};
use super::{rules, run_search};
use crate::bindings::python::errors::wrong_type;
use crate::bindings::python::{convert, instance};
use crate::robots::{Budget, Game, MAX_SIDE, Piece, kind_named};

const CELL: &str = "a cell such as (3, 4)";
/// Reading stops one cell past the longest fenced line. The engine then refuses a line that is too
/// long, and an endless iterator cannot hang the call.
const MAX_LINE_LENGTH: usize = MAX_SIDE as usize + 3;

/// Reads rows of codes. In the flat bytes of `Game.cells`, the top fence shows how long a row is.
fn rows_of(cells: Any) -> PyResult<Vec<Vec<i64>>> {
    if let Ok(bytes) = cells.cast::<PyBytes>() {
        let fence = bytes.as_bytes().iter().take_while(|&&it| it == Piece::Fence.code()).count();
        let rows = bytes.as_bytes().chunks(fence.max(2) - 1).take(MAX_LINE_LENGTH);
        return Ok(rows.map(|row| row.iter().map(|&code| code.into()).collect()).collect());
    }
    let items = |of: Any| {
        let refuse = |_| wrong_type("cells and each of its rows", "a list or an array", of);
        of.try_iter()
            .map(|it| {
                it.take(MAX_LINE_LENGTH)
                    .map(|it| it.map(Bound::unbind))
                    .collect::<PyResult<Vec<_>>>()
            })
            .map_err(refuse)?
    };
    let py = cells.py();
    let row = |row: &Py<PyAny>| {
        items(row.bind(py))?.iter().map(|it| convert::integer("each code", it.bind(py))).collect()
    };
    items(cells)?.iter().map(row).collect()
}

#[pymethods]
impl PyGame {
    /// A game on a board given as rows of the codes of `cells`, fence included: the inverse of
    /// `numpy.asarray(game)`, and of a Gymnasium observation.
    #[classmethod]
    #[pyo3(signature = (
        cells: "Iterable[Iterable[SupportsIndex]] | bytes",
        rules: "RulesLike"=None,
        *,
        seed: "SupportsIndex | None"=None,
        **changes: "Unpack[RuleChanges]",
    ) -> "Self")]
    #[pyo3(text_signature = "($cls, cells, rules='normal', *, seed=None, **changes)")]
    fn from_cells<'py>(
        class: &Bound<'py, PyType>,
        cells: Any,
        rules: Option<Any>,
        seed: Option<Any>,
        changes: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Bound<'py, Self>> {
        let (rules, seed) = (rules::resolve(rules, changes)?, convert::seed(seed)?);
        instance::wrap(class, Self(Game::from_cells(&rows_of(cells)?, rules, seed)?))
    }

    /// A new game that starts from this position, with the player or some pieces put elsewhere.
    ///
    /// >>> Game.from_text("@..T.R").replace(player=(1, 0), transformers=[(4, 0)]).solve()
    /// ['e']
    ///
    /// A keyword such as `robots`, `walls` or `knights` lists all the cells of that piece. `robots`
    /// counts every kind, and one that stays on its cell keeps its kind. The new game has this
    /// one's rules and seed, and no history or score.
    #[pyo3(signature = (
        *,
        player: "Pair | None"=None,
        **pieces: "Iterable[Pair] | None",
    ) -> "Self")]
    fn replace<'py>(
        this: &Bound<'py, Self>,
        player: Option<Any>,
        pieces: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Bound<'py, Self>> {
        let player = player.map(|cell| convert::pair("player", CELL, cell)).transpose()?;
        let placing = |(name, cells): (Bound<PyAny>, Bound<PyAny>)| {
            let name: String = name.extract()?;
            kind_named(&name)?;
            let listed =
                cells.try_iter().map_err(|_| wrong_type(&name, "a list of cells", &cells))?;
            let cell = |it: PyResult<_>| convert::pair(&format!("each of {name}"), CELL, &it?);
            let cells = listed.take(MAX_LINE_LENGTH.pow(2)).map(cell).collect::<PyResult<_>>()?;
            Ok((name, cells))
        };
        let changes = rules::given_keywords(pieces).map(placing).collect::<PyResult<Vec<_>>>()?;
        let game = this.try_borrow()?.0.replaced(player, &changes)?;
        instance::wrap(&this.as_any().get_type(), Self(game))
    }

    /// A dictionary from each legal action to the length of the shortest win that begins with it,
    /// or None. In a notebook it shows as the board, with each move marked.
    ///
    /// As in `solve`, a win has no teleport, and each search may raise `SearchLimit`.
    #[pyo3(signature = (*, limit: "SupportsIndex | None"=None) -> "Analysis")]
    fn analyse<'py>(this: &Bound<'py, Self>, limit: Option<Any>) -> PyResult<Bound<'py, PyAny>> {
        let limit = Budget::checked(limit.map(|it| convert::integer("limit", it)).transpose()?)?;
        let game = this.try_borrow()?.clone();
        let lengths = run_search(this.py(), limit, |budget| game.0.analyse(limit, budget))?;
        let lengths = Vec::from_iter(lengths.into_iter().map(|(action, it)| (action.name(), it)));
        this.py().import("robochase._display.analysis")?.call_method1("Analysis", (lengths, game))
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Any<'_, 'py>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(PyValueError::new_err("A game's cells can be had only as a copy."));
        }
        let (numpy, board) = (py.import("numpy")?, self.0.board());
        let flat = numpy.call_method1("frombuffer", (PyBytes::new(py, &board.codes()), "uint8"))?;
        numpy.call_method1(
            "array",
            (flat.call_method1("reshape", (-1, board.size().width + 2))?, dtype),
        )
    }
}
