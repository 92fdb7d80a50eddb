//! The arrays that a batch writes to. The host owns them, and each holds the games' values one
//! after another.

use super::setup::Setup;

/// What the players see.
pub struct Views<'a> {
    pub observations: &'a mut [u8],
    /// For each game and action, 1 if it would not be refused.
    pub masks: &'a mut [i8],
    /// For each game and action, 1 if it is also sure to survive the turn. It is empty unless the
    /// options ask for it.
    pub safe_masks: &'a mut [i8],
}

pub struct Outputs<'a> {
    pub views: Views<'a>,
    pub outcomes: Outcomes<'a>,
}

pub struct Outcomes<'a> {
    pub rewards: &'a mut [f64],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
}

/// The last views of the games that ended in a step, from before a same-step reset dealt them
/// again.
#[derive(Debug, Default, PartialEq)]
pub struct Endings {
    /// The games' numbers in the batch, in no particular order.
    pub games: Vec<usize>,
    pub observations: Vec<u8>,
    pub masks: Vec<i8>,
    pub safe_masks: Vec<i8>,
}

fn take<'a, T>(slice: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    slice.split_off_mut(..count).expect("the host sizes the arrays for the batch")
}

impl<'a> Views<'a> {
    /// Splits off and returns the views of the first `games` games.
    #[inline]
    pub(super) fn take(&mut self, games: usize, setup: &Setup) -> Self {
        let [cells, actions, safe] = setup.view_lengths().map(|each| games * each);
        Self {
            observations: take(&mut self.observations, cells),
            masks: take(&mut self.masks, actions),
            safe_masks: take(&mut self.safe_masks, safe),
        }
    }
}

impl<'a> Outputs<'a> {
    /// Splits off and returns the outputs of the first `games` games.
    pub(super) fn take(&mut self, games: usize, setup: &Setup) -> Self {
        Self { views: self.views.take(games, setup), outcomes: self.outcomes.take(games) }
    }
}

impl Outcomes<'_> {
    /// Splits off and returns the outcomes of the first `games` games.
    pub(super) fn take(&mut self, games: usize) -> Self {
        Self {
            rewards: take(&mut self.rewards, games),
            terminated: take(&mut self.terminated, games),
            truncated: take(&mut self.truncated, games),
        }
    }
}

impl Endings {
    /// Adds `games` to the list, and returns the space in which to write their views.
    pub(super) fn add(&mut self, games: impl Iterator<Item = usize>, setup: &Setup) -> Views<'_> {
        fn grown<T: Clone + Default>(items: &mut Vec<T>, length: usize) -> &mut [T] {
            let before = items.len();
            items.resize(length, T::default());
            &mut items[before..]
        }
        self.games.extend(games);
        let [cells, actions, safe] = setup.view_lengths().map(|each| self.games.len() * each);
        Views {
            observations: grown(&mut self.observations, cells),
            masks: grown(&mut self.masks, actions),
            safe_masks: grown(&mut self.safe_masks, safe),
        }
    }

    pub fn append(&mut self, mut other: Self) {
        self.games.append(&mut other.games);
        self.observations.append(&mut other.observations);
        self.masks.append(&mut other.masks);
        self.safe_masks.append(&mut other.safe_masks);
    }
}
