//! All that lasts between visits. It knows the games only by their names and saves.

mod helped;
mod kept;
mod outbox;
mod results;
mod settings;

pub use kept::{KeptGame, MAX_KEPT_GAMES, Note};
pub use results::Record;
pub use settings::Settings;

pub use self::{helped::HelpedBoards, kept::KeptGames, outbox::Outbox, results::Results};

#[derive(Default)]
pub struct Progress {
    pub kept: KeptGames,
    pub results: Results,
    pub helped: HelpedBoards,
    pub settings: Settings,
    pub outbox: Outbox,
}
