//! The one request that a grid game has out at a time, and the player's actions that wait for it.

use std::collections::VecDeque;

use crate::maker::{Action, Answer, Board, Question, Request};
use crate::session::command::Effect;
use crate::session::context::Context;

/// More keys than this were pressed at a game that did not answer, and were hardly meant.
const MOST_WAITING: usize = 8;
/// After this long with no answer, the player is told what the game is waiting for.
const PATIENCE_MS: f64 = 1500.0;

struct Open {
    number: u32,
    question: Question,
    asked_at: f64,
}

#[derive(Default)]
pub struct Requests {
    open: Option<Open>,
    waiting: VecDeque<Action>,
}

impl Requests {
    pub fn is_idle(&self) -> bool {
        self.open.is_none()
    }

    /// Returns the time at which the open request will count as late.
    pub fn late_at(&self) -> Option<f64> {
        self.open.as_ref().map(|open| open.asked_at + PATIENCE_MS)
    }

    pub fn ask(&mut self, question: Question, level: u32, board: Board, context: &mut Context) {
        context.requests += 1;
        let (number, language) = (context.requests, context.language().code().into());
        let request = Request { question: question.clone(), level, board, language };
        let request = serde_json::to_string(&request).expect("a request is plain data");
        context.effects.push(Effect::Ask { number, request });
        self.open = Some(Open { number, question, asked_at: context.now.clock });
    }

    /// Returns the open request's question with this answer, unless it answers an abandoned one.
    pub fn receive(&mut self, number: u32, answer: &str) -> Option<(Question, Answer)> {
        let open = self.open.take_if(|open| open.number == number)?;
        let unreadable = |cause: serde_json::Error| Answer::Failed(cause.to_string());
        Some((open.question, serde_json::from_str(answer).unwrap_or_else(unreadable)))
    }

    pub fn add_action(&mut self, action: Action) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(action);
        }
    }

    pub fn next_action(&mut self) -> Option<Action> {
        self.waiting.pop_front()
    }

    pub fn has_waiting_action(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn drop_waiting_actions(&mut self) {
        self.waiting.clear();
    }

    /// Drops the latest action that has not been played yet. Returns false if there is none.
    pub fn cancel_latest_action(&mut self) -> bool {
        let is_turn = |open: &mut Open| matches!(open.question, Question::Turn(_));
        self.waiting.pop_back().is_some() || self.open.take_if(is_turn).is_some()
    }
}
