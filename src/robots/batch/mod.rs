//! Many games stepped at once, in episodes, for reinforcement learning.
//!
//! Games are kept in blocks. A block under the standard rules runs the SIMD code of
//! `standard.rs`; any other runs the ordinary engine. Each game has its own stream of deals, so
//! neither its neighbours nor the number of threads can change it.

mod block;
mod dealing;
mod field;
mod lanes;
mod ordinary;
mod outputs;
mod setup;
mod standard;

use super::{Action, Game, Rules};
use crate::error::{Result, invalid, within};
use block::Block;
use lanes::LANES;
pub use outputs::{Outcomes, Outputs, Views};
use setup::Setup;
pub use setup::{Autoreset, Options};

/// The most games in a batch.
pub const MAX_GAMES: u32 = 1 << 22;
/// The most memory for a batch's games and observations.
const MAX_BYTES: u64 = 1 << 31;

/// The blocks that are played, dealt and drawn together: few enough to stay in the cache.
const SPAN: usize = 12;

pub struct Batch {
    setup: Setup,
    games: usize,
    blocks: Vec<Block>,
    /// Each step starts where the last one ended, since those games are still in the cache.
    is_backwards: bool,
}

/// Some of a batch's games, which one thread can step.
pub struct Share<'a> {
    setup: &'a Setup,
    blocks: &'a mut [Block],
    actions: &'a [u8],
    outputs: Outputs<'a>,
    is_backwards: bool,
}

impl Batch {
    /// A batch whose games begin with the first [`Batch::reset`].
    pub fn new(rules: Rules, games: i64, options: Options) -> Result<Self> {
        rules.check_counts()?;
        let setup = Setup::new(rules, options);
        let most = (MAX_BYTES / setup.bytes_per_game()).min(MAX_GAMES.into()) as u32;
        let games = within("num_envs", games, 1..=most)? as usize;
        let block = |first: usize| Block::new(&setup, LANES.min(games - first));
        let blocks = (0..games).step_by(LANES).map(block).collect();
        Ok(Self { setup, games, blocks, is_backwards: false })
    }

    pub fn games(&self) -> usize {
        self.games
    }

    /// The bytes in one observation.
    pub fn cells(&self) -> usize {
        self.setup.cells
    }

    /// What each action's number means.
    pub fn actions(&self) -> &[Action] {
        &self.setup.actions
    }

    /// Starts the stream of deals of game `index` afresh.
    pub fn seed(&mut self, index: usize, seed: u64) {
        self.blocks[index / LANES].seed(index % LANES, seed);
    }

    /// Deals the `chosen` games, and shows all.
    pub fn reset(&mut self, chosen: &[bool], views: Views) -> Result<()> {
        for (block, chosen) in self.blocks.iter_mut().zip(chosen.chunks(LANES)) {
            block.due = lanes::chosen(chosen);
        }
        block::deal_due(&mut self.blocks, &self.setup, &mut self.setup.working_space())?;
        show(&self.blocks, &self.setup, views);
        Ok(())
    }

    /// Checks a whole batch's actions, so that a bad one moves no game.
    pub fn checked(&self, actions: &[i64]) -> Result<Vec<u8>> {
        let (count, games) = (self.setup.actions.len() as i64, self.games);
        if actions.len() != games {
            return Err(invalid!("There are {games} games, but {} actions.", actions.len()));
        }
        // Without a branch, so that it runs as SIMD: a bad action sets the sign bit.
        if actions.iter().fold(0, |bits, action| bits | action | (count - 1).wrapping_sub(*action))
            < 0
        {
            let index = actions.iter().take_while(|action| (0..count).contains(action)).count();
            let place = if games > 1 { format!(" at index {index}") } else { String::new() };
            let (action, last) = (actions[index], count - 1);
            return Err(invalid!("The action{place} must be from 0 to {last}, not {action}."));
        }
        Ok(actions.iter().map(|&action| action as u8).collect())
    }

    /// Divides one step into at most `shares` parts. `actions` come from [`Batch::checked`].
    pub fn share_out<'a>(
        &'a mut self,
        shares: usize,
        actions: &'a [u8],
        mut outputs: Outputs<'a>,
    ) -> Vec<Share<'a>> {
        self.is_backwards = !self.is_backwards;
        let is_backwards = self.is_backwards;
        let (setup, each) = (&self.setup, self.blocks.len().div_ceil(shares.max(1)));
        let parts = self.blocks.chunks_mut(each).zip(actions.chunks(each * LANES));
        let share = |(blocks, actions): (_, &'a [u8])| Share {
            setup,
            blocks,
            actions,
            outputs: outputs.take(actions.len(), setup),
            is_backwards,
        };
        parts.map(share).collect()
    }

    /// Game `index` as it stands. It has its past only if the batch keeps history.
    pub fn game(&self, index: usize) -> Option<Game> {
        self.blocks.get(index / LANES)?.game(&self.setup, index % LANES)
    }

    /// Whether this batch runs the SIMD code.
    pub fn is_tuned(&self) -> bool {
        self.setup.is_tuned()
    }
}

impl<'a> Share<'a> {
    /// # Errors
    /// When the rules ask for winnable deals, and none turns up.
    pub fn step(mut self) -> Result<()> {
        let (setup, mut space) = (self.setup, self.setup.working_space());
        let spans = self.blocks.chunks_mut(SPAN).zip(self.actions.chunks(SPAN * LANES));
        let with_outputs = |(blocks, actions): (_, &'a [u8])| {
            (blocks, actions, self.outputs.take(actions.len(), setup))
        };
        let mut spans: Vec<_> = spans.map(with_outputs).collect();
        if self.is_backwards {
            spans.reverse();
        }
        for (blocks, actions, mut outputs) in spans {
            for (block, actions) in blocks.iter_mut().zip(actions.chunks(LANES)) {
                block.step(setup, actions, outputs.outcomes.take(actions.len()), &mut space);
            }
            if let Some(views) = outputs.final_views {
                show(blocks, setup, views);
            }
            block::deal_due(blocks, setup, &mut space)?;
            show(blocks, setup, outputs.views);
        }
        Ok(())
    }
}

fn show(blocks: &[Block], setup: &Setup, mut views: Views) {
    for block in blocks {
        block.show(setup, views.take(block.games(), setup));
    }
}
