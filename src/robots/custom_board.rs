//! New games on boards that a program has put together.

use std::collections::BTreeMap;

use super::board::Board;
use super::game::Game;
use super::piece::Piece;
use super::rules::{MAX_SIDE, Rules};
use crate::error::{Error, Result, invalid};
use crate::grid::{Cell, Size};
use crate::text;

/// A kind of piece by its plural, and all the cells that it is to have.
pub type Placing = (String, Vec<(i64, i64)>);

/// Returns the kind of piece that a keyword such as "walls" names.
pub fn kind_named(plural: &str) -> Result<Piece> {
    let kinds: Vec<_> = Piece::placeable().filter(|&it| it != Piece::Player).collect();
    text::choose("kind of piece", plural, &kinds, |piece| piece.kind().plural)
        .map_err(|error| Error::WrongType(error.to_string()))
}

impl Game {
    /// Returns a new game on this board, with the player or some kinds of piece moved to other
    /// cells.
    ///
    /// The list "robots" covers robots of every kind, so a robot whose cell is still listed keeps
    /// its kind.
    pub fn replaced(&self, player: Option<(i64, i64)>, changes: &[Placing]) -> Result<Self> {
        let (board, mut given) = (self.board(), BTreeMap::new());
        for (name, cells) in changes {
            let kind = kind_named(name)?;
            let cells = cells.iter().map(|&cell| checked_cell(board.size, name, cell));
            given.insert(kind, cells.collect::<Result<Vec<_>>>()?);
        }
        let all_robots = given.remove(&Piece::Robot);
        let stays = |piece: Piece| piece != Piece::Player && !given.contains_key(&piece);
        let (old_robots, mut pieces): (Vec<_>, Vec<_>) =
            board.pieces().filter(|&(_, piece)| stays(piece)).partition(|it| it.1.is_robot());
        let new =
            || given.iter().flat_map(|(&kind, cells)| cells.iter().map(move |&it| (it, kind)));
        // A cell that is listed both under "robots" and under a special kind gets only the special
        // robot.
        let kinded: BTreeMap<_, _> = new().filter(|it| it.1.is_robot()).collect();
        let old_robots = BTreeMap::from_iter(old_robots);
        let robots = all_robots.unwrap_or_else(|| old_robots.keys().copied().collect());
        let others = robots.into_iter().filter(|cell| !kinded.contains_key(cell));
        pieces.extend(others.map(|it| (it, old_robots.get(&it).copied().unwrap_or(Piece::Robot))));
        pieces.extend(new());
        let player =
            player.map_or(Ok(board.player), |cell| checked_cell(board.size, "player", cell))?;
        pieces.push((player, Piece::Player));
        Self::on_pieces(board.size, pieces, self.rules, self.seed)
    }

    /// Creates a game from rows of the codes that [`Board::codes`] gives, including the fence.
    pub fn from_cells(rows: &[Vec<i64>], rules: Rules, seed: u32) -> Result<Self> {
        let (columns, sides) = (rows.first().map_or(0, Vec::len), 3..=MAX_SIDE as usize + 2);
        if !sides.contains(&columns) || !sides.contains(&rows.len()) {
            let (least, most) = sides.into_inner();
            return Err(invalid!(
                "cells must have {least} to {most} rows and columns, fence included."
            ));
        }
        if let Some(y) = rows.iter().position(|row| row.len() != columns) {
            let codes = text::counted(rows[y].len() as u64, "code");
            return Err(invalid!("cells[{y}] has {codes}, but cells[0] has {columns}."));
        }
        let size = Size { width: columns as i16 - 2, height: rows.len() as i16 - 2 };
        let mut pieces = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, &code) in row.iter().enumerate() {
                let cell = Cell::new(x as i16 - 1, y as i16 - 1);
                let piece = Piece::ALL.into_iter().find(|piece| i64::from(piece.code()) == code);
                let piece = piece.ok_or_else(|| {
                    invalid!("cells[{y}][{x}] is {code}, which is no piece's code.")
                })?;
                if (piece == Piece::Fence) == size.contains(cell) {
                    let fence = Piece::Fence.code();
                    return Err(invalid!(
                        "cells[{y}][{x}] is {code}, but the fence, {fence}, must go all round the edge and nowhere else."
                    ));
                }
                pieces.extend(
                    (!matches!(piece, Piece::Empty | Piece::Fence)).then_some((cell, piece)),
                );
            }
        }
        Self::on_pieces(size, pieces, rules, seed)
    }

    fn on_pieces(
        size: Size,
        mut pieces: Vec<(Cell, Piece)>,
        rules: Rules,
        seed: u32,
    ) -> Result<Self> {
        pieces.sort_unstable();
        if let Some([(Cell { x, y }, a), (_, b)]) = pieces.windows(2).find(|it| it[0].0 == it[1].0)
        {
            return Err(invalid!(
                "A {} and a {} are both on ({x}, {y}).",
                a.in_words(),
                b.in_words()
            ));
        }
        let players: Vec<_> = pieces.iter().filter(|it| it.1 == Piece::Player).collect();
        let [&(player, _)] = players[..] else {
            return Err(invalid!("A board has one player, but this has {}.", players.len()));
        };
        let board = Board::of(size, player, &pieces);
        if board.robots.is_empty() {
            return Err(invalid!("The board has no robot. A game begins with at least one."));
        }
        let rules = rules.fitted_to(&board);
        Ok(Self::on_board(board, rules, seed))
    }
}

fn checked_cell(size: Size, name: &str, (x, y): (i64, i64)) -> Result<Cell> {
    let (right, bottom) = (size.width - 1, size.height - 1);
    Some(Cell::clamped(x, y)).filter(|&cell| size.contains(cell)).ok_or_else(|| {
        invalid!(
            "{name} has the cell ({x}, {y}), but cells run from (0, 0) to ({right}, {bottom})."
        )
    })
}
