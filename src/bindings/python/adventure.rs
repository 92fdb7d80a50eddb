//! The `Adventure` class and its parts. Their doc comments are what `help` shows.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};

use super::common::{common_members, picklable};
use super::errors::wrong_type;
use super::outputs::{Dict, Tuple, WayName};
use super::{convert, instance, interrupt, subclass};
use crate::adventure::check::{self, Finding};
use crate::adventure::{Adventure, CompassPoint, MapRoom, Problem, Reply, WORLDS};
use crate::error::invalid;
use crate::text;

type Any<'a, 'py> = &'a Bound<'py, PyAny>;
type Problems = Vec<(usize, String)>;

pub fn world_names() -> Tuple<&'static str> {
    WORLDS.iter().map(|(name, _)| *name).collect()
}

/// A text role-playing game: rooms, things and people, in a world that is data.
///
/// >>> game = Adventure("house")
/// >>> game.do("go north").ok, game.room
/// (True, 'kitchen')
/// >>> game.do("take the fish").text
/// 'You take the sardine.'
///
/// `world` is "manor", "house" or "cloak", or the path of a world or a save. The same seed and
/// commands always give the same game. A save has its own seed.
#[pyclass(name = "Adventure", module = "robochase", subclass, weakref, from_py_object)]
#[derive(Clone)]
pub struct PyAdventure(Adventure);

/// The game's answer to one command.
#[pyclass(name = "Reply", module = "robochase", frozen, eq)]
#[derive(PartialEq)]
pub struct PyReply(Reply);

picklable!(PyReply);

#[pymethods]
impl PyReply {
    /// What the player typed. The opening has "".
    #[getter]
    fn command(&self) -> &str {
        &self.0.command
    }

    /// The answer. It is not wrapped, and a blank line parts its paragraphs.
    #[getter]
    fn text(&self) -> &str {
        &self.0.text
    }

    /// False for a refusal. One that rolled a die or changed something has still taken a turn,
    /// as the game's `turns` shows.
    #[getter]
    fn ok(&self) -> bool {
        self.0.ok
    }

    fn __str__(&self) -> &str {
        &self.0.text
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let kind = if self.0.ok { "Reply" } else { "Reply, refused" };
        Ok(format!("<{kind}: {}>", PyString::new(py, &self.0.text).repr()?))
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        this.py()
            .import("robochase._display.adventure")?
            .call_method1("reply_html", (this,))?
            .extract()
    }
}

/// Calls `read` on the bundled world of this name, or else on the file at this path. If a bare
/// name is neither, the error suggests worlds.
fn read_world<T>(world: Any, read: impl FnOnce(&[u8]) -> crate::Result<T>) -> PyResult<T> {
    let path: PathBuf =
        world.extract().map_err(|_| wrong_type("world", "a name or a path", world))?;
    let name = path.to_string_lossy();
    match text::choose("world", &name, &WORLDS, |(name, _)| name)
        .ok()
        .filter(|_| world.is_instance_of::<PyString>())
    {
        Some((_, source)) => Ok(read(source.as_bytes())?),
        None if is_bare_name(&path) && path.with_extension("toml").exists() => {
            Err(invalid!("There is no world called {name}. Did you mean {name}.toml?").into())
        }
        None if is_bare_name(&path) => {
            Err(text::unknown("world", &name, &WORLDS.map(|(name, _)| name)).into())
        }
        None => convert::parse_file(&path, read),
    }
}

fn open_bytes(py: Python<'_>, bytes: &[u8], seed: u32) -> crate::Result<PyAdventure> {
    interrupt::read_text(py, bytes.to_vec(), move |it| Adventure::from_bytes(&it, seed))
        .map(PyAdventure)
}

fn is_bare_name(path: &Path) -> bool {
    !path.exists() && !path.to_string_lossy().contains(['.', '/', '\\'])
}

#[pyfunction(name = "Adventure")]
#[pyo3(signature = (world=None, *, seed=None))]
fn new_game(world: Option<Any>, seed: Option<Any>) -> PyResult<PyAdventure> {
    let seed = convert::seed(seed)?;
    match world {
        Some(world) => read_world(world, |bytes| open_bytes(world.py(), bytes, seed)),
        None => Ok(PyAdventure(Adventure::from_text(WORLDS[0].1, seed)?)),
    }
}

fn from_arguments(
    args: &Bound<'_, PyTuple>,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<PyAdventure> {
    Ok(wrap_pyfunction!(new_game, args.py())?.call(args, keywords)?.extract()?)
}

/// What `check_world` returns, in three parts:
///
/// 1. The errors, the warnings, the search's verdict, and any winning commands.
/// 2. The dead ends, the number of states searched, and whether the search was complete.
/// 3. For each of the world's own walkthroughs, why it failed, or `None` if it passed.
type WorldReport = (
    (Problems, Problems, &'static str, Vec<String>),
    (Vec<Vec<String>>, usize, bool),
    Vec<Option<(usize, String)>>,
);

#[pyfunction]
#[pyo3(signature = (world: "World | Adventure", seed: "int", budget))]
pub fn check_world(world: Any, seed: Any, budget: Option<u64>) -> PyResult<WorldReport> {
    let source = match world.cast::<PyAdventure>() {
        Ok(game) => game.try_borrow()?.0.source().into(),
        Err(_) => read_world(world, text::decode)?,
    };
    let seed = convert::seed(Some(seed))?;
    let report = interrupt::run_in_thread(world.py(), move |is_abandoned| {
        let mut left = budget.unwrap_or(check::DEFAULT_BUDGET);
        check::check(&source, seed, &mut |cost| {
            left = left.saturating_sub(cost);
            left > 0 && !is_abandoned.load(Ordering::Relaxed)
        })
    })?;
    let (finding, walkthrough) = match report.finding {
        None => ("errors", Vec::new()),
        Some(Finding::Win(commands)) => ("win", commands),
        Some(Finding::NoWin) => ("no_win", Vec::new()),
        Some(Finding::NoWinWithTheseDice) => ("no_win_with_these_dice", Vec::new()),
        Some(Finding::OutOfBudget) => ("out_of_budget", Vec::new()),
    };
    let plain = |problem: Problem| (problem.line, problem.message);
    let [errors, warnings] =
        [report.errors, report.warnings].map(|it| it.into_iter().map(plain).collect());
    let check::DeadEnds { found, states_searched, is_complete } = report.dead_ends;
    let own_walkthroughs =
        report.walkthroughs.into_iter().map(|failure| failure.map(plain)).collect();
    Ok((
        (errors, warnings, finding, walkthrough),
        (found, states_searched, is_complete),
        own_walkthroughs,
    ))
}

const LIMITS: subclass::Limits = subclass::Limits {
    ignored_methods: &["map", "undo"],
    advice: "Override do instead, which hears every command. There you can call answer and \
             set_flag.",
};

common_members!(
    PyAdventure,
    Adventure,
    from_arguments,
    LIMITS,
    "(world='manor', *, seed=None)",
    "(world: World = 'manor', *, seed: SupportsIndex | None = None)"
);

#[pymethods]
impl PyAdventure {
    /// A game in the world that this TOML describes.
    #[classmethod]
    #[pyo3(signature = (text: "str | bytes", *, seed: "SupportsIndex | None"=None) -> "Self")]
    fn from_text<'py>(
        class: &Bound<'py, PyType>,
        text: Any,
        seed: Option<Any>,
    ) -> PyResult<Bound<'py, Self>> {
        let (text, seed) = (convert::text(text)?, convert::seed(seed)?);
        let game =
            interrupt::read_text(class.py(), text, move |it| Adventure::from_text(&it, seed))?;
        instance::wrap(class, Self(game))
    }

    /// Open a file: a world, or a save, which has its own seed.
    #[classmethod]
    #[pyo3(signature = (path, *, seed: "SupportsIndex | None"=None) -> "Self")]
    fn from_file<'py>(
        class: &Bound<'py, PyType>,
        path: PathBuf,
        seed: Option<Any>,
    ) -> PyResult<Bound<'py, Self>> {
        let seed = convert::seed(seed)?;
        instance::wrap(
            class,
            convert::parse_file(&path, |bytes| open_bytes(class.py(), bytes, seed))?,
        )
    }

    /// The game that `save()` wrote, with its world and its log. Undo still works.
    #[classmethod]
    #[pyo3(signature = (text: "str | bytes") -> "Self")]
    fn load<'py>(class: &Bound<'py, PyType>, text: Any) -> PyResult<Bound<'py, Self>> {
        let game =
            interrupt::read_text(class.py(), convert::text(text)?, |it| Adventure::load(&it))?;
        instance::wrap(class, Self(game))
    }

    /// Answer a command with a `Reply`. Nothing that a player types raises.
    #[pyo3(name = "do")]
    fn perform(&mut self, command: &Bound<'_, PyString>) -> PyReply {
        PyReply(self.0.perform(&command.to_string_lossy()))
    }

    /// Answer a command in your own words, as a subclass's `do` may, and return that `Reply`.
    ///
    /// It joins the `log`, and takes no turn. With `ok=False` it shows as a refusal.
    #[pyo3(signature = (command: "str", text: "str", *, ok=true))]
    fn answer(&mut self, command: Any, text: Any, ok: bool) -> PyResult<PyReply> {
        let (command, text) =
            (convert::string("command", command)?, convert::string("text", text)?);
        Ok(PyReply(self.0.answer(&command, &text, ok)))
    }

    /// Completes the reply that a subclass's `do` has made to `command`, in the game `before`.
    fn _finish_reply(&mut self, before: &Self, command: Any, text: Option<Any>) -> PyResult<()> {
        let text = text.map(|text| convert::string("text", text)).transpose()?;
        self.0.finish_reply(&before.0, &convert::string("command", command)?, text.as_deref());
        Ok(())
    }

    /// The value of one of the world's flags or numbers. A flag is 0 or 1.
    #[pyo3(signature = (name: "str"))]
    fn flag(&self, name: Any) -> PyResult<i32> {
        Ok(self.0.flag(&convert::string("name", name)?)?)
    }

    /// Set one of the world's flags or numbers, such as "score". True is 1, and False is 0.
    ///
    /// Triggers fire at once, and what they say joins the next reply. A change keeps the game out
    /// of the score tables.
    #[pyo3(signature = (name: "str", value: "SupportsIndex"))]
    fn set_flag(&mut self, name: Any, value: Any) -> PyResult<()> {
        let value = match value.extract::<bool>() {
            Ok(is_set) => is_set.into(),
            Err(_) => convert::integer("value", value)?,
        };
        Ok(self.0.set_flag(&convert::string("name", name)?, value)?)
    }

    /// Take back the last turn, as typing "undo" does in any language.
    fn undo(&mut self) -> PyReply {
        PyReply(self.0.undo())
    }

    /// The rooms seen, or `everything`, as dictionaries.
    ///
    /// A room has `id`, `name`, `here`, `exits`, and its place: `x` and `y` on a numbered `floor`.
    /// An exit has `direction`, `to` (None until that room is seen), `locked` and `hidden`.
    #[pyo3(signature = (*, everything=false))]
    fn map(&self, everything: bool) -> Tuple<MapRoom> {
        Tuple(self.0.map(everything))
    }

    /// For each of the six directions, a dictionary: its `direction`, the `command` for it in the
    /// world's language, and whether it is `open`.
    #[getter]
    fn compass(&self) -> Tuple<CompassPoint> {
        Tuple(self.0.compass())
    }

    /// The last thousand replies, oldest first.
    #[getter]
    fn log(&self) -> Tuple<PyReply> {
        self.0.log().cloned().map(PyReply).collect()
    }

    #[getter]
    fn _last_reply(&self) -> PyResult<PyReply> {
        let last = self.0.log().next_back().ok_or_else(|| invalid!("The log is empty."))?;
        Ok(PyReply(last.clone()))
    }

    /// The player's stats and skills, by name.
    #[getter]
    fn stats(&self) -> Dict<String, i32> {
        Dict::from_iter(self.0.stats())
    }

    /// Words for a front end's panels, in the world's language.
    #[getter]
    fn labels(&self) -> Dict<&'static str, String> {
        Dict::from_iter(self.0.labels())
    }

    /// The world's title.
    #[getter]
    fn title(&self) -> &str {
        self.0.title()
    }

    /// The world's language, such as "en".
    #[getter]
    fn language(&self) -> &str {
        self.0.language()
    }

    /// The world's TOML.
    #[getter]
    fn source(&self) -> &str {
        self.0.source()
    }

    /// The id of the player's room.
    #[getter]
    fn room(&self) -> &str {
        self.0.room()
    }

    /// The room's name, and on the next lines what the player sees.
    #[getter]
    fn description(&self) -> String {
        self.0.description()
    }

    /// The directions that are passable now.
    #[getter]
    fn exits(&self) -> Tuple<WayName> {
        self.0.exits().into_iter().map(WayName).collect()
    }

    /// The ids of the items that the player has.
    #[getter]
    fn inventory(&self) -> Tuple<&str> {
        Tuple(self.0.inventory())
    }

    /// The names of the items in `inventory`, with what is worn and wielded marked.
    #[getter]
    fn carrying(&self) -> Tuple<String> {
        Tuple(self.0.carrying())
    }

    /// The names of the spells that the player knows.
    #[getter]
    fn spells(&self) -> Tuple<String> {
        Tuple(self.0.spells())
    }

    /// The commands that make sense now, as the player would type them.
    #[getter]
    fn commands(&self) -> Tuple<String> {
        Tuple(self.0.commands())
    }

    /// Every command that `commands` can ever have in this world, and its secret ones.
    fn _all_commands(&self) -> Vec<String> {
        self.0.all_commands()
    }

    /// The player's health. At 0 the player dies.
    #[getter]
    fn health(&self) -> i32 {
        self.0.health()
    }

    /// The most health that the player can have.
    #[getter]
    fn max_health(&self) -> i32 {
        self.0.max_health()
    }

    /// The player's mana, which casting a spell uses up.
    #[getter]
    fn mana(&self) -> i32 {
        self.0.mana()
    }

    /// The most mana that the player can have. It is 0 in a world with no magic.
    #[getter]
    fn max_mana(&self) -> i32 {
        self.0.max_mana()
    }

    /// The points so far.
    #[getter]
    fn score(&self) -> i32 {
        self.0.score()
    }

    /// How many commands have taken time.
    #[getter]
    fn turns(&self) -> i32 {
        self.0.turns()
    }

    /// The score table for this game: a bundled world's name, until a program changes a flag.
    #[getter]
    fn table(&self) -> Option<&'static str> {
        self.0.table()
    }

    fn __str__(&self) -> String {
        self.0.description()
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let (class, game) = (this.get_type().name()?, &this.try_borrow()?.0);
        let (title, seed, status) = (game.title(), game.seed(), game.status().name());
        Ok(format!("<{class} \"{title}\", seed {seed}: {status} in {}>", game.room()))
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        this.py()
            .import("robochase._display.adventure")?
            .call_method1("as_html", (this,))?
            .extract()
    }
}
