//! Random boards, and small random changes to them.

use super::idle::Part;
use super::wish::Wish;
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::robots::{Board, Piece};

/// More than this, the player included, make a board look like noise.
const MOST_PIECES: usize = 16;
const MOST_WIDTH: u32 = 16;
/// A taller board has many more positions, and hardly a longer win.
const MOST_HEIGHT: u32 = 7;

type Pieces = Vec<(Cell, Piece)>;

/// Returns a board with one piece of each kind that is wished for, and a few more.
pub(super) fn random_board(wish: &Wish, random: &mut Random) -> Board {
    let has_walls = wish.kinds.contains(&Piece::Wall);
    // Walls make a win long. Without them, only distance does.
    let usual_width = 4 + wish.par.start() / if has_walls { 6 } else { 3 };
    let extra_width = if has_walls { 0 } else { wish.extra_width };
    let width = (usual_width + extra_width + random.below(3)).min(MOST_WIDTH);
    let height = (width.min(MOST_HEIGHT) - random.below(3)).max(4);
    let size = Size { width: width as i16, height: height as i16 };
    let mut kinds = vec![Piece::Player];
    kinds.extend(&wish.kinds);
    let robots: Vec<_> = wish.kinds.iter().copied().filter(|kind| kind.is_robot()).collect();
    let robot_count = 2 + random.below(3) as usize;
    kinds.extend((robots.len()..robot_count).map(|_| pick(&robots, random)));
    if has_walls {
        kinds.extend((0..random.below((*wish.par.start()).min(12) / 2 + 1)).map(|_| Piece::Wall));
    }
    let mut pieces = Pieces::new();
    for kind in kinds.into_iter().take(MOST_PIECES - 1) {
        pieces.push((empty_cell(size, &pieces, random), kind));
    }
    board_of(size, &pieces)
}

/// Returns `board` with one piece moved, added or removed. It keeps a piece of every kind.
pub(super) fn changed(board: &Board, idle: &[Part], wish: &Wish, random: &mut Random) -> Board {
    let (size, mut pieces) = (board.size, board.pieces().collect::<Pieces>());
    let mut index = random.below(pieces.len() as u32) as usize;
    // An idle piece is the one most in need of a better place.
    if !idle.is_empty() && random.below(2) == 0 {
        let part = pick(idle, random);
        index = pieces.iter().position(|&(cell, _)| Part::Piece(cell) == part).unwrap_or(index);
    }
    let (cell, kind) = pieces[index];
    let has_room = pieces.len() < MOST_PIECES.min(size.area() as usize / 2);
    let free_neighbours: Vec<_> =
        size.around(cell, 1).filter(|&near| board.at(near) == Piece::Empty).collect();
    match random.below(10) {
        0 | 1 if has_room => {
            pieces.push((empty_cell(size, &pieces, random), pick(&wish.kinds, random)));
        }
        2 if board.cells_of(kind).count() > 1 => {
            pieces.swap_remove(index);
        }
        3..=5 if !free_neighbours.is_empty() => pieces[index].0 = pick(&free_neighbours, random),
        _ => pieces[index].0 = empty_cell(size, &pieces, random),
    }
    board_of(size, &pieces)
}

fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len() as u32) as usize]
}

/// There must be an empty cell.
fn empty_cell(size: Size, pieces: &Pieces, random: &mut Random) -> Cell {
    loop {
        let [x, y] = [size.width, size.height].map(|side| random.below(side as u32) as i16);
        if pieces.iter().all(|&(cell, _)| cell != Cell::new(x, y)) {
            return Cell::new(x, y);
        }
    }
}

fn board_of(size: Size, pieces: &Pieces) -> Board {
    let player = pieces.iter().find(|(_, piece)| *piece == Piece::Player);
    Board::of(size, player.expect("no change removes the player").0, pieces)
}
