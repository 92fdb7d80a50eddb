//! Whole numbers by name, which are 0 until they are set.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use crate::error::{Result, invalid};
use crate::text;

const MAX_COUNTERS: usize = 100;
/// There is room for this many beside the board.
const MAX_SHOWN: usize = 8;
const MAX_NAME: usize = 30;
/// JavaScript's numbers hold every whole number up to this.
const MAX_VALUE: u64 = 1_000_000_000_000_000;
/// The counter that score tables, bots and environments take for the score.
const SCORE: &str = "score";

/// The counters stay in the order in which they were first set, which is the order shown.
#[derive(Clone, Debug, Default)]
pub struct Counters(Vec<(Arc<str>, i64)>);

impl Counters {
    pub fn get(&self, name: &str) -> i64 {
        self.find(name).unwrap_or(0)
    }

    /// Returns `None` for a counter that has never been set.
    pub fn find(&self, name: &str) -> Option<i64> {
        self.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    pub fn score(&self) -> Option<i64> {
        self.find(SCORE)
    }

    pub fn set(&mut self, name: &str, value: i64) -> Result<()> {
        if value.unsigned_abs() > MAX_VALUE {
            let name = text::quoted(name);
            return Err(invalid!("The counter {name} must stay from -10**15 to 10**15."));
        }
        match self.0.iter_mut().find(|(known, _)| **known == *name) {
            Some(counter) => counter.1 = value,
            None => {
                self.check_new(name)?;
                self.0.push((name.into(), value));
            }
        }
        Ok(())
    }

    fn check_new(&self, name: &str) -> Result<()> {
        let quoted = text::quoted(name);
        if !(1..=MAX_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            Err(invalid!("A counter's name is 1 to {MAX_NAME} plain characters, unlike {quoted}."))
        } else if self.0.len() == MAX_COUNTERS {
            Err(invalid!("A board has at most {MAX_COUNTERS} counters, so {quoted} is too many."))
        } else if is_shown(name) && self.shown().count() == MAX_SHOWN {
            Err(invalid!(
                "At most {MAX_SHOWN} counters are shown, so {quoted} is too many. \
                 To hide a counter, begin its name with _."
            ))
        } else {
            Ok(())
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, i64)> {
        self.0.iter().map(|(name, value)| (&**name, *value))
    }

    pub fn shown(&self) -> impl Iterator<Item = (&str, i64)> {
        self.iter().filter(|(name, _)| is_shown(name))
    }
}

fn is_shown(name: &str) -> bool {
    !name.starts_with('_')
}

/// The order does not matter, and a counter at 0 is the same as one that was never set.
impl PartialEq for Counters {
    fn eq(&self, other: &Self) -> bool {
        self.iter().all(|(name, value)| other.get(name) == value)
            && other.iter().all(|(name, value)| self.get(name) == value)
    }
}

impl Eq for Counters {}

impl Hash for Counters {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let set = self.iter().filter(|(_, value)| *value != 0);
        let hashes = set.map(|counter| FxBuildHasher.hash_one(counter));
        hasher.write_u64(hashes.fold(0, u64::wrapping_add));
    }
}
