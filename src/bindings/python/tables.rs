//! The engine's tables, from which scripts/generate-stubs writes types for Python and TypeScript.

use pyo3::prelude::*;
use serde_json::json;

use super::convert;
use crate::adventure::{WORLDS, Way};
use crate::grid::Direction;
use crate::robots::{Action, Piece, Rules};
use crate::survival;
use crate::survival::brain::Intent;

#[pyfunction]
pub fn _tables(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    let intents = Intent::ALL.into_iter().chain(Intent::IN_A_SIEGE);
    let names = json!({
        "Action": Action::ALL.map(Action::name),
        "Direction": Direction::ALL.map(Direction::name),
        "Intent": intents.map(Intent::name).collect::<Vec<_>>(),
        "Piece": Piece::ALL.map(Piece::name),
        "Protection": Rules::protection_names(),
        "RulesName": Rules::presets().map(|(name, _)| name).collect::<Vec<_>>(),
        "SurvivalAction": survival::Action::all().map(survival::Action::name),
        "Way": Way::ALL.map(Way::name),
        "WorldName": WORLDS.map(|(name, _)| name),
    });
    let pieces = Piece::ALL.map(|piece| {
        let kind = piece.kind();
        json!({"name": kind.name, "plural": kind.plural, "symbol": kind.symbol, "code": kind.code})
    });
    let rules: Vec<_> = Rules::default().settings().collect();
    convert::plain(py, json!({"names": names, "pieces": pieces, "rules": rules}))
}
