//! A batch's options, and what follows from them.

use std::sync::Arc;

use fearless_simd::Level;

use super::centred_view::CentredView;
use super::lanes::Lanes;
use super::simd_field::SimdField;
use crate::grid::Cell;
use crate::robots::{Action, Board, Piece, Rules};

/// When a game that has ended is dealt again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autoreset {
    /// The next step deals it, and ignores its action.
    NextStep,
    SameStep,
    Disabled,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub autoreset: Autoreset,
    /// An episode is cut off after this many steps, refused moves included.
    pub max_steps: Option<u32>,
    /// True to keep each game's moves, which needs the ordinary engine whatever the rules.
    pub keep_history: bool,
    /// The radius of the centred view. If it is `None`, an observation is the whole grid.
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
    pub centred_view: Option<CentredView>,
    pub field: Option<Arc<SimdField>>,
}

impl Setup {
    pub fn new(rules: Rules, options: Options) -> Self {
        let mut blank = Board::of(rules.size(), Cell::new(0, 0), &[]).codes();
        blank[rules.width as usize + 3] = Piece::Empty.code();
        let centred_view = options.radius.map(|radius| CentredView::new(&rules, radius));
        let field = SimdField::new(&rules, options.level).map(Arc::new);
        Self { rules, options, actions: rules.actions(), blank, centred_view, field }
    }

    /// Returns the lengths of one game's observation, action mask and safe mask.
    #[inline]
    pub fn view_lengths(&self) -> [usize; 3] {
        let cells = self.centred_view.as_ref().map_or(self.blank.len(), CentredView::bytes);
        [cells, self.actions.len(), self.actions.len() * usize::from(self.options.has_safe_masks)]
    }

    pub fn is_tuned(&self) -> bool {
        self.field.is_some() && !self.options.keep_history
    }

    /// Estimates the memory that one game and its observation take.
    pub fn bytes_per_game(&self) -> u64 {
        let Rules { robots, levels, .. } = self.rules;
        let most_robots = if levels { robots.max(self.rules.size().area() / 2) } else { robots };
        self.view_lengths()[0] as u64
            + if self.is_tuned() { 0 } else { 600 + 8 * u64::from(most_robots) }
    }

    /// Allocates scratch space for the SIMD code, which many blocks can use in turn.
    pub fn scratch_space(&self) -> Vec<Lanes> {
        let pieces = self.field.as_ref().map_or(0, |field| field.pieces);
        vec![Lanes::default(); pieces]
    }
}
