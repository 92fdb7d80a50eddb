//! Grid games: the games that users write, each as one function that plays a turn.
//!
//! Start at `turn.rs`. These words are used throughout:
//!
//! - A **definition** is all that an author gives but the code: the levels, pictures and actions.
//! - A **board** holds **pieces**, each named by a **letter**, and **counters**, which are named
//!   whole numbers. With its generator and its status, it is the whole state of a game.
//! - The **function** is the author's code. The engine holds no code, so a caller passes it in.
//! - A **refusal** is a turn that changed nothing. It is not part of the game's history.
//! - A **tick** is the turn that the clock plays, in a game that runs in real time. A **round** is
//!   an action together with the tick that follows it, or only the action if there is no clock.
//! - The session asks for each turn and each search with a **request**, which a host carries to
//!   wherever the function is. A **responder** there gives the **answer**.

mod action;
mod board;
mod chase;
mod counters;
mod definition;
mod game;
mod hint;
mod level;
pub mod pictures;
mod record;
mod responder;
mod rules;
mod save;
mod search;
mod turn;

pub use action::Action;
pub use board::{Board, EMPTY, PLAYER};
pub use definition::{Definition, Look, Source};
pub use game::GridGame;
pub use hint::{Hint, HintSearch};
pub use level::Level;
pub use responder::{Answer, Question, Request, Responder};
pub use rules::{Function, NOTHING_CHANGES, Rules};
pub use save::GAME_NAME;
pub use search::{Found, Search};
pub use turn::{Step, Turn, TurnInProgress};
