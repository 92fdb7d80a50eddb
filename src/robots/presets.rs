//! The named rule sets.

use super::counts::ExtraCounts;
use super::rules::{Origin, Protection, Rules};
use crate::error::{Result, invalid};
use crate::text;
use crate::translation::{gettext_noop, tr};

pub const NORMAL: Rules = Rules {
    width: 20,
    height: 20,
    robots: 6,
    fast_robots: 0,
    transformers: 20,
    winnable: true,
    centred: false,
    wrecks: false,
    push: false,
    stay: false,
    wait: false,
    protection: Protection::Off,
    teleport: false,
    teleport_in_place: false,
    safe_teleports: 0,
    safe_teleports_per_level: 0,
    safe_teleport_price: 0,
    max_safe_teleports: 10,
    levels: false,
    max_robots: 0,
    restart_above: 0,
    wait_bonus: 0,
    score_on_player: false,
    robot_steps: None,
    extra: ExtraCounts::NONE,
    origin: Origin(None),
};
const EASY: Rules = Rules { robots: 4, transformers: 30, ..NORMAL };
pub const HARD: Rules = Rules { robots: 10, transformers: 15, ..NORMAL };

/// What BSD robots and GNOME Robots have in common.
const ARCADE: Rules = Rules {
    robots: 10,
    transformers: 0,
    winnable: false,
    wrecks: true,
    stay: true,
    wait: true,
    protection: Protection::SuperSafe,
    teleport: true,
    levels: true,
    ..NORMAL
};
const BSD: Rules = Rules {
    width: 59,
    height: 22,
    teleport_in_place: true,
    max_robots: 40,
    wait_bonus: 1,
    ..ARCADE
};

const GNOME: Rules = Rules {
    width: 45,
    height: 30,
    centred: true,
    restart_above: 45 * 30 / 2,
    score_on_player: true,
    ..ARCADE
};
const GNOME_CLASSIC: Rules = Rules { max_safe_teleports: 0, ..GNOME };
const GNOME_SAFE: Rules = Rules { safe_teleport_price: 1, ..GNOME };
const ROBOTS2: Rules = Rules { fast_robots: 2, push: true, safe_teleports: 1, ..GNOME_SAFE };
const ROBOTS2_EASY: Rules = Rules { safe_teleports: 2, safe_teleports_per_level: 1, ..ROBOTS2 };
const NIGHTMARE: Rules =
    Rules { fast_robots: 8, safe_teleports_per_level: 1, safe_teleport_price: 2, ..ROBOTS2 };

pub struct Preset {
    pub name: &'static str,
    pub rules: Rules,
    pub summary: &'static str,
}

const fn preset(name: &'static str, rules: Rules, summary: &'static str) -> Preset {
    Preset { name, rules, summary }
}

pub static PRESETS: [Preset; 9] = [
    preset("easy", EASY, gettext_noop("Four robots and plenty of cover. Every board can be won.")),
    preset(
        "normal",
        NORMAL,
        gettext_noop("Six robots and twenty transformers. Every board can be won."),
    ),
    preset(
        "hard",
        HARD,
        gettext_noop("Ten robots and little cover. Every board can still be won."),
    ),
    preset(
        "bsd",
        BSD,
        gettext_noop("The Unix classic: wrecks, risky teleports and endless levels."),
    ),
    preset(
        "gnome-classic",
        GNOME_CLASSIC,
        gettext_noop("Ten more robots on every level, and no safe teleport."),
    ),
    preset(
        "gnome-safe",
        GNOME_SAFE,
        gettext_noop("Robots that crash while you wait earn you safe teleports."),
    ),
    preset(
        "robots2",
        ROBOTS2,
        gettext_noop("Some robots take two steps, and you can push wrecks."),
    ),
    preset(
        "robots2-easy",
        ROBOTS2_EASY,
        gettext_noop("As robots2, with a free safe teleport on every level."),
    ),
    preset(
        "nightmare",
        NIGHTMARE,
        gettext_noop("Most robots take two steps, and safe teleports cost double."),
    ),
];

impl Rules {
    /// Returns the rule set called `name`, in any letter case.
    pub fn named(name: &str) -> Result<Self> {
        if let Some(number) = PRESETS.iter().position(|preset| text::same_name(name, preset.name)) {
            return Ok(Self::preset(number));
        }
        let (what, opener) = match name.trim_start() {
            save if save.starts_with('{') => ("save", "load"),
            link if link.contains("game=robots") => ("link", "from_link (in JavaScript, fromLink)"),
            board if board.contains('@') => ("board", "from_text (in JavaScript, fromText)"),
            _ => {
                return Err(text::unknown("rule set", name, &PRESETS.each_ref().map(|it| it.name)));
            }
        };
        Err(invalid!("This is a {what}, not the name of a rule set. Open it with Game.{opener}."))
    }

    fn preset(number: usize) -> Self {
        Self { origin: Origin(Some(number as u8)), ..PRESETS[number].rules }
    }

    pub fn presets() -> impl Iterator<Item = (&'static str, Self)> {
        PRESETS.iter().enumerate().map(|(number, preset)| (preset.name, Self::preset(number)))
    }

    /// Returns the name of this rule set, or `None` if a rule has been changed.
    pub fn name(&self) -> Option<&'static str> {
        Self::presets().find(|(_, rules)| rules == self).map(|(name, _)| name)
    }

    /// Says what makes this rule set special. The text is empty if a rule has been changed.
    pub fn summary(&self) -> &'static str {
        PRESETS.iter().find(|preset| preset.rules == *self).map_or("", |preset| preset.summary)
    }
}

impl Default for Rules {
    fn default() -> Self {
        NORMAL
    }
}

impl Rules {
    /// Returns the title to show for the rule set called `name`.
    pub(crate) fn title_of(name: &str) -> String {
        match name {
            "easy" => tr("Easy"),
            "normal" => tr("Normal"),
            "hard" => tr("Hard"),
            "nightmare" => tr("Nightmare"),
            "gnome-classic" => tr("GNOME classic"),
            "gnome-safe" => tr("GNOME safe"),
            "robots2-easy" => tr("Robots2 easy"),
            "bsd" => "BSD".into(),
            _ => text::capitalised(name),
        }
    }
}
