//! Works out, a little on each tick, whether boards can be won and which of their parts are idle.

use std::collections::HashMap;

use crate::error::Error;
use crate::robots::design::{IdleSearch, Part};
use crate::robots::{Budget, Game, PackBoard, Search};
use crate::session::view::Message;
use crate::translation::{tr, trf, trn};

/// The solver looks at this many positions on each tick, which takes well under a frame.
const POSITIONS_A_TICK: u64 = 10_000;
/// A search gives up after this many ticks.
const MOST_TICKS: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Pending,
    Par(u32),
    Unwinnable,
    TooHard,
    /// It has teleports or levels, so no search can settle it.
    LeftToChance,
}

impl Verdict {
    pub fn message(self) -> Message {
        match self {
            Self::Pending => Message::plain(tr("Looking for a win.")),
            Self::Par(moves) => Message::good(trn!(
                "It can be won in {n} move.",
                "It can be won in {n} moves.",
                moves
            )),
            Self::Unwinnable => Message::warning(tr("It cannot be won.")),
            Self::TooHard => Message::plain(tr("It has too many positions to tell.")),
            Self::LeftToChance => Message::plain(tr("Whether it is won depends on chance.")),
        }
    }

    /// Returns a few words for under a board's thumbnail.
    pub fn note(self) -> String {
        match self {
            Self::Pending => "...".into(),
            Self::Par(par) => trf!("par {par}", par),
            Self::Unwinnable => tr("cannot be won"),
            Self::TooHard | Self::LeftToChance => tr("par unknown"),
        }
    }

    pub fn par_figure(self) -> String {
        match self {
            Self::Pending => "...".into(),
            Self::Par(par) => par.to_string(),
            Self::Unwinnable => "-".into(),
            Self::TooHard | Self::LeftToChance => "?".into(),
        }
    }
}

enum Task {
    Solve(Box<Search>),
    FindIdleParts(Box<IdleSearch>, Vec<Part>),
}

struct Job {
    id: u32,
    task: Task,
    ticks: u32,
}

/// It knows boards by their ids, so nothing is judged again after an Undo or a change of order.
#[derive(Default)]
pub struct Judge {
    verdicts: HashMap<u32, Verdict>,
    idle_parts: HashMap<u32, Vec<Part>>,
    job: Option<Job>,
}

impl Judge {
    pub fn verdict(&self, id: u32) -> Verdict {
        self.verdicts.get(&id).copied().unwrap_or(Verdict::Pending)
    }

    pub fn idle_parts(&self, id: u32) -> &[Part] {
        self.idle_parts.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn knows_idle_parts(&self, id: u32) -> bool {
        match self.verdict(id) {
            Verdict::Pending => false,
            Verdict::Par(_) => self.idle_parts.contains_key(&id),
            _ => true,
        }
    }

    /// Does a tick's work on a board: on its verdict, or if that is known, on its idle parts.
    pub fn work_on(&mut self, id: u32, board: &PackBoard) {
        if !board.rules().is_puzzle() {
            self.verdicts.insert(id, Verdict::LeftToChance);
            return;
        }
        let earlier = self.job.take().filter(|job| job.id == id);
        let mut job = earlier.unwrap_or_else(|| self.new_job(id, &board.game()));
        job.ticks += 1;
        let (budget, has_time) = (&mut Budget::new(POSITIONS_A_TICK), job.ticks < MOST_TICKS);
        match &mut job.task {
            Task::Solve(search) => {
                let verdict = match search.resume(budget) {
                    Ok(Some(actions)) => Verdict::Par(actions.len() as u32),
                    Ok(None) => Verdict::Unwinnable,
                    Err(Error::SearchLimit) if has_time => Verdict::Pending,
                    Err(_) => Verdict::TooHard,
                };
                self.verdicts.insert(id, verdict);
                self.job = (verdict == Verdict::Pending).then_some(job);
            }
            Task::FindIdleParts(search, found) => {
                let mut next = search.resume(budget);
                while let Ok(Some(part)) = next {
                    found.push(part);
                    next = search.resume(budget);
                }
                if next.is_err() && has_time {
                    self.job = Some(job);
                } else {
                    self.idle_parts.insert(id, std::mem::take(found));
                }
            }
        }
    }

    fn new_job(&self, id: u32, game: &Game) -> Job {
        let (board, rules) = (game.board(), &game.rules());
        let task = match self.verdict(id) {
            Verdict::Par(par) => {
                Task::FindIdleParts(Box::new(IdleSearch::new(board, rules, par)), Vec::new())
            }
            _ => Task::Solve(Box::new(Search::new(board, rules))),
        };
        Job { id, task, ticks: 0 }
    }
}
