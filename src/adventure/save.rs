//! The saved form of a game. docs/formats.md describes it.

use serde::{Deserialize, Serialize};

use super::game::{Adventure, InputHistory, Untold};
use super::log::LoggedReply;
use super::parse::{IncompleteCommand, tokenise};
use super::state::State;
use super::world::Fact;
use super::{bundled, load};
use crate::error::Result;
use crate::save::{self, damaged};

const GAME: &str = "adventure";
/// In format 2, the world may have keys and directions that a reader of format 1 would refuse.
const VERSION: u32 = 2;
/// Only a game whose flags a program has set needs format 3. An earlier reader would let it into
/// the score tables.
const CHANGED_VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct SavedGame {
    seed: u32,
    facts: Vec<(Fact, i32)>,
    #[serde(flatten)]
    memory: InputHistory,
    /// False in saves from earlier releases, where `last_command` is the last action that was
    /// understood, however much has been typed since.
    #[serde(default)]
    last_command_is_latest: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    changed: bool,
    #[serde(default, skip_serializing_if = "Untold::is_empty")]
    untold: Untold,
    world: String,
}

impl Adventure {
    pub fn save(&self) -> String {
        let facts = self.state.facts.iter().map(|(&fact, &value)| (fact, value)).collect();
        let saved = SavedGame {
            seed: self.seed,
            facts,
            memory: self.memory.clone(),
            last_command_is_latest: true,
            changed: self.is_changed,
            untold: self.untold.clone(),
            world: self.source().into(),
        };
        save::write(GAME, if self.is_changed { CHANGED_VERSION } else { VERSION }, saved)
    }

    /// # Errors
    /// When the text is no save, is damaged, or comes from a newer version.
    pub fn load(text: &str) -> Result<Self> {
        let SavedGame { seed, facts, mut memory, last_command_is_latest, changed, untold, world } =
            save::read(text, GAME, CHANGED_VERSION)?;
        if !last_command_is_latest {
            memory.forget_stale_command();
        }
        let world = load::world(bundled::latest_edition(&world))
            .map_err(|error| damaged(format!("in its world, {error}")))?;
        let mut all_facts = facts.iter().chain(memory.undo.iter().flatten()).chain(&untold.journal);
        if !all_facts.all(|&(fact, value)| fact.can_have_value(value, &world)) {
            return Err(damaged("it tells of things that its world does not have"));
        }
        if !memory.is_plausible() || !is_plain(&untold.text) {
            return Err(damaged("its log cannot be shown"));
        }
        let mut state = State::default();
        for (fact, value) in facts {
            state.set(&world, fact, value);
        }
        Ok(Self {
            world: world.into(),
            seed,
            state,
            memory,
            request: None,
            has_just_restarted: false,
            is_changed: changed,
            untold,
        })
    }
}

fn is_plain(text: &str) -> bool {
    !text.contains(|letter: char| letter.is_control() && letter != '\n')
}

impl InputHistory {
    /// Keeps the command for "again" only if the log shows that nothing was typed after it.
    fn forget_stale_command(&mut self) {
        let last_typed = self.log.back().map(|it| tokenise(&it.reply.command).join(" "));
        if self.last_command != last_typed {
            self.last_command = None;
        }
    }

    /// Returns false if a loaded log could not have come from play, or would be unsafe to print.
    fn is_plausible(&self) -> bool {
        let mut texts = self.log.iter().flat_map(|LoggedReply { reply, steps }| {
            steps.iter().map(|step| &step.command).chain([&reply.command, &reply.text])
        });
        // The limit is generous, because the last command may combine a long question with its
        // answer.
        let can_be_repeated = self.last_command.iter().all(|command| command.len() <= 50_000);
        !self.log.is_empty()
            && self.log.iter().all(LoggedReply::has_sound_steps)
            && texts.all(|text| is_plain(text))
            && self.question.iter().chain(&self.typo).all(IncompleteCommand::fits_in_a_save)
            && can_be_repeated
    }
}
