//! The members that several classes have.

/// Adds the members that every game has to `$class`. That class wraps an `$engine`, and `$make`
/// builds it from Python's arguments. `$limits` says what a subclass cannot override.
///
/// The constructor takes `*args`, so that a subclass may have other arguments. `$signature` is what
/// `help` shows in their place. `$typed` is the same with types, which scripts/generate-stubs finds
/// as the annotation of `*args`.
macro_rules! common_members {
    ($class:ident, $engine:ident, $make:ident, $limits:ident, $signature:tt, $typed:tt) => {
        #[pymethods]
        impl $class {
            #[new]
            #[classmethod]
            #[pyo3(signature = (*args: $typed, **keywords) -> "Self", text_signature = $signature)]
            fn new(
                class: &Bound<'_, PyType>,
                args: &Bound<'_, PyTuple>,
                keywords: Option<&Bound<'_, PyDict>>,
            ) -> PyResult<Self> {
                instance::new(class, args, keywords, $make)
            }

            #[pyo3(signature = (*args: $typed, **keywords))]
            fn __init__(
                this: &Bound<'_, Self>,
                args: &Bound<'_, PyTuple>,
                keywords: Option<&Bound<'_, PyDict>>,
            ) -> PyResult<()> {
                instance::init(this, args, keywords, $make)
            }

            #[classmethod]
            #[pyo3(signature = (**keywords))]
            fn __init_subclass__(
                class: &Bound<'_, PyType>,
                keywords: Option<&Bound<'_, PyDict>>,
            ) -> PyResult<()> {
                subclass::init(class, &class.py().get_type::<Self>(), keywords, &$limits)
            }

            /// Rank these `result`s into score tables, each with the best on every board.
            ///
            /// A table is a dictionary of `name`, `headings`, and up to ten `rows` of text. Give a
            /// result a `day` to fill the column "Played".
            #[staticmethod]
            #[pyo3(signature = (results: "Results"))]
            fn score_tables(results: &Bound<'_, PyAny>) -> PyResult<Tuple<crate::scores::Table>> {
                let parsed = crate::scores::parse(&convert::to_json(results)?)?;
                Ok(Tuple($engine::score_tables(parsed)))
            }

            /// An independent copy.
            #[pyo3(signature = () -> "Self")]
            fn copy<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
                instance::copy(this)
            }

            /// The whole game as JSON text, for `load`.
            fn save(&self) -> String {
                self.0.save()
            }

            /// "playing", "won" or "lost".
            #[getter]
            fn status(&self) -> crate::Status {
                self.0.status()
            }

            /// The number that decides all chance in this game, from 0 to 2**32 - 1.
            #[getter]
            fn seed(&self) -> u32 {
                self.0.seed()
            }

            /// A sentence on a finished game, or "" while it goes on.
            #[getter]
            fn verdict(&self) -> String {
                self.0.verdict()
            }

            /// A dictionary to keep for `score_tables`, once the game has ended in a way that
            /// counts. Otherwise None.
            #[getter]
            fn result(&self) -> Option<crate::scores::GameResult> {
                self.0.result()
            }

            /// Replaces this object's game with `other`'s. A widget does so when its player starts a
            /// new game, so that the notebook's variable follows.
            #[pyo3(signature = (other: "Self"))]
            fn _become(this: &Bound<'_, Self>, other: &Bound<'_, Self>) -> PyResult<()> {
                let other = other.try_borrow()?.clone();
                *this.try_borrow_mut()? = other;
                Ok(())
            }

            fn __eq__(&self, other: &Self) -> bool {
                self.0 == other.0
            }

            #[pyo3(signature = () -> "Self")]
            fn __copy__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
                instance::copy(this)
            }

            fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
                let save = this.try_borrow()?.save();
                instance::reduce(this, save)
            }
        }
    };
}
pub(super) use common_members;

/// Lets `$class`, which wraps plain data, be pickled and copied.
macro_rules! picklable {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            #[staticmethod]
            fn _unpickle(json: &str) -> PyResult<Self> {
                Ok(Self(serde_json::from_str(json).map_err(crate::save::damaged)?))
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                let json = serde_json::to_string(&self.0).expect("it is plain data");
                (py.get_type::<Self>().getattr("_unpickle")?, (json,)).into_pyobject(py)
            }
        }
    };
}
pub(super) use picklable;
