//! A batch's options, and what follows from them.

use std::sync::Arc;

use fearless_simd::Level;

use super::field::Field;
use super::lanes::Lanes;
use super::window::Window;
use crate::grid::Cell;
use crate::robots::{Action, Board, Piece, Rules};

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
    /// Of the centred view. With none, an observation is the whole grid.
    pub radius: Option<u32>,
    pub has_safe_masks: bool,
    /// The SIMD instructions to use. `Level::new()` finds the best that this processor has.
    pub level: Level,
}

/// What all the blocks of a batch share.
pub(super) struct Setup {
    pub rules: Rules,
    pub options: Options,
    pub actions: Vec<Action>,
    /// The grid with no pieces.
    pub blank: Vec<u8>,
    pub window: Option<Window>,
    pub field: Option<Arc<Field>>,
}

impl Setup {
    pub fn new(rules: Rules, options: Options) -> Self {
        let mut blank = Board::of(rules.size(), Cell::new(0, 0), &[]).codes();
        blank[rules.width as usize + 3] = Piece::Empty.code();
        let window = options.radius.map(|radius| Window::new(&rules, radius));
        let field = Field::new(&rules, options.level).map(Arc::new);
        Self { rules, options, actions: rules.actions(), blank, window, field }
    }

    /// Of one game's observation, mask and safe mask.
    #[inline]
    pub fn view_lengths(&self) -> [usize; 3] {
        let cells = self.window.as_ref().map_or(self.blank.len(), Window::bytes);
        [cells, self.actions.len(), self.actions.len() * usize::from(self.options.has_safe_masks)]
    }

    pub fn is_tuned(&self) -> bool {
        self.field.is_some() && !self.options.keep_history
    }

    /// Roughly, with its observation.
    pub fn bytes_per_game(&self) -> u64 {
        let Rules { robots, levels, .. } = self.rules;
        let most_robots = if levels { robots.max(self.rules.size().area() / 2) } else { robots };
        self.view_lengths()[0] as u64
            + if self.is_tuned() { 0 } else { 600 + 8 * u64::from(most_robots) }
    }

    /// Room for the SIMD code to work in, made once for many blocks.
    pub fn working_space(&self) -> Vec<Lanes> {
        let pieces = self.field.as_ref().map_or(0, |field| field.pieces);
        vec![Lanes::default(); pieces]
    }
}
