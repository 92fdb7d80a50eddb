//! One stroke of the brush: a press on a cell, and the drag that may follow it.

use crate::error::Result;
use crate::grid::Cell;
use crate::robots::{Draft, Piece};

pub struct Stroke {
    /// What it puts down. That is `Piece::Empty` if it began on a piece of the tool's own kind.
    piece: Piece,
    before: Draft,
    last_cell: Cell,
    /// True once it has changed the board, after which it needs no further step of Undo.
    pub has_painted: bool,
}

impl Stroke {
    pub fn begin(draft: Draft, cell: Cell, tool: Piece) -> Self {
        let erases = draft.board().at(cell) == tool && tool != Piece::Player;
        let piece = if erases { Piece::Empty } else { tool };
        Self { piece, before: draft, last_cell: cell, has_painted: false }
    }

    /// Returns the draft after the press that began the stroke, or why that cell cannot change.
    pub fn pressed(&self) -> Result<Draft> {
        if [self.piece, Piece::Fence].contains(&self.before.board().at(self.last_cell)) {
            return Ok(self.before.clone());
        }
        self.before.with(self.last_cell, self.piece)
    }

    /// Returns `draft` painted as far as `cell`. Cells that cannot change are passed over.
    pub fn dragged(&mut self, draft: Draft, cell: Cell) -> Draft {
        let from = std::mem::replace(&mut self.last_cell, cell);
        if self.piece == Piece::Player {
            // The player is carried over the pieces on the way, and must not wipe them out.
            return self.pressed().unwrap_or(draft);
        }
        let size = draft.board().size();
        let on_field = cells_after(from, cell).filter(|&cell| size.contains(cell));
        on_field.fold(draft, |draft, cell| draft.with(cell, self.piece).unwrap_or(draft))
    }
}

/// Returns the cells on a straight line, without its first. A quick pointer skips some of them.
fn cells_after(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let gap = |start: i16, end: i16| f64::from(end) - f64::from(start);
    let (across, down) = (gap(from.x, to.x), gap(from.y, to.y));
    let steps = across.abs().max(down.abs());
    (1..=steps as u32).map(move |step| {
        let along = |start: i16, gap: f64| f64::from(start) + gap * f64::from(step) / steps;
        Cell::new(along(from.x, across).round() as i16, along(from.y, down).round() as i16)
    })
}
