//! Many games stepped at once, in episodes, for reinforcement learning.
//!
//! Games are kept in blocks. A block under the standard rules runs the SIMD code of
//! `simd_rules.rs`, and any other runs the ordinary engine. Each game has its own stream of deals,
//! so neither its neighbours nor the number of threads can change it.
//!
//! # Glossary
//!
//! - A **block** is up to 32 games, and a **lane** is one game's position in its block.
//! - A **lane mask** is a set of a block's games, with one bit for each.
//! - A **span** is a few blocks that are processed together, so that they stay in the cache.
//! - A **share** is the part of one step that one thread plays.
//! - A batch is **tuned** if it runs the SIMD code. The **ordinary** engine is [`Game`].
//! - An **address** is the index of a cell in the grid, fence included.
//! - A game's **views** are its observation, its action mask and its safe mask.
//! - An **episode** is one game, from its deal until it is over or is cut off at the step limit.

mod block;
mod centred_view;
mod lanes;
mod ordinary;
mod outputs;
mod setup;
mod simd_deal;
mod simd_field;
mod simd_rules;
mod simd_views;

use super::{Action, Budget, Game, Piece, Rules};
use crate::error::{Result, check_range, invalid};
use crate::{Status, bits, save};
use block::{Block, SavedBlock};
pub use centred_view::MAX_RADIUS;
use lanes::{LANES, Lanes};
pub use outputs::{Endings, Outcomes, Outputs, Views};
use setup::Setup;
pub use setup::{Autoreset, Options};

/// The most games in a batch.
pub const MAX_GAMES: u32 = 1 << 22;
/// The most memory for a batch's games and observations.
const MAX_BYTES: u64 = 1 << 31;

/// The number of blocks that are played, dealt and drawn together. It is small enough for them to
/// stay in the cache.
const BLOCKS_PER_SPAN: usize = 12;
/// A span takes about as long as this many positions of a search.
const SPAN_COST: u64 = 500;

pub struct Batch {
    setup: Setup,
    games: usize,
    blocks: Vec<Block>,
    /// Steps go through the games forwards and backwards in turn, so that each begins with games
    /// that are still in the cache.
    is_backwards: bool,
}

const SAVE_VERSION: u32 = 1;

#[derive(serde::Serialize, serde::Deserialize)]
struct SavedBatch {
    version: u32,
    blocks: Vec<SavedBlock>,
}

/// Some of a batch's games, which one thread can step.
pub struct Share<'a> {
    setup: &'a Setup,
    /// The number of its first game in the batch.
    first: usize,
    blocks: &'a mut [Block],
    actions: &'a [u8],
    outputs: Outputs<'a>,
    is_backwards: bool,
}

impl Batch {
    /// Creates a batch. Its games begin with the first [`Batch::reset`].
    pub fn new(rules: Rules, games: i64, options: Options) -> Result<Self> {
        rules.check_counts()?;
        let setup = Setup::new(rules, options);
        let most = (MAX_BYTES / setup.bytes_per_game()).min(MAX_GAMES.into()) as u32;
        let games = check_range("num_envs", games, 1..=most)? as usize;
        let block = |first: usize| Block::new(&setup, LANES.min(games - first));
        let blocks = (0..games).step_by(LANES).map(block).collect();
        Ok(Self { setup, games, blocks, is_backwards: false })
    }

    pub fn games(&self) -> usize {
        self.games
    }

    /// Returns the lengths of one game's observation, action mask and safe mask.
    pub fn view_lengths(&self) -> [usize; 3] {
        self.setup.view_lengths()
    }

    /// Returns the pieces that an observation can show, in the order of its planes.
    pub fn planes(&self) -> Vec<Piece> {
        centred_view::planes(&self.setup.rules)
    }

    /// Returns the actions, in the order of their numbers.
    pub fn actions(&self) -> &[Action] {
        &self.setup.actions
    }

    /// Starts the stream of deals of game `index` afresh.
    pub fn seed(&mut self, index: usize, seed: u64) {
        self.blocks[index / LANES].seed(index % LANES, seed);
    }

    /// Restarts the `chosen` games, and writes the views of all the games. `starts` may give a
    /// position for each game, or one for all. If it is empty, the games are dealt.
    pub fn reset(
        &mut self,
        chosen: &[bool],
        starts: &[Game],
        mut views: Views,
        budget: &mut Budget,
    ) -> Result<()> {
        starts.iter().try_for_each(|game| self.check_start(game))?;
        let (setup, mut space) = (&self.setup, self.setup.scratch_space());
        let mut starts = starts.iter().cycle();
        for (blocks, chosen) in
            self.blocks.chunks_mut(BLOCKS_PER_SPAN).zip(chosen.chunks(BLOCKS_PER_SPAN * LANES))
        {
            budget.spend(SPAN_COST)?;
            for (block, chosen) in blocks.iter_mut().zip(chosen.chunks(LANES)) {
                block.pending = lanes::mask_from_flags(chosen);
                for (lane, start) in (0..chosen.len()).zip(&mut starts).filter(|it| chosen[it.0]) {
                    block.pending = 0;
                    block.begin_at(lane, start, setup);
                }
            }
            block::deal_pending(blocks, setup, &mut space, budget)?;
            write_views(blocks, setup, &mut views, &mut space);
        }
        Ok(())
    }

    /// Checks that an episode can begin at the position of `game`.
    pub fn check_start(&self, game: &Game) -> Result<()> {
        let (ours, theirs, planes) = (self.setup.rules.size(), game.board().size(), self.planes());
        let stranger = game.board().pieces().find(|(_, piece)| !planes.contains(piece));
        let advice = "Make the environment with rules=game.rules.";
        if game.status() != Status::Playing {
            Err(invalid!("That game is over, so no episode can begin there."))
        } else if ours != theirs {
            let [ours, theirs] = [ours, theirs].map(|it| format!("{} x {}", it.width, it.height));
            Err(invalid!("That game's field is {theirs}, but this one is {ours}. {advice}"))
        } else if let Some((_, piece)) = stranger {
            Err(invalid!(
                "That game has a {}, which these observations cannot show. {advice}",
                piece.in_words()
            ))
        } else {
            Ok(())
        }
    }

    /// Returns the batch's state as JSON. [`Batch::restore`] loads it into a new batch with the
    /// same rules and options.
    pub fn save(&self) -> String {
        let blocks = self.blocks.iter().map(Block::saved).collect();
        serde_json::to_string(&SavedBatch { version: SAVE_VERSION, blocks })
            .expect("it is plain data")
    }

    pub fn restore(&mut self, text: &str) -> Result<()> {
        #[derive(serde::Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } = serde_json::from_str(text).map_err(save::damaged)?;
        save::check_version(version, SAVE_VERSION)?;
        let saved: SavedBatch = serde_json::from_str(text).map_err(save::damaged)?;
        if saved.blocks.len() != self.blocks.len() {
            return Err(save::damaged("it has another number of games"));
        }
        self.blocks.iter_mut().zip(saved.blocks).try_for_each(|(block, saved)| block.restore(saved))
    }

    /// Checks a whole batch's actions, so that a bad one moves no game.
    pub fn checked(&self, actions: &[i64]) -> Result<Vec<u8>> {
        let (count, games) = (self.setup.actions.len() as i64, self.games);
        if actions.len() != games {
            return Err(invalid!("There are {games} games, but {} actions.", actions.len()));
        }
        // This test has no branch, so that it compiles to SIMD. An action that is out of range sets
        // the sign bit.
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
    pub fn split_for_threads<'a>(
        &'a mut self,
        shares: usize,
        actions: &'a [u8],
        mut outputs: Outputs<'a>,
    ) -> Vec<Share<'a>> {
        self.is_backwards = !self.is_backwards;
        let is_backwards = self.is_backwards;
        let (setup, each) = (&self.setup, self.blocks.len().div_ceil(shares.max(1)));
        let parts = self.blocks.chunks_mut(each).zip(actions.chunks(each * LANES));
        let share = |(number, (blocks, actions)): (usize, (_, &'a [u8]))| Share {
            setup,
            first: number * each * LANES,
            blocks,
            actions,
            outputs: outputs.take(actions.len(), setup),
            is_backwards,
        };
        parts.enumerate().map(share).collect()
    }

    /// Returns a copy of game `index`. It has its earlier moves only if the batch keeps history.
    pub fn game(&self, index: usize) -> Option<Game> {
        self.blocks.get(index / LANES)?.game(&self.setup, index % LANES)
    }

    /// Returns true if this batch runs the SIMD code.
    pub fn is_tuned(&self) -> bool {
        self.setup.is_tuned()
    }
}

impl<'a> Share<'a> {
    /// # Errors
    /// When the rules ask for winnable deals, and none turns up.
    pub fn step(mut self, budget: &mut Budget) -> Result<Endings> {
        let (setup, mut space) = (self.setup, self.setup.scratch_space());
        let spans = self
            .blocks
            .chunks_mut(BLOCKS_PER_SPAN)
            .zip(self.actions.chunks(BLOCKS_PER_SPAN * LANES));
        let with_outputs = |(blocks, actions): (_, &'a [u8])| {
            (blocks, actions, self.outputs.take(actions.len(), setup))
        };
        let mut spans: Vec<_> = spans.map(with_outputs).enumerate().collect();
        if self.is_backwards {
            spans.reverse();
        }
        let mut endings = Endings::default();
        for (number, (blocks, actions, mut outputs)) in spans {
            budget.spend(SPAN_COST)?;
            let firsts = (self.first + number * BLOCKS_PER_SPAN * LANES..).step_by(LANES);
            for ((block, actions), first) in
                blocks.iter_mut().zip(actions.chunks(LANES)).zip(firsts)
            {
                block.step(setup, actions, outputs.outcomes.take(actions.len()), &mut space);
                if setup.options.autoreset == Autoreset::SameStep && block.pending != 0 {
                    let views =
                        endings.add(bits::set_bits(block.pending).map(|lane| first + lane), setup);
                    block.write_views(block.pending, setup, views, &mut space);
                }
            }
            block::deal_pending(blocks, setup, &mut space, budget)?;
            write_views(blocks, setup, &mut outputs.views, &mut space);
        }
        Ok(endings)
    }
}

fn write_views(blocks: &[Block], setup: &Setup, views: &mut Views, space: &mut [Lanes]) {
    for block in blocks {
        block.write_views(block.all_lanes(), setup, views.take(block.games(), setup), space);
    }
}
