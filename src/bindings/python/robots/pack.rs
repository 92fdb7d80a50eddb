//! Reading packs.

use std::path::PathBuf;

use pyo3::prelude::*;

use super::game::PyGame;
use crate::bindings::python::convert;
use crate::robots::Pack;

/// The boards of a pack's file, in order, as a list of new games.
///
/// A pack is text boards with a line of `---` between them. Its first part may give `pack`, the
/// title, and `author`. A mistake raises `ValueError`, which names the board and the line.
#[pyfunction]
pub fn load_pack(path: PathBuf) -> PyResult<Vec<PyGame>> {
    let pack = convert::parse_file(&path, Pack::from_bytes)?;
    Ok(pack.boards.iter().map(|board| PyGame(board.game())).collect())
}

/// Whether a file holds a pack, and not one board or game.
#[pyfunction]
pub fn is_pack_file(path: PathBuf) -> PyResult<bool> {
    convert::parse_file(&path, |bytes| Ok(Pack::is_file(bytes)))
}

/// The title and the text of the pack in a file.
#[pyfunction]
pub fn pack_title_and_text(path: PathBuf) -> PyResult<(String, String)> {
    let pack = convert::parse_file(&path, Pack::from_bytes)?;
    Ok((pack.title.clone(), pack.to_text()))
}
