//! `board.chase()`: lends the pieces of Robots to that game's rules, and copies back what they did.

use std::collections::BTreeMap;

use super::board::{FENCE, PLAYER};
use super::turn::{Step, TurnInProgress};
use crate::Status;
use crate::error::{Result, invalid};
use crate::grid::Cell;
use crate::robots::{self, Piece, TurnReport};
use crate::text;

impl TurnInProgress {
    /// Plays the robots' part of a turn. Returns a cell for each robot that was destroyed.
    ///
    /// Unless it `is_deadly`, whatever catches the player only stays on their cell.
    pub fn chase(&mut self, is_deadly: bool) -> Result<Vec<Cell>> {
        if self.board().status != Status::Playing {
            return Ok(Vec::new());
        }
        let before = self.robots_board()?;
        let report = TurnReport::of_chase(before.clone());
        let can_change = |(_, piece): &(Cell, Piece)| piece.is_robot() || *piece == Piece::Mine;
        for (cell, piece) in before.pieces().filter(can_change) {
            self.board_mut().remove(piece.symbol(), cell);
        }
        for (cell, piece) in report.board.pieces().filter(can_change) {
            self.board_mut().add(piece.symbol(), cell);
        }
        self.note_chase(&before, &report);
        if is_deadly && report.killer.is_some() {
            self.end(Status::Lost, &report.message());
        }
        Ok(report.crashes().flat_map(|crash| vec![crash.cell; crash.robots]).collect())
    }

    fn robots_board(&self) -> Result<robots::Board> {
        let board = self.board();
        let player = board.player().ok_or_else(|| {
            let count = text::counted(board.cells_of(PLAYER).count() as u64, "player");
            invalid!("chase() needs one '{PLAYER}' for the robots to chase, but there are {count}.")
        })?;
        let mut pieces: Vec<_> = board.cells_of(FENCE).map(|cell| (cell, Piece::Wall)).collect();
        for piece in Piece::placeable().filter(|&piece| piece != Piece::Player) {
            // Robots would push a wreck that the player stands on, which is the author's business.
            let is_pushed = |cell: &Cell| piece == Piece::Wreck && *cell == player;
            let cells = board.cells_of(piece.symbol()).filter(|cell| !is_pushed(cell));
            pieces.extend(cells.map(|cell| (cell, piece)));
        }
        Ok(robots::Board::of(board.size(), player, &pieces))
    }

    fn note_chase(&mut self, before: &robots::Board, report: &TurnReport) {
        let robots = before.pieces().filter(|(_, piece)| piece.is_robot());
        let mut letters: BTreeMap<_, _> = robots.map(|(cell, it)| (cell, it.symbol())).collect();
        for step in &report.steps {
            let with_letter = |&(from, to): &(Cell, Cell)| Some((*letters.get(&from)?, from, to));
            let moves: Vec<_> = step.moves.iter().filter_map(with_letter).collect();
            letters.extend(moves.iter().map(|&(letter, _, to)| (to, letter)));
            let crashes = step.crashes.iter().filter(|crash| crash.into != Piece::Player);
            self.note_step(Step { moves, crashes: crashes.map(|crash| crash.cell).collect() });
        }
        if !report.steps.is_empty() {
            // Whatever the function moves next slides after the robots, and not with them.
            self.note_step(Step::default());
        }
    }
}
