//! Construction, copying and pickling that respect a subclass. Every game uses these.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use pyo3::{PyClass, intern, pyclass::boolean_struct::False};

/// Makes a game from the arguments of its class.
type Make<T> = fn(&Bound<'_, PyTuple>, Option<&Bound<'_, PyDict>>) -> PyResult<T>;

/// Implements `__new__`. A subclass with its own `__init__` may take arguments that mean nothing
/// to `T`. It then gets a default game in place of an error.
pub fn new<T: PyClass>(
    class: &Bound<'_, PyType>,
    args: &Bound<'_, PyTuple>,
    keywords: Option<&Bound<'_, PyDict>>,
    make: Make<T>,
) -> PyResult<T> {
    match make(args, keywords) {
        Err(_) if has_own_init::<T>(class)? => make(&PyTuple::empty(class.py()), None),
        made => made,
    }
}

/// Implements `__init__`. It acts only when a subclass calls `super().__init__(...)` with
/// arguments, and then it replaces the game that `__new__` made.
pub fn init<T: PyClass<Frozen = False>>(
    game: &Bound<'_, T>,
    args: &Bound<'_, PyTuple>,
    keywords: Option<&Bound<'_, PyDict>>,
    make: Make<T>,
) -> PyResult<()> {
    if !game.as_any().is_exact_instance_of::<T>()
        && (!args.is_empty() || keywords.is_some_and(|keywords| !keywords.is_empty()))
        && has_own_init::<T>(&game.as_any().get_type())?
    {
        *game.try_borrow_mut()? = make(args, keywords)?;
    }
    Ok(())
}

fn has_own_init<T: PyClass>(class: &Bound<'_, PyType>) -> PyResult<bool> {
    let name = intern!(class.py(), "__init__");
    Ok(!class.getattr(name)?.is(class.py().get_type::<T>().getattr(name)?))
}

/// Makes an instance of `class`, which is `T` or a subclass, that holds `value`.
pub fn wrap<'py, T>(class: &Bound<'py, PyType>, value: T) -> PyResult<Bound<'py, T>>
where
    T: PyClass<Frozen = False> + Into<PyClassInitializer<T>>,
{
    let base = class.py().get_type::<T>();
    if class.is(&base) {
        return Bound::new(class.py(), value);
    }
    let instance = base.call_method1(intern!(class.py(), "__new__"), (class,))?.cast_into::<T>()?;
    *instance.try_borrow_mut()? = value;
    Ok(instance)
}

pub fn copy<'py, T>(original: &Bound<'py, T>) -> PyResult<Bound<'py, T>>
where
    T: PyClass<Frozen = False> + Into<PyClassInitializer<T>> + Clone,
{
    let value = original.try_borrow()?.clone();
    let copy = wrap(&original.as_any().get_type(), value)?;
    if let Some(attributes) = attributes(original)? {
        copy.as_any().getattr("__dict__")?.call_method1("update", (attributes,))?;
    }
    Ok(copy)
}

/// Implements `__reduce__`, which `pickle` and `copy.deepcopy` both use.
pub fn reduce<'py, T: PyClass>(
    game: &Bound<'py, T>,
    save: String,
) -> PyResult<Bound<'py, PyTuple>> {
    let load = game.as_any().get_type().getattr("load")?;
    (load, (save,), attributes(game)?).into_pyobject(game.py())
}

/// Returns the `__dict__` of a subclass's instance, which holds the attributes that it added.
fn attributes<'py, T: PyClass>(game: &Bound<'py, T>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let game = game.as_any();
    if game.is_exact_instance_of::<T>() { Ok(None) } else { game.getattr_opt("__dict__") }
}
