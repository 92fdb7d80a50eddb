//! A board that is being drawn in the editor. It always has a player and a robot, so that it can be
//! played at any time.

use std::ops::RangeInclusive;

use super::board::Board;
use super::game::Game;
use super::piece::Piece;
use super::rules::Rules;
use crate::error::{Error, Result};
use crate::grid::{Cell, Size};
use crate::translation::{tr, trf};

/// The lengths that a side may have. A phone cannot show the whole of a larger board.
const SIDES: RangeInclusive<i16> = 1..=20;

#[derive(Clone)]
pub struct Draft {
    board: Board,
    rules: Rules,
}

impl Default for Draft {
    fn default() -> Self {
        let pieces = [(Cell::new(5, 1), Piece::Robot), (Cell::new(3, 3), Piece::Transformer)];
        Self {
            board: Board::of(Size { width: 7, height: 7 }, Cell::new(1, 4), &pieces),
            rules: Rules::default(),
        }
    }
}

impl Draft {
    /// `board` must have a robot, and a living player.
    pub fn new(board: Board, rules: Rules) -> Self {
        Self { board, rules }
    }

    /// Starts a draft from the first board of `game`.
    pub fn of(game: &Game) -> Result<Self> {
        let (board, rules) = (game.start().board.clone(), game.rules);
        let is_editable =
            rules.is_puzzle() && !game.dealt && board.status() == crate::Status::Playing;
        if !is_editable || board.size.width.max(board.size.height) > *SIDES.end() {
            return Err(Error::Invalid(trf!(
                "The editor takes drawn boards of up to {side} x {side} cells, with no teleports.",
                side = SIDES.end()
            )));
        }
        Ok(Self { board, rules })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn game(&self) -> Game {
        Game::on_board(self.board.clone(), self.rules.fitted_to(&self.board), 0)
    }

    pub fn has_wrecks(&self) -> bool {
        self.rules.wrecks
    }

    pub fn with_wrecks_switched(&self) -> Self {
        Self {
            rules: Rules { wrecks: !self.rules.wrecks, push: false, ..self.rules },
            ..self.clone()
        }
    }

    /// Returns the draft with `piece` placed on `cell`.
    pub fn with(&self, cell: Cell, piece: Piece) -> Result<Self> {
        if cell == self.board.player {
            return Err(Error::Invalid(tr(
                "You are standing there. Place the player elsewhere first.",
            )));
        }
        let player = if piece == Piece::Player { cell } else { self.board.player };
        let others = self.board.pieces().filter(|(other, _)| *other != cell);
        self.with_pieces(self.board.size, player, others.chain([(cell, piece)]))
    }

    /// Returns the draft with columns added or removed at the right, and rows at the bottom.
    pub fn resized(&self, (across, down): (i16, i16)) -> Result<Self> {
        let size =
            Size { width: self.board.size.width + across, height: self.board.size.height + down };
        if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
            return Err(Error::Invalid(trf!(
                "A side has from {least} to {most} cells.",
                least = SIDES.start(),
                most = SIDES.end()
            )));
        } else if !size.contains(self.board.player) {
            return Err(Error::Invalid(tr("That would cut off the player.")));
        }
        self.with_pieces(
            size,
            self.board.player,
            self.board.pieces().filter(|(cell, _)| size.contains(*cell)),
        )
    }

    fn with_pieces(
        &self,
        size: Size,
        player: Cell,
        pieces: impl Iterator<Item = (Cell, Piece)>,
    ) -> Result<Self> {
        let board = Board::of(size, player, &pieces.collect::<Vec<_>>());
        if board.robots.is_empty() {
            return Err(Error::Invalid(tr("That would take the last robot. Place another first.")));
        }
        Ok(Self { board, rules: self.rules })
    }
}
