//! The one source of chance. A seed gives the same numbers on every platform.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::error::{Error, Result, check_range, invalid};
pub use crate::fnv::hash;

/// A generator whose state is saved as 32 hexadecimal digits: JSON numbers lose 64-bit values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    /// Returns a uniformly random number from 0 up to, but not including, `end`.
    pub fn below(&mut self, end: u32) -> u32 {
        self.0.random_range(0..end)
    }
}

/// Checks a seed that came from a user.
pub fn checked_seed(seed: i64) -> Result<u32> {
    check_range("seed", seed, 0..=u32::MAX)
}

impl From<Random> for String {
    fn from(random: Random) -> Self {
        // Serde is the only way that the generator offers to read its state.
        let fields = json!(random.0);
        let word = |name| fields[name].as_u64().unwrap_or_default();
        format!("{:016x}{:016x}", word("state"), word("increment"))
    }
}

impl TryFrom<String> for Random {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        u128::from_str_radix(&text, 16)
            .ok()
            // With an even increment the generator can repeat one value for ever.
            .filter(|bits| text.len() == 32 && bits % 2 == 1)
            .map(|bits| json!({"state": (bits >> 64) as u64, "increment": bits as u64}))
            .and_then(|fields| serde_json::from_value(fields).ok())
            .map(Self)
            .ok_or_else(|| invalid!("the random generator's state is not valid"))
    }
}
