//! A few games and their episodes: when each ends, and when it is dealt again.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::lanes::{self, Chosen, LANES, Lanes};
use super::outputs::{Outcomes, Views};
use super::setup::{Autoreset, Setup};
use super::standard::Standard;
use super::{dealing, ordinary};
use crate::Status;
use crate::error::Result;
use crate::robots::Game;

enum Games {
    Standard(Box<Standard>),
    /// `None` until it is dealt.
    Ordinary(Vec<Option<Game>>),
}

pub struct Block {
    games: Games,
    /// Where each game's next seed comes from.
    streams: Vec<Pcg64Mcg>,
    steps: [u32; LANES],
    ended: Chosen,
    /// The episodes that ended by being too long, whose games can still move.
    cut_off: Chosen,
    /// The games that [`deal_due`] will deal.
    pub due: Chosen,
}

/// Deals the games that are due. They are gathered from many blocks, so that no lane is idle.
pub fn deal_due(blocks: &mut [Block], setup: &Setup, space: &mut [Lanes]) -> Result<()> {
    let (mut places, mut seeds, mut waiting) = ([(0, 0); LANES], [0; LANES], 0);
    let mut deal = |blocks: &mut [Block], places: &[(usize, usize)], seeds: &[u64; LANES]| {
        if let Some(field) = setup.field.as_ref().filter(|_| !places.is_empty()) {
            dealing::deal(field, seeds, space);
        }
        for (from, &(block, lane)) in places.iter().enumerate() {
            match &mut blocks[block].games {
                Games::Standard(games) => games.begin(lane, space, from),
                Games::Ordinary(games) => {
                    games[lane] = Some(ordinary::deal(setup, seeds[from], space, from)?)
                }
            }
        }
        Ok(())
    };
    for index in 0..blocks.len() {
        for lane in lanes::each(std::mem::take(&mut blocks[index].due)) {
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
            Some(field) if setup.is_tuned() => Games::Standard(Box::new(Standard::new(field))),
            _ => Games::Ordinary(vec![None; count]),
        };
        Self {
            games,
            streams: vec![Pcg64Mcg::new(0); count],
            steps: [0; LANES],
            ended: 0,
            cut_off: 0,
            due: 0,
        }
    }

    pub fn games(&self) -> usize {
        self.streams.len()
    }

    pub fn seed(&mut self, lane: usize, seed: u64) {
        self.streams[lane] = Pcg64Mcg::seed_from_u64(seed);
    }

    /// Returns the episode's seed.
    fn next_episode(&mut self, lane: usize) -> u64 {
        self.steps[lane] = 0;
        self.ended &= !(1 << lane);
        self.streams[lane].next_u64()
    }

    /// Plays a step, and notes which games are now due to be dealt.
    pub fn step(&mut self, setup: &Setup, actions: &[u8], outcomes: Outcomes, space: &mut [Lanes]) {
        let autoreset = setup.options.autoreset;
        let resting = if autoreset == Autoreset::NextStep { self.ended } else { 0 };
        // Resting games play too, which is quicker than leaving them out. It comes to nothing.
        let over = self.play(setup, actions, outcomes.rewards, space) & !resting;
        lanes::each(resting & self.cut_off).for_each(|lane| outcomes.rewards[lane] = 0.0);
        let too_long = self.count_step(setup.options.max_steps) & !resting;
        self.cut_off = too_long;
        lanes::spread(over, outcomes.terminated);
        lanes::spread(too_long, outcomes.truncated);
        self.ended = (over | too_long) & Chosen::MAX >> (LANES - actions.len());
        self.due = if autoreset == Autoreset::SameStep { self.ended } else { resting };
    }

    /// Returns which episodes have reached the limit.
    fn count_step(&mut self, limit: Option<u32>) -> Chosen {
        let Some(limit) = limit else { return 0 };
        let mut any = false;
        for steps in &mut self.steps {
            *steps += u32::from(*steps != limit);
            any |= *steps == limit;
        }
        if any { lanes::chosen(&self.steps.map(|steps| steps == limit)) } else { 0 }
    }

    /// Returns which games are over.
    fn play(
        &mut self,
        setup: &Setup,
        actions: &[u8],
        rewards: &mut [f64],
        space: &mut [Lanes],
    ) -> Chosen {
        match &mut self.games {
            Games::Standard(games) => games.play(actions, rewards, space),
            Games::Ordinary(games) => {
                let mut over = 0;
                for (lane, game) in games.iter_mut().flatten().enumerate() {
                    let action = setup.actions[usize::from(actions[lane])];
                    rewards[lane] = ordinary::play(game, setup, action);
                    over |= Chosen::from(game.status() != Status::Playing) << lane;
                }
                over
            }
        }
    }

    pub fn show(&self, setup: &Setup, mut views: Views) {
        match &self.games {
            Games::Standard(games) => games.show(views),
            Games::Ordinary(games) => {
                for game in games.iter().flatten() {
                    ordinary::show(game, setup, views.take(1, setup));
                }
            }
        }
    }

    pub fn game(&self, setup: &Setup, lane: usize) -> Option<Game> {
        match &self.games {
            Games::Standard(games) => Some(Game::on_board(games.board(lane), setup.rules, 0)),
            Games::Ordinary(games) => games.get(lane)?.clone(),
        }
    }
}
