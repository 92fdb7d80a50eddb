//! Pictures as SVG. The art in `art/` is drawn once, here, for every front end.
//!
//! It uses flat shapes only, with no gradient, filter or id, so that simple rasterisers such
//! as pygame's can draw it and several pictures can share a page.

use std::fmt::Write;

use super::board::Board;
use super::piece::Piece;
use crate::error::{Result, check_range};
use crate::grid::Cell;
use crate::text;

/// The sprites that do not belong to a kind of piece.
const OTHER_SPRITES: [(&str, &str); 5] = [
    ("player_won", include_str!("art/player_won.svg")),
    ("player_lost", include_str!("art/player_lost.svg")),
    ("spark_a", include_str!("art/spark_a.svg")),
    ("spark_b", include_str!("art/spark_b.svg")),
    ("star", include_str!("art/star.svg")),
];
const MAX_PIXELS: u32 = 4096;
const NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// Returns each sprite's name and shapes.
pub(crate) fn sprites() -> impl Iterator<Item = (&'static str, &'static str)> {
    let pieces = [Piece::Fence].into_iter().chain(Piece::placeable());
    pieces.map(|piece| (piece.name(), piece.kind().art)).chain(OTHER_SPRITES)
}

/// Returns a sprite's shapes, which are drawn on a square of 100 units.
pub(crate) fn shapes(name: &str) -> &'static str {
    sprites().find(|(known, _)| *known == name).map_or("", |(_, shapes)| shapes)
}

/// Draws one sprite as a square picture, `pixels` wide.
pub fn sprite(name: &str, pixels: i64) -> Result<String> {
    let (_, shapes) =
        text::choose("sprite", name, &sprites().collect::<Vec<_>>(), |(name, _)| name)?;
    square(shapes, pixels)
}

/// Draws shapes that lie on a square of 100 units as a picture, `pixels` wide.
pub fn square(shapes: &str, pixels: i64) -> Result<String> {
    let side = check_range("size", pixels, 1..=MAX_PIXELS)?;
    Ok(format!(
        r#"<svg xmlns="{NAMESPACE}" width="{side}" height="{side}" viewBox="0 0 100 100">{shapes}</svg>"#
    ))
}

/// What a front end adds to a picture of a board. A cell is 100 units, and (0, 0) is the field's
/// top-left corner.
#[derive(Default)]
pub struct Extras<'a> {
    /// SVG shapes to draw under the pieces. Those in `over` are drawn on top of them.
    pub under: &'a str,
    pub over: &'a str,
    /// The picture's width and height, if not the usual ones.
    pub pixels: Option<(u32, u32)>,
}

/// Draws the whole board.
pub fn board(board: &Board) -> String {
    board_with(board, Extras::default())
}

pub fn board_with(board: &Board, Extras { under, over, pixels }: Extras) -> String {
    let (columns, rows) = (board.size.width as u32 + 2, board.size.height as u32 + 2);
    let side = (880 / columns.max(rows * 2)).clamp(2, 36);
    let (across, down) = pixels.unwrap_or((columns * side, rows * side));
    let (width, height) = (columns * 100, rows * 100);
    let mut svg = format!(
        r#"<svg xmlns="{NAMESPACE}" role="img" width="{across}" height="{down}" viewBox="-100 -100 {width} {height}"><title>{}</title><defs>"#,
        description(board),
    );
    let placed = placed_sprites(board);
    // Pictures that share a page repeat these ids, but always for the same shapes.
    for (name, shapes) in sprites() {
        if name == "fence" || placed.iter().any(|&(used, _)| used == name) {
            let _ = write!(svg, r#"<g id="robochase-{name}">{}</g>"#, shapes.replace('\n', ""));
        }
    }
    svg += &include_str!("art/patterns.svg").replace('\n', "");
    let _ = write!(
        svg,
        r#"</defs><rect x="-100" y="-100" width="{width}" height="{height}" fill="url(#robochase-fencing)"/><rect width="{}" height="{}" fill="url(#robochase-floor)"/>{under}"#,
        width - 200,
        height - 200,
    );
    for (name, cell) in placed {
        let (x, y) = (i32::from(cell.x) * 100, i32::from(cell.y) * 100);
        let _ = write!(svg, r##"<use href="#robochase-{name}" x="{x}" y="{y}"/>"##);
    }
    svg + over + "</svg>"
}

/// Returns the sprites on a board with their cells, in the order in which to draw them.
fn placed_sprites(board: &Board) -> Vec<(&'static str, Cell)> {
    let mut placed = Vec::new();
    for (cell, piece) in board.pieces() {
        let name = match piece {
            Piece::Player if board.killer().is_some() => "player_lost",
            Piece::Player if board.robots.is_empty() => "player_won",
            _ => piece.name(),
        };
        placed.push((name, cell));
        if piece == Piece::Transformer {
            placed.push(("spark_a", cell));
        }
    }
    placed
}

fn description(board: &Board) -> String {
    let Cell { x, y } = board.player;
    format!("The player at ({x}, {y}), and {}.", text::counted(board.robots.len() as u64, "robot"))
}
