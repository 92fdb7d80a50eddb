//! What the session asks of a game's function, and the answers. Both travel as JSON.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::board::Board;
use super::definition::Definition;
use super::hint::{Hint, HintSearch};
use super::rules::{Function, Rules};
use super::search::Search;
use super::turn::Turn;
use crate::error::{Error, Result};
use crate::translation::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    SetUp,
    Turn(Action),
    Par,
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub question: Question,
    pub level: u32,
    pub board: Board,
    pub language: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Played(Turn),
    Refused(String),
    /// The search has not ended. The same request again makes it go on.
    Thinking,
    Par(Option<u32>),
    Hint(Hint),
    /// The function has raised an error. The host gives this answer, with words for the author.
    Failed(String),
}

/// Answers requests, and keeps the searches that are under way between them.
#[derive(Default)]
pub struct Responder {
    par: Option<(Request, Search)>,
    hint: Option<(Request, HintSearch)>,
    /// The rounds that a search was trying when it met an error.
    failed_rounds: Vec<Action>,
}

impl Responder {
    pub fn answer<'a>(
        &mut self,
        request: Request,
        definition: Arc<Definition>,
        function: &'a mut Function<'a>,
        should_pause: &mut dyn FnMut() -> bool,
    ) -> Result<Answer> {
        let rules = &mut Rules { definition, level: request.level, function };
        self.failed_rounds.clear();
        Language::from_tag(&request.language).unwrap_or_default().speak(|| {
            match &request.question {
                Question::SetUp => rules.set_up(&request.board).map(Answer::Played),
                Question::Turn(action) => match rules.play(&request.board, action) {
                    Err(Error::IllegalMove(refusal)) => Ok(Answer::Refused(refusal.into())),
                    played => played.map(Answer::Played),
                },
                Question::Par => self.search_for_par(request.clone(), rules, should_pause),
                Question::Hint => self.search_for_hint(request.clone(), rules, should_pause),
            }
        })
    }

    pub fn failed_rounds(&self) -> &[Action] {
        &self.failed_rounds
    }

    fn search_for_par(
        &mut self,
        request: Request,
        rules: &mut Rules,
        should_pause: &mut dyn FnMut() -> bool,
    ) -> Result<Answer> {
        let mut search = resumed(&mut self.par, &request)
            .unwrap_or_else(|| Search::for_par(&rules.definition, &request.board));
        let found = search.run(rules, should_pause);
        Ok(match found.inspect_err(|_| self.failed_rounds = search.rounds_in_hand())? {
            Some(found) => Answer::Par(found.length()),
            None => {
                self.par = Some((request, search));
                Answer::Thinking
            }
        })
    }

    fn search_for_hint(
        &mut self,
        request: Request,
        rules: &mut Rules,
        should_pause: &mut dyn FnMut() -> bool,
    ) -> Result<Answer> {
        let mut search = resumed(&mut self.hint, &request)
            .unwrap_or_else(|| HintSearch::new(&rules.definition, &request.board));
        let hint = search.run(rules, should_pause);
        Ok(match hint.inspect_err(|_| self.failed_rounds = search.rounds_in_hand())? {
            Some(hint) => Answer::Hint(hint),
            None => {
                self.hint = Some((request, search));
                Answer::Thinking
            }
        })
    }
}

/// Takes a paused search, and returns it if it was for this very request.
fn resumed<T>(paused: &mut Option<(Request, T)>, request: &Request) -> Option<T> {
    paused.take().filter(|(earlier, _)| earlier == request).map(|(_, search)| search)
}
