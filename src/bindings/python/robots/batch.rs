//! The `Batch` class, on which `robochase.gym` is built.

use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::Level;
use numpy::{IntoPyArray, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::game::{Any, PyGame};
use super::rules::PyRules;
use super::run_search;
use crate::bindings::python::convert;
use crate::error::{check_range, invalid};
use crate::robots::Budget;
use crate::robots::batch::{
    Autoreset, Batch, Endings, MAX_RADIUS, Options, Outcomes, Outputs, Share, Views,
};
use crate::text;

type Array<'py, T> = PyReadwriteArrayDyn<'py, T>;
type ViewArrays<'py> = (Array<'py, u8>, Array<'py, i8>, Array<'py, i8>);

const AUTORESETS: [(&str, Autoreset); 3] = [
    ("NextStep", Autoreset::NextStep),
    ("SameStep", Autoreset::SameStep),
    ("Disabled", Autoreset::Disabled),
];

#[pyclass(name = "Batch", module = "robochase._core")]
pub struct PyBatch {
    batch: Batch,
    /// The constructor's arguments, which a pickle needs.
    arguments: Py<PyTuple>,
}

impl PyBatch {
    /// Borrows an array's memory, after checking that it has `each` items for every game.
    fn slice<'a, T: numpy::Element>(
        &self,
        array: &'a mut Array<T>,
        each: usize,
    ) -> PyResult<&'a mut [T]> {
        let slice = array.as_slice_mut()?;
        let fits = slice.len() == each * self.batch.games();
        Ok(fits.then_some(slice).ok_or_else(|| invalid!("An array does not fit the batch."))?)
    }

    fn views<'a>(&self, (observations, masks, safe): &'a mut ViewArrays) -> PyResult<Views<'a>> {
        let lengths = self.batch.view_lengths();
        Ok(Views {
            observations: self.slice(observations, lengths[0])?,
            masks: self.slice(masks, lengths[1])?,
            safe_masks: self.slice(safe, lengths[2])?,
        })
    }
}

#[pymethods]
impl PyBatch {
    #[new]
    #[pyo3(signature = (
        rules,
        games: "SupportsIndex",
        autoreset,
        max_steps: "SupportsIndex | None",
        keep_history,
        radius: "SupportsIndex | None",
        has_safe_masks,
    ))]
    fn new(
        rules: &Bound<'_, PyRules>,
        games: Any,
        autoreset: &str,
        max_steps: Option<Any>,
        keep_history: bool,
        radius: Option<Any>,
        has_safe_masks: bool,
    ) -> PyResult<Self> {
        let arguments = (rules, games, autoreset, max_steps, keep_history, radius, has_safe_masks);
        let arguments = arguments.into_pyobject(rules.py())?.unbind();
        let (_, autoreset) =
            text::choose("autoreset mode", autoreset, &AUTORESETS, |(name, _)| name)?;
        let up_to = |name, value: Option<Any>, most| {
            let checked =
                |value| PyResult::Ok(check_range(name, convert::integer(name, value)?, 1..=most)?);
            value.map(checked).transpose()
        };
        let max_steps = up_to("max_episode_steps", max_steps, u32::MAX)?;
        let (radius, level) = (up_to("radius", radius, MAX_RADIUS)?, Level::new());
        let options = Options { autoreset, max_steps, keep_history, radius, has_safe_masks, level };
        let batch = Batch::new(rules.get().0, convert::integer("num_envs", games)?, options)?;
        Ok(Self { batch, arguments })
    }

    #[getter]
    fn is_tuned(&self) -> bool {
        self.batch.is_tuned()
    }

    /// The codes of the pieces that an observation can show, in the order of its planes.
    #[getter]
    fn planes(&self) -> Vec<u32> {
        self.batch.planes().into_iter().map(|piece| piece.code().into()).collect()
    }

    /// Restart each game's stream of deals, where its seed is not None.
    fn seed(&mut self, seeds: Vec<Option<u64>>) {
        for (index, seed) in (0..self.batch.games()).zip(seeds) {
            seed.inspect(|&seed| self.batch.seed(index, seed));
        }
    }

    fn check_start(&self, game: &PyGame) -> PyResult<()> {
        Ok(self.batch.check_start(&game.0)?)
    }

    fn reset(
        &mut self,
        mut chosen: Array<bool>,
        starts: Vec<PyRef<PyGame>>,
        mut views: ViewArrays,
    ) -> PyResult<()> {
        let (py, starts) = (chosen.py(), Vec::from_iter(starts.iter().map(|game| game.0.clone())));
        let (chosen, views) = (self.slice(&mut chosen, 1)?, self.views(&mut views)?);
        run_search(py, u64::MAX, |budget| self.batch.reset(chosen, &starts, views, budget))
    }

    /// Plays one action in every game. If a same-step reset deals some games again, this returns
    /// their indices and their final views.
    #[pyo3(signature = (actions, threads, views, results) -> "tuple[Any, Any, Any, Any] | None")]
    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        threads: usize,
        mut views: ViewArrays,
        mut results: (Array<f64>, Array<bool>, Array<bool>),
    ) -> PyResult<Option<Bound<'py, PyTuple>>> {
        let (py, actions) = (actions.py(), self.batch.checked(actions.as_slice()?)?);
        let outputs = Outputs {
            views: self.views(&mut views)?,
            outcomes: Outcomes {
                rewards: self.slice(&mut results.0, 1)?,
                terminated: self.slice(&mut results.1, 1)?,
                truncated: self.slice(&mut results.2, 1)?,
            },
        };
        let shares = self.batch.split_for_threads(threads, &actions, outputs);
        let Endings { games, observations, masks, safe_masks } =
            run_search(py, u64::MAX, |budget| step_in_threads(shares, budget))?;
        if games.is_empty() {
            return Ok(None);
        }
        let [masks, safe_masks] = [masks, safe_masks].map(|it| it.into_pyarray(py));
        (games.into_pyarray(py), observations.into_pyarray(py), masks, safe_masks)
            .into_pyobject(py)
            .map(Some)
    }

    fn game(&self, index: usize) -> Option<PyGame> {
        self.batch.game(index).map(PyGame)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), &self.arguments, self.batch.save()).into_pyobject(py)
    }

    fn __setstate__(&mut self, save: &str) -> PyResult<()> {
        Ok(self.batch.restore(save)?)
    }
}

/// Steps each share in its own thread. The threads last for only this step, because a pool would
/// hang in a forked process.
fn step_in_threads(mut shares: Vec<Share>, budget: &mut Budget) -> crate::Result<Endings> {
    let (own, is_stopped) = (shares.pop(), AtomicBool::new(false));
    let step = |share: Share| {
        let mut interrupted = || is_stopped.load(Ordering::Relaxed);
        share.step(&mut Budget::new(u64::MAX).interruptible(&mut interrupted))
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = shares.into_iter().map(|it| scope.spawn(|| step(it))).collect();
        let own = own.map_or(Ok(Endings::default()), |share| share.step(budget));
        is_stopped.store(own.is_err(), Ordering::Relaxed);
        threads.into_iter().try_fold(own?, |mut endings, thread| {
            endings.append(thread.join().expect("a step cannot panic")?);
            Ok(endings)
        })
    })
}
