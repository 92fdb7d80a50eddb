//! Pictures as SVG. The art in `art/` is drawn once, here, for every front end.
//!
//! It uses flat shapes only, with no gradient, filter or id, so that simple rasterisers such
//! as pygame's can draw it and several pictures can share a page.

use std::fmt::Write;

use super::board::{Board, Piece};
use crate::error::{Result, within};
use crate::grid::Cell;
use crate::text;

/// Each sprite's name and shapes, on a square of 100 units.
const SPRITES: [(&str, &str); 11] = [
    ("fence", include_str!("art/fence.svg")),
    ("player", include_str!("art/player.svg")),
    ("player_won", include_str!("art/player_won.svg")),
    ("player_lost", include_str!("art/player_lost.svg")),
    ("robot", include_str!("art/robot.svg")),
    ("fast_robot", include_str!("art/fast_robot.svg")),
    ("wreck", include_str!("art/wreck.svg")),
    ("transformer", include_str!("art/transformer.svg")),
    ("spark_a", include_str!("art/spark_a.svg")),
    ("spark_b", include_str!("art/spark_b.svg")),
    ("star", include_str!("art/star.svg")),
];
const MAX_PIXELS: u32 = 4096;
const NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// One sprite as a square picture of `pixels` a side.
pub fn sprite(name: &str, pixels: i64) -> Result<String> {
    let (_, shapes) = text::choose("sprite", name, &SPRITES, |(name, _)| name)?;
    let side = within("size", pixels, 1..=MAX_PIXELS)?;
    Ok(format!(
        r#"<svg xmlns="{NAMESPACE}" width="{side}" height="{side}" viewBox="0 0 100 100">{shapes}</svg>"#
    ))
}

/// A picture of the whole board.
pub fn board(board: &Board) -> String {
    let (columns, rows) = (i32::from(board.size.width) + 2, i32::from(board.size.height) + 2);
    let pixels = (880 / columns.max(rows * 2)).clamp(2, 36);
    let mut svg = format!(
        r#"<svg xmlns="{NAMESPACE}" role="img" width="{}" height="{}" viewBox="-100 -100 {} {}"><title>{}</title><defs>"#,
        columns * pixels,
        rows * pixels,
        columns * 100,
        rows * 100,
        description(board),
    );
    // Pictures that share a page repeat these ids, but always for the same shapes.
    for (name, shapes) in SPRITES {
        let _ = write!(svg, r#"<g id="robochase-{name}">{}</g>"#, shapes.replace('\n', ""));
    }
    svg += include_str!("art/patterns.svg");
    let (width, height) = ((columns - 2) * 100, (rows - 2) * 100);
    let _ = write!(
        svg,
        r#"</defs><rect x="-100" y="-100" width="{}" height="{}" fill="url(#robochase-fencing)"/><rect width="{width}" height="{height}" fill="url(#robochase-floor)"/>"#,
        width + 200,
        height + 200,
    );
    for (cell, piece) in board.pieces() {
        match piece {
            Piece::Player if board.killer().is_some() => place(&mut svg, "player_lost", cell),
            Piece::Player if board.robots.is_empty() => place(&mut svg, "player_won", cell),
            _ => place(&mut svg, piece.name(), cell),
        }
        if piece == Piece::Transformer {
            place(&mut svg, "spark_a", cell);
        }
    }
    svg + "</svg>"
}

fn place(svg: &mut String, sprite: &str, cell: Cell) {
    let (x, y) = (i32::from(cell.x) * 100, i32::from(cell.y) * 100);
    let _ = write!(svg, r##"<use href="#robochase-{sprite}" x="{x}" y="{y}"/>"##);
}

fn description(board: &Board) -> String {
    let Cell { x, y } = board.player;
    format!("The player at ({x}, {y}), and {}.", text::counted(board.robots.len() as u64, "robot"))
}
