//! What a turn of a grid game is asked to do.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Direction};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub enum Action {
    Walk(Direction),
    Stay,
    Tick,
    /// The player has chosen this cell.
    Cell(Cell),
    /// An action that the author has named.
    Own(Arc<str>),
}

impl Action {
    /// Any name that is not one of ours is an author's own.
    pub fn named(name: &str) -> Self {
        let walks = Direction::ALL.into_iter().map(Self::Walk);
        let mut ours = walks.chain([Self::Stay, Self::Tick]);
        let found = ours.find(|action| action.name().is_some_and(|it| text::same_name(name, it)));
        found.unwrap_or_else(|| Self::Own(name.into()))
    }

    /// Returns `None` for a cell.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Walk(direction) => Some(direction.name()),
            Self::Stay => Some("stay"),
            Self::Tick => Some("tick"),
            Self::Cell(_) => None,
            Self::Own(name) => Some(name),
        }
    }
}

impl Display for Action {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(Cell { x, y }) => write!(out, "({x}, {y})"),
            _ => out.write_str(self.name().unwrap_or_default()),
        }
    }
}

/// An action as JSON has it.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Name(String),
    Cell(Cell),
}

impl From<Written> for Action {
    fn from(written: Written) -> Self {
        match written {
            Written::Name(name) => Self::named(&name),
            Written::Cell(cell) => Self::Cell(cell),
        }
    }
}

impl From<Action> for Written {
    fn from(action: Action) -> Self {
        match action {
            Action::Cell(cell) => Self::Cell(cell),
            _ => Self::Name(action.to_string()),
        }
    }
}
