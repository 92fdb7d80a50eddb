//! The `Survival` class. Its doc comments are what `help(Survival)` shows.

use std::path::PathBuf;

#[cfg(feature = "stubs")]
use pyo3::inspect::PyStaticExpr;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};

use super::tick::PyTick;
use super::world_object::PyWorldObject;
use super::{sprite, villagers};
use crate::bindings::python::common::common_members;
use crate::bindings::python::outputs::{Dict, Tuple};
use crate::bindings::python::{convert, instance, subclass};
use crate::grid::Direction;
use crate::survival::{self, Action, Mode, NewObject, Survival};
use crate::text;

type Any<'a, 'py> = &'a Bound<'py, PyAny>;

/// A world of text sprites that scrolls round a hungry player, in 20 ticks a second.
///
/// >>> game = Survival("endless", seed=7)
/// >>> meat = game.add("meat", 3, 1)
/// >>> game.step("e").message
/// 'You can pick up the meat (F).'
/// >>> tick = game.step(action="pick_up")
/// >>> game.inventory
/// ('meat', None, None, None)
///
/// `mode` is "story", "endless", "siege" or "empty". The same seed and steps always give the same
/// game. `weights` gives the villagers another network: see `robochase.villagers`.
///
/// For a game of your own, start from "empty", which has no objects and no hunger. Override `step`,
/// and set `title`, `goal`, `score`, `status` and `verdict`.
#[pyclass(name = "Survival", module = "robochase", subclass, weakref, from_py_object)]
#[derive(Clone)]
pub struct PySurvival(Survival);

#[pyfunction(name = "Survival")]
#[pyo3(signature = (mode="story", *, seed=None, weights=None))]
fn new_game(mode: &str, seed: Option<Any>, weights: Option<Any>) -> PyResult<PySurvival> {
    let brain = weights.map(villagers::read_weights).transpose()?;
    Ok(PySurvival(Survival::new(Mode::named(mode)?, convert::seed(seed)?, brain)))
}

fn from_arguments(
    args: &Bound<'_, PyTuple>,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<PySurvival> {
    Ok(wrap_pyfunction!(new_game, args.py())?.call(args, keywords)?.extract()?)
}

/// Reads a direction from its name or its step. The step `(0, 0)` means no move.
fn direction(value: Any) -> PyResult<Option<Direction>> {
    if let Ok(name) = value.cast::<PyString>() {
        return Ok(Some(Direction::named(&name.to_string_lossy())?));
    }
    let (dx, dy) = convert::pair("move", "a name such as 'ne' or a step such as (1, -1)", value)?;
    Ok(Direction::from_offset(dx, dy)?)
}

/// A setter has no `signature`, so this tells scripts/generate-stubs the type of a score.
struct Score(i64);

impl FromPyObject<'_, '_> for Score {
    type Error = PyErr;
    #[cfg(feature = "stubs")]
    const INPUT_TYPE: PyStaticExpr = pyo3::type_hint_identifier!("typing", "SupportsIndex");

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        convert::integer("score", &value).map(Self)
    }
}

const LIMITS: subclass::Limits = subclass::Limits {
    ignored_methods: &["colours", "legend", "next_game", "screen", "stride"],
    advice: "Override step instead. There you can set title, goal, score, status and verdict, \
             as in self.status = \"won\".",
};

common_members!(
    PySurvival,
    Survival,
    from_arguments,
    LIMITS,
    "(mode='story', *, seed=None, weights=None)",
    "(mode: Mode | str = 'story', *, seed: SupportsIndex | None = None, weights: Weights | None = None)"
);

#[pymethods]
impl PySurvival {
    /// How many ticks make a second.
    #[classattr]
    const TICKS_PER_SECOND: u64 = survival::TICKS_PER_SECOND;

    /// The game that `save()` wrote.
    #[classmethod]
    #[pyo3(signature = (text: "str | bytes") -> "Self")]
    fn load<'py>(class: &Bound<'py, PyType>, text: Any) -> PyResult<Bound<'py, Self>> {
        instance::wrap(class, Self(Survival::load(&convert::text(text)?)?))
    }

    /// Open a file that holds a save.
    #[classmethod]
    #[pyo3(signature = (path) -> "Self")]
    fn from_file<'py>(class: &Bound<'py, PyType>, path: PathBuf) -> PyResult<Bound<'py, Self>> {
        let game = convert::parse_file(&path, |bytes| Survival::load(&text::decode(bytes)?))?;
        instance::wrap(class, Self(game))
    }

    /// How to play: for some names of `Sprite.named`, a sentence to show beside each.
    #[staticmethod]
    fn legend() -> Dict<&'static str, &'static str> {
        Mode::Story.legend().iter().copied().collect()
    }

    /// Play one tick, and return a `Tick` that says what happened.
    ///
    /// `move` is a direction such as "ne": one cell that way. `action` is "pick_up", "eat",
    /// "drop", "talk", "build" or "wear"; in a siege also "strike", "make", or "call_night", which
    /// plays the rest of the day at once; or "select_1" to "select_4", for the slot to use. One
    /// that is impossible just now only gives a message.
    /// Raises `IllegalMove` once the game is over.
    #[pyo3(signature = (r#move: "Walk"=None, action: "SurvivalAction | str | None"=None))]
    fn step(this: &Bound<'_, Self>, r#move: Option<Any>, action: Option<&str>) -> PyResult<PyTick> {
        let walk = r#move.map(direction).transpose()?.flatten();
        let action = action.map(Action::named).transpose()?;
        Ok(this.try_borrow_mut()?.0.step(walk, action)?.into())
    }

    /// The move that holding a key for this direction makes on the next tick, if any.
    ///
    /// Rows are twice as tall as columns are wide, so vertical steps come at half the pace.
    #[pyo3(signature = (held: "Walk"))]
    fn stride(&self, held: Option<Any>) -> PyResult<Option<Direction>> {
        let held = held.map(direction).transpose()?.flatten();
        Ok(held.and_then(|held| self.0.stride(held)))
    }

    /// Rows of characters, centred on the player.
    #[pyo3(signature = (width: "SupportsIndex", height: "SupportsIndex"))]
    fn screen(&self, width: Any, height: Any) -> PyResult<Tuple<String>> {
        let screen = self
            .0
            .screen(convert::integer("width", width)?, convert::integer("height", height)?)?;
        Ok(Tuple(screen.rows()))
    }

    /// A letter for the colour of each character of `screen`: white, red, green, yellow, blue,
    /// magenta, cyan, stone or dim, by its initial. A blank has a space.
    #[pyo3(signature = (width: "SupportsIndex", height: "SupportsIndex"))]
    fn colours(&self, width: Any, height: Any) -> PyResult<Tuple<String>> {
        let screen = self
            .0
            .screen(convert::integer("width", width)?, convert::integer("height", height)?)?;
        Ok(Tuple(screen.colours()))
    }

    /// For each cell round the player, the index of its kind in `_kind_names()`.
    fn _kinds(&self, width: i64, height: i64) -> PyResult<Vec<u8>> {
        Ok(self.0.kinds(width, height)?)
    }

    #[staticmethod]
    fn _kind_names() -> Vec<&'static str> {
        survival::kind_names()
    }

    fn _time_of_day(&self) -> f64 {
        self.0.time_of_day()
    }

    /// Put an object in the world, with its top left at `(x, y)`, and return its id.
    ///
    /// A known name such as "meat" or "wolf" brings its own sprite and behaviour. Any other needs
    /// a `sprite`. `above` draws it over the player, `solid` blocks the way, and `data` is
    /// anything that JSON can hold.
    #[pyo3(signature = (
        name,
        x: "SupportsIndex",
        y: "SupportsIndex",
        *,
        sprite: "Sprite | str | None"=None,
        above=false,
        solid=false,
        data: "Any"=None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn add(
        this: &Bound<'_, Self>,
        name: String,
        x: Any,
        y: Any,
        sprite: Option<Any>,
        above: bool,
        solid: bool,
        data: Option<Any>,
    ) -> PyResult<u32> {
        let new = NewObject {
            name,
            x: convert::integer("x", x)?,
            y: convert::integer("y", y)?,
            sprite: sprite.map(sprite::sprite).transpose()?,
            above,
            solid,
            data: data.map(convert::to_json).transpose()?,
        };
        Ok(this.try_borrow_mut()?.0.add(new)?)
    }

    /// The game to offer after this one: a new world, whose villagers keep their network.
    fn next_game(&self) -> PyResult<Self> {
        Ok(Self(self.0.next_game(convert::seed(None)?)))
    }

    /// Take the object with this id out of the world.
    #[pyo3(signature = (id: "SupportsIndex"))]
    fn remove(&mut self, id: Any) -> PyResult<()> {
        Ok(self.0.remove(convert::integer("id", id)?)?)
    }

    /// Put the top left of the object with this id at `(x, y)`. Nothing blocks it.
    #[pyo3(signature = (id: "SupportsIndex", x: "SupportsIndex", y: "SupportsIndex"))]
    fn move_object(&mut self, id: Any, x: Any, y: Any) -> PyResult<()> {
        let (x, y) = (convert::integer("x", x)?, convert::integer("y", y)?);
        Ok(self.0.move_object(convert::integer("id", id)?, x, y)?)
    }

    /// The names of the items in the four slots, with None for an empty one.
    #[getter]
    fn inventory(&self) -> Tuple<Option<&str>> {
        Tuple(self.0.inventory().into())
    }

    /// The place in `inventory` of the item that actions use, or None for the first that suits.
    #[getter]
    fn selected(&self) -> Option<usize> {
        self.0.selected()
    }

    /// Everything in the world but the player and the inventory, as `WorldObject`s.
    #[getter]
    fn objects(&self) -> Tuple<PyWorldObject> {
        self.0.objects().cloned().map(PyWorldObject).collect()
    }

    /// The objects whose bounding boxes overlap the player's.
    #[getter]
    fn touching(&self) -> Tuple<PyWorldObject> {
        self.0.touching().cloned().map(PyWorldObject).collect()
    }

    /// The numbers to keep in view, such as fullness and the score, by their labels.
    #[getter]
    fn figures(&self) -> Dict<&'static str, i64> {
        Dict::from_iter(self.0.figures())
    }

    /// "story", "endless", "siege" or "empty".
    #[getter]
    fn mode(&self) -> Mode {
        self.0.mode()
    }

    /// How many ticks have been played.
    #[getter]
    fn ticks(&self) -> u64 {
        self.0.ticks()
    }

    /// The top left of the player's sprite, which is 3 x 3. It starts at 0, 0.
    #[getter]
    fn player(&self) -> (i32, i32) {
        self.0.player()
    }

    /// How well fed the player is, from 100 down to 0, at which the player starves.
    #[getter]
    fn fullness(&self) -> f64 {
        self.0.fullness()
    }

    /// The player's health, from 100 down to 0, at which the player dies.
    #[getter]
    fn health(&self) -> i32 {
        self.0.health()
    }

    /// The seconds survived; in the story, points for what has been done; in a siege, the nights.
    ///
    /// Once you set it, only you change it.
    #[getter]
    fn score(&self) -> i64 {
        self.0.score()
    }

    /// Whether it is night, when wolves hunt.
    #[getter]
    fn is_night(&self) -> bool {
        self.0.is_night()
    }

    /// The score table for this game: its mode, or none once a program has changed its world.
    #[getter]
    fn table(&self) -> Option<&'static str> {
        self.0.table()
    }

    /// What to call this game on screen, with the time of day. You can set it.
    #[getter]
    fn title(&self) -> String {
        self.0.title()
    }

    /// The most urgent of a warning, what was last said, and the `prompt`.
    #[getter]
    fn message(&self) -> String {
        self.0.message()
    }

    /// A warning, or what can be done just here, or "".
    #[getter]
    fn prompt(&self) -> String {
        self.0.prompt()
    }

    /// What to do next, and which way that is. You can set it.
    #[getter]
    fn goal(&self) -> String {
        self.0.goal()
    }

    #[setter]
    fn set_title(&mut self, title: &Bound<'_, PyString>) -> PyResult<()> {
        Ok(self.0.set_title(&title.to_string_lossy())?)
    }

    #[setter]
    fn set_goal(&mut self, goal: &Bound<'_, PyString>) -> PyResult<()> {
        Ok(self.0.set_goal(&goal.to_string_lossy())?)
    }

    #[setter]
    fn set_score(&mut self, score: Score) -> PyResult<()> {
        Ok(self.0.set_score(score.0)?)
    }

    #[setter]
    fn set_status(&mut self, status: &Bound<'_, PyString>) -> PyResult<()> {
        Ok(self.0.set_status(&status.to_string_lossy())?)
    }

    #[setter]
    fn set_verdict(&mut self, verdict: &Bound<'_, PyString>) -> PyResult<()> {
        Ok(self.0.set_verdict(&verdict.to_string_lossy())?)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let (class, game) = (this.get_type().name()?, &this.try_borrow()?.0);
        let (mode, seed, status) = (game.mode().name(), game.seed(), game.status().name());
        Ok(format!(
            "<{class}('{mode}', seed={seed}): {status} after {}>",
            text::counted(game.ticks(), "tick")
        ))
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        this.py().import("robochase._display.survival")?.call_method1("as_html", (this,))?.extract()
    }
}
