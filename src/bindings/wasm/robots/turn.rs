//! `Turn` and its parts, which in JavaScript are plain data.

use serde::Serialize;

use crate::grid::Cell;
use crate::robots::{Crash, Piece, Turn};

#[derive(Serialize)]
pub struct PlainTurn {
    action: &'static str,
    start: Cell,
    end: Cell,
    pushed: Option<Cell>,
    cleared: bool,
    steps: Vec<PlainStep>,
    crashes: Vec<PlainCrash>,
    destroyed: usize,
    killer: Option<&'static str>,
    points: u64,
    status: &'static str,
    message: String,
}

#[derive(Serialize)]
struct PlainStep {
    moves: Vec<(Cell, Cell)>,
    crashes: Vec<PlainCrash>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PlainCrash {
    cell: Cell,
    robots: usize,
    into: &'static str,
    leaves_wreck: bool,
}

impl From<Turn> for PlainTurn {
    fn from(turn: Turn) -> Self {
        let report = turn.report();
        Self {
            action: report.action.name(),
            start: report.start,
            end: report.end,
            pushed: report.push.map(|push| push.to),
            cleared: report.cleared,
            crashes: report.crashes().map(PlainCrash::from).collect(),
            destroyed: report.destroyed(),
            killer: report.killer.map(Piece::name),
            points: report.points,
            status: report.status.name(),
            message: report.message(),
            steps: (report.steps.into_iter())
                .map(|step| PlainStep {
                    moves: step.moves,
                    crashes: step.crashes.into_iter().map(PlainCrash::from).collect(),
                })
                .collect(),
        }
    }
}

impl From<Crash> for PlainCrash {
    fn from(Crash { cell, robots, into, leaves_wreck }: Crash) -> Self {
        Self { cell, robots, into: into.name(), leaves_wreck }
    }
}
