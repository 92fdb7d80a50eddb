//! A block of up to 32 games. It tracks when each episode ends, and when each game is dealt again.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::lanes::{self, LANES, LaneMask, Lanes};
use super::outputs::{Outcomes, Views};
use super::setup::{Autoreset, Setup};
use super::simd_rules::SimdGames;
use super::{ordinary, simd_deal};
use crate::error::{Result, invalid};
use crate::robots::{Budget, Game};
use crate::{Status, bits};

enum Games {
    Simd(Box<SimdGames>),
    /// Each game is `None` until it is first dealt.
    Ordinary(Vec<Option<Game>>),
}

pub struct Block {
    games: Games,
    /// For each game, the generator that gives the seed of its next episode.
    streams: Vec<Pcg64Mcg>,
    steps: [u32; LANES],
    ended: LaneMask,
    /// The episodes that ended by reaching the step limit. Their games are not over, and can still
    /// move.
    cut_off: LaneMask,
    /// The games that are waiting for [`deal_pending`] to deal them.
    pub pending: LaneMask,
}

/// The form in which a block is pickled. Its field names are stored, so they must not change.
#[derive(Serialize, Deserialize)]
pub struct SavedBlock {
    /// A SIMD block stores its pieces and its finished games here. An ordinary block stores each
    /// game in `saves`.
    lanes: Option<(Vec<Lanes>, LaneMask)>,
    saves: Vec<Option<String>>,
    streams: Vec<Pcg64Mcg>,
    steps: [u32; LANES],
    ended: LaneMask,
    cut_off: LaneMask,
}

/// Deals the games that are waiting. It gathers them from many blocks, so that the SIMD dealer has
/// no idle lanes.
pub fn deal_pending(
    blocks: &mut [Block],
    setup: &Setup,
    space: &mut [Lanes],
    budget: &mut Budget,
) -> Result<()> {
    let (mut places, mut seeds, mut waiting) = ([(0, 0); LANES], [0; LANES], 0);
    let mut deal = |blocks: &mut [Block], places: &[(usize, usize)], seeds: &[u64; LANES]| {
        if let Some(field) = setup.field.as_ref().filter(|_| !places.is_empty()) {
            simd_deal::deal(field, seeds, space);
        }
        for (from, &(block, lane)) in places.iter().enumerate() {
            match &mut blocks[block].games {
                Games::Simd(games) => games.begin(lane, space, from),
                Games::Ordinary(games) => {
                    games[lane] = Some(ordinary::deal(setup, seeds[from], space, from, budget)?)
                }
            }
        }
        Ok(())
    };
    for index in 0..blocks.len() {
        for lane in bits::set_bits(std::mem::take(&mut blocks[index].pending)) {
            (places[waiting], seeds[waiting]) = ((index, lane), blocks[index].next_episode(lane));
            waiting = (waiting + 1) % LANES;
            if waiting == 0 {
                deal(blocks, &places, &seeds)?;
            }
        }
    }
    deal(blocks, &places[..waiting], &seeds)
}

impl Block {
    pub fn new(setup: &Setup, count: usize) -> Self {
        let games = match &setup.field {
            Some(field) if setup.is_tuned() => Games::Simd(Box::new(SimdGames::new(field))),
            _ => Games::Ordinary(vec![None; count]),
        };
        Self {
            games,
            streams: vec![Pcg64Mcg::new(0); count],
            steps: [0; LANES],
            ended: 0,
            cut_off: 0,
            pending: 0,
        }
    }

    pub fn games(&self) -> usize {
        self.streams.len()
    }

    pub fn seed(&mut self, lane: usize, seed: u64) {
        self.streams[lane] = Pcg64Mcg::seed_from_u64(seed);
    }

    /// Starts a new episode in `lane`, and returns its seed.
    fn next_episode(&mut self, lane: usize) -> u64 {
        self.steps[lane] = 0;
        self.ended &= !(1 << lane);
        self.streams[lane].next_u64()
    }

    /// Plays one step in every game, and notes which games must now be dealt again.
    pub fn step(&mut self, setup: &Setup, actions: &[u8], outcomes: Outcomes, space: &mut [Lanes]) {
        let autoreset = setup.options.autoreset;
        let resting = if autoreset == Autoreset::NextStep { self.ended } else { 0 };
        // A game whose episode ended on the last step is resting: this step only deals it again. It
        // is played anyway, which is quicker than leaving it out, and the result is discarded.
        let over = self.play(setup, actions, outcomes.rewards, space) & !resting;
        bits::set_bits(resting & self.cut_off).for_each(|lane| outcomes.rewards[lane] = 0.0);
        let too_long = self.count_step(setup.options.max_steps) & !resting;
        self.cut_off = too_long;
        lanes::mask_to_flags(over, outcomes.terminated);
        lanes::mask_to_flags(too_long, outcomes.truncated);
        self.ended = (over | too_long) & self.all_lanes();
        self.pending = if autoreset == Autoreset::SameStep { self.ended } else { resting };
    }

    /// Counts a step in every episode, and returns those that have reached the limit.
    fn count_step(&mut self, limit: Option<u32>) -> LaneMask {
        let Some(limit) = limit else { return 0 };
        let mut any = false;
        for steps in &mut self.steps {
            *steps += u32::from(*steps != limit);
            any |= *steps == limit;
        }
        if any { lanes::mask_from_flags(&self.steps.map(|steps| steps == limit)) } else { 0 }
    }

    /// Plays one action in each game, and returns the games that are over.
    fn play(
        &mut self,
        setup: &Setup,
        actions: &[u8],
        rewards: &mut [f64],
        space: &mut [Lanes],
    ) -> LaneMask {
        match &mut self.games {
            Games::Simd(games) => games.play(actions, rewards, space),
            Games::Ordinary(games) => {
                let mut over = 0;
                for (lane, game) in games.iter_mut().flatten().enumerate() {
                    let action = setup.actions[usize::from(actions[lane])];
                    rewards[lane] = ordinary::play(game, setup, action);
                    over |= LaneMask::from(game.status() != Status::Playing) << lane;
                }
                over
            }
        }
    }

    pub fn all_lanes(&self) -> LaneMask {
        LaneMask::MAX >> (LANES - self.games())
    }

    /// Writes the views of the `chosen` games, one after another, leaving no space for the others.
    pub fn write_views(
        &self,
        chosen: LaneMask,
        setup: &Setup,
        mut views: Views,
        space: &mut [Lanes],
    ) {
        match &self.games {
            Games::Simd(games) => games.write_views(chosen, setup, views, space),
            Games::Ordinary(games) => {
                for game in bits::set_bits(chosen).filter_map(|lane| games[lane].as_ref()) {
                    ordinary::write_views(game, setup, views.take(1, setup));
                }
            }
        }
    }

    /// Begins an episode at the position of `game`, in place of a deal.
    pub fn begin_at(&mut self, lane: usize, game: &Game, setup: &Setup) {
        let seed = self.next_episode(lane);
        if let Games::Simd(games) = &mut self.games {
            if let Some(pieces) = games.field.addresses_of(game.board()) {
                return games.begin(lane, &pieces, 0);
            }
            let is_dealt = |lane: usize| games.pieces[0].0[lane] != 0;
            let game =
                |lane| is_dealt(lane).then(|| Game::on_board(games.board(lane), setup.rules, 0));
            self.games = Games::Ordinary((0..self.streams.len()).map(game).collect());
        }
        if let Games::Ordinary(games) = &mut self.games {
            games[lane] = Some(game.continued_under(setup.rules, seed as u32));
        }
    }

    pub fn saved(&self) -> SavedBlock {
        let Self { steps, ended, cut_off, .. } = *self;
        let (lanes, saves) = match &self.games {
            Games::Simd(games) => (Some((games.pieces.clone(), games.over)), Vec::new()),
            Games::Ordinary(games) => {
                (None, games.iter().map(|it| it.as_ref().map(Game::save)).collect())
            }
        };
        SavedBlock { lanes, saves, streams: self.streams.clone(), steps, ended, cut_off }
    }

    pub fn restore(&mut self, saved: SavedBlock) -> Result<()> {
        let SavedBlock { lanes, saves, streams, steps, ended, cut_off } = saved;
        match (&mut self.games, lanes) {
            (Games::Simd(games), Some(lanes)) => (games.pieces, games.over) = lanes,
            (games, None) => {
                let load = |save: String| Game::load_from_midway(&save, &mut Budget::new(u64::MAX));
                let loaded = saves.into_iter().map(|save| save.map(load).transpose());
                *games = Games::Ordinary(loaded.collect::<Result<_>>()?);
            }
            (Games::Ordinary(_), Some(_)) => {
                return Err(invalid!("This pickle is of other rules."));
            }
        }
        (self.streams, self.steps, self.ended, self.cut_off) = (streams, steps, ended, cut_off);
        Ok(())
    }

    pub fn game(&self, setup: &Setup, lane: usize) -> Option<Game> {
        match &self.games {
            Games::Simd(games) => Some(Game::on_board(games.board(lane), setup.rules, 0)),
            Games::Ordinary(games) => games.get(lane)?.clone(),
        }
    }
}
