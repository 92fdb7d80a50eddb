//! The `Game` class. Its doc comments are what `help(Game)` shows.

use std::path::PathBuf;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};

use super::rules::{self, Changes, PyRules};
use super::run_search;
use super::turn::PyTurn;
use crate::bindings::python::common::common_members;
use crate::bindings::python::outputs::{Dict, Tuple};
use crate::bindings::python::{convert, instance, subclass};
use crate::date::Date;
use crate::robots::{Action, Budget, DAILY_YEARS, Game};

pub type Any<'a, 'py> = &'a Bound<'py, PyAny>;

/// A game of Robots. You move; then every robot takes one step toward you.
/// Lure them into each other and into transformers until none is left.
///
/// >>> game = Game("easy", seed=7)
/// >>> for action in game.solve():
/// ...     turn = game.move(action)
/// >>> game.status
/// 'won'
///
/// `rules` is a name from `RULES`, or a `Rules`. Keywords change single rules, as in
/// `Game("hard", robots=12, width=24, winnable=False)`. The same rules and `seed`
/// always give the same game; with no seed, one is picked.
///
/// Positions are `(x, y)` from the top-left cell, `(0, 0)`, and y grows downward.
#[pyclass(name = "Game", module = "robochase", subclass, weakref)]
#[derive(Clone)]
pub struct PyGame(pub Game);

/// Deals the game that the arguments of `Game(...)` ask for.
///
/// They are unpacked by hand, because pyo3 would build a second dictionary for every game.
fn deal(args: &Bound<'_, PyTuple>, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<PyGame> {
    let (mut base, mut seed, mut changes) = (args.iter().next(), None, Changes::new());
    if args.len() > 1 {
        return Err(PyTypeError::new_err(
            "Give only the rules by position, as in Game('hard', seed=7).",
        ));
    }
    for (name, value) in rules::given_keywords(keywords) {
        let name: PyBackedStr = name.extract()?;
        match &*name {
            "seed" => seed = Some(value),
            "rules" if base.is_none() => base = Some(value),
            _ => changes.push((name, rules::read_setting(&value))),
        }
    }
    let (rules, seed) =
        (rules::with_changes(base.as_ref(), &changes)?, convert::seed(seed.as_ref())?);
    let deal = |budget: &mut Budget| Game::deal(rules, seed, budget).map(PyGame);
    // A plain deal takes less time than releasing the GIL.
    if rules.is_winnable() {
        run_search(args.py(), Budget::DEFAULT, deal)
    } else {
        Ok(deal(&mut Budget::default())?)
    }
}

fn action(value: Any) -> PyResult<Action> {
    if let Ok(name) = value.cast::<PyString>() {
        return Ok(Action::named(&name.to_string_lossy())?);
    }
    let (dx, dy) = convert::pair("action", "a name such as 'ne' or a step such as (1, -1)", value)?;
    Ok(Action::from_offset(dx, dy)?)
}

const LIMITS: subclass::Limits = subclass::Limits {
    ignored_methods: &["advice", "at", "hint", "legend", "next_game", "restart"],
    advice: "Override move instead, which can refuse a move or make another.",
};

common_members!(
    PyGame,
    Game,
    deal,
    LIMITS,
    "(rules='normal', *, seed=None, **changes)",
    "(rules: RulesLike = 'normal', *, seed: SupportsIndex | None = None, **changes: Unpack[RuleChanges])"
);

#[pymethods]
impl PyGame {
    /// A game on a board drawn as text, which also sets its size.
    ///
    /// The fence of `#` is optional, and spaces, blank lines and letter case do not matter. These
    /// are the pieces, with their codes in `cells`:
    #[doc = piece_legend!()]
    ///
    /// >>> Game.from_text("@..T.R").robots
    /// ((5, 0),)
    ///
    /// Lines such as `wrecks: true` may stand above the board, for `title`, `hint`, `rules` and
    /// any keyword of `Rules`. If you give `rules`, even "normal", they replace all the rules of
    /// the text. A keyword that you give changes that one rule.
    #[classmethod]
    #[pyo3(signature = (
        text: "str | bytes",
        rules: "RulesLike | None"=None,
        *,
        seed: "SupportsIndex | None"=None,
        **changes: "Unpack[RuleChanges]",
    ) -> "Self")]
    #[pyo3(text_signature = "($cls, text, rules='normal', *, seed=None, **changes)")]
    fn from_text<'py>(
        class: &Bound<'py, PyType>,
        text: Any,
        rules: Option<Any>,
        seed: Option<Any>,
        changes: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Bound<'py, Self>> {
        let (rules, seed) = (rules::overrides(rules, changes)?, convert::seed(seed)?);
        instance::wrap(class, Self(Game::from_text_with(&convert::text(text)?, &rules, seed)?))
    }

    /// Open a file: a text board as for `from_text`, or a save, which has its own rules and seed.
    #[classmethod]
    #[pyo3(signature = (
        path,
        rules: "RulesLike | None"=None,
        *,
        seed: "SupportsIndex | None"=None,
    ) -> "Self")]
    #[pyo3(text_signature = "($cls, path, rules='normal', *, seed=None)")]
    fn from_file<'py>(
        class: &Bound<'py, PyType>,
        path: PathBuf,
        rules: Option<Any>,
        seed: Option<Any>,
    ) -> PyResult<Bound<'py, Self>> {
        let (rules, seed) = (rules::overrides(rules, None)?, convert::seed(seed)?);
        let game = convert::parse_file(&path, |bytes| Game::from_bytes(bytes, &rules, seed))?;
        instance::wrap(class, Self(game))
    }

    /// The title that the board's text gave it, if any.
    #[getter]
    fn _author_title(&self) -> Option<&str> {
        self.0.author_title()
    }

    /// The game that `save()` wrote, with its history, so that undo still works.
    #[classmethod]
    #[pyo3(signature = (text: "str | bytes") -> "Self")]
    fn load<'py>(class: &Bound<'py, PyType>, text: Any) -> PyResult<Bound<'py, Self>> {
        let text = convert::text(text)?;
        let game = run_search(class.py(), u64::MAX, |budget| Game::load_within(&text, budget))?;
        instance::wrap(class, Self(game))
    }

    /// The board or the replay in a link from the web page, or from `link()`.
    #[classmethod]
    #[pyo3(signature = (link: "str") -> "Self")]
    fn from_link<'py>(class: &Bound<'py, PyType>, link: Any) -> PyResult<Bound<'py, Self>> {
        let link = convert::text(link)?;
        let game =
            run_search(class.py(), Budget::DEFAULT, |budget| Game::from_link(&link, budget))?;
        instance::wrap(class, Self(game))
    }

    /// A stage of the campaign, from 1 to `len(CAMPAIGN)`.
    #[classmethod]
    #[pyo3(signature = (stage: "SupportsIndex") -> "Self")]
    fn campaign<'py>(class: &Bound<'py, PyType>, stage: Any) -> PyResult<Bound<'py, Self>> {
        instance::wrap(class, Self(Game::campaign(convert::integer("stage", stage)?)?))
    }

    /// The most stars won on each open stage, according to the `result`s that you have kept.
    #[staticmethod]
    #[pyo3(signature = (results: "Results"))]
    fn campaign_stars(results: Any) -> PyResult<Tuple<u8>> {
        let parsed = crate::scores::parse(&convert::to_json(results)?)?;
        Ok(Tuple(Game::campaign_stars(&parsed)))
    }

    /// The board of a day, given as a `datetime.date` or as "2027-01-31". The default is today.
    #[classmethod]
    #[pyo3(signature = (day: "date | str | None"=None) -> "Self")]
    fn daily<'py>(
        class: &Bound<'py, PyType>,
        day: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, Self>> {
        instance::wrap(
            class,
            Self(Game::daily(Date::parse(&convert::iso_date(class.py(), day)?, DAILY_YEARS)?)?),
        )
    }

    /// One of `PUZZLES`, by its name.
    #[classmethod]
    #[pyo3(signature = (name) -> "Self")]
    fn puzzle<'py>(class: &Bound<'py, PyType>, name: PyBackedStr) -> PyResult<Bound<'py, Self>> {
        instance::wrap(class, Self(Game::puzzle(&name)?))
    }

    /// The puzzle of a day, given as for `daily`. Monday's is gentle, and Sunday's hard.
    #[classmethod]
    #[pyo3(signature = (day: "date | str | None"=None) -> "Self")]
    fn daily_puzzle<'py>(
        class: &Bound<'py, PyType>,
        day: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, Self>> {
        let date = Date::parse(&convert::iso_date(class.py(), day)?, Date::ALL_YEARS)?;
        instance::wrap(class, Self(Game::daily_puzzle(date)))
    }

    /// How to play: for some names of `art.sprite_svg`, a sentence to show beside each.
    #[staticmethod]
    fn legend() -> Dict<&'static str, &'static str> {
        Game::legend().collect()
    }

    /// Play one turn, and return a `Turn` that says what happened.
    ///
    /// `action` is a direction, "n", "ne", "e", "se", "s", "sw", "w" or "nw", or a step
    /// such as `(1, -1)`; or "stay", "wait", "teleport" or "safe_teleport" where the rules
    /// have them. Raises `IllegalMove` if the rules refuse it; nothing changes then.
    #[pyo3(name = "move")]
    #[pyo3(signature = (action: "Move"))]
    fn play(this: &Bound<'_, Self>, action: Any) -> PyResult<PyTurn> {
        let action = self::action(action)?;
        Ok(this.try_borrow_mut()?.0.play(action)?.into())
    }

    /// Repeat a direction or "stay" for as long as it is safe, and return the turns.
    ///
    /// It stops at the end of a level. Raises `IllegalMove` if not even one is safe. A subclass's
    /// own `move` plays each turn.
    #[pyo3(signature = (action: "Move") -> "tuple[Turn, ...]")]
    fn run<'py>(this: &Bound<'py, Self>, action: Any) -> PyResult<Bound<'py, PyTuple>> {
        let (py, action) = (this.py(), self::action(action)?);
        if this.as_any().is_exact_instance_of::<Self>() {
            let turns = this.try_borrow_mut()?.0.run(action)?;
            return PyTuple::new(py, turns.into_iter().map(PyTurn::from));
        }
        let (most, mut turns) = (this.try_borrow()?.0.clone().run(action)?.len(), Vec::new());
        while turns.len() < most && this.try_borrow()?.0.is_safe(action) {
            turns.push(this.call_method1("move", (action.name(),))?);
        }
        PyTuple::new(py, turns)
    }

    /// A copy to hand to a bot: it tells nothing of future teleports and levels.
    ///
    /// Its seed and generator are unrelated to this game's, and its history cannot be undone. With
    /// no `seed`, it draws one from Python's `random`, so every copy has another future, and
    /// `random.seed` repeats them.
    #[pyo3(signature = (seed: "SupportsIndex | None"=None))]
    fn blind_copy(this: &Bound<'_, Self>, seed: Option<Any>) -> PyResult<Self> {
        let seed = match seed {
            Some(_) => convert::seed(seed)?,
            None => convert::random_seed(this.py())?,
        };
        Ok(Self(this.try_borrow()?.0.blind_copy(seed)))
    }

    /// A blind copy that depends only on the position, for the loop that runs a bot.
    fn _repeatable_copy(&self) -> Self {
        Self(self.0.repeatable_copy())
    }

    /// Take back the last action, and return its name. Raises `IllegalMove` if there is none.
    fn undo(&mut self) -> PyResult<Action> {
        Ok(self.0.undo()?)
    }

    /// Go back to the point where `moves` actions had been played: by default, the start.
    #[pyo3(signature = (moves: "SupportsIndex"=None))]
    #[pyo3(text_signature = "($self, moves=0)")]
    fn rewind(&mut self, moves: Option<Any>) -> PyResult<()> {
        Ok(self.0.rewind(moves.map_or(Ok(0), |moves| convert::integer("moves", moves))?)?)
    }

    /// Start again, as a player's second try. Where chance plays a part, this sets `helped`.
    fn restart(&mut self) -> PyResult<()> {
        Ok(self.0.restart()?)
    }

    /// A shortest list of actions that clears the board with no teleport, or None when there is
    /// provably none.
    ///
    /// Raises `SearchLimit` after looking at about `limit` positions, two million by default.
    #[pyo3(signature = (*, limit: "SupportsIndex | None"=None))]
    fn solve(this: &Bound<'_, Self>, limit: Option<Any>) -> PyResult<Option<Vec<Action>>> {
        let limit = limit.map(|limit| convert::integer("limit", limit));
        let limit = Budget::checked(limit.transpose()?)?;
        let game = this.try_borrow()?.0.clone();
        run_search(this.py(), limit, |budget| game.solve(budget))
    }

    /// The best next action, or None when the game is over or cannot be won.
    ///
    /// Under rules with levels, or on a board too large to solve, it is `bots.expert`'s choice.
    fn hint(this: &Bound<'_, Self>) -> PyResult<Option<Action>> {
        let game = this.try_borrow()?.0.clone();
        run_search(this.py(), Budget::DEFAULT, |budget| game.hint(budget))
    }

    /// The hint, and a sentence that gives it or says why there is none.
    fn advice(this: &Bound<'_, Self>) -> PyResult<(Option<Action>, String)> {
        let game = this.try_borrow()?.0.clone();
        run_search(this.py(), Budget::DEFAULT, |budget| game.advice(budget))
    }

    /// The game to offer after this one: the stage or the puzzle that is due, or another deal.
    fn next_game(this: &Bound<'_, Self>) -> PyResult<Self> {
        let (game, seed) = (this.try_borrow()?.0.clone(), convert::seed(None)?);
        run_search(this.py(), Budget::DEFAULT, |budget| game.next_game(seed, budget).map(Self))
    }

    /// How many moves had been played when a win was last possible; `rewind` to it to retry.
    ///
    /// None when the game can still be won, never could be, or is too large to tell quickly.
    fn turning_point(&self) -> Option<u32> {
        self.0.turning_point()
    }

    /// The position as a text board with its rules, title and hint, for `from_text`.
    ///
    /// >>> Game.from_text("@.R", wrecks=True).to_text().splitlines()
    /// ['rules: normal', 'wrecks: true', '', '#####', '#@.R#', '#####']
    ///
    /// It holds no seed, history, level or score. A finished game is no puzzle, so `rewind` first.
    fn to_text(&self) -> String {
        self.0.to_text()
    }

    /// What to put after the web page's address and a "#" to share this game.
    ///
    /// With `moves=False` it carries only the first board.
    #[pyo3(signature = (*, moves=true))]
    fn link(&self, moves: bool) -> PyResult<String> {
        Ok(self.0.link(moves)?)
    }

    /// The `Rules` in force.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules())
    }

    /// The level, from 1.
    #[getter]
    fn level(&self) -> u32 {
        self.0.level()
    }

    /// How many safe teleports the player holds.
    #[getter]
    fn safe_teleports(&self) -> u32 {
        self.0.safe_teleports()
    }

    /// The actions that the rules would not refuse. Some may be fatal.
    #[getter]
    fn legal_moves(&self) -> Tuple<Action> {
        Tuple(self.0.legal_moves())
    }

    /// The legal actions that are sure to survive this turn.
    #[getter]
    fn safe_moves(&self) -> Tuple<Action> {
        Tuple(self.0.safe_moves())
    }

    /// The names of the actions so far.
    #[getter]
    fn history(&self) -> Tuple<Action> {
        Tuple(self.0.history())
    }

    /// The points so far: 10 for each robot destroyed, and 20 for a fast one.
    #[getter]
    fn score(&self) -> u64 {
        self.0.score()
    }

    /// The length of the shortest win from the first board, or None if a quick search finds none.
    #[getter]
    fn par(&self) -> Option<u32> {
        self.0.par()
    }

    /// 3 for a win at par without help, 2 within two moves of par, 1 for any other win, else 0.
    #[getter]
    fn stars(&self) -> u8 {
        self.0.stars()
    }

    /// Whether the player had help, such as an undo or a hint. Front ends set this.
    #[getter]
    fn helped(&self) -> bool {
        self.0.helped
    }

    #[setter]
    fn set_helped(&mut self, helped: bool) {
        self.0.helped = helped;
    }

    /// Which stage of the campaign this is, or None.
    #[getter]
    fn stage(&self) -> Option<usize> {
        self.0.stage()
    }

    /// The score table for this game: "puzzles", "daily-puzzle", "campaign", "daily", a rule set's
    /// name, or None.
    #[getter]
    fn table(&self) -> Option<&'static str> {
        self.0.table()
    }

    /// What to call this board on screen.
    #[getter]
    fn title(&self) -> String {
        self.0.title()
    }

    /// The numbers to keep in view, such as the level and the score, by their labels.
    #[getter]
    fn figures(&self) -> Dict<&'static str, Option<u64>> {
        Dict::from_iter(self.0.figures())
    }

    fn __str__(&self) -> String {
        self.0.board().to_string()
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let (class, game) = (this.get_type().name()?, &this.try_borrow()?.0);
        let rules = rules::as_arguments(this.py(), game.rules())?;
        let moves = crate::text::counted(game.moves(), "move");
        Ok(format!(
            "<{class}({rules}, seed={}): {} after {moves}>",
            game.seed(),
            game.status().name()
        ))
    }
}
