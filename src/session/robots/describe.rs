//! The game in words: for its messages, and for screen readers.

use crate::Status;
use crate::grid::{Cell, Direction};
use crate::robots::{Action, Game, Piece, Turn};
use crate::session::view::Message;

/// Any two robots that meet are two.
pub const SHORTEST_CHAIN: u32 = 3;
const ROBOTS_NAMED: usize = 3;
const OBSTACLES_NAMED: usize = 2;

pub fn turn(turn: &Turn) -> Message {
    let report = turn.report();
    let chain = turn.chain_before() + report.destroyed() as u32;
    match report.status {
        Status::Lost => Message::warning(report.message()),
        _ if report.destroyed() > 0 && chain >= SHORTEST_CHAIN => {
            Message::good(format!("{} A chain of {chain}!", report.message()))
        }
        _ => Message::good(report.message()),
    }
}

/// What the player must do. A puzzle has its own line, and a day's says what is new in it.
pub fn goal(game: &Game) -> &'static str {
    let is_there = |piece: &&Piece| game.board().cells_of(**piece).next().is_some();
    let newest = Piece::EXTRA.iter().rfind(is_there).filter(|_| game.puzzle_day().is_some());
    let line = game.as_puzzle().map(|puzzle| puzzle.line);
    line.or(newest.map(|piece| piece.kind().lesson)).unwrap_or(game.rules().goal())
}

/// A warning for a player who is cornered.
pub fn danger(game: &Game) -> Option<&'static str> {
    let is_jump = |action: &Action| matches!(action, Action::Teleport | Action::SafeTeleport);
    let (jumps, steps): (Vec<_>, Vec<_>) = Action::ALL.into_iter().partition(is_jump);
    if game.status() != Status::Playing || steps.into_iter().any(|step| game.is_safe(step)) {
        None
    } else if jumps.into_iter().any(|jump| game.is_legal(jump)) {
        Some("Every step is fatal. Only a teleport can save you.")
    } else {
        Some("Every move is fatal.")
    }
}

pub fn state(game: &Game) -> String {
    let figure = |(label, value): (_, Option<u64>)| {
        format!("{label} {}", value.map_or("unknown".into(), |it| it.to_string()))
    };
    let figures = game.figures().into_iter().map(figure).collect::<Vec<_>>().join(", ");
    match game.status() {
        Status::Won => format!("Won. {figures}."),
        Status::Lost => format!("Game over. {figures}."),
        Status::Playing => {
            let (Cell { x, y }, size) = (game.board().player(), game.board().size());
            let place =
                format!("column {} of {}, row {} of {}", x + 1, size.width, y + 1, size.height);
            format!("{figures}. You are at {place}. Nearest: {}.", nearest(game))
        }
    }
}

/// What the marks of danger show.
pub fn safe_steps(game: &Game) -> String {
    let safe = Direction::ALL.into_iter().filter(|&way| game.is_safe(Action::Walk(way)));
    let ways = safe.map(Direction::in_words).collect::<Vec<_>>().join("; ");
    format!("Safe steps: {}.", if ways.is_empty() { "none" } else { &ways })
}

fn nearest(game: &Game) -> String {
    let player = game.board().player();
    let mut pieces: Vec<_> =
        game.board().pieces().filter(|(_, piece)| *piece != Piece::Player).collect();
    pieces.sort_by_key(|(cell, _)| cell.distance(player));
    let (robots, obstacles): (Vec<_>, Vec<_>) =
        pieces.into_iter().partition(|(_, piece)| piece.is_robot());
    let named = robots.iter().take(ROBOTS_NAMED).chain(obstacles.iter().take(OBSTACLES_NAMED));
    let words =
        named.map(|(cell, piece)| format!("{} {}", piece.in_words(), offset(player, *cell)));
    words.collect::<Vec<_>>().join("; ")
}

/// "2 up, 5 left".
fn offset(from: Cell, to: Cell) -> String {
    let axes = [(to.y - from.y, ["up", "down"]), (to.x - from.x, ["left", "right"])];
    let parts = axes.into_iter().filter(|(cells, _)| *cells != 0);
    let words =
        parts.map(|(cells, ways)| format!("{} {}", cells.abs(), ways[usize::from(cells > 0)]));
    words.collect::<Vec<_>>().join(", ")
}
