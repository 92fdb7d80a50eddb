//! The standard rules for a block of games, one in each SIMD lane.
//!
//! This states those rules a second time, so tests/batch.rs holds it equal to `turn.rs`.

use std::sync::Arc;

use fearless_simd::{dispatch, i16x32, mask16x32, prelude::*};

use super::lanes::{LANES, LaneMask, Lanes};
use super::simd_field::{OFF_BOARD, SimdField};
use crate::robots::Board;

/// The number of pieces that an unrolled loop handles at a time.
pub const GROUP_SIZE: usize = 5;

pub struct SimdGames {
    pub field: Arc<SimdField>,
    /// The addresses of the player, the robots and the transformers.
    pub pieces: Vec<Lanes>,
    pub over: LaneMask,
}

impl SimdGames {
    pub fn new(field: &Arc<SimdField>) -> Self {
        let pieces = vec![Lanes::default(); field.pieces];
        Self { field: field.clone(), pieces, over: LaneMask::MAX }
    }

    /// Starts the game in `lane` on the board in lane `from` of `dealt`.
    #[inline]
    pub fn begin(&mut self, lane: usize, dealt: &[Lanes], from: usize) {
        for (piece, new) in self.pieces.iter_mut().zip(dealt) {
            piece.0[lane % LANES] = new.0[from % LANES];
        }
        self.over &= !(1 << lane);
    }

    /// Plays a turn in every game that is not over. Returns which are over now.
    pub fn play(&mut self, actions: &[u8], rewards: &mut [f64], space: &mut [Lanes]) -> LaneMask {
        dispatch!(self.field.level, simd => self.play_with(simd, actions, rewards, space));
        self.over
    }

    pub fn board(&self, lane: usize) -> Board {
        self.field.board(&self.pieces, lane)
    }

    #[inline(always)]
    fn play_with<S: Simd>(
        &mut self,
        simd: S,
        actions: &[u8],
        rewards: &mut [f64],
        space: &mut [Lanes],
    ) {
        let moves = self.move_players(simd, actions);
        let player = self.pieces[0].get(simd);
        let stumbled = any_piece_at(player, &self.pieces[1..]);
        let landed = &mut space[..self.field.robots];
        self.advance_robots(player, moves & !stumbled, landed);
        let lost = moves & (stumbled | any_piece_at(player, landed));
        let won = moves & self.remove_crashed_robots(player, landed) & !lost;
        let refused = !(moves | mask16x32::from_bitmask(simd, self.over.into()));
        self.over |= (lost | won).to_bitmask() as LaneMask;
        // As a vector, a mask holds -1 in each lane that is set.
        let earned = ((lost | refused).to_vector() - won.to_vector()).to_array().map(f64::from);
        match rewards.as_chunks_mut().0.first_mut() {
            Some(whole_block) => *whole_block = earned,
            None => rewards.copy_from_slice(&earned[..rewards.len()]),
        }
    }

    /// Moves each player, unless the fence is in the way or the game is over. Returns the lanes in
    /// which the player moved.
    #[inline(always)]
    fn move_players<S: Simd>(&mut self, simd: S, actions: &[u8]) -> mask16x32<S> {
        let mut ways = Lanes::default();
        for (way, &action) in ways.0.iter_mut().zip(actions) {
            *way = action.into();
        }
        // Directions are numbered clockwise from north, so the `dy` of one is the `dx` of the one a
        // quarter turn before it.
        let (way, field) = (ways.get(simd), &*self.field);
        let (x, y) = field.coordinates(self.pieces[0].get(simd));
        let (x, y) = (x + dx_of(way), y + dx_of((way + 6) & 7));
        let outside = x.simd_lt(1)
            | x.simd_gt(field.size.width)
            | y.simd_lt(1)
            | y.simd_gt(field.size.height);
        let moves = !(outside | mask16x32::from_bitmask(simd, self.over.into()));
        self.pieces[0].set_where(moves, y * field.stride + x);
        moves
    }

    #[inline(always)]
    fn advance_robots<S: Simd>(
        &self,
        player: i16x32<S>,
        chases: mask16x32<S>,
        landed: &mut [Lanes],
    ) {
        let (player_x, player_y) = self.field.coordinates(player);
        for (robot, landed) in self.pieces[1..].iter().zip(landed) {
            let robot = robot.get(player.simd);
            let (x, y) = self.field.coordinates(robot);
            let step = sign(player_y - y) * self.field.stride + sign(player_x - x);
            landed.set(robot + (step & (chases & robot.simd_gt(OFF_BOARD)).to_vector()));
        }
    }

    /// Removes the robots that crashed, and returns the lanes with no robot left. A robot on the
    /// player's cell stays, as the killer.
    #[inline(always)]
    fn remove_crashed_robots<S: Simd>(
        &mut self,
        player: i16x32<S>,
        landed: &[Lanes],
    ) -> mask16x32<S> {
        let (simd, (robots, transformers)) =
            (player.simd, self.pieces[1..].split_at_mut(landed.len()));
        let mut cleared = mask16x32::splat(simd, true);
        // Robots are handled in groups, so that each other piece is loaded only once for the whole
        // group.
        for (robots, some) in robots.chunks_mut(GROUP_SIZE).zip(landed.chunks(GROUP_SIZE)) {
            let cells: [_; GROUP_SIZE] =
                std::array::from_fn(|it| some[it.min(some.len() - 1)].get(simd));
            // Each robot is also compared with itself, so only a count above 1 means a crash.
            let mut meetings = [i16x32::splat(simd, 0); GROUP_SIZE];
            for others in [landed, transformers] {
                for other in others {
                    let other = other.get(simd);
                    for (count, cell) in meetings.iter_mut().zip(cells) {
                        *count = cell.simd_eq(other).select(*count + 1, *count);
                    }
                }
            }
            for ((robot, cell), meetings) in robots.iter_mut().zip(cells).zip(meetings) {
                let crashed = meetings.simd_gt(1) & !cell.simd_eq(player);
                let cell = crashed.select(i16x32::splat(simd, OFF_BOARD), cell);
                robot.set(cell);
                cleared &= cell.simd_eq(OFF_BOARD);
            }
        }
        cleared
    }
}

/// Returns the `dx` of each direction: 1 for east, -1 for west, and otherwise 0.
#[inline(always)]
fn dx_of<S: Simd>(way: i16x32<S>) -> i16x32<S> {
    way.simd_gt(4).to_vector() - (way.simd_gt(0) & way.simd_lt(4)).to_vector()
}

#[inline(always)]
fn sign<S: Simd>(numbers: i16x32<S>) -> i16x32<S> {
    numbers.max(-1).min(1)
}

#[inline(always)]
fn any_piece_at<S: Simd>(address: i16x32<S>, pieces: &[Lanes]) -> mask16x32<S> {
    let mut found = mask16x32::splat(address.simd, false);
    for piece in pieces {
        found |= piece.get(address.simd).simd_eq(address);
    }
    found
}
