//! Robots: lure the chasing robots into each other and into transformers.

mod action;
pub mod batch;
mod board;
pub mod bots;
mod challenge;
mod chase;
mod commentary;
mod deal;
mod game;
mod history;
mod link;
mod notation;
mod presets;
mod review;
mod rules;
mod save;
mod scores;
mod settings;
mod solve;
pub mod svg;
mod turn;
mod turn_report;

pub use action::Action;
pub use board::{Board, Piece};
pub use challenge::{CAMPAIGN, Date, Stage};
pub use chase::Crash;
pub use game::{Game, MAX_MOVES};
pub use rules::{MAX_SIDE, Rules};
pub use settings::Setting;
pub use solve::Budget;
pub use turn_report::{Push, Step, Turn, TurnReport};
