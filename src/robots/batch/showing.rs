//! The observations and masks of a block under the standard rules.

use fearless_simd::{dispatch, i16x32, mask16x32, prelude::*};

use super::field::GRAVE;
use super::lanes::{BITS_OF, Chosen, Lanes};
use super::outputs::Views;
use super::setup::Setup;
use super::standard::{Standard, TOGETHER};
use super::window::Window;
use crate::bits;
use crate::grid::Cell;
use crate::robots::Piece;

/// The directions that go west, neither way and east, as a bit each. Then the same for north.
const ACROSS: [i16; 3] = [0b1110_0000, 0b0001_0001, 0b0000_1110];
const DOWN: [i16; 3] = [0b1000_0011, 0b0100_0100, 0b0011_1000];

impl Standard {
    /// Fills `views` with the `chosen` games alone.
    pub fn show(&self, chosen: Chosen, setup: &Setup, views: Views, space: &mut [Lanes]) {
        dispatch!(self.field.level, simd => {
            match &setup.window {
                Some(window) => self.draw_windows(simd, chosen, window, views.observations, space),
                None => self.draw_grids(chosen, &setup.blank, views.observations),
            }
            let legal = self.legal(simd);
            write_masks(legal, chosen, views.masks);
            if setup.options.has_safe_masks {
                write_masks(legal & !self.deadly(simd), chosen, views.safe_masks);
            }
        });
    }

    #[inline(always)]
    fn draw_grids(&self, chosen: Chosen, blank: &[u8], observations: &mut [u8]) {
        let (player, others) = self.pieces.split_at(1);
        let (robots, transformers) = others.split_at(self.field.robots);
        for (cells, lane) in observations.chunks_exact_mut(blank.len()).zip(bits::each(chosen)) {
            cells.copy_from_slice(blank);
            put(cells, Piece::Robot.code(), robots, lane);
            put(cells, Piece::Transformer.code(), transformers, lane);
            put(cells, Piece::Player.code(), player, lane);
            cells[GRAVE as usize] = Piece::Fence.code();
        }
    }

    #[inline(always)]
    fn draw_windows<S: Simd>(
        &self,
        simd: S,
        chosen: Chosen,
        window: &Window,
        observations: &mut [u8],
        places: &mut [Lanes],
    ) {
        let [player, robot, transformer] = [Piece::Player, Piece::Robot, Piece::Transformer]
            .map(|piece| window.middle_of(piece).expect("every view has these planes") as i16);
        let (x, y) = self.field.coordinates(self.pieces[0].get(simd));
        for (number, (piece, place)) in self.pieces.iter().zip(&mut *places).enumerate() {
            let (dx, dy, is_there) = self.offsets(piece.get(simd), x, y);
            let distance = dx.max(-dx).max(dy.max(-dy));
            let is_seen = is_there & distance.simd_gt(0) & distance.simd_le(window.radius);
            let middle = if number <= self.field.robots { robot } else { transformer };
            // What is not seen is drawn as the player, which spares a branch.
            place.set(is_seen.select(dy * window.side + dx + middle, i16x32::splat(simd, player)));
        }
        let (columns, rows) = (x.to_array(), y.to_array());
        for (view, lane) in observations.chunks_exact_mut(window.bytes()).zip(bits::each(chosen)) {
            view.fill(0);
            window.draw_fence(Cell::new(columns[lane] - 1, rows[lane] - 1), view);
            put(view, 1, places, lane);
        }
    }

    /// Of a piece from the player at `x` and `y`, and whether it is on the board at all.
    #[inline(always)]
    fn offsets<S: Simd>(
        &self,
        piece: i16x32<S>,
        x: i16x32<S>,
        y: i16x32<S>,
    ) -> (i16x32<S>, i16x32<S>, mask16x32<S>) {
        let (column, row) = self.field.coordinates(piece);
        (column - x, row - y, piece.simd_gt(GRAVE))
    }

    /// The directions that the fence leaves open, as a bit each.
    #[inline(always)]
    fn legal<S: Simd>(&self, simd: S) -> i16x32<S> {
        let (size, (x, y)) = (self.field.size, self.field.coordinates(self.pieces[0].get(simd)));
        let closed = (x.simd_eq(1).to_vector() & ACROSS[0])
            | (x.simd_eq(size.width).to_vector() & ACROSS[2])
            | (y.simd_eq(1).to_vector() & DOWN[0])
            | (y.simd_eq(size.height).to_vector() & DOWN[2]);
        !closed & mask16x32::from_bitmask(simd, (!self.over).into()).to_vector()
    }

    /// The directions that lead onto a transformer, or within a step of a robot.
    #[inline(always)]
    fn deadly<S: Simd>(&self, simd: S) -> i16x32<S> {
        let (x, y) = self.field.coordinates(self.pieces[0].get(simd));
        let mut deadly = i16x32::splat(simd, 0);
        for (number, piece) in self.pieces[1..].iter().enumerate() {
            let (dx, dy, is_there) = self.offsets(piece.get(simd), x, y);
            let reach = i16::from(number < self.field.robots);
            deadly |= within(dx, reach, ACROSS) & within(dy, reach, DOWN) & is_there.to_vector();
        }
        deadly
    }
}

/// The `directions` that end within `reach` of `offset`, along one axis.
#[inline(always)]
fn within<S: Simd>(offset: i16x32<S>, reach: i16, directions: [i16; 3]) -> i16x32<S> {
    let mut found = i16x32::splat(offset.simd, 0);
    for (step, directions) in (-1..).zip(directions) {
        found |=
            (offset.simd_ge(step - reach) & offset.simd_le(step + reach)).to_vector() & directions;
    }
    found
}

#[inline(always)]
fn put(cells: &mut [u8], code: u8, addresses: &[Lanes], lane: usize) {
    let mut put = |Lanes(addresses): &Lanes| cells[usize::from(addresses[lane] as u16)] = code;
    // Several at a time share the cost of the loop.
    let (groups, rest) = addresses.as_chunks::<TOGETHER>();
    groups.iter().for_each(|group| group.iter().for_each(&mut put));
    rest.iter().for_each(put);
}

#[inline(always)]
fn write_masks<S: Simd>(directions: i16x32<S>, chosen: Chosen, masks: &mut [i8]) {
    let directions = directions.to_array();
    for (mask, lane) in masks.as_chunks_mut().0.iter_mut().zip(bits::each(chosen)) {
        *mask = BITS_OF[usize::from(directions[lane] as u8)].map(i8::from);
    }
}
