//! Climbing again and again, until a board is all that was wished for or the time is up.

use super::climb::{Candidate, Climb};
use super::wish::Wish;
use crate::random::Random;
use crate::robots::Budget;

/// A slice takes about five milliseconds.
const POSITIONS_IN_A_SLICE: u64 = 25_000;

pub struct Designer {
    wish: Wish,
    /// The source of each climb's seed.
    random: Random,
    climb: Climb,
    best: Option<Candidate>,
    slices: u32,
}

impl Designer {
    /// The search ends after this many slices, which take about two seconds in all.
    pub const MOST_SLICES: u32 = 400;

    pub fn new(wish: Wish, seed: u32) -> Self {
        let mut random = Random::new(seed);
        let climb = Climb::new(&wish, random.below(u32::MAX));
        Self { wish, random, climb, best: None, slices: 0 }
    }

    /// Does one slice of the search.
    pub fn advance(&mut self) {
        let mut budget = Budget::new(POSITIONS_IN_A_SLICE);
        while !self.is_finished() {
            match self.climb.resume(&mut budget) {
                Ok(Some(candidate)) => self.keep_if_best(candidate),
                Ok(None) => self.begin_another_climb(),
                Err(_) => break,
            }
        }
        self.slices += 1;
    }

    /// Small boards are neater, so wider ones are tried only once those have proved too easy.
    fn begin_another_climb(&mut self) {
        let is_too_short =
            self.best.as_ref().is_some_and(|it| it.facts.par < *self.wish.par.start());
        if is_too_short {
            self.wish.extra_width = (self.wish.extra_width + 2).min(self.wish.par.start() / 2 + 1);
        }
        self.climb = Climb::new(&self.wish, self.random.below(u32::MAX));
    }

    fn keep_if_best(&mut self, candidate: Candidate) {
        // A board that is too easy is still a sound puzzle, so idle parts count first.
        let faults = |candidate: &Candidate| (candidate.idle.len(), candidate.distance);
        if self.best.as_ref().is_none_or(|best| faults(&candidate) < faults(best)) {
            self.best = Some(candidate);
        }
    }

    pub fn is_finished(&self) -> bool {
        self.slices >= Self::MOST_SLICES || self.best.as_ref().is_some_and(Candidate::is_perfect)
    }

    /// How many slices it has done.
    pub fn slices(&self) -> u32 {
        self.slices
    }

    /// The board nearest to the wish so far.
    pub fn best(&self) -> Option<&Candidate> {
        self.best.as_ref()
    }
}
