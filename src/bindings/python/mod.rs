//! The extension module `robochase._core`.
//!
//! scripts/generate-stubs writes `_core.pyi` from these files. The type of a result comes from
//! `outputs.rs`. An argument that is checked by hand has its type in the function's `signature`.

mod adventure;
mod art;
mod common;
mod convert;
mod errors;
mod instance;
mod interrupt;
mod maker;
mod outputs;
mod robots;
mod sandbox;
mod session;
mod statistics;
mod subclass;
mod survival;
#[cfg(feature = "stubs")]
mod tables;
mod translation;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::adventure::{PyAdventure, PyReply, check_world};
    #[pymodule_export]
    use super::art::{block_letters, sprite_colour, sprite_svg};
    #[pymodule_export]
    use super::errors::{IllegalMove, SearchLimit};
    #[pymodule_export]
    use super::maker::board::PyBoard;
    #[pymodule_export]
    use super::maker::chance::PyChance;
    #[pymodule_export]
    use super::maker::counters::PyCounters;
    #[pymodule_export]
    use super::maker::rules::{PyGridRules, PyGridSearches};
    #[pymodule_export]
    use super::maker::state::PyGridState;
    use super::outputs::{OnImport, ReadOnly, Tuple};
    #[pymodule_export]
    use super::robots::batch::PyBatch;
    #[pymodule_export]
    use super::robots::bots::{expert, greedy, random_safe};
    use super::robots::constants::{self, PieceRow};
    #[pymodule_export]
    use super::robots::game::PyGame;
    #[pymodule_export]
    use super::robots::pack::{is_pack_file, load_pack, pack_title_and_text};
    #[pymodule_export]
    use super::robots::rules::PyRules;
    #[pymodule_export]
    use super::robots::turn::{PyCrash, PyStep, PyTurn};
    #[pymodule_export]
    use super::sandbox::{landlock_version, repeat_seeds, restrict_with_landlock};
    #[pymodule_export]
    use super::session::PySession;
    #[pymodule_export]
    use super::statistics::{mean_interval, rate_interval};
    #[pymodule_export]
    use super::survival::game::PySurvival;
    #[pymodule_export]
    use super::survival::sprite::PySprite;
    #[pymodule_export]
    use super::survival::tick::PyTick;
    #[pymodule_export]
    use super::survival::villagers::{villager_network, villager_trial};
    #[pymodule_export]
    use super::survival::world_object::PyWorldObject;
    #[cfg(feature = "stubs")]
    #[pymodule_export]
    use super::tables::_tables;
    #[pymodule_export]
    use super::translation::{languages, speak, system_languages, translation};

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// The names of the campaign's stages.
    #[pymodule_export]
    const CAMPAIGN: OnImport<Tuple<&str>> = OnImport(constants::campaign);

    /// Each direction's `(dx, dy)`, clockwise from north.
    #[pymodule_export]
    const DIRECTIONS: OnImport<ReadOnly<&str, (i16, i16)>> = OnImport(constants::directions);

    /// The rows that `robochase._pieces` gives names to.
    #[pymodule_export]
    const PIECES: OnImport<Vec<PieceRow>> = OnImport(constants::pieces);

    /// The puzzles' names, in playing order.
    #[pymodule_export]
    const PUZZLES: OnImport<Tuple<&str>> = OnImport(constants::puzzles);

    /// Each rule set, by name.
    #[pymodule_export]
    const RULES: OnImport<ReadOnly<&str, PyRules>> = OnImport(constants::rule_sets);

    /// The names of the bundled worlds of Adventure.
    #[pymodule_export]
    const WORLDS: OnImport<Tuple<&str>> = OnImport(super::adventure::world_names);
}
