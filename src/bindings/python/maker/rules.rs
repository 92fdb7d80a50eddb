//! A definition with its function: every call from the engine into an author's code is made here.

use std::sync::Arc;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::PyString;
use pyo3::{PyTraverseError, PyVisit};

use super::arguments::Any;
use super::board::PyBoard;
use super::state::PyGridState;
use crate::bindings::python::convert::{self, parsed, plain};
use crate::bindings::python::errors::{IllegalMove, SearchLimit};
use crate::bindings::python::outputs::Tuple;
use crate::error::check_range;
use crate::grid::Cell;
use crate::maker::{
    Action, Definition, Found, Function, GridGame, HintSearch, Responder, Rules, Search, Source,
    TurnInProgress,
};
use crate::robots::Budget;
use crate::{Error, Result, Status, session};

/// A search for a front end pauses after this long, so that the player's keys are not kept waiting.
const SLICE: Duration = Duration::from_millis(25);
const MOST_ROUNDS_NAMED: usize = 30;

/// What `robochase.maker.GameDefinition` holds.
#[pyclass(name = "GridRules", module = "robochase._core", frozen)]
pub struct PyGridRules {
    definition: Arc<Definition>,
    function: Py<PyAny>,
    setup: Option<Py<PyAny>>,
}

/// The searches that are under way for one front end.
#[pyclass(name = "GridSearches", module = "robochase._core")]
pub struct PyGridSearches(Responder);

#[pymethods]
impl PyGridSearches {
    #[new]
    fn new() -> Self {
        Self(Responder::default())
    }
}

impl PyGridRules {
    fn call(
        &self,
        py: Python<'_>,
        turn: TurnInProgress,
        action: Option<&Action>,
    ) -> PyResult<TurnInProgress> {
        let board = Bound::new(py, PyBoard { turn: Some(turn), is_read_only: false })?;
        let result = match (action, &self.setup) {
            (Some(action), _) => self.function.bind(py).call1((&board, action.clone())).map(drop),
            (None, Some(setup)) => setup.bind(py).call1((&board,)).map(drop),
            (None, None) => Ok(()),
        };
        let mut turn = board.try_borrow_mut()?.turn.take().expect("only this takes a board's turn");
        match result {
            Err(error) if action.is_some() && error.is_instance_of::<IllegalMove>(py) => {
                turn.refuse(&error.value(py).to_string());
            }
            _ => result?,
        }
        Ok(turn)
    }

    /// Gives `work` the function. An exception in that ends the work, and is raised from here.
    fn with_function<T>(
        &self,
        py: Python<'_>,
        work: impl for<'a> FnOnce(&'a mut Function<'a>) -> Result<T>,
    ) -> PyResult<T> {
        let mut raised = None;
        let result = work(&mut |turn, action| {
            self.call(py, turn, action).map_err(|error| {
                raised = Some(error);
                Error::Interrupted
            })
        });
        result.map_err(|error| raised.unwrap_or_else(|| error.into()))
    }

    fn with_rules<T>(
        &self,
        py: Python<'_>,
        game: &GridGame,
        work: impl FnOnce(&mut Rules) -> Result<T>,
    ) -> PyResult<T> {
        let (definition, level) = (self.definition.clone(), game.level);
        self.with_function(py, |function| work(&mut Rules { definition, level, function }))
    }

    fn search(&self, py: Python<'_>, game: &GridGame, mut search: Search) -> PyResult<Found> {
        let found = self.with_rules(py, game, |rules| search.run(rules, &mut || false));
        let found = found.map_err(|error| with_rounds(py, error, &search.rounds_in_hand()))?;
        Ok(found.expect("a search that is never paused ends"))
    }

    fn action(&self, game: &GridGame, value: Any) -> PyResult<Action> {
        if let Ok(name) = value.cast::<PyString>() {
            return Ok(self.definition.action_named(&name.to_string_lossy())?);
        }
        let (x, y) = convert::pair("action", "a name such as 'n', or a cell", value)?;
        if !self.definition.has_cells {
            // As in Robots, a pair then stands for a step.
            return Ok(self
                .definition
                .action_named(crate::robots::Action::from_offset(x, y)?.name())?);
        }
        let size = game.board().size();
        check_range("A cell's x", x, 0..=size.width as u32 - 1)?;
        check_range("A cell's y", y, 0..=size.height as u32 - 1)?;
        Ok(Action::Cell(Cell::clamped(x, y)))
    }
}

/// Notes on an error which moves raise it, since the author did not make them.
fn with_rounds(py: Python<'_>, error: PyErr, rounds: &[Action]) -> PyErr {
    if !rounds.is_empty() {
        let mut names: Vec<_> = rounds.iter().map(Action::to_string).collect();
        if names.len() > MOST_ROUNDS_NAMED {
            names.splice(..names.len() - MOST_ROUNDS_NAMED, ["...".into()]);
        }
        let note = format!("The solver met this by trying the moves: {}.", names.join(", "));
        // Python 3.10 has no `add_note`, and an error that refuses a note is still worth raising.
        let _ = error.value(py).setattr("__notes__", vec![note]);
    }
    error
}

#[pymethods]
impl PyGridRules {
    #[new]
    #[allow(clippy::too_many_arguments, reason = "they are those of grid_game")]
    fn new(
        name: String,
        docstring: String,
        levels: Vec<String>,
        pieces: Vec<(String, String)>,
        legend: Vec<(String, String)>,
        actions: Option<Vec<String>>,
        every: Option<f64>,
        function: Py<PyAny>,
        setup: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let has_setup = setup.is_some();
        let source = Source { name, docstring, levels, pieces, legend, actions, every, has_setup };
        let definition = Arc::new(Definition::new(source)?);
        Ok(Self { definition, function, setup })
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        visit.call(&self.function)?;
        visit.call(&self.setup)
    }

    /// The definition as JSON, for the session's command `define`.
    fn to_json(&self) -> String {
        convert::json(&*self.definition)
    }

    /// Every letter that the game can have, in the order of drawing.
    #[getter]
    fn letters(&self) -> String {
        self.definition.looks.iter().map(|look| look.letter).collect()
    }

    #[getter]
    fn level_count(&self) -> usize {
        self.definition.levels.len()
    }

    #[getter]
    fn every(&self) -> Option<f64> {
        self.definition.every
    }

    /// Starts a game, which may then need to be `set_up`.
    #[pyo3(signature = (level: "SupportsIndex", seed: "SupportsIndex | None"))]
    fn start(&self, level: Any, seed: Option<Any>) -> PyResult<PyGridState> {
        let (level, seed) = (convert::integer("level", level)?, convert::seed(seed)?);
        Ok(PyGridState(GridGame::new(&self.definition, level, seed)?))
    }

    fn set_up(&self, py: Python<'_>, state: &PyGridState) -> PyResult<PyGridState> {
        let mut game = state.0.clone();
        game.set_up(self.with_rules(py, &game, |rules| rules.set_up(game.board()))?);
        Ok(PyGridState(game))
    }

    /// Opens a save, if it can go on under these rules.
    #[pyo3(signature = (text: "str | bytes"))]
    fn load(&self, text: Any) -> PyResult<PyGridState> {
        let mut game = GridGame::load(&convert::text(text)?)?;
        game.check_against(&self.definition)?;
        game.renumber(&self.definition);
        Ok(PyGridState(game))
    }

    /// Returns the game after a turn, and the action as the function was given it.
    #[pyo3(signature = (state, action: "str | Pair"))]
    fn play(&self, state: &PyGridState, action: Any) -> PyResult<(PyGridState, Action)> {
        let (py, mut game) = (action.py(), state.0.clone());
        let action = self.action(&game, action)?;
        let turn = self.with_rules(py, &game, |rules| rules.play(game.board(), &action))?;
        game.push(action.clone(), turn)?;
        Ok((PyGridState(game), action))
    }

    fn board(&self, state: &PyGridState) -> PyBoard {
        let (definition, game) = (self.definition.clone(), &state.0);
        let turn = TurnInProgress::new(definition, game.level, game.board().clone(), false);
        PyBoard { turn: Some(turn), is_read_only: true }
    }

    /// Lists every action that can be asked for, whether or not it would be refused.
    fn actions(&self, state: &PyGridState) -> Tuple<Action> {
        Tuple(self.definition.actions_on(state.0.board()))
    }

    fn legal_moves(&self, py: Python<'_>, state: &PyGridState) -> PyResult<Tuple<Action>> {
        self.with_rules(py, &state.0, |rules| rules.legal_moves(state.0.board())).map(Tuple)
    }

    fn safe_moves(&self, py: Python<'_>, state: &PyGridState) -> PyResult<Tuple<Action>> {
        self.with_rules(py, &state.0, |rules| rules.safe_moves(state.0.board())).map(Tuple)
    }

    /// Returns what the first few actions would do, in a form to compare.
    fn probe(&self, py: Python<'_>, state: &PyGridState) -> PyResult<Vec<Option<(u32, Status)>>> {
        if state.0.status() != Status::Playing {
            return Ok(Vec::new());
        }
        self.with_rules(py, &state.0, |rules| rules.probe(state.0.board()))
    }

    /// Returns a shortest win if there is one, and false if it did not win when played again.
    #[pyo3(signature = (state, limit: "SupportsIndex | None"))]
    fn solve(
        &self,
        py: Python<'_>,
        state: &PyGridState,
        limit: Option<Any>,
    ) -> PyResult<(Option<Vec<Action>>, bool)> {
        let limit = limit.map(|limit| convert::integer("limit", limit)).transpose()?;
        let (game, limit) = (&state.0, Budget::checked(limit)?);
        match self.search(
            py,
            game,
            Search::for_certain_win(&self.definition, game.board(), limit),
        )? {
            Found::Win(rounds) => {
                let (turns, status) =
                    self.with_rules(py, game, |rules| rules.turns_of(game.board(), rounds))?;
                Ok((Some(turns), status == Status::Won))
            }
            Found::NoWin => Ok((None, true)),
            Found::OnlyByChance => {
                Err(SearchLimit::new_err("No win is certain, since this game depends on chance."))
            }
            Found::Limit => Err(Error::SearchLimit.into()),
        }
    }

    fn par(&self, py: Python<'_>, state: &PyGridState) -> PyResult<Option<u32>> {
        let Some(board) = state.0.board_for_par(&self.definition) else { return Ok(None) };
        Ok(self.search(py, &state.0, Search::for_par(&self.definition, board))?.length())
    }

    fn hint(&self, py: Python<'_>, state: &PyGridState) -> PyResult<Option<Action>> {
        let mut search = HintSearch::new(&self.definition, state.0.board());
        let hint = self.with_rules(py, &state.0, |rules| search.run(rules, &mut || false));
        let hint = hint.map_err(|error| with_rounds(py, error, &search.rounds_in_hand()))?;
        Ok(hint.and_then(|hint| hint.action().cloned()))
    }

    /// Answers a request of the session's. A search works for a moment, and then pauses.
    fn answer(
        &self,
        py: Python<'_>,
        request: &str,
        searches: &mut PyGridSearches,
    ) -> PyResult<String> {
        let (request, pause_at) = (parsed(request.as_bytes())?, Instant::now() + SLICE);
        let responder = &mut searches.0;
        let answer = self.with_function(py, |function| {
            let should_pause = &mut || Instant::now() > pause_at;
            responder.answer(request, self.definition.clone(), function, should_pause)
        });
        let answer = answer.map_err(|error| with_rounds(py, error, responder.failed_rounds()));
        Ok(convert::json(answer?))
    }

    /// The game's board as a `RobotsScene`.
    fn scene<'py>(&self, py: Python<'py>, state: &PyGridState) -> PyResult<Bound<'py, PyAny>> {
        plain(py, session::grid_scene(Some(&self.definition), state.0.board()))
    }

    /// The stages of the game's last turn.
    fn animation<'py>(&self, py: Python<'py>, state: &PyGridState) -> PyResult<Bound<'py, PyAny>> {
        plain(py, session::grid_animation(&self.definition, &state.0))
    }
}
