//! The named rule sets.

use super::rules::Rules;

pub const NORMAL: Rules =
    Rules { width: 20, height: 20, robots: 6, transformers: 20, winnable: true };
const EASY: Rules = Rules { robots: 4, transformers: 30, ..NORMAL };
pub const HARD: Rules = Rules { robots: 10, transformers: 15, ..NORMAL };

pub static PRESETS: [(&str, Rules); 3] = [("easy", EASY), ("normal", NORMAL), ("hard", HARD)];
