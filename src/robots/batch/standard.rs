//! The standard rules for a block of games, one in each SIMD lane.
//!
//! This states those rules a second time, so tests/batch.rs holds it equal to `turn.rs`.

use std::sync::Arc;

use fearless_simd::{dispatch, i16x32, mask16x32, prelude::*};

use super::field::{Field, GRAVE};
use super::lanes::{Chosen, LANES, Lanes};
use crate::robots::Board;

/// The pieces that a loop takes at a time.
pub const TOGETHER: usize = 5;

pub struct Standard {
    pub field: Arc<Field>,
    /// The addresses of the player, the robots and the transformers.
    pub pieces: Vec<Lanes>,
    pub over: Chosen,
}

impl Standard {
    pub fn new(field: &Arc<Field>) -> Self {
        let pieces = vec![Lanes::default(); field.pieces];
        Self { field: field.clone(), pieces, over: Chosen::MAX }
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
    pub fn play(&mut self, actions: &[u8], rewards: &mut [f64], space: &mut [Lanes]) -> Chosen {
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
        let stumbled = any_at(player, &self.pieces[1..]);
        let landed = &mut space[..self.field.robots];
        self.advance_robots(player, moves & !stumbled, landed);
        let lost = moves & (stumbled | any_at(player, landed));
        let won = moves & self.keep_survivors(player, landed) & !lost;
        let refused = !(moves | mask16x32::from_bitmask(simd, self.over.into()));
        self.over |= (lost | won).to_bitmask() as Chosen;
        // As a vector, a mask holds -1 in each lane that is set.
        let earned = ((lost | refused).to_vector() - won.to_vector()).to_array().map(f64::from);
        match rewards.as_chunks_mut().0.first_mut() {
            Some(whole_block) => *whole_block = earned,
            None => rewards.copy_from_slice(&earned[..rewards.len()]),
        }
    }

    /// Returns which players moved.
    #[inline(always)]
    fn move_players<S: Simd>(&mut self, simd: S, actions: &[u8]) -> mask16x32<S> {
        let mut ways = Lanes::default();
        for (way, &action) in ways.0.iter_mut().zip(actions) {
            *way = action.into();
        }
        // Directions go clockwise from north, so a quarter turn makes dy of dx.
        let (way, field) = (ways.get(simd), &*self.field);
        let (x, y) = field.coordinates(self.pieces[0].get(simd));
        let (x, y) = (x + eastward(way), y + eastward((way + 6) & 7));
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
            landed.set(robot + (step & (chases & robot.simd_gt(GRAVE)).to_vector()));
        }
    }

    /// Returns which boards have no robot left. Those on the player stay, as the killers.
    #[inline(always)]
    fn keep_survivors<S: Simd>(&mut self, player: i16x32<S>, landed: &[Lanes]) -> mask16x32<S> {
        let (simd, (robots, transformers)) =
            (player.simd, self.pieces[1..].split_at_mut(landed.len()));
        let mut cleared = mask16x32::splat(simd, true);
        // Several at a time share the loading of the others.
        for (robots, some) in robots.chunks_mut(TOGETHER).zip(landed.chunks(TOGETHER)) {
            let cells: [_; TOGETHER] =
                std::array::from_fn(|it| some[it.min(some.len() - 1)].get(simd));
            // Each meets itself once.
            let mut meetings = [i16x32::splat(simd, 0); TOGETHER];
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
                let cell = crashed.select(i16x32::splat(simd, GRAVE), cell);
                robot.set(cell);
                cleared &= cell.simd_eq(GRAVE);
            }
        }
        cleared
    }
}

#[inline(always)]
fn eastward<S: Simd>(way: i16x32<S>) -> i16x32<S> {
    way.simd_gt(4).to_vector() - (way.simd_gt(0) & way.simd_lt(4)).to_vector()
}

#[inline(always)]
fn sign<S: Simd>(numbers: i16x32<S>) -> i16x32<S> {
    numbers.max(-1).min(1)
}

#[inline(always)]
fn any_at<S: Simd>(address: i16x32<S>, pieces: &[Lanes]) -> mask16x32<S> {
    let mut found = mask16x32::splat(address.simd, false);
    for piece in pieces {
        found |= piece.get(address.simd).simd_eq(address);
    }
    found
}
