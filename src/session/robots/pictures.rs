//! The small pictures of Robots' menus: pieces, rules and thumbnails of boards.

use std::fmt::Write;

use crate::robots::{Board, Piece, svg};
use crate::session::picture::Picture;
use crate::session::theme::Theme;

/// The pictures that only menus have. Each has a name, shapes, and a symbol for a terminal.
const MENU_ART: [(&str, &str, &str); 9] = [
    ("empty", include_str!("art/eraser.svg"), "."),
    ("push", include_str!("art/push.svg"), "@*"),
    ("stay", include_str!("art/stay.svg"), "@"),
    ("wait", include_str!("art/wait.svg"), "..."),
    ("teleport", include_str!("art/teleport.svg"), "~@~"),
    ("shield", include_str!("art/shield.svg"), "(@)"),
    ("levels", include_str!("art/levels.svg"), "123"),
    ("trophy", include_str!("art/trophy.svg"), "\\_/"),
    ("medal", include_str!("art/medal.svg"), "(*)"),
];
/// On a board with a longer side, the pieces' own pictures would be too small to tell apart.
const LONGEST_SIDE_WITH_ART: i16 = 14;

/// Returns the picture of a sprite or of a rule. The empty piece has the editor's eraser.
pub fn picture(name: &str) -> Picture {
    if let Some((_, shapes, symbol)) = MENU_ART.iter().find(|(known, ..)| *known == name) {
        return Picture::new(*shapes, symbol, 'w');
    }
    let piece = Piece::placeable().find(|piece| name.starts_with(piece.name()));
    let (symbol, colour) =
        piece.map_or(("***".into(), 'y'), |it| (it.symbol().to_string(), it.kind().colour));
    let sparks = if name == "transformer" { svg::shapes("spark_a") } else { "" };
    Picture::new([svg::shapes(name), sparks].concat(), &symbol, colour)
}

/// Returns a picture of a whole board, for a button of its own.
pub fn thumbnail(board: &Board, theme: &Theme) -> Picture {
    let size = board.size();
    if size.width.max(size.height) > LONGEST_SIDE_WITH_ART {
        return small_thumbnail(board, theme);
    }
    draw_board(board, theme, |piece| piece.kind().art.into())
}

/// Returns a picture of a whole board with a spot of colour for each piece, which can be tiny.
pub fn small_thumbnail(board: &Board, theme: &Theme) -> Picture {
    draw_board(board, theme, |piece| {
        let colour = match piece {
            Piece::Player => "#4dffbe",
            Piece::Wall => "#b98d74",
            Piece::Wreck => "#aab2cc",
            _ if piece.is_robot() => "#ff5c73",
            _ => "#ffd25e",
        };
        let corners = if piece == Piece::Wall { 8 } else { 45 };
        format!(r#"<rect x="5" y="5" width="90" height="90" rx="{corners}" fill="{colour}"/>"#)
    })
}

fn draw_board(board: &Board, theme: &Theme, shapes_of: impl Fn(Piece) -> String) -> Picture {
    let size = board.size();
    let longest = f64::from(size.width.max(size.height));
    let margin = |side: i16| 50.0 * (1.0 - f64::from(side) / longest);
    let [light, dark] = theme.cells;
    let mut light_cells = String::new();
    for cell in size.cells().filter(|cell| (cell.x + cell.y) % 2 == 0) {
        let _ = write!(light_cells, "M{}00 {}00h100v100h-100z", cell.x, cell.y);
    }
    let mut shapes = format!(
        r#"<g transform="translate({:.2} {:.2}) scale({:.5})"><rect width="{}00" height="{}00" fill="{dark}"/><path d="{light_cells}" fill="{light}"/>"#,
        margin(size.width),
        margin(size.height),
        1.0 / longest,
        size.width,
        size.height
    );
    for (cell, piece) in board.pieces() {
        let (x, y, art) = (cell.x, cell.y, shapes_of(piece));
        let _ = write!(shapes, r#"<g transform="translate({x}00 {y}00)">{art}</g>"#);
    }
    Picture::new(shapes + "</g>", "", 'w')
}
