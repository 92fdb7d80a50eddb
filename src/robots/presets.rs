//! The named rule sets.

use super::rules::Rules;

pub const NORMAL: Rules =
    Rules { width: 20, height: 20, robots: 6, transformers: 20, winnable: true };
const EASY: Rules = Rules { robots: 4, transformers: 30, ..NORMAL };
pub const HARD: Rules = Rules { robots: 10, transformers: 15, ..NORMAL };

pub struct Preset {
    pub name: &'static str,
    pub rules: Rules,
    pub summary: &'static str,
}

const fn preset(name: &'static str, rules: Rules, summary: &'static str) -> Preset {
    Preset { name, rules, summary }
}

pub static PRESETS: [Preset; 3] = [
    preset("easy", EASY, "Four robots, and transformers everywhere. Every board can be won."),
    preset("normal", NORMAL, "Six robots and twenty transformers. Every board can be won."),
    preset("hard", HARD, "Ten robots and little cover. Every board can be won, just."),
];
