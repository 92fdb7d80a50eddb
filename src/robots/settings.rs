//! Reading and changing rules by name, as keywords do.

use serde::Serialize;

use super::piece::Piece;
use super::rules::{MAX_SIDE, Protection, Rules};
use super::steps::Steps;
use crate::error::{Error, Result, check_range};
use crate::text;

const MAX_COUNT: u32 = MAX_SIDE * MAX_SIDE;
/// On a field with a longer side, finding a winnable deal can take long, so it must be asked for.
const MAX_WINNABLE_SIDE: u32 = 30;

/// The value of one rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Setting {
    Flag(bool),
    Number(i64),
    Word(String),
    Steps(Vec<(i64, i64)>),
    /// A value that no rule takes, such as a fraction.
    Other,
}

/// A named rule set, and changes to it.
type Recipe = (&'static str, Vec<(&'static str, Setting)>);

/// Where one rule is kept.
enum Slot<'a> {
    Flag(&'a mut bool),
    Side(&'a mut u32),
    Count(&'a mut u32),
    Protection(&'a mut Protection),
    Steps(&'a mut Option<Steps>),
}

type FindSlot = fn(&mut Rules) -> Slot<'_>;

/// Every rule that a keyword can change, but for the counts of the extra pieces.
const SLOTS: &[(&str, FindSlot)] = &[
    ("width", |rules| Slot::Side(&mut rules.width)),
    ("height", |rules| Slot::Side(&mut rules.height)),
    ("robots", |rules| Slot::Count(&mut rules.robots)),
    ("fast_robots", |rules| Slot::Count(&mut rules.fast_robots)),
    ("transformers", |rules| Slot::Count(&mut rules.transformers)),
    ("winnable", |rules| Slot::Flag(&mut rules.winnable)),
    ("centred", |rules| Slot::Flag(&mut rules.centred)),
    ("wrecks", |rules| Slot::Flag(&mut rules.wrecks)),
    ("push", |rules| Slot::Flag(&mut rules.push)),
    ("stay", |rules| Slot::Flag(&mut rules.stay)),
    ("wait", |rules| Slot::Flag(&mut rules.wait)),
    ("protection", |rules| Slot::Protection(&mut rules.protection)),
    ("teleport", |rules| Slot::Flag(&mut rules.teleport)),
    ("teleport_in_place", |rules| Slot::Flag(&mut rules.teleport_in_place)),
    ("safe_teleports", |rules| Slot::Count(&mut rules.safe_teleports)),
    ("safe_teleports_per_level", |rules| Slot::Count(&mut rules.safe_teleports_per_level)),
    ("safe_teleport_price", |rules| Slot::Count(&mut rules.safe_teleport_price)),
    ("max_safe_teleports", |rules| Slot::Count(&mut rules.max_safe_teleports)),
    ("levels", |rules| Slot::Flag(&mut rules.levels)),
    ("max_robots", |rules| Slot::Count(&mut rules.max_robots)),
    ("restart_above", |rules| Slot::Count(&mut rules.restart_above)),
    ("wait_bonus", |rules| Slot::Count(&mut rules.wait_bonus)),
    ("score_on_player", |rules| Slot::Flag(&mut rules.score_on_player)),
    ("robot_steps", |rules| Slot::Steps(&mut rules.robot_steps)),
];

/// Every rule's name, and its number for [`Rules::slot`].
fn names() -> impl Iterator<Item = (&'static str, usize)> {
    let counts = Piece::EXTRA.iter().map(|piece| piece.kind().plural);
    SLOTS.iter().map(|(name, _)| *name).chain(counts).zip(0..)
}

impl Rules {
    /// These rules with some of them changed.
    ///
    /// # Errors
    /// When a rule is unknown, a value is out of range, or the result is impossible.
    pub fn changed(self, changes: &[(impl AsRef<str>, Setting)]) -> Result<Self> {
        let rules = self.adjusted(changes)?;
        rules.check_counts()?;
        Ok(rules)
    }

    /// [`Rules::changed`], for rules that may belong to a drawn board and so need not fit a deal.
    pub(crate) fn adjusted(mut self, changes: &[(impl AsRef<str>, Setting)]) -> Result<Self> {
        for (name, value) in changes {
            self.set(name.as_ref(), value)?;
        }
        if !changes.iter().any(|(name, _)| text::same_name(name.as_ref(), "winnable")) {
            self.winnable &= self.may_be_winnable_unasked();
        }
        self.check_agreement()?;
        Ok(self)
    }

    fn may_be_winnable_unasked(&self) -> bool {
        self.width.max(self.height) <= MAX_WINNABLE_SIDE && !self.levels
    }

    /// Every rule's name.
    pub fn keywords() -> impl Iterator<Item = &'static str> {
        names().map(|(name, _)| name)
    }

    /// Every rule's name and value.
    pub fn settings(mut self) -> impl Iterator<Item = (&'static str, Setting)> {
        names().map(move |(name, number)| match self.slot(number) {
            Slot::Flag(flag) => (name, Setting::Flag(*flag)),
            Slot::Protection(protection) => (name, Setting::Word(protection.name().into())),
            Slot::Side(number) | Slot::Count(number) => (name, Setting::Number((*number).into())),
            Slot::Steps(steps) => (name, Setting::Steps(steps.unwrap_or(Steps::NEIGHBOURS).into())),
        })
    }

    fn slot(&mut self, number: usize) -> Slot<'_> {
        match SLOTS.get(number) {
            Some((_, find)) => find(self),
            None => Slot::Count(&mut self.extra[Piece::EXTRA[number - SLOTS.len()]]),
        }
    }

    /// The most similar named rule set, and the changes that turn it into this one.
    pub fn recipe(self) -> Recipe {
        self.recipes().min_by_key(|(_, changes)| changes.len()).expect("there are presets")
    }

    /// The same from the rule set that was asked for. If none was, a tie goes to the usual one.
    pub fn recipe_as_asked(self) -> Recipe {
        let asked = self.origin.0.and_then(|number| self.recipes().nth(number.into()));
        let nearest =
            || self.recipes().min_by_key(|(name, changes)| (changes.len(), *name != "normal"));
        asked.or_else(nearest).expect("there are presets")
    }

    /// For each named rule set, the changes that turn it into this one.
    pub(super) fn recipes(self) -> impl Iterator<Item = Recipe> {
        Self::presets().map(move |(name, mut preset)| {
            preset.winnable &= self.may_be_winnable_unasked();
            let pairs = self.settings().zip(preset.settings());
            (name, pairs.filter(|(ours, theirs)| ours != theirs).map(|(ours, _)| ours).collect())
        })
    }

    /// Changes one rule, without checking that it agrees with the others.
    pub(super) fn set(&mut self, name: &str, value: &Setting) -> Result<()> {
        // An unknown keyword is a type error in Python and JavaScript.
        let (name, number) =
            names().find(|(known, _)| text::same_name(name, known)).ok_or_else(|| {
                let known: Vec<_> = names().map(|(name, _)| name).collect();
                Error::WrongType(text::unknown("rule", name, &known).to_string())
            })?;
        let wrong_type = |wanted| Err(Error::WrongType(format!("{name} must be {wanted}.")));
        match (self.slot(number), value) {
            (Slot::Flag(flag), &Setting::Flag(value)) => *flag = value,
            (Slot::Side(side), &Setting::Number(value)) => {
                *side = check_range(name, value, 1..=MAX_SIDE)?
            }
            (Slot::Count(count), &Setting::Number(value)) => {
                *count = check_range(name, value, 0..=MAX_COUNT)?
            }
            (Slot::Protection(protection), Setting::Word(word)) => {
                *protection = text::choose(name, word, &Protection::ALL, Protection::name)?;
            }
            (Slot::Steps(steps), Setting::Steps(given)) => {
                *steps = Some(given.clone().try_into()?).filter(|it| *it != Steps::NEIGHBOURS);
            }
            (Slot::Steps(_), _) => return wrong_type("a list of steps, each two whole numbers"),
            (Slot::Protection(_), _) => return wrong_type("'off', 'safe' or 'super-safe'"),
            (Slot::Flag(_), _) => return wrong_type("true or false"),
            (Slot::Side(_) | Slot::Count(_), _) => return wrong_type("a whole number"),
        }
        Ok(())
    }

    /// Checks rules that came from a file, and so did not pass through [`Rules::changed`].
    pub(super) fn check(mut self) -> Result<()> {
        self.settings().try_for_each(|(name, value)| self.set(name, &value))?;
        self.check_agreement()
    }
}
