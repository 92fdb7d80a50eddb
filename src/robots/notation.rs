//! The picture of a text board: one character a cell, one line a row.

use std::fmt;

use super::board::Board;
use super::piece::Piece;
use super::rules::MAX_SIDE;
use crate::error::{Error, Result, invalid};
use crate::grid::Size;
use crate::text;
use crate::translation::{tr, trf, trn};

fn legend() -> String {
    let symbols: String = Piece::placeable().flat_map(|piece| [piece.symbol(), ' ']).collect();
    trf!("Pieces are {symbols} and . for an empty cell.", symbols = symbols.trim_end())
}

/// A piece, and where in the text it was typed.
#[derive(Clone, Copy)]
struct Mark {
    piece: Piece,
    line: usize,
    column: usize,
}

impl Mark {
    fn error(self, message: impl fmt::Display) -> Error {
        Error::InLine(trf!(
            "line {line}, column {column}: {message}",
            line = self.line,
            column = self.column,
            message
        ))
    }
}

/// Reads a board, whatever its indentation, blank lines, letter case and spacing.
pub(super) fn parse(text: &str) -> Result<Board> {
    let text = text::normalise(text)?;
    let mut rows = if is_a_table(&text) { read_table(&text)? } else { read_rows(&text)? };
    check_rectangle(&rows)?;
    strip_fence(&mut rows)?;
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    if width == 0 {
        return Err(invalid!("{} {}", tr("The board is empty."), legend()));
    }
    if width.max(height) > MAX_SIDE as usize {
        return Err(too_large(rows[height - 1][width - 1]));
    }

    let size = Size { width: width as i16, height: height as i16 };
    let marks = || size.cells().zip(rows.iter().flatten().copied());
    let all = |piece| marks().filter(move |(_, mark)| mark.piece == piece);
    if let Some((_, mark)) = all(Piece::Fence).next() {
        return Err(
            mark.error(tr("the fence (#) can only go all the way round the board. A wall is W."))
        );
    }
    if let Some((_, mark)) = all(Piece::Player).nth(1) {
        return Err(mark.error(tr("this is a second player (@). A board has exactly one.")));
    }
    let player = all(Piece::Player)
        .next()
        .ok_or_else(|| Error::Invalid(tr("The board has no player. Add one @.")))?;
    let pieces: Vec<_> = marks().map(|(cell, mark)| (cell, mark.piece)).collect();
    let board = Board::of(size, player.0, &pieces);
    if board.robots.is_empty() {
        return Err(Error::Invalid(tr("The board has no robot. Add at least one R.")));
    }
    Ok(board)
}

fn read_rows(text: &str) -> Result<Vec<Vec<Mark>>> {
    let mut rows = Vec::new();
    for (line, typed) in (1..).zip(text.lines()) {
        let mut row = Vec::new();
        for (column, symbol) in (1..).zip(typed.chars()).filter(|&(_, it)| !is_blank(it)) {
            let mark = Mark { piece: Piece::Empty, line, column };
            // Word processors turn three dots into an ellipsis.
            if symbol == '…' {
                row.extend([mark; 3])
            } else {
                row.push(piece_of(symbol, mark)?)
            }
            check_size(&rows, &row, mark)?;
        }
        if !row.is_empty() {
            rows.push(row);
        }
    }
    check_blanks(&rows)?;
    Ok(rows)
}

pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

fn piece_of(symbol: char, mark: Mark) -> Result<Mark> {
    let is_meant = |piece: &Piece| piece.symbol().eq_ignore_ascii_case(&symbol);
    let unknown = || {
        mark.error(format!(
            "{} {}",
            trf!("unknown piece {symbol}.", symbol = format!("{symbol:?}")),
            legend()
        ))
    };
    Ok(Mark { piece: Piece::ALL.into_iter().find(is_meant).ok_or_else(unknown)?, ..mark })
}

fn check_size(rows: &[Vec<Mark>], row: &[Mark], mark: Mark) -> Result<()> {
    let fenced_side = MAX_SIDE as usize + 2;
    if row.len() > fenced_side || rows.len() >= fenced_side { Err(too_large(mark)) } else { Ok(()) }
}

/// With no dot on a board, a blank between its pieces may be meant as an empty cell.
fn check_blanks(rows: &[Vec<Mark>]) -> Result<()> {
    let Some(corner) = rows.first().map(|row| row[0]) else { return Ok(()) };
    // A fence shows how wide the cells are, and a blank inside it makes its row too short.
    if corner.piece == Piece::Fence || rows.iter().flatten().any(|it| it.piece == Piece::Empty) {
        return Ok(());
    }
    let placed = rows.iter().enumerate().flat_map(|(y, row)| (0..).zip(row).map(move |it| (y, it)));
    let mut displaced = placed
        .filter(|&(y, (x, mark))| (mark.line, mark.column) != (corner.line + y, corner.column + x));
    displaced.next().map_or(Ok(()), |(_, (_, mark))| {
        Err(mark.error(tr(
            "a blank comes before this piece. Write . for each empty cell, or take the blank out.",
        )))
    })
}

/// Whether it was pasted from a spreadsheet, with a tab between cells and some of them blank.
fn is_a_table(text: &str) -> bool {
    let pieces_in = |field: &str| field.chars().filter(|&it| !is_blank(it)).count();
    let lines = text.lines().filter(|line| line.contains('\t') || pieces_in(line) > 0);
    let counts = lines.map(|line| line.split('\t').map(pieces_in));
    if !text.contains('\t') || counts.clone().flatten().any(|pieces| pieces > 1) {
        return false;
    }
    let mut pairs = counts.clone().zip(counts.skip(1));
    // Beside dots, tabs that are alike in every row only indent the cells or space them out.
    !text.contains('.')
        || (pairs.clone().all(|(above, below)| above.count() == below.count())
            && pairs.any(|(above, below)| above.ne(below)))
}

/// An editor may have trimmed the tabs off the ends of its lines.
fn read_table(text: &str) -> Result<Vec<Vec<Mark>>> {
    let is_a_row = |line: &&str| line.contains('\t') || !line.chars().all(is_blank);
    let above = text.lines().take_while(|line| !is_a_row(line)).count();
    let below = text.lines().rev().take_while(|line| !is_a_row(line)).count();
    let mut rows: Vec<Vec<Mark>> = Vec::new();
    for (line, typed) in (1..=text.lines().count() - below).zip(text.lines()).skip(above) {
        let mut row = Vec::new();
        for (column, field) in (1..).zip(typed.split('\t')) {
            let mark = Mark { piece: Piece::Empty, line, column };
            row.push(
                field
                    .chars()
                    .find(|&it| !is_blank(it))
                    .map_or(Ok(mark), |it| piece_of(it, mark))?,
            );
            check_size(&rows, &row, mark)?;
        }
        rows.push(row);
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.resize(width, Mark { piece: Piece::Empty, ..row[0] }));
    Ok(rows)
}

fn too_large(mark: Mark) -> Error {
    mark.error(trf!("the board is too large. The limit is {side} x {side} cells.", side = MAX_SIDE))
}

fn check_rectangle(rows: &[Vec<Mark>]) -> Result<()> {
    let Some(row) = rows.iter().find(|row| row.len() != rows[0].len()) else { return Ok(()) };
    let last = row[row.len() - 1];
    let place = row.get(rows[0].len()).copied().unwrap_or(Mark { column: last.column + 1, ..last });
    Err(place.error(trn!("this row has {n} cell, but the first has {first}. Make them equal, with . for an empty cell.", "this row has {n} cells, but the first has {first}. Make them equal, with . for an empty cell.", row.len(), first = rows[0].len())))
}

/// Removes the fence, if the board starts with one.
fn strip_fence(rows: &mut Vec<Vec<Mark>>) -> Result<()> {
    if rows.first().is_none_or(|row| row[0].piece != Piece::Fence) {
        return Ok(());
    }
    let (width, height) = (rows[0].len(), rows.len());
    let on_edge = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
    for (y, row) in rows.iter_mut().enumerate() {
        let is_gap = |&(x, mark): &(usize, &Mark)| on_edge(x, y) && mark.piece != Piece::Fence;
        if let Some((_, gap)) = row.iter().enumerate().find(is_gap) {
            return Err(
                gap.error(tr("the fence (#) has a gap. Close it, or leave the whole fence out."))
            );
        }
        *row = (0..width).filter(|&x| !on_edge(x, y)).map(|x| row[x]).collect();
    }
    rows.retain(|row| !row.is_empty());
    Ok(())
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.fenced(Piece::symbol);
        let rows = symbols.chunks(self.size.width as usize + 2).map(String::from_iter);
        out.write_str(&rows.collect::<Vec<_>>().join("\n"))
    }
}
