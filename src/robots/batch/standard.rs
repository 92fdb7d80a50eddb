//! The standard rules for a block of games, one in each SIMD lane.
//!
//! This is the only second statement of any rule. tests/batch.rs holds it equal to `turn.rs`.

use std::sync::Arc;

use fearless_simd::{dispatch, i16x32, mask16x32, prelude::*};

use super::field::{DRAWN_TOGETHER, Field, GRAVE};
use super::lanes::{Chosen, LANES, Lanes};
use super::outputs::Views;
use crate::robots::{Board, Piece};

pub struct Standard {
    field: Arc<Field>,
    /// The addresses of the player, the robots and the transformers.
    pieces: Vec<Lanes>,
    over: Chosen,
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

    pub fn show(&self, views: Views) {
        dispatch!(self.field.level, simd => {
            self.draw(views.observations);
            self.mask_actions(simd, views.masks);
        });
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
        self.over |= (lost | won).to_bitmask() as Chosen;
        let earned = (lost.to_vector() - won.to_vector()).to_array();
        for (reward, earned) in rewards.iter_mut().zip(earned) {
            *reward = earned.into();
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
        let (robots, transformers) = self.pieces[1..].split_at_mut(landed.len());
        let mut cleared = mask16x32::splat(player.simd, true);
        for (number, robot) in robots.iter_mut().enumerate() {
            let cell = landed[number].get(player.simd);
            // Counting keeps the loop the same length for every robot. Each meets itself once.
            let mut meetings = i16x32::splat(player.simd, 0);
            for other in landed {
                meetings -= other.get(player.simd).simd_eq(cell).to_vector();
            }
            let crashed =
                (meetings.simd_gt(1) | any_at(cell, transformers)) & !cell.simd_eq(player);
            let cell = crashed.select(i16x32::splat(player.simd, GRAVE), cell);
            robot.set(cell);
            cleared &= cell.simd_eq(GRAVE);
        }
        cleared
    }

    #[inline(always)]
    fn draw(&self, observations: &mut [u8]) {
        let (player, others) = self.pieces.split_at(1);
        let (robots, transformers) = others.split_at(self.field.robots);
        let blank = &self.field.blank;
        for (cells, group) in observations.chunks_mut(blank.len()).zip(0..LANES / DRAWN_TOGETHER) {
            cells.copy_from_slice(&blank[..cells.len()]);
            let mut canvas = Canvas { cells, group, each: blank.len() / DRAWN_TOGETHER };
            canvas.put(Piece::Robot, robots);
            canvas.put(Piece::Fence, &[Lanes([GRAVE; LANES])]);
            canvas.put(Piece::Transformer, transformers);
            canvas.put(Piece::Player, player);
        }
    }

    #[inline(always)]
    fn mask_actions<S: Simd>(&self, simd: S, masks: &mut [i8]) {
        let (field, (x, y)) = (&*self.field, self.field.coordinates(self.pieces[0].get(simd)));
        let open_sides = (y.simd_gt(1).to_vector() & 1)
            | (x.simd_lt(field.size.width).to_vector() & 2)
            | (y.simd_lt(field.size.height).to_vector() & 4)
            | (x.simd_gt(1).to_vector() & 8);
        let playing = mask16x32::from_bitmask(simd, (!self.over).into()).to_vector();
        for (mask, sides) in
            masks.as_chunks_mut().0.iter_mut().zip((open_sides & playing).to_array())
        {
            *mask = field.masks[sides as usize % 16];
        }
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

/// The observations of a few neighbouring games.
struct Canvas<'a> {
    cells: &'a mut [u8],
    group: usize,
    /// The bytes in one observation.
    each: usize,
}

impl Canvas<'_> {
    #[inline(always)]
    fn put(&mut self, piece: Piece, addresses: &[Lanes]) {
        let code = piece.code();
        for Lanes(addresses) in addresses {
            let group = &addresses.as_chunks::<DRAWN_TOGETHER>().0[self.group];
            for (game, &address) in group.iter().enumerate() {
                // The last block may have fewer games than lanes.
                if let Some(cell) =
                    self.cells.get_mut(game * self.each + usize::from(address as u16))
                {
                    *cell = code;
                }
            }
        }
    }
}
