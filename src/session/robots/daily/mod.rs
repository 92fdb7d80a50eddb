//! The daily puzzle in the session.

mod days;
mod screens;

pub use days::{calendar_screen, mark_on_time, result_choice, theme, title_choice};
pub use screens::{calendar, result};
