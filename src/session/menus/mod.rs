//! The view of each screen, and what input means there. Start at `views.rs`.

mod files;
mod input;
mod kept;
mod keys;
pub(super) mod links;
pub(super) mod pages;
mod scores;
mod settings;
mod state;
mod title;
mod views;

pub use input::{control_of_key, intent_of, typed_seed};
pub use kept::list_of_games;
pub use keys::bind_key;
pub use scores::list_of_tables;
pub use state::ViewState;
pub use views::view;
