//! The centred view: a plane for each kind of piece, of the square round the player.

use crate::grid::Cell;
use crate::robots::{Board, Piece, Rules};

/// Up to this radius, an index into the view fits in a lane's 16 bits.
pub const MAX_RADIUS: u32 = 32;
/// The planes that every rule set has. Any other piece adds a plane if the rules deal it.
const PLANES: [Piece; 6] =
    [Piece::Fence, Piece::Player, Piece::Robot, Piece::FastRobot, Piece::Wreck, Piece::Transformer];
/// The fence is drawn this many bytes at a time.
type Chunk = u128;

/// Returns the pieces that have a plane in one-hot observations, in order.
pub fn planes(rules: &Rules) -> Vec<Piece> {
    PLANES.into_iter().chain(rules.extra_pieces()).collect()
}

pub struct CentredView {
    pub radius: i16,
    pub side: i16,
    planes: Vec<Piece>,
    /// The fence's plane for a player in each column, and for a player in each row. A bitwise "or"
    /// of the two gives the whole fence.
    fences: [Vec<Vec<Chunk>>; 2],
}

impl CentredView {
    pub fn new(rules: &Rules, radius: u32) -> Self {
        let (radius, side, size) = (radius as i16, 2 * radius as i16 + 1, rules.size());
        let fence = |length: i16, along: fn(i16, i16) -> i16| {
            let plane = |player: i16| {
                let is_outside =
                    |place| !(0..length).contains(&(player + along(place, side) - radius));
                let mut bytes: Vec<u8> = (0..side * side).map(|it| is_outside(it).into()).collect();
                bytes.resize(bytes.len().next_multiple_of(size_of::<Chunk>()), 0);
                bytes.as_chunks().0.iter().map(|&it| Chunk::from_ne_bytes(it)).collect()
            };
            (0..length).map(plane).collect()
        };
        let fences =
            [fence(size.width, |it, side| it % side), fence(size.height, |it, side| it / side)];
        Self { radius, side, planes: planes(rules), fences }
    }

    pub fn bytes(&self) -> usize {
        self.planes.len() * (self.side * self.side) as usize
    }

    /// Returns the index of the centre of a piece's plane, which is the player's cell.
    pub fn centre_of_plane(&self, piece: Piece) -> Option<usize> {
        let area = (self.side * self.side) as usize;
        self.planes.iter().position(|&it| it == piece).map(|plane| plane * area + area / 2)
    }

    /// Draws the fence on a blank view.
    #[inline(always)]
    pub fn draw_fence(&self, player: Cell, view: &mut [u8]) {
        let [across, down] = &self.fences;
        let pairs = across[player.x as usize].iter().zip(&down[player.y as usize]);
        for (chunk, (across, down)) in view.as_chunks_mut().0.iter_mut().zip(pairs) {
            *chunk = (across | down).to_ne_bytes();
        }
    }

    pub fn draw(&self, board: &Board, view: &mut [u8]) {
        let player = board.player();
        view.fill(0);
        self.draw_fence(player, view);
        // As in the grid, a piece on the player's cell is not shown.
        let is_seen = |&(cell, piece): &(Cell, Piece)| {
            cell.distance(player) <= self.radius && (cell != player || piece == Piece::Player)
        };
        board.pieces().filter(is_seen).for_each(|(cell, piece)| {
            let offset = (cell.y - player.y) * self.side + cell.x - player.x;
            if let Some(middle) = self.centre_of_plane(piece) {
                view[middle.wrapping_add_signed(offset.into())] = 1;
            }
        });
    }
}
