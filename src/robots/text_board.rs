//! A game from a text board, and back. `header.rs` reads the lines above the picture, and
//! `notation.rs` the picture.

use super::board::Board;
use super::game::Game;
use super::header::{self, Header};
use super::notation;
use super::rules::Rules;
use super::settings::Setting;
use super::turn::State;
use crate::error::{Result, invalid};
use crate::{save, text};

/// The rules that a caller asks for. They win over those that the text states.
#[derive(Clone, Debug, Default)]
pub struct RuleOverrides {
    /// A whole rule set, which replaces every rule of the text.
    pub rules: Option<Rules>,
    /// Changes to single rules, which are made last.
    pub changes: Vec<(String, Setting)>,
}

impl Game {
    /// Starts from a text board, under the rules that it states. If it states none, it is played
    /// under `fallback`.
    pub fn from_text(text: &str, fallback: Rules, seed: u32) -> Result<Self> {
        let rules = if header::states_rules(text) { None } else { Some(fallback) };
        Self::from_text_with(text, &RuleOverrides { rules, changes: Vec::new() }, seed)
    }

    /// Starts from a text board, under the rules that it states as changed by `overrides`.
    pub fn from_text_with(text: &str, overrides: &RuleOverrides, seed: u32) -> Result<Self> {
        text::check_length(text.len())?;
        if header::is_pack(text) {
            return Err(invalid!(
                "This is a pack of boards, not one board. Open it with load_pack (in JavaScript, loadPack)."
            ));
        }
        let (header, picture) = header::split(text, Header::OF_A_BOARD)?;
        let rules = combine(&header, overrides)?;
        let board = notation::parse(&picture)?;
        let rules = rules.fitted_to(&board);
        Ok(Self::on_board(board, rules, seed).with_caption(header.caption))
    }

    /// Opens a file's contents: a save, which has its own rules and seed, or else a text board.
    pub fn from_bytes(bytes: &[u8], overrides: &RuleOverrides, seed: u32) -> Result<Self> {
        let text = text::decode(bytes)?;
        if save::looks_like_save(&text) {
            Self::load(&text)
        } else {
            Self::from_text_with(&text, overrides, seed)
        }
    }

    /// The position as a text board that states its rules.
    pub fn to_text(&self) -> String {
        self.text_of(&self.now.state)
    }

    /// The same for the first board. For a blind copy, that is where the copy was made.
    pub fn first_board_text(&self) -> String {
        self.text_of(self.start())
    }

    fn text_of(&self, state: &State) -> String {
        let rules = rules_starting_at(state, self.rules);
        let (base, changes) = shortest_recipe(rules, &state.board);
        let caption = self.caption.as_deref().cloned().unwrap_or_default();
        format!("{}\n{}\n", header::write(&caption, base, &changes), state.board)
    }
}

pub(super) fn combine(header: &Header, overrides: &RuleOverrides) -> Result<Rules> {
    if let Some(rules) = overrides.rules {
        return rules.adjusted(&overrides.changes);
    }
    let without_line = |skipped: Option<usize>, last_changes: &[(String, Setting)]| {
        let kept = header.changes.iter().filter(|rule| Some(rule.line) != skipped);
        let mut changes: Vec<_> = kept.map(|rule| (rule.name.into(), rule.value.clone())).collect();
        changes.extend_from_slice(last_changes);
        header.base.unwrap_or_default().adjusted(&changes)
    };
    without_line(None, &overrides.changes).map_err(|error| {
        // A contradiction is the text's fault only if it is there without the caller's changes.
        if without_line(None, &[]).err().as_ref() != Some(&error) {
            return error;
        }
        let mut lines = header.changes.iter().rev().map(|rule| rule.line);
        match lines.find(|&line| without_line(Some(line), &[]).err().as_ref() != Some(&error)) {
            Some(line) => header::error_in_line(line, error),
            None => error,
        }
    })
}

/// Changes the rules so that a new game begins with the safe teleports that are held in `state`.
fn rules_starting_at(state: &State, mut rules: Rules) -> Rules {
    let held = state.safe_teleports;
    let granted = rules.safe_teleports + rules.safe_teleports_per_level;
    if held == granted.min(rules.max_safe_teleports) {
        return rules;
    }
    // With levels the grant for each must stay, though the first level then gets it too.
    if !rules.levels {
        rules.safe_teleports_per_level = 0;
    }
    rules.safe_teleports = held.saturating_sub(rules.safe_teleports_per_level);
    rules
}

/// The named rule set that needs the fewest changes besides those that the picture makes.
pub(super) fn shortest_recipe(
    rules: Rules,
    board: &Board,
) -> (&'static str, Vec<(&'static str, Setting)>) {
    let rules = rules.fitted_to(board);
    let recipes = rules.recipes().map(|(name, mut changes)| {
        changes.retain(|(rule, _)| !rules.is_set_by_board(rule));
        (name, changes)
    });
    recipes
        .min_by_key(|(name, changes)| (changes.len(), *name != "normal"))
        .expect("there are presets")
}
