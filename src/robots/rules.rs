//! A rule set: everything that can differ between two games of Robots.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::presets::{NORMAL, PRESETS};
use crate::error::{Error, Result, invalid, within};
use crate::grid::Size;
use crate::text::{self, counted};

/// The longest side of a field.
pub const MAX_SIDE: u32 = 500;
const MAX_COUNT: u32 = MAX_SIDE * MAX_SIDE;
/// On a field with a longer side, finding a winnable deal can take long, so it must be asked for.
const MAX_WINNABLE_SIDE: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) robots: u32,
    pub(super) transformers: u32,
    /// Deal again until the board can be won.
    pub(super) winnable: bool,
}

/// The value of one rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Setting {
    Flag(bool),
    Number(i64),
    Word(String),
    /// A value that no rule takes, such as a fraction.
    Other,
}

/// Where one rule is kept.
enum Slot<'a> {
    Flag(&'a mut bool),
    Side(&'a mut u32),
    Count(&'a mut u32),
}

type FindSlot = fn(&mut Rules) -> Slot<'_>;

/// Every rule that a keyword can change.
const SLOTS: &[(&str, FindSlot)] = &[
    ("width", |rules| Slot::Side(&mut rules.width)),
    ("height", |rules| Slot::Side(&mut rules.height)),
    ("robots", |rules| Slot::Count(&mut rules.robots)),
    ("transformers", |rules| Slot::Count(&mut rules.transformers)),
    ("winnable", |rules| Slot::Flag(&mut rules.winnable)),
];

impl Rules {
    /// The rule set called `name`, in any letter case.
    pub fn named(name: &str) -> Result<Self> {
        let preset = text::choose("rule set", name, &PRESETS.each_ref(), |preset| preset.name)?;
        Ok(preset.rules)
    }

    pub fn presets() -> impl Iterator<Item = (&'static str, Self)> {
        PRESETS.iter().map(|preset| (preset.name, preset.rules))
    }

    /// The name of this rule set, unless a rule has been changed.
    pub fn name(&self) -> Option<&'static str> {
        Self::presets().find(|(_, rules)| rules == self).map(|(name, _)| name)
    }

    /// A line on what makes this rule set special, or nothing once a rule has been changed.
    pub fn summary(&self) -> &'static str {
        PRESETS.iter().find(|preset| preset.rules == *self).map_or("", |preset| preset.summary)
    }

    pub fn size(&self) -> Size {
        Size { width: self.width as i16, height: self.height as i16 }
    }

    pub fn is_winnable(&self) -> bool {
        self.winnable
    }

    /// These rules with some of them changed.
    ///
    /// # Errors
    /// When a rule is unknown, a value is out of range, or the result is impossible.
    pub fn changed(mut self, changes: &[(impl AsRef<str>, Setting)]) -> Result<Self> {
        for (name, value) in changes {
            self.set(name.as_ref(), value)?;
        }
        if !changes.iter().any(|(name, _)| text::same_name(name.as_ref(), "winnable")) {
            self.winnable &= self.width.max(self.height) <= MAX_WINNABLE_SIDE;
        }
        self.check_counts()?;
        Ok(self)
    }

    /// These rules on a board that was drawn by hand.
    pub(super) fn fitted_to(mut self, board: &Board) -> Self {
        (self.width, self.height) = (board.size.width as u32, board.size.height as u32);
        self.robots = board.robots().count() as u32;
        self.transformers = board.transformers().count() as u32;
        self.winnable = false;
        self
    }

    /// Every rule's name and value.
    pub fn settings(mut self) -> impl Iterator<Item = (&'static str, Setting)> {
        SLOTS.iter().map(move |(name, slot)| match slot(&mut self) {
            Slot::Flag(flag) => (*name, Setting::Flag(*flag)),
            Slot::Side(number) | Slot::Count(number) => (*name, Setting::Number((*number).into())),
        })
    }

    /// The most similar named rule set, and the changes that turn it into this one.
    pub fn recipe(self) -> (&'static str, Vec<(&'static str, Setting)>) {
        let changes = |preset: Self| {
            let pairs = self.settings().zip(preset.settings());
            pairs.filter(|(ours, theirs)| ours != theirs).map(|(ours, _)| ours).collect::<Vec<_>>()
        };
        let recipes = Self::presets().map(|(name, preset)| (name, changes(preset)));
        recipes.min_by_key(|(_, changes)| changes.len()).expect("there are presets")
    }

    fn set(&mut self, name: &str, value: &Setting) -> Result<()> {
        // An unknown keyword is a type error in Python and JavaScript.
        let (name, slot) = text::choose("rule", name, SLOTS, |(name, _)| name)
            .map_err(|unknown| Error::WrongType(unknown.to_string()))?;
        let wrong_type = |wanted| Err(Error::WrongType(format!("{name} must be {wanted}.")));
        match (slot(self), value) {
            (Slot::Flag(flag), &Setting::Flag(value)) => *flag = value,
            (Slot::Side(side), &Setting::Number(value)) => {
                *side = within(name, value, 1..=MAX_SIDE)?
            }
            (Slot::Count(count), &Setting::Number(value)) => {
                *count = within(name, value, 0..=MAX_COUNT)?
            }
            (Slot::Flag(_), _) => return wrong_type("true or false"),
            (Slot::Side(_) | Slot::Count(_), _) => return wrong_type("a whole number"),
        }
        Ok(())
    }

    /// Checks rules that came from a file, and so did not pass through [`Rules::changed`].
    pub(super) fn check(mut self) -> Result<()> {
        self.settings().try_for_each(|(name, value)| self.set(name, &value))
    }

    /// Checks that the first board can be dealt.
    pub(super) fn check_counts(&self) -> Result<()> {
        if self.robots == 0 {
            return Err(invalid!("A game needs at least one robot."));
        }
        if 1 + self.robots + self.transformers > self.size().area() {
            return Err(invalid!(
                "The player, {} and {} do not fit on {} x {} cells. Use fewer pieces or a larger field.",
                counted(self.robots, "robot"),
                counted(self.transformers, "transformer"),
                self.width,
                self.height
            ));
        }
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Self {
        NORMAL
    }
}
