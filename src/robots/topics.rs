//! What a player must know to play a board: a topic for each piece and each rule that it has.

use super::game::Game;
use super::piece::Piece;
use super::rules::{Protection, Rules};
use crate::text::capitalised;
use crate::translation::{gettext_noop, tr};

pub struct Topic {
    /// Once the player has met the topic, this name is stored in their settings.
    pub name: &'static str,
    /// The name of a sprite.
    pub sprite: &'static str,
    /// Words to keep in view during play. There are none for what every board has, or for a rule
    /// that a button or a figure shows already.
    pub badge: Option<String>,
    pub lesson: String,
}

struct RuleTopic {
    name: &'static str,
    sprite: &'static str,
    applies: fn(&Rules) -> bool,
    badge: Option<&'static str>,
    lesson: &'static str,
}

static RULE_TOPICS: [RuleTopic; 9] = [
    RuleTopic {
        name: "wrecks",
        sprite: "wreck",
        applies: |rules| rules.wrecks,
        badge: Some(gettext_noop("Crashes leave wrecks")),
        lesson: gettext_noop(
            "Here a crash leaves a wreck. It blocks your way, and destroys any robot that walks into it.",
        ),
    },
    RuleTopic {
        name: "push",
        sprite: "push",
        applies: |rules| rules.push,
        badge: Some(gettext_noop("Push wrecks")),
        lesson: gettext_noop("Walk into a wreck to push it. A robot behind it is crushed."),
    },
    RuleTopic {
        name: "robot_steps",
        sprite: "robot",
        applies: |rules| rules.robot_steps.is_some(),
        badge: Some(gettext_noop("Unusual steps")),
        lesson: gettext_noop("Robots take unusual steps here. Watch how they move."),
    },
    RuleTopic {
        name: "stay",
        sprite: "stay",
        applies: |rules| rules.stay,
        badge: Some(gettext_noop("You may skip a turn")),
        lesson: gettext_noop("You may stay where you are for a turn, and let the robots step."),
    },
    RuleTopic {
        name: "wait",
        sprite: "wait",
        applies: |rules| rules.wait,
        badge: None,
        lesson: gettext_noop("Wait lets the robots come, until either they or you are destroyed."),
    },
    RuleTopic {
        name: "teleport",
        sprite: "teleport",
        applies: |rules| rules.teleport,
        badge: None,
        lesson: gettext_noop("When you are cornered, teleport. You may land next to a robot."),
    },
    RuleTopic {
        name: "safe_teleport",
        sprite: "shield",
        applies: Rules::has_safe_teleport,
        badge: None,
        lesson: gettext_noop(
            "A safe teleport lands out of every robot's reach. You have only a few.",
        ),
    },
    RuleTopic {
        name: "protection",
        sprite: "shield",
        applies: |rules| rules.protection != Protection::Off,
        badge: None,
        lesson: gettext_noop("The game stops you from taking a fatal step by mistake."),
    },
    RuleTopic {
        name: "levels",
        sprite: "levels",
        applies: |rules| rules.levels,
        badge: None,
        lesson: gettext_noop("Clear the board to reach the next level. You have one life."),
    },
];

impl Topic {
    pub fn of_piece(piece: Piece) -> Self {
        let is_usual = matches!(piece, Piece::Player | Piece::Robot | Piece::Transformer);
        Self {
            name: piece.name(),
            sprite: piece.name(),
            badge: (!is_usual).then(|| capitalised(&piece.in_words())),
            lesson: tr(piece.kind().lesson),
        }
    }
}

impl Game {
    /// Returns the topics of this game's first board and rules, the pieces first.
    pub fn topics(&self) -> Vec<Topic> {
        let (board, rules) = (&self.start().board, &self.rules);
        let is_dealt_later = |piece| match piece {
            Piece::FastRobot => rules.fast_robots > 0,
            Piece::Transformer => rules.transformers > 0,
            _ => rules.extra_pieces().any(|extra| extra == piece),
        };
        let is_met = |&piece: &Piece| match piece {
            // The lessons of the other robots build on the plain robot's.
            Piece::Player | Piece::Robot => true,
            // The rule's topic says more than the piece's.
            Piece::Wreck if rules.wrecks => false,
            _ => board.cells_of(piece).next().is_some() || is_dealt_later(piece),
        };
        let of_rule = |topic: &RuleTopic| Topic {
            name: topic.name,
            sprite: topic.sprite,
            badge: topic.badge.map(tr),
            lesson: tr(topic.lesson),
        };
        let of_rules = RULE_TOPICS.iter().filter(|topic| (topic.applies)(rules)).map(of_rule);
        Piece::placeable().filter(is_met).map(Topic::of_piece).chain(of_rules).collect()
    }
}
