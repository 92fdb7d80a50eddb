//! Runs the search of "Surprise me" on the editor's ticks, and takes the board that it finds.

use super::state::{Activity, Editor};
use super::surprise::Surprise;
use crate::error::{Error, Result};
use crate::robots::design::{Candidate, Designer};
use crate::robots::{Draft, Piece};
use crate::session::game_kind::{Input, Outcome};
use crate::session::view::Message;
use crate::translation::tr;

/// A host draws between ticks, and these take about half a frame.
const SLICES_A_TICK: u32 = 2;

impl Editor {
    pub(super) fn begin_search(&mut self, seed: u32) -> Result<Outcome> {
        if !self.workbook.is_untouched() {
            self.workbook.check_room()?;
        }
        let designer = Designer::new(self.order.wish()?, seed);
        self.activity = Activity::Searching(Box::new(Surprise { designer }));
        self.search(Input::Tick)
    }

    pub(super) fn search(&mut self, input: Input) -> Result<Outcome> {
        let Activity::Searching(surprise) = &mut self.activity else { return Ok(Outcome::Same) };
        let designer = &mut surprise.designer;
        match input {
            Input::Control { id: "back", .. } => self.activity = Activity::Drawing,
            Input::Control { id: "take", .. } if designer.best().is_some() => {
                let best = designer.best().cloned();
                return self.end_search(best);
            }
            Input::Tick => {
                (0..SLICES_A_TICK).for_each(|_| designer.advance());
                if designer.is_finished() {
                    let best = designer.best().cloned();
                    return self.end_search(best);
                }
            }
            _ => {}
        }
        Ok(Outcome::Same)
    }

    fn end_search(&mut self, best: Option<Candidate>) -> Result<Outcome> {
        self.activity = Activity::Drawing;
        let none = || Error::Invalid(tr("No board was found. Try other pieces."));
        let best = best.ok_or_else(none)?;
        let may_have_walls = self.order.kinds.contains(&Piece::Wall);
        let is_too_short = best.facts.par < *self.order.difficulty.par().start();
        self.news = (!best.is_perfect()).then(|| {
            Message::plain(if is_too_short && !may_have_walls {
                tr("This is the nearest board that was found, and it is easier than you asked. Walls allow harder ones.")
            } else {
                tr("This is the nearest board that was found. It is not quite what you asked for.")
            })
        });
        self.workbook.take_surprise(&Draft::new(best.board, self.order.rules()))?;
        self.cursor = None;
        Ok(self.changed())
    }
}
