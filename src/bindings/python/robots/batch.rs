//! The `Batch` class, on which `robochase.gym` is built.

use fearless_simd::Level;
use numpy::{PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use super::game::PyGame;
use super::rules::PyRules;
use crate::bindings::python::convert;
use crate::error::{invalid, within};
use crate::robots::batch::{Autoreset, Batch, Options, Outcomes, Outputs, Share, Views};
use crate::text;

type Array<'py, T> = PyReadwriteArrayDyn<'py, T>;
type ViewArrays<'py> = (Array<'py, u8>, Array<'py, i8>);

const AUTORESETS: [(&str, Autoreset); 3] = [
    ("NextStep", Autoreset::NextStep),
    ("SameStep", Autoreset::SameStep),
    ("Disabled", Autoreset::Disabled),
];

#[pyclass(name = "Batch", module = "robochase._core")]
pub struct PyBatch(Batch);

impl PyBatch {
    /// The memory of an array that has `each` items for every game.
    fn slice<'a, T: numpy::Element>(
        &self,
        array: &'a mut Array<T>,
        each: usize,
    ) -> PyResult<&'a mut [T]> {
        let slice = array.as_slice_mut()?;
        let fits = slice.len() == each * self.0.games();
        Ok(fits.then_some(slice).ok_or_else(|| invalid!("An array does not fit the batch."))?)
    }

    fn views<'a>(&self, (observations, masks): &'a mut ViewArrays) -> PyResult<Views<'a>> {
        Ok(Views {
            observations: self.slice(observations, self.0.cells())?,
            masks: self.slice(masks, self.0.actions().len())?,
        })
    }
}

#[pymethods]
impl PyBatch {
    #[new]
    fn new(
        rules: &PyRules,
        games: &Bound<'_, PyAny>,
        autoreset: &str,
        max_steps: Option<&Bound<'_, PyAny>>,
        keep_history: bool,
    ) -> PyResult<Self> {
        let (_, autoreset) =
            text::choose("autoreset mode", autoreset, &AUTORESETS, |(name, _)| name)?;
        let name = "max_episode_steps";
        let max_steps = match max_steps {
            Some(steps) => Some(within(name, convert::integer(name, steps)?, 1..=u32::MAX)?),
            None => None,
        };
        let options = Options { autoreset, max_steps, keep_history, level: Level::new() };
        Ok(Self(Batch::new(rules.0, convert::integer("num_envs", games)?, options)?))
    }

    #[getter]
    fn is_tuned(&self) -> bool {
        self.0.is_tuned()
    }

    /// Restart each game's stream of deals, where its seed is not None.
    fn seed(&mut self, seeds: Vec<Option<u64>>) {
        for (index, seed) in (0..self.0.games()).zip(seeds) {
            seed.inspect(|&seed| self.0.seed(index, seed));
        }
    }

    fn reset(
        &mut self,
        py: Python<'_>,
        mut chosen: Array<bool>,
        mut views: ViewArrays,
    ) -> PyResult<()> {
        let (chosen, views) = (self.slice(&mut chosen, 1)?, self.views(&mut views)?);
        Ok(py.detach(|| self.0.reset(chosen, views))?)
    }

    fn step(
        &mut self,
        actions: PyReadonlyArray1<i64>,
        threads: usize,
        mut views: ViewArrays,
        mut final_views: Option<ViewArrays>,
        mut results: (Array<f64>, Array<bool>, Array<bool>),
    ) -> PyResult<()> {
        let (py, actions) = (actions.py(), self.0.checked(actions.as_slice()?)?);
        let outputs = Outputs {
            views: self.views(&mut views)?,
            final_views: final_views.as_mut().map(|views| self.views(views)).transpose()?,
            outcomes: Outcomes {
                rewards: self.slice(&mut results.0, 1)?,
                terminated: self.slice(&mut results.1, 1)?,
                truncated: self.slice(&mut results.2, 1)?,
            },
        };
        Ok(py.detach(|| step_together(self.0.share_out(threads, &actions, outputs)))?)
    }

    fn game(&self, index: usize) -> Option<PyGame> {
        self.0.game(index).map(PyGame)
    }
}

/// Threads last for one step, because a pool would hang in a forked process.
fn step_together(mut shares: Vec<Share>) -> crate::Result<()> {
    let own = shares.pop();
    std::thread::scope(|scope| {
        let threads: Vec<_> =
            shares.into_iter().map(|share| scope.spawn(|| share.step())).collect();
        let own = own.map_or(Ok(()), Share::step);
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().expect("a step cannot panic"))
            .and(own)
    })
}
