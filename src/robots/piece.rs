//! The table of pieces. Boards, links, saves, deals, the solver and every picture follow from it.

use super::steps::Steps;
use crate::translation::{gettext_noop, tr};

/// All that is known of one kind of piece.
pub struct Kind {
    pub name: &'static str,
    /// The name of the rule that counts it, and of its list in a save.
    pub plural: &'static str,
    /// In a text board.
    pub symbol: char,
    /// In a link, since chat programs take `*` and `@` for markup.
    pub letter: char,
    /// In `Board::codes`.
    pub code: u8,
    /// In a terminal, as a letter of Survival's palette.
    pub colour: char,
    /// SVG shapes on a square of 100 units.
    pub art: &'static str,
    /// How it chases, if it is a robot.
    pub gait: Option<Gait>,
    /// What a player calls it.
    label: &'static str,
    pub lesson: &'static str,
}

#[derive(Clone, Copy)]
pub struct Gait {
    /// What it chooses from. With `None`, that is the rule `robot_steps`.
    pub steps: Option<Steps>,
    /// The steps that it takes in a turn.
    pub speed: i16,
    /// What its crash earns toward a safe teleport. It scores ten times this.
    pub credits: u32,
}

/// Makes `Piece` and its table from the rows, whose first five fields must keep this order.
macro_rules! pieces {
    ($($piece:ident: Kind {
        name: $name:tt, plural: $plural:tt, symbol: $symbol:tt, letter: $letter:tt, code: $code:tt,
        $($other_fields:tt)*
    },)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum Piece { $($piece),* }

        impl Piece {
            pub const ALL: [Self; [$(Self::$piece),*].len()] = [$(Self::$piece),*];
        }

        static KINDS: [Kind; Piece::ALL.len()] = [$(Kind {
            name: $name, plural: $plural, symbol: $symbol, letter: $letter, code: $code,
            $($other_fields)*
        }),*];

        /// Calls a macro with each piece's variant, name and plural, to define its getter.
        #[cfg(feature = "python")]
        macro_rules! for_each_piece {
            ($define:ident) => { $($define!($piece, $name, $plural);)* };
        }

        /// A string literal for docstrings, with a line for each piece.
        #[cfg(feature = "python")]
        macro_rules! piece_legend {
            () => { concat!($("\n- ", $name, ": `", $symbol, "`, code ", $code),*) };
        }
    };
}

// Seeds deal the pieces in this order, so a new one goes last.
pieces! {
    Robot: Kind {
        name: "robot", plural: "robots", symbol: 'R', letter: 'r', code: 30, colour: 'r',
        label: gettext_noop("piece::robot"),
        art: include_str!("art/robot.svg"),
        gait: Some(Gait { steps: None, speed: 1, credits: 1 }),
        lesson: gettext_noop("Then every robot steps toward you. If one reaches you, you lose. Robots that meet are destroyed."),
    },
    FastRobot: Kind {
        name: "fast_robot", plural: "fast_robots", symbol: 'F', letter: 'f', code: 31, colour: 'm',
        label: gettext_noop("piece::fast robot"),
        art: include_str!("art/fast_robot.svg"),
        gait: Some(Gait { steps: None, speed: 2, credits: 2 }),
        lesson: gettext_noop("A fast robot takes two steps for each of yours."),
    },
    Empty: Kind {
        name: "empty", plural: "", symbol: '.', letter: '.', code: 0, colour: 'w',
        label: gettext_noop("piece::empty"),
        art: "", gait: None, lesson: "",
    },
    Fence: Kind {
        name: "fence", plural: "", symbol: '#', letter: '#', code: 10, colour: 'b',
        label: gettext_noop("piece::fence"),
        art: include_str!("art/fence.svg"), gait: None, lesson: "",
    },
    Player: Kind {
        name: "player", plural: "", symbol: '@', letter: 'p', code: 20, colour: 'g',
        label: gettext_noop("piece::player"),
        art: include_str!("art/player.svg"), gait: None,
        lesson: gettext_noop("You take one step, in any of eight directions. Clear the board of robots to win."),
    },
    Wreck: Kind {
        name: "wreck", plural: "wrecks", symbol: '*', letter: 'w', code: 35, colour: 'w',
        label: gettext_noop("piece::wreck"),
        art: include_str!("art/wreck.svg"), gait: None,
        lesson: gettext_noop("A wreck blocks your way, and destroys any robot that walks into it."),
    },
    Transformer: Kind {
        name: "transformer", plural: "transformers", symbol: 'T', letter: 't', code: 40, colour: 'y',
        label: gettext_noop("piece::transformer"),
        art: include_str!("art/transformer.svg"), gait: None,
        lesson: gettext_noop("A transformer destroys any robot that touches it. And you."),
    },
    Wall: Kind {
        name: "wall", plural: "walls", symbol: 'W', letter: 'x', code: 11, colour: 'b',
        label: gettext_noop("piece::wall"),
        art: include_str!("art/wall.svg"), gait: None,
        lesson: gettext_noop("A wall blocks you and the robots. A robot that cannot get closer stands still."),
    },
    Mine: Kind {
        name: "mine", plural: "mines", symbol: 'M', letter: 'm', code: 41, colour: 'y',
        label: gettext_noop("piece::mine"),
        art: include_str!("art/mine.svg"), gait: None,
        lesson: gettext_noop("A mine destroys the robots that land on it, once. It would destroy you too."),
    },
    Crawler: Kind {
        name: "crawler", plural: "crawlers", symbol: 'C', letter: 'c', code: 32, colour: 'c',
        label: gettext_noop("piece::crawler"),
        art: include_str!("art/crawler.svg"),
        gait: Some(Gait { steps: Some(Steps::of(&[(0, -1), (-1, 0), (1, 0), (0, 1)])), speed: 1, credits: 1 }),
        lesson: gettext_noop("A crawler never steps diagonally. If two steps are equally good, it ends on the higher cell."),
    },
    Knight: Kind {
        name: "knight", plural: "knights", symbol: 'K', letter: 'k', code: 33, colour: 'r',
        label: gettext_noop("piece::knight"),
        art: include_str!("art/knight.svg"),
        gait: Some(Gait {
            steps: Some(Steps::of(&[(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)])),
            speed: 1,
            credits: 1,
        }),
        lesson: gettext_noop("A knight jumps as in chess, over anything. It cannot move while it is next to you."),
    },
}

impl Piece {
    /// The pieces that no named rule set has. Formats and observations list them only if in use.
    pub const EXTRA: &[Self] = Self::ALL.split_at(Self::Wall as usize).1;

    pub fn kind(self) -> &'static Kind {
        &KINDS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.kind().name
    }

    pub fn in_words(self) -> String {
        tr(self.kind().label)
    }

    pub fn symbol(self) -> char {
        self.kind().symbol
    }

    pub fn code(self) -> u8 {
        self.kind().code
    }

    pub fn is_robot(self) -> bool {
        self.kind().gait.is_some()
    }

    /// Those that can stand on a cell of the field: the player, the robots, and then the rest.
    pub fn placeable() -> impl Iterator<Item = Self> {
        let robots = Self::ALL.into_iter().filter(|piece| piece.is_robot());
        let is_still = |piece: &Self| !piece.is_robot() && !piece.kind().plural.is_empty();
        [Self::Player].into_iter().chain(robots).chain(Self::ALL.into_iter().filter(is_still))
    }
}
