//! A rule set: everything that can differ between two games of Robots.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::board::Board;
use super::counts::{ExtraCounts, extra_named, total};
use super::piece::Piece;
use super::steps::Steps;
use crate::error::{Error, Result, invalid};
use crate::grid::Size;
use crate::text::counted;

/// The longest side of a field.
pub const MAX_SIDE: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub(super) width: u32,
    pub(super) height: u32,
    /// On the first level, those of every kind included.
    pub(super) robots: u32,
    pub(super) fast_robots: u32,
    pub(super) transformers: u32,
    /// Deal again until the board can be won.
    pub(super) winnable: bool,
    /// The player starts in the middle.
    pub(super) centred: bool,
    /// Robots that meet leave a wreck.
    pub(super) wrecks: bool,
    pub(super) push: bool,
    pub(super) stay: bool,
    pub(super) wait: bool,
    pub(super) protection: Protection,
    pub(super) teleport: bool,
    /// A teleport may end where it began.
    pub(super) teleport_in_place: bool,
    pub(super) safe_teleports: u32,
    pub(super) safe_teleports_per_level: u32,
    /// The credits that buy a safe teleport, or 0 if none can be bought.
    pub(super) safe_teleport_price: u32,
    pub(super) max_safe_teleports: u32,
    /// Clearing the board deals the next level, which has more robots.
    pub(super) levels: bool,
    /// Levels stop growing at this many robots, unless it is 0.
    pub(super) max_robots: u32,
    /// Play returns to level 1 in place of a level with more robots than this, unless it is 0.
    pub(super) restart_above: u32,
    /// Extra points for each robot destroyed in a wait that the player survives.
    pub(super) wait_bonus: u32,
    /// Robots that meet on the player's cell still score.
    pub(super) score_on_player: bool,
    /// What plain and fast robots choose from, if not the eight neighbours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) robot_steps: Option<Steps>,
    #[serde(flatten)]
    pub(super) extra: ExtraCounts,
    #[serde(skip)]
    pub(super) origin: Origin,
}

/// The number of the named rule set that a program began from. It is only for describing the
/// rules as they were asked for, so it makes no two of them differ.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(super) struct Origin(pub Option<u8>);

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::hash::Hash for Origin {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

/// When a fatal step is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Protection {
    Off,
    /// While a safe step exists.
    Safe,
    /// Always.
    SuperSafe,
}

impl Protection {
    pub const ALL: [Self; 3] = [Self::Off, Self::Safe, Self::SuperSafe];

    pub fn name(self) -> &'static str {
        ["off", "safe", "super-safe"][self as usize]
    }
}

impl Rules {
    /// The values of the rule `protection`.
    pub fn protection_names() -> [&'static str; Protection::ALL.len()] {
        Protection::ALL.map(Protection::name)
    }

    pub fn size(&self) -> Size {
        Size { width: self.width as i16, height: self.height as i16 }
    }

    /// The actions that these rules have: the directions, and any of the others.
    pub fn actions(&self) -> Vec<Action> {
        let has = |action: &Action| match action {
            Action::Walk(_) => true,
            Action::Stay => self.stay,
            Action::Teleport => self.teleport,
            Action::SafeTeleport => self.has_safe_teleport(),
            Action::Wait => self.wait,
        };
        Action::ALL.into_iter().filter(has).collect()
    }

    pub(super) fn steps(&self) -> &Steps {
        self.robot_steps.as_ref().unwrap_or(&Steps::NEIGHBOURS)
    }

    /// The extra pieces that a deal has.
    pub fn extra_pieces(&self) -> impl Iterator<Item = Piece> {
        self.extra.in_use().map(|(piece, _)| piece)
    }

    pub(super) fn has_safe_teleport(&self) -> bool {
        self.safe_teleports + self.safe_teleports_per_level + self.safe_teleport_price > 0
    }

    /// Whether nothing is left to chance after the deal, so that the solver settles the game.
    pub fn is_puzzle(&self) -> bool {
        !(self.levels || self.teleport || self.has_safe_teleport())
    }

    pub fn has_levels(&self) -> bool {
        self.levels
    }

    pub fn is_winnable(&self) -> bool {
        self.winnable
    }

    /// These rules on a board that was drawn by hand.
    pub(super) fn fitted_to(mut self, board: &Board) -> Self {
        (self.width, self.height) = (board.size.width as u32, board.size.height as u32);
        // Later levels are dealt with the rule set's own counts.
        if !self.levels {
            self.robots = board.robots().count() as u32;
            self.fast_robots = board.fast_robots().count() as u32;
            self.transformers = board.transformers.len();
            for &piece in Piece::EXTRA {
                self.extra[piece] = board.cells_of(piece).count() as u32;
            }
        }
        self.winnable = false;
        self
    }

    /// Whether [`Rules::fitted_to`] decides the rule called `name`.
    pub(super) fn is_set_by_board(&self, name: &str) -> bool {
        let is_count = ["robots", "fast_robots", "transformers"].contains(&name)
            || extra_named(name).is_some();
        ["width", "height", "winnable"].contains(&name) || (is_count && !self.levels)
    }

    /// Checks that no two rules contradict each other.
    pub(super) fn check_agreement(&self) -> Result<()> {
        let contradiction = if self.robots == 0 {
            "A game needs at least one robot."
        } else if self.fast_robots > self.robots {
            "fast_robots cannot be more than robots, which counts the fast ones too."
        } else if self.fast_robots + total(self.extra.robots()) > self.robots {
            "robots counts those of every kind, so it must be at least their sum."
        } else if self.push && !self.wrecks {
            "push needs wrecks: without them there is nothing to push."
        } else if self.protection == Protection::SuperSafe && !self.wait {
            "Super-safe protection needs wait, or a cornered player could never end the game. \
             Turn wait on, or set protection to 'safe'."
        } else if self.winnable && self.levels {
            "winnable cannot go with levels: a game with levels has no win."
        } else if self.safe_teleport_price > 0 && !self.wait {
            "safe_teleport_price needs wait: only waiting earns credits."
        } else if self.safe_teleports.max(self.has_safe_teleport().into()) > self.max_safe_teleports
        {
            "These rules give more safe teleports than max_safe_teleports lets the player hold."
        } else {
            return Ok(());
        };
        Err(Error::Invalid(contradiction.into()))
    }

    /// Checks that the first board can be dealt.
    pub(super) fn check_counts(&self) -> Result<()> {
        if 1 + self.robots + self.transformers + total(self.extra.fixtures()) > self.size().area() {
            let named =
                |(piece, count): (Piece, u32)| format!(", {}", counted(count, piece.name()));
            return Err(invalid!(
                "The player, {}{} and {} do not fit on {} x {} cells. Use fewer pieces or a larger field.",
                counted(self.robots, "robot"),
                self.extra.fixtures().map(named).collect::<String>(),
                counted(self.transformers, "transformer"),
                self.width,
                self.height
            ));
        }
        Ok(())
    }
}
