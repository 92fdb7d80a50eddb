//! What each key, press, drag and tick does in the editor.

use super::drawing::RESIZES;
use super::judge::Verdict;
use super::parts::tools;
use super::state::{Activity, Editor};
use super::stroke::Stroke;
use super::trial::Trial;
use super::workbook::{self, Workbook};
use crate::error::Result;
use crate::grid::{Cell, Direction};
use crate::robots::{Draft, Piece};
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome};
use crate::session::view::Message;

impl Editor {
    pub(super) fn handle_input(&mut self, input: Input, context: &mut Context) -> Outcome {
        if matches!(input, Input::Pause) && self.is_players_own && !self.is_latest_edition(context)
        {
            return Outcome::Changed;
        }
        let outcome = match &mut self.activity {
            Activity::Drawing => self.edit(input, context),
            Activity::Searching(_) => self.search(input),
            Activity::Trying(trial) => {
                if trial.handle(input, context).is_break() {
                    self.activity = Activity::Drawing;
                }
                Ok(Outcome::Same)
            }
        };
        outcome.unwrap_or_else(|refusal| {
            self.news = Some(Message::warning(refusal));
            Outcome::Same
        })
    }

    /// The pack's map shows the edition that was stored last. That may be another window's copy, or
    /// none at all if this began as a draft of one board.
    fn is_latest_edition(&self, context: &Context) -> bool {
        let known = self.workbook.known();
        let latest = context.storage.games().newest(|kept| kept.metadata.origin == known.id);
        latest.is_some() && latest == context.storage.current().key()
    }

    fn edit(&mut self, input: Input, context: &mut Context) -> Result<Outcome> {
        match input {
            Input::Control { id, .. } => {
                (self.news, self.stroke) = (None, None);
                self.use_control(id, context)
            }
            Input::Point { x, y } => {
                (self.news, self.cursor) = (None, None);
                self.press(Cell::clamped(x, y))
            }
            Input::Drag { x, y } => self.drag(Cell::clamped(x, y)),
            Input::Tick => {
                if let Some(index) = self.next_to_judge() {
                    self.judge
                        .work_on(self.workbook.ids()[index], &self.workbook.pack().boards[index]);
                }
                Ok(Outcome::Same)
            }
            _ => Ok(Outcome::Same),
        }
    }

    fn use_control(&mut self, id: &str, context: &mut Context) -> Result<Outcome> {
        let chosen = self.workbook.chosen();
        match id {
            "back" => return Ok(Outcome::Leave),
            "play" => self.activity = Activity::Trying(Box::new(Trial::of(self.workbook.board()))),
            "find" | "another" => return self.begin_search(context.now.seed),
            "keep_and_find" => {
                self.workbook.keep_surprise();
                return self.begin_search(context.now.seed);
            }
            "teleport" => {
                let next = tools().skip_while(|&tool| tool != self.tool).nth(1);
                self.tool = next.unwrap_or(Piece::Player);
            }
            "undo" => return self.rearrange(Workbook::undo),
            "add" => return self.rearrange(|it| it.add(workbook::starting_board())),
            "copy" => return self.rearrange(Workbook::copy),
            "delete" => return self.rearrange(Workbook::delete),
            "earlier" | "later" => {
                self.workbook.move_to(if id == "later" {
                    chosen + 1
                } else {
                    chosen.saturating_sub(1)
                });
                return Ok(self.changed());
            }
            _ => match id.split_once(':') {
                Some(("board", number)) => {
                    self.workbook.choose(number.parse().map_or(chosen, |it: usize| it.max(1) - 1));
                    self.cursor = None;
                }
                Some(("wish", name)) => self.order.change(name),
                _ => return self.use_drawing_control(id),
            },
        }
        Ok(Outcome::Same)
    }

    fn rearrange(&mut self, change: fn(&mut Workbook) -> Result<()>) -> Result<Outcome> {
        change(&mut self.workbook)?;
        Ok(self.changed())
    }

    fn use_drawing_control(&mut self, id: &str) -> Result<Outcome> {
        let game = self.workbook.board().game();
        let cursor = self.cursor.unwrap_or(game.board().player());
        if let Ok(way) = Direction::named(id) {
            let next = Some(cursor.step(way)).filter(|&cell| game.board().size().contains(cell));
            self.cursor = next.or(Some(cursor));
        } else if let Some(tool) = tools().find(|tool| tool.name() == id) {
            self.tool = tool;
        } else if let Some((.., growth)) = RESIZES.iter().find(|(known, ..)| *known == id) {
            return Ok(self.redraw(&self.workbook.draft()?.resized(*growth)?));
        } else if id == "wrecks" {
            return Ok(self.redraw(&self.workbook.draft()?.with_wrecks_switched()));
        } else if id == "stay" {
            return self.press(cursor);
        }
        Ok(Outcome::Same)
    }

    fn press(&mut self, cell: Cell) -> Result<Outcome> {
        self.stroke = None;
        let draft = self.workbook.draft()?;
        let painted =
            self.stroke.insert(Stroke::begin(draft.clone(), cell, self.tool)).pressed()?;
        Ok(self.paint(&draft, &painted))
    }

    fn drag(&mut self, cell: Cell) -> Result<Outcome> {
        let Some(stroke) = &mut self.stroke else { return Ok(Outcome::Same) };
        let draft = self.workbook.draft()?;
        let painted = stroke.dragged(draft.clone(), cell);
        self.news = None;
        Ok(self.paint(&draft, &painted))
    }

    /// Takes a change that the stroke has made. Its first begins a step of Undo.
    fn paint(&mut self, before: &Draft, after: &Draft) -> Outcome {
        let stroke = self.stroke.as_mut().filter(|_| before.board() != after.board());
        let Some(stroke) = stroke else { return Outcome::Same };
        if !std::mem::replace(&mut stroke.has_painted, true) {
            self.workbook.begin_change();
        }
        self.workbook.redraw(after);
        self.changed()
    }

    pub(super) fn redraw(&mut self, draft: &Draft) -> Outcome {
        self.workbook.begin_change();
        self.workbook.redraw(draft);
        self.changed()
    }

    pub(super) fn changed(&mut self) -> Outcome {
        let size = self.workbook.board().rules().size();
        self.cursor = self.cursor.filter(|&cell| size.contains(cell));
        self.is_players_own = true;
        self.judge_chosen_board();
        Outcome::Changed
    }

    /// Most boards are judged in this one go, so that their verdict and marks do not flicker.
    pub(super) fn judge_chosen_board(&mut self) {
        let (id, board) = (self.workbook.id(), self.workbook.board());
        if self.judge.verdict(id) == Verdict::Pending {
            self.judge.work_on(id, board);
        }
        if self.judge.verdict(id) != Verdict::Pending && !self.judge.knows_idle_parts(id) {
            self.judge.work_on(id, board);
        }
    }

    /// Returns the index of the board that the judge is to work on. The chosen one comes first.
    fn next_to_judge(&self) -> Option<usize> {
        if !self.judge.knows_idle_parts(self.workbook.id()) {
            return Some(self.workbook.chosen());
        }
        self.workbook.ids().iter().position(|&id| self.judge.verdict(id) == Verdict::Pending)
    }

    pub(super) fn wake_at(&self, context: &Context) -> Option<f64> {
        self.next_to_judge().map(|_| context.now.clock + 1.0)
    }
}
