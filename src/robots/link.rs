//! A board or a replay as a link. docs/formats.md describes it.

use super::action::Action;
use super::board::Board;
use super::budget::Budget;
use super::game::Game;
use super::piece::Piece;
use super::rules::{MAX_SIDE, Rules};
use super::settings::Setting;
use crate::date::Date;
use crate::error::{Error, Result, invalid};
use crate::grid::Cell;
use crate::link::{self, Fields, damaged};
use crate::{random, text};

const GAME: &str = "robots";

impl Game {
    /// The fragment of a URL that carries the first board, and if asked the moves too.
    ///
    /// # Errors
    /// For a blind copy, which does not know its first board.
    pub fn link(&self, with_moves: bool) -> Result<String> {
        if !self.earlier.is_empty() {
            return Err(invalid!("A blind copy has no link: it does not know its first board."));
        }
        let (base, changes) = self.rules.recipe();
        let mut fields = vec![("rules", base.to_string()), ("seed", self.seed.to_string())];
        let needed =
            changes.iter().filter(|(name, _)| self.dealt || !self.rules.is_set_by_board(name));
        fields.extend(needed.map(|(name, value)| (*name, spell_setting(value))));
        if !self.dealt {
            fields.push(("board", spell_board(&self.start().board)));
        }
        if with_moves && self.moves() > 0 {
            let names: Vec<_> = self.history().into_iter().map(Action::name).collect();
            fields.push(("moves", names.join(".")));
        }
        let fields = fields.into_iter().map(|(name, value)| (name.into(), value));
        Ok(link::write(GAME, &fields.collect()))
    }

    /// The fragment of a URL that opens a day's puzzle. It is short, and needs no checksum.
    pub fn daily_puzzle_link(day: Date) -> String {
        format!("game={GAME}&day={day}")
    }

    /// The game in a link. Someone else played any moves, so they count as help.
    pub fn from_link(link: &str, budget: &mut Budget) -> Result<Self> {
        let mut fields = link::read(link, GAME)?;
        let moves = link::take(&mut fields, "moves").unwrap_or_default();
        let mut game = first_board(fields, budget)?;
        let names = moves.split('.').filter(|name| !name.is_empty());
        game.replay(names, &mut budget.share(u64::MAX), damaged)?;
        game.helped = game.moves() > 0;
        Ok(game)
    }
}

fn first_board(mut fields: Fields, budget: &mut Budget) -> Result<Game> {
    if let Some(day) = link::take(&mut fields, "day") {
        return Date::parse(&day, Date::ALL_YEARS).map(Game::daily_puzzle).map_err(damaged);
    } else if link::take(&mut fields, "pack").is_some() {
        return Err(invalid!(
            "This is a link to a pack, not to one board. Open it in the game, where Share can save it as a file."
        ));
    }
    let base = link::take(&mut fields, "rules");
    let seed = link::take(&mut fields, "seed").ok_or_else(|| damaged("it has no seed"))?;
    let board = link::take(&mut fields, "board");
    let changes: Vec<_> = fields.iter().map(|(name, value)| (name, read_setting(value))).collect();
    let mut deal = || {
        let seed = seed.parse().map_err(|_| invalid!("{} is no seed", text::quoted(&seed)))?;
        let seed = random::checked_seed(seed)?;
        let rules = base.as_deref().map_or(Ok(Rules::default()), Rules::named)?;
        let rules = rules.adjusted(&changes)?;
        match &board {
            Some(board) => Game::from_text(&read_board(board)?, rules, seed),
            None => Game::deal(rules, seed, budget),
        }
    };
    deal().map_err(|error| if error == Error::Interrupted { error } else { damaged(error) })
}

fn spell_setting(value: &Setting) -> String {
    match value {
        Setting::Flag(flag) => flag.to_string(),
        Setting::Number(number) => number.to_string(),
        Setting::Word(word) => word.clone(),
        Setting::Steps(steps) => {
            steps.iter().map(|(dx, dy)| format!("{dx}x{dy}")).collect::<Vec<_>>().join(".")
        }
        Setting::Other => String::new(),
    }
}

fn read_setting(value: &str) -> Setting {
    let flag = value.to_ascii_lowercase().parse().map(Setting::Flag).ok();
    let step =
        |step: &str| step.split_once('x').and_then(|(dx, dy)| dx.parse().ok().zip(dy.parse().ok()));
    let steps = value.split('.').map(step).collect::<Option<_>>().map(Setting::Steps);
    flag.or(value.parse().map(Setting::Number).ok())
        .or(steps)
        .unwrap_or(Setting::Word(value.into()))
}

/// Rows joined by `-`, with a number for each run of empty cells.
fn spell_board(board: &Board) -> String {
    let spell_row = |y| {
        let row: Vec<_> = (0..board.size.width).map(|x| board.at(Cell::new(x, y))).collect();
        let spell_run = |run: &[Piece]| match run[0] {
            Piece::Empty => run.len().to_string(),
            piece => piece.kind().letter.to_string().repeat(run.len()),
        };
        row.chunk_by(Piece::eq).map(spell_run).collect::<String>()
    };
    (0..board.size.height).map(spell_row).collect::<Vec<_>>().join("-")
}

/// The text board that [`spell_board`] stands for.
fn read_board(spelled: &str) -> Result<String> {
    let (mut text, mut gap) = (String::new(), 0);
    for letter in spelled.chars().chain(['-']) {
        if let Some(digit) = letter.to_digit(10) {
            gap = gap * 10 + digit;
        } else {
            text.extend(std::iter::repeat_n('.', std::mem::take(&mut gap) as usize));
            text.push(match Piece::placeable().find(|piece| piece.kind().letter == letter) {
                Some(piece) => piece.symbol(),
                None if letter == '-' => '\n',
                None => return Err(invalid!("its board holds the unknown piece {letter:?}")),
            });
        }
        if gap > MAX_SIDE || text.len() as u32 > MAX_SIDE * (MAX_SIDE + 1) {
            return Err(invalid!("its board is larger than {MAX_SIDE} x {MAX_SIDE} cells"));
        }
    }
    Ok(text)
}
