//! The shapes that every host draws on a board, besides the pieces.

use crate::grid::{Cell, Direction};
use crate::robots::{Piece, svg};
use crate::session::scene::robots::{Layer, Mark, PlayerLook, PlayerLooks, Symbol, SymbolStyle};

const DANGER: &str = include_str!("../../robots/art/danger.svg");
/// Unlike a sprite, this has a gradient with an id, so it must be drawn as a picture of its own.
const HALO: &str = include_str!("../../robots/art/halo.svg");
const KILLER_CIRCLE: &str = include_str!("../../robots/art/killer_circle.svg");
const RING: &str = include_str!("../../robots/art/ring.svg");
const GREEN: &str = "#34d99f";
/// On a wider field the player is hard to find, and so gets a ring.
const WIDEST_WITHOUT_RING: i16 = 30;

impl Layer {
    pub fn new(shapes: impl Into<String>, span: f64) -> Self {
        Self { shapes: shapes.into(), span }
    }
}

impl Mark {
    /// Makes a mark that covers exactly one cell.
    pub fn on(cell: Cell, shapes: impl Into<String>, symbol: Option<Symbol>) -> Self {
        Self { cells: vec![cell], layer: Layer::new(shapes, 1.0), symbol }
    }

    /// Makes a cursor. A terminal still shows the symbol that is `under` it.
    pub fn cursor(cell: Cell, under: char) -> Self {
        Self::on(cell, frame(GREEN), Some((under, SymbolStyle::Highlighted)))
    }

    /// Makes a ring on the cell that a hint says to choose. It shows on a tile of any colour.
    pub fn hinted_cell(cell: Cell) -> Self {
        let ring = |colour, width| {
            format!(
                r#"<circle cx="50" cy="50" r="30" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
            )
        };
        let shapes = ring("#141a30", 16) + &ring(GREEN, 9);
        Self::on(cell, shapes, Some(('+', SymbolStyle::Highlighted)))
    }

    /// Makes one mark for all the deadly cells, since a crowded board has very many.
    pub fn danger(cells: Vec<Cell>) -> Self {
        Self { cells, layer: Layer::new(DANGER, 1.0), symbol: Some(('x', SymbolStyle::Danger)) }
    }

    /// Makes a framed arrow on the cell to which the hint says that the player should step.
    pub fn hint(player: Cell, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        let degrees = f64::from(dy).atan2(f64::from(dx)).to_degrees();
        let arrow = format!(
            r#"<path transform="rotate({degrees:.0} 50 50)" d="M27 50h44M53 31l19 19-19 19" fill="none" stroke="{GREEN}" stroke-width="10" stroke-linecap="round" stroke-linejoin="round"/>"#
        );
        Self::on(
            player.step(direction),
            frame(GREEN) + &arrow,
            Some(('+', SymbolStyle::Highlighted)),
        )
    }
}

/// Returns the shape of a tinted frame round a cell.
pub fn frame(colour: &str) -> String {
    format!(
        r#"<rect x="5" y="5" width="90" height="90" rx="16" fill="{colour}" fill-opacity=".18" stroke="{colour}" stroke-width="6"/>"#
    )
}

/// Returns how the player is drawn on a field that is `width` cells wide.
pub fn player_looks(width: i16) -> PlayerLooks {
    let look = |glow: &str, over: Vec<Layer>, style: SymbolStyle| PlayerLook {
        under: Layer::new(glow, 2.4),
        over,
        symbol: (Piece::Player.symbol(), style),
    };
    let mut standing = Vec::new();
    if width > WIDEST_WITHOUT_RING {
        standing.push(Layer::new(RING, 2.2));
    }
    standing.push(Layer::new(svg::shapes("player"), 1.0));
    let cheering = Layer::new(svg::shapes("player_won"), 1.0);
    // The fallen player lies 0.3 of a cell lower, so that the killer shows above. That needs a
    // square of two cells, in which the sprite is half the size.
    let fallen =
        format!(r#"<g transform="translate(25 40) scale(.5)">{}</g>"#, svg::shapes("player_lost"));
    PlayerLooks {
        playing: look(HALO, standing, SymbolStyle::Player),
        won: look(HALO, vec![cheering], SymbolStyle::Player),
        lost: look(KILLER_CIRCLE, vec![Layer::new(fallen, 2.0)], SymbolStyle::LostPlayer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_wide_field_has_a_ring_and_only_during_play() {
        let has_ring = |look: &PlayerLook| look.over.iter().any(|layer| layer.shapes == RING);
        let (narrow, wide) = (player_looks(30), player_looks(31));
        assert!(has_ring(&wide.playing));
        assert!(![narrow.playing, wide.won, wide.lost].iter().any(has_ring));
    }
}
