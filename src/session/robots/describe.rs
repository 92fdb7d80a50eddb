//! The game in words: for its messages, and for screen readers.

use crate::Status;
use crate::grid::{Cell, Direction};
use crate::robots::{Action, Game, Piece, Turn};
use crate::session::view::Message;
use crate::translation::{tr, trf};

/// A chain is announced from this length, since any collision already destroys two robots.
pub const SHORTEST_CHAIN: u32 = 3;
const NEAREST_ROBOTS_ANNOUNCED: usize = 3;
const NEAREST_OBSTACLES_ANNOUNCED: usize = 2;
const MAX_PIECES_LISTED: usize = 200;

pub fn turn(turn: &Turn) -> Message {
    let report = turn.report();
    let chain = turn.chain_before() + report.destroyed() as u32;
    match report.status {
        Status::Lost => Message::warning(report.message()),
        _ if report.destroyed() > 0 && chain >= SHORTEST_CHAIN => {
            Message::good(format!("{} {}", report.message(), trf!("A chain of {chain}!", chain)))
        }
        _ => Message::good(report.message()),
    }
}

/// A warning for a player who is cornered.
pub fn danger(game: &Game) -> Option<String> {
    let is_jump = |action: &Action| matches!(action, Action::Teleport | Action::SafeTeleport);
    let (jumps, steps): (Vec<_>, Vec<_>) = Action::ALL.into_iter().partition(is_jump);
    if game.status() != Status::Playing || steps.into_iter().any(|step| game.is_safe(step)) {
        None
    } else if jumps.into_iter().any(|jump| game.is_legal(jump)) {
        Some(tr("Every step is fatal. Only a teleport can save you."))
    } else {
        Some(tr("Every move is fatal."))
    }
}

pub fn state(game: &Game) -> String {
    let figure = |(label, value): (_, Option<u64>)| {
        format!("{} {}", tr(label), value.map_or_else(|| tr("unknown"), |it| it.to_string()))
    };
    let figures = game.figures().into_iter().map(figure).collect::<Vec<_>>().join(", ");
    match game.status() {
        Status::Won => format!("{} {figures}.", tr("Won.")),
        Status::Lost => format!("{} {figures}.", tr("Game over.")),
        Status::Playing => {
            let (Cell { x, y }, size) = (game.board().player(), game.board().size());
            let place = trf!(
                "You are at column {x} of {width}, row {y} of {height}.",
                x = x + 1,
                y = y + 1,
                width = size.width,
                height = size.height
            );
            format!("{figures}. {place} {}", trf!("Nearest: {list}.", list = nearest(game)))
        }
    }
}

/// Says in words what the marks of danger show.
pub fn safe_steps(game: &Game) -> String {
    let safe = Direction::ALL.into_iter().filter(|&way| game.is_safe(Action::Walk(way)));
    let ways = safe.map(|way| tr(way.in_words())).collect::<Vec<_>>().join("; ");
    if ways.is_empty() { tr("Safe steps: none.") } else { trf!("Safe steps: {list}.", list = ways) }
}

fn nearest(game: &Game) -> String {
    pieces(game, NEAREST_ROBOTS_ANNOUNCED, NEAREST_OBSTACLES_ANNOUNCED).join("; ")
}

/// The whole board, for a player who cannot see it to read at their own pace.
pub fn board(game: &Game) -> Vec<String> {
    pieces(game, MAX_PIECES_LISTED, MAX_PIECES_LISTED)
}

/// Describes the robots and then the obstacles, the nearest first.
fn pieces(game: &Game, most_robots: usize, most_obstacles: usize) -> Vec<String> {
    let player = game.board().player();
    let mut pieces: Vec<_> =
        game.board().pieces().filter(|(_, piece)| *piece != Piece::Player).collect();
    pieces.sort_by_key(|(cell, _)| cell.distance(player));
    let (robots, obstacles): (Vec<_>, Vec<_>) =
        pieces.into_iter().partition(|(_, piece)| piece.is_robot());
    let named = robots.iter().take(most_robots).chain(obstacles.iter().take(most_obstacles));
    named.map(|(cell, piece)| format!("{} {}", piece.in_words(), offset(player, *cell))).collect()
}

/// Says where one cell lies from another, as in "2 up, 5 left".
pub fn offset(from: Cell, to: Cell) -> String {
    let (down, right) = (to.y - from.y, to.x - from.x);
    let parts = [
        (down < 0).then(|| trf!("{cells} up", cells = -down)),
        (down > 0).then(|| trf!("{cells} down", cells = down)),
        (right < 0).then(|| trf!("{cells} left", cells = -right)),
        (right > 0).then(|| trf!("{cells} right", cells = right)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
