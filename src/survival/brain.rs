//! The neural network that steers a villager. It is all integers, so it is the same everywhere.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::mode::Mode;
use crate::error::{Error, Result, invalid};

pub const SENSES: [&str; 8] = [
    "hunger",
    "has_food",
    "food_near",
    "wolf_near",
    "player_near",
    "player_hunger",
    "trust",
    "night",
];
pub const HIDDEN: usize = 8;
/// The value of a sense at full strength, which stands for 1.0. Weights go from -127 to 127.
pub const ONE: i32 = 64;

/// The network's inputs. Each is from 0 to [`ONE`], except trust, which can be as low as -[`ONE`].
pub type Senses = [i32; SENSES.len()];
/// For each layer and each of its neurons, a weight for each input and then a bias.
pub type Weights = Vec<Vec<Vec<i64>>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Intent {
    #[default]
    Rest,
    Forage,
    Flee,
    Follow,
    Share,
    Fight,
    Mend,
}

impl Intent {
    /// The intent that each output of the network stands for, outside a siege.
    pub const ALL: [Self; 5] = [Self::Rest, Self::Forage, Self::Flee, Self::Follow, Self::Share];
    pub const IN_A_SIEGE: [Self; 5] =
        [Self::Rest, Self::Forage, Self::Flee, Self::Fight, Self::Mend];

    pub fn name(self) -> &'static str {
        ["rest", "forage", "flee", "follow", "share", "fight", "mend"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Weights", into = "Weights")]
pub struct Brain(Arc<Weights>);

impl Brain {
    /// Returns the trained network for a mode. A siege has different senses and intents, so it has
    /// its own weights, which tools/siege finds.
    pub fn trained_for(mode: Mode) -> Self {
        static SIEGE: LazyLock<Brain> = LazyLock::new(|| {
            serde_json::from_str(include_str!("siege/weights.json")).expect("our weights are valid")
        });
        if mode == Mode::Siege { SIEGE.clone() } else { Self::default() }
    }

    pub fn decide(&self, senses: &Senses) -> Intent {
        self.choose(senses, Intent::ALL)
    }

    /// Runs the network, and returns the intent with the highest output. A tie goes to the first.
    pub(super) fn choose(&self, senses: &Senses, intents: [Intent; 5]) -> Intent {
        let hidden: [i32; HIDDEN] =
            std::array::from_fn(|n| (weighted_sum(&self.0[0][n], senses) / ONE).max(0));
        let outputs = intents.into_iter().zip(&self.0[1]);
        let strongest = outputs.min_by_key(|(_, weights)| Reverse(weighted_sum(weights, &hidden)));
        strongest.map(|(intent, _)| intent).unwrap_or_default()
    }
}

/// Returns one neuron's sum. The last weight is its bias.
fn weighted_sum(weights: &[i64], inputs: &[i32]) -> i32 {
    weights
        .iter()
        .zip(inputs.iter().chain(&[ONE]))
        .map(|(&weight, input)| weight as i32 * input)
        .sum()
}

impl Default for Brain {
    /// Returns the network that scripts/train-villagers trained.
    fn default() -> Self {
        static TRAINED: LazyLock<Brain> = LazyLock::new(|| {
            serde_json::from_str(include_str!("weights.json")).expect("our weights are valid")
        });
        TRAINED.clone()
    }
}

impl TryFrom<Weights> for Brain {
    type Error = Error;

    fn try_from(weights: Weights) -> Result<Self> {
        let shapes = [(HIDDEN, SENSES.len() + 1), (Intent::ALL.len(), HIDDEN + 1)];
        if weights.len() != shapes.len() {
            return Err(invalid!("weights must have 2 layers, not {}.", weights.len()));
        }
        for (number, (layer, (rows, columns))) in weights.iter().zip(shapes).enumerate() {
            if layer.len() != rows || layer.iter().any(|row| row.len() != columns) {
                return Err(invalid!(
                    "weights[{number}] must have {rows} rows of {columns} numbers."
                ));
            }
            if layer.iter().flatten().any(|weight| weight.unsigned_abs() > 127) {
                return Err(invalid!("Each number in weights[{number}] must be from -127 to 127."));
            }
        }
        Ok(Self(weights.into()))
    }
}

impl From<Brain> for Weights {
    fn from(brain: Brain) -> Self {
        Arc::unwrap_or_clone(brain.0)
    }
}
