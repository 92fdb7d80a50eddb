//! A batch's options, and what follows from them.

use std::sync::Arc;

use fearless_simd::Level;

use super::field::Field;
use super::lanes::Lanes;
use crate::robots::{Action, Rules};

/// When a game that has ended is dealt again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autoreset {
    /// By the next step, whose action is then ignored.
    NextStep,
    SameStep,
    Disabled,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub autoreset: Autoreset,
    /// An episode is cut off after this many steps, refused moves included.
    pub max_steps: Option<u32>,
    /// Run the ordinary engine whatever the rules, and keep each game's moves.
    pub keep_history: bool,
    /// The SIMD instructions to use. `Level::new()` finds the best that this processor has.
    pub level: Level,
}

/// What all the blocks of a batch share.
pub(super) struct Setup {
    pub rules: Rules,
    pub options: Options,
    pub actions: Vec<Action>,
    /// The bytes in one observation.
    pub cells: usize,
    pub field: Option<Arc<Field>>,
}

impl Setup {
    pub fn new(rules: Rules, options: Options) -> Self {
        let cells = (rules.width as usize + 2) * (rules.height as usize + 2);
        let field = Field::new(&rules, options.level).map(Arc::new);
        Self { rules, options, actions: rules.actions(), cells, field }
    }

    pub fn is_tuned(&self) -> bool {
        self.field.is_some() && !self.options.keep_history
    }

    /// Roughly, with its observation.
    pub fn bytes_per_game(&self) -> u64 {
        let Rules { robots, levels, .. } = self.rules;
        let most_robots = if levels { robots.max(self.rules.size().area() / 2) } else { robots };
        self.cells as u64 + if self.is_tuned() { 0 } else { 600 + 8 * u64::from(most_robots) }
    }

    /// Room for the SIMD code to work in, made once for many blocks.
    pub fn working_space(&self) -> Vec<Lanes> {
        let pieces = self.field.as_ref().map_or(0, |field| field.pieces);
        vec![Lanes::default(); pieces]
    }
}
