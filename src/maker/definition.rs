//! All that an author gives but the code, checked once.

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use super::action::Action;
use super::board::{Board, EMPTY, FENCE, MAX_KINDS, PLAYER};
use super::level::{Legend, Level, other_case};
use super::pictures::{self, Picture};
use crate::error::{Error, Result, check_range, invalid};
use crate::grid::{Cell, Direction};
use crate::robots::{Piece, caption};
use crate::text;

const MAX_LEVELS: usize = 500;
/// Each has a digit for its key.
const MAX_OWN_ACTIONS: usize = 9;
const MAX_ACTION_NAME: usize = 20;
const SECONDS_BETWEEN_TICKS: std::ops::RangeInclusive<f64> = 0.02..=60.0;
const CELLS: &str = "cells";

/// The arguments of `grid_game`, as the author wrote them.
#[derive(Clone, Debug, Default)]
pub struct Source {
    pub name: String,
    pub docstring: String,
    pub levels: Vec<String>,
    pub pieces: Vec<(String, String)>,
    pub legend: Vec<(String, String)>,
    pub actions: Option<Vec<String>>,
    pub every: Option<f64>,
    pub has_setup: bool,
}

/// How a piece is drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Look {
    pub letter: char,
    pub picture: Picture,
    /// The piece of Robots that this is, unless the author has given it a picture.
    pub usual: Option<Piece>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Definition {
    /// The function's name. Saves and scores are stored under it.
    pub name: String,
    /// The paragraphs of the docstring.
    pub help: Vec<String>,
    pub levels: Vec<Level>,
    /// Every piece that the game can have. Later ones are drawn on top.
    pub looks: Vec<Look>,
    /// The actions that have names, without the clock's tick.
    pub actions: Vec<Action>,
    /// True if choosing a cell is an action.
    pub has_cells: bool,
    /// The seconds between two ticks, if the game runs in real time.
    pub every: Option<f64>,
    pub has_setup: bool,
}

impl Definition {
    pub fn new(source: Source) -> Result<Self> {
        if source.every.is_some_and(|seconds| !SECONDS_BETWEEN_TICKS.contains(&seconds)) {
            let (least, most) = SECONDS_BETWEEN_TICKS.into_inner();
            return Err(invalid!("every must be from {least} to {most} seconds."));
        }
        if !(1..=MAX_LEVELS).contains(&source.levels.len()) {
            return Err(invalid!("levels must hold from 1 to {MAX_LEVELS} boards."));
        }
        let looks = read_looks(&source.pieces)?;
        let legend = read_legend(&source.legend, &looks)?;
        let read_level = |(number, text): (u32, &String)| {
            Level::parse(text, &legend).map_err(|error| invalid!("Level {number}: {error}"))
        };
        let mut levels: Vec<Level> = Vec::new();
        for level in (1..).zip(&source.levels).map(read_level) {
            let mut level = level?;
            // Levels may have the same text, and differ by what `setup` makes of their numbers.
            while levels.iter().any(|earlier| earlier.id == level.id) {
                level.id = level.id.wrapping_add(1);
            }
            levels.push(level);
        }
        let (actions, has_cells) = read_actions(source.actions)?;
        Ok(Self {
            name: caption::tidy("The name", &source.name, caption::MAX_TITLE)?.unwrap_or_default(),
            help: read_help(&source.docstring)?,
            levels,
            looks,
            actions,
            has_cells,
            every: source.every,
            has_setup: source.has_setup,
        })
    }

    /// Returns the level that has this number, counting from 1.
    pub fn level(&self, number: i64) -> Result<&Level> {
        let number = check_range("level", number, 1..=self.levels.len() as u32)?;
        Ok(&self.levels[number as usize - 1])
    }

    pub fn look(&self, letter: char) -> Option<&Look> {
        self.looks.iter().find(|look| look.letter == letter)
    }

    pub fn check_letter(&self, letter: char) -> Result<()> {
        self.look(letter).map(drop).ok_or_else(|| unknown_piece(letter, &self.looks))
    }

    /// Returns the letters on a cell, from the bottom one to the top one.
    pub fn letters_at(&self, board: &Board, cell: Cell) -> impl Iterator<Item = char> {
        self.looks.iter().map(|look| look.letter).filter(move |&letter| board.has(cell, letter))
    }

    /// Returns the pieces that a player can see on a cell, the top one first.
    pub fn visible_at(&self, board: &Board, cell: Cell) -> Vec<&Look> {
        let is_drawn =
            |look: &&Look| !look.picture.shapes.is_empty() && board.has(cell, look.letter);
        let mut looks: Vec<_> = self.looks.iter().rev().filter(is_drawn).collect();
        if let Some(cover) = looks.iter().position(|look| look.picture.is_opaque) {
            looks.truncate(cover + 1);
        }
        looks
    }

    /// Draws a board as text, with the top piece of each cell.
    pub fn rows(&self, board: &Board) -> Vec<String> {
        let top = |x, y| self.letters_at(board, Cell::new(x, y)).last().unwrap_or(EMPTY);
        let row = |y| (0..board.size().width).map(|x| top(x, y)).collect();
        (0..board.size().height).map(row).collect()
    }

    /// Lists every action that can be asked for on a board, ending with the tick if there is one.
    pub fn actions_on(&self, board: &Board) -> Vec<Action> {
        let mut actions = self.actions.clone();
        if self.has_cells {
            actions.extend(board.size().cells().map(Action::Cell));
        }
        actions.extend(self.every.map(|_| Action::Tick));
        actions
    }

    /// Finds this game's action of that name, in any letter case.
    pub fn action_named(&self, typed: &str) -> Result<Action> {
        let tick = self.every.map(|_| Action::Tick);
        let named = || self.actions.iter().chain(&tick);
        let is_it = |action: &&Action| action.name().is_some_and(|it| text::same_name(typed, it));
        named().find(is_it).cloned().ok_or_else(|| {
            let mut names: Vec<_> = named().filter_map(Action::name).collect();
            names.extend(self.has_cells.then_some("a cell such as (0, 0)"));
            text::unknown("action", typed, &names)
        })
    }

    /// Returns the actions that the author has named, in the order of their buttons.
    pub fn own_actions(&self) -> impl Iterator<Item = &Action> {
        self.actions.iter().filter(|action| matches!(action, Action::Own(_)))
    }
}

fn unknown_piece(letter: char, looks: &[Look]) -> Error {
    let letters = || looks.iter().map(|look| look.letter);
    invalid!(
        "There is no piece {letter:?}.{} This game's pieces are {}. To add one, write \
         pieces={{{letter:?}: 'gem'}}.",
        other_case(letter, letters()),
        letters().map(String::from).collect::<Vec<_>>().join(" ")
    )
}

/// Reads a key of `pieces` or of `legend`.
fn read_letter(argument: &str, typed: &str) -> Result<char> {
    let quoted = text::quoted(typed);
    match typed.parse::<char>() {
        Ok(EMPTY) => Err(invalid!("{argument} cannot have '.', which is an empty cell.")),
        // A colon would make a row look like a line such as `lives: 3`.
        Ok(letter) if letter == ':' || letter.is_whitespace() || letter.width() != Some(1) => {
            Err(invalid!("{argument} cannot have {quoted}. Use a letter, a digit or another sign."))
        }
        Ok(letter) => Ok(letter),
        Err(_) => Err(invalid!(
            "Each key of {argument} is one character, as in {{'$': ...}}, unlike {quoted}."
        )),
    }
}

/// The author's pieces lie over the still ones of Robots, and under its robots and its player.
fn read_looks(pieces: &[(String, String)]) -> Result<Vec<Look>> {
    let mut own = Vec::new();
    for (letter, picture) in pieces.iter().take(MAX_KINDS) {
        let letter = read_letter("pieces", letter)?;
        let picture = pictures::parse(picture)
            .map_err(|error| invalid!("The picture of {letter:?}: {error}"))?;
        own.push(Look { letter, picture, usual: None });
    }
    let usual = [Piece::Fence].into_iter().chain(Piece::placeable());
    let usual = usual.filter(|piece| own.iter().all(|look| look.letter != piece.symbol()));
    let (mut moving, still): (Vec<_>, Vec<_>) =
        usual.partition(|piece| piece.is_robot() || piece.symbol() == PLAYER);
    moving.sort_by_key(|piece| piece.symbol() == PLAYER);
    let look = |piece: Piece| Look {
        letter: piece.symbol(),
        picture: Picture::of_piece(piece),
        usual: Some(piece),
    };
    let looks: Vec<_> =
        still.into_iter().map(look).chain(own).chain(moving.into_iter().map(look)).collect();
    if looks.len() > MAX_KINDS {
        return Err(invalid!(
            "A game has at most {MAX_KINDS} kinds of piece, counting {FENCE} and those of Robots."
        ));
    }
    Ok(looks)
}

fn read_legend(entries: &[(String, String)], looks: &[Look]) -> Result<Legend> {
    let mut legend: Legend = looks.iter().map(|look| (look.letter, vec![look.letter])).collect();
    for (typed, letters) in entries {
        let typed = read_letter("legend", typed)?;
        let is_unknown = |letter: &char| looks.iter().all(|look| look.letter != *letter);
        if let Some(letter) = letters.chars().find(is_unknown) {
            return Err(invalid!("The legend of {typed:?}: {}", unknown_piece(letter, looks)));
        }
        legend.insert(typed, letters.chars().collect());
    }
    Ok(legend)
}

/// Returns the actions that have names, and true if cells are actions too.
fn read_actions(names: Option<Vec<String>>) -> Result<(Vec<Action>, bool)> {
    let Some(names) = names else {
        return Ok((Direction::ALL.map(Action::Walk).into(), false));
    };
    let (mut actions, mut has_cells) = (Vec::<Action>::new(), false);
    for name in &names {
        let is_same = |known: &Action| known.name().is_some_and(|it| text::same_name(name, it));
        if name == CELLS {
            has_cells = true;
        } else if actions.iter().any(is_same) {
            return Err(invalid!("actions has {} twice.", text::quoted(name)));
        } else {
            actions.push(read_action(name)?);
        }
        if actions.iter().filter(|it| matches!(it, Action::Own(_))).count() > MAX_OWN_ACTIONS {
            return Err(invalid!("A game has at most {MAX_OWN_ACTIONS} actions of its own."));
        }
    }
    if names.is_empty() {
        return Err(invalid!("actions is empty, so the player could do nothing."));
    }
    Ok((actions, has_cells))
}

fn read_action(name: &str) -> Result<Action> {
    let (action, quoted) = (Action::named(name), text::quoted(name));
    if action == Action::Tick {
        return Err(invalid!("'tick' is the clock's action. Leave it out, and give every=0.2."));
    }
    if let Some(way) = Direction::ALL.into_iter().find(|way| way.in_words() == name) {
        return Err(invalid!(
            "The arrow keys give the actions 'n', 'e', 's' and 'w', so write {quoted} as '{}'.",
            way.name()
        ));
    }
    if ["cell", "click", "clicks", "mouse", "tap"].contains(&name) {
        return Err(invalid!(
            "For clicks on the board, write {quoted} as '{CELLS}'. The action is then the cell."
        ));
    }
    if !(1..=MAX_ACTION_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(invalid!(
            "An action's name is 1 to {MAX_ACTION_NAME} plain characters, unlike {quoted}."
        ));
    }
    // The function would be given "n", and its test for "N" would never be true.
    match action.name() {
        Some(ours) if ours != name => Err(invalid!("Write the action {quoted} as '{ours}'.")),
        _ => Ok(action),
    }
}

/// Splits a docstring at each blank line, and before each line such as `$: A coin.`
fn read_help(docstring: &str) -> Result<Vec<String>> {
    let mut paragraphs = vec![String::new()];
    for line in docstring.lines().map(str::trim) {
        if line.is_empty() || line.chars().nth(1) == Some(':') {
            paragraphs.push(String::new());
        }
        paragraphs.last_mut().into_iter().for_each(|last| *last += &format!("{line} "));
    }
    let tidy = |it: &String| caption::tidy("A paragraph of the docstring", it, caption::MAX_HINT);
    paragraphs.iter().filter_map(|paragraph| tidy(paragraph).transpose()).collect()
}
