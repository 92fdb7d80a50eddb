//! The observations and masks of a block under the standard rules.

use fearless_simd::{dispatch, i16x32, mask16x32, prelude::*};

use super::centred_view::CentredView;
use super::lanes::{BITS_OF, LaneMask, Lanes};
use super::outputs::Views;
use super::setup::Setup;
use super::simd_field::OFF_BOARD;
use super::simd_rules::{GROUP_SIZE, SimdGames};
use crate::bits;
use crate::grid::Cell;
use crate::robots::Piece;

/// Sets of directions, with a bit for each. The first table has those with a `dx` of -1, 0 and 1,
/// and the second does the same for `dy`.
const DIRECTIONS_BY_DX: [i16; 3] = [0b1110_0000, 0b0001_0001, 0b0000_1110];
const DIRECTIONS_BY_DY: [i16; 3] = [0b1000_0011, 0b0100_0100, 0b0011_1000];

impl SimdGames {
    /// Writes the views of the `chosen` games, one after another, leaving no space for the others.
    pub fn write_views(&self, chosen: LaneMask, setup: &Setup, views: Views, space: &mut [Lanes]) {
        dispatch!(self.field.level, simd => {
            match &setup.centred_view {
                Some(centred) => {
                    self.draw_centred_views(simd, chosen, centred, views.observations, space)
                }
                None => self.draw_grids(chosen, &setup.blank, views.observations),
            }
            let legal = self.legal_directions(simd);
            write_masks(legal, chosen, views.masks);
            if setup.options.has_safe_masks {
                write_masks(legal & !self.deadly_directions(simd), chosen, views.safe_masks);
            }
        });
    }

    #[inline(always)]
    fn draw_grids(&self, chosen: LaneMask, blank: &[u8], observations: &mut [u8]) {
        let (player, others) = self.pieces.split_at(1);
        let (robots, transformers) = others.split_at(self.field.robots);
        for (cells, lane) in observations.chunks_exact_mut(blank.len()).zip(bits::set_bits(chosen))
        {
            cells.copy_from_slice(blank);
            draw_pieces(cells, Piece::Robot.code(), robots, lane);
            draw_pieces(cells, Piece::Transformer.code(), transformers, lane);
            draw_pieces(cells, Piece::Player.code(), player, lane);
            cells[OFF_BOARD as usize] = Piece::Fence.code();
        }
    }

    #[inline(always)]
    fn draw_centred_views<S: Simd>(
        &self,
        simd: S,
        chosen: LaneMask,
        centred: &CentredView,
        observations: &mut [u8],
        places: &mut [Lanes],
    ) {
        let [player, robot, transformer] =
            [Piece::Player, Piece::Robot, Piece::Transformer].map(|piece| {
                centred.centre_of_plane(piece).expect("every view has these planes") as i16
            });
        let (x, y) = self.field.coordinates(self.pieces[0].get(simd));
        for (number, (piece, place)) in self.pieces.iter().zip(&mut *places).enumerate() {
            let (dx, dy, is_there) = self.offsets(piece.get(simd), x, y);
            let distance = dx.max(-dx).max(dy.max(-dy));
            let is_seen = is_there & distance.simd_gt(0) & distance.simd_le(centred.radius);
            let middle = if number <= self.field.robots { robot } else { transformer };
            // A piece that is out of view is drawn on top of the player, where it changes nothing.
            // This avoids a branch.
            place.set(is_seen.select(dy * centred.side + dx + middle, i16x32::splat(simd, player)));
        }
        let (columns, rows) = (x.to_array(), y.to_array());
        for (view, lane) in
            observations.chunks_exact_mut(centred.bytes()).zip(bits::set_bits(chosen))
        {
            view.fill(0);
            centred.draw_fence(Cell::new(columns[lane] - 1, rows[lane] - 1), view);
            draw_pieces(view, 1, places, lane);
        }
    }

    /// Returns a piece's offsets from the player at `x` and `y`, and the lanes in which it is on
    /// the board.
    #[inline(always)]
    fn offsets<S: Simd>(
        &self,
        piece: i16x32<S>,
        x: i16x32<S>,
        y: i16x32<S>,
    ) -> (i16x32<S>, i16x32<S>, mask16x32<S>) {
        let (column, row) = self.field.coordinates(piece);
        (column - x, row - y, piece.simd_gt(OFF_BOARD))
    }

    /// Returns the directions that the fence leaves open, with a bit for each.
    #[inline(always)]
    fn legal_directions<S: Simd>(&self, simd: S) -> i16x32<S> {
        let (size, (x, y)) = (self.field.size, self.field.coordinates(self.pieces[0].get(simd)));
        let closed = (x.simd_eq(1).to_vector() & DIRECTIONS_BY_DX[0])
            | (x.simd_eq(size.width).to_vector() & DIRECTIONS_BY_DX[2])
            | (y.simd_eq(1).to_vector() & DIRECTIONS_BY_DY[0])
            | (y.simd_eq(size.height).to_vector() & DIRECTIONS_BY_DY[2]);
        !closed & mask16x32::from_bitmask(simd, (!self.over).into()).to_vector()
    }

    /// Returns the directions that lead onto a transformer, or to within a step of a robot.
    #[inline(always)]
    fn deadly_directions<S: Simd>(&self, simd: S) -> i16x32<S> {
        let (x, y) = self.field.coordinates(self.pieces[0].get(simd));
        let mut deadly = i16x32::splat(simd, 0);
        for (number, piece) in self.pieces[1..].iter().enumerate() {
            let (dx, dy, is_there) = self.offsets(piece.get(simd), x, y);
            let reach = i16::from(number < self.field.robots);
            deadly |= directions_within_reach(dx, reach, DIRECTIONS_BY_DX)
                & directions_within_reach(dy, reach, DIRECTIONS_BY_DY)
                & is_there.to_vector();
        }
        deadly
    }
}

/// Returns the `directions` whose step ends within `reach` of `offset`, along one axis.
#[inline(always)]
fn directions_within_reach<S: Simd>(
    offset: i16x32<S>,
    reach: i16,
    directions: [i16; 3],
) -> i16x32<S> {
    let mut found = i16x32::splat(offset.simd, 0);
    for (step, directions) in (-1..).zip(directions) {
        found |=
            (offset.simd_ge(step - reach) & offset.simd_le(step + reach)).to_vector() & directions;
    }
    found
}

#[inline(always)]
fn draw_pieces(cells: &mut [u8], code: u8, addresses: &[Lanes], lane: usize) {
    let mut put = |Lanes(addresses): &Lanes| cells[usize::from(addresses[lane] as u16)] = code;
    // Drawing the pieces in groups reduces the overhead of the loop.
    let (groups, rest) = addresses.as_chunks::<GROUP_SIZE>();
    groups.iter().for_each(|group| group.iter().for_each(&mut put));
    rest.iter().for_each(put);
}

#[inline(always)]
fn write_masks<S: Simd>(directions: i16x32<S>, chosen: LaneMask, masks: &mut [i8]) {
    let directions = directions.to_array();
    for (mask, lane) in masks.as_chunks_mut().0.iter_mut().zip(bits::set_bits(chosen)) {
        *mask = BITS_OF[usize::from(directions[lane] as u8)].map(i8::from);
    }
}
