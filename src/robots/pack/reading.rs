//! Reading a pack's text. Each board is read as any text board is, with a few more names.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::OnceLock;

use super::board::{PackBoard, Start};
use super::{MAX_BOARDS, MAX_PACK_BYTES, MAX_PACK_SIDE, Pack};
use crate::error::{Error, Result};
use crate::robots::header::{self, Header};
use crate::robots::text_board::{self, RuleOverrides};
use crate::robots::{Budget, notation};
use crate::text;
use crate::translation::{tr, trf};

/// The lines between two separators.
struct Part {
    lines_above: usize,
    text: String,
}

impl Part {
    fn is_blank(&self) -> bool {
        self.text.chars().all(notation::is_blank)
    }

    /// Returns the text under as many empty lines as it has above it in the pack, so that an error
    /// gives the line that the author sees.
    fn text_in_place(&self) -> String {
        "\n".repeat(self.lines_above) + &self.text
    }

    fn first_line(&self) -> usize {
        let is_blank = |line: &&str| line.chars().all(notation::is_blank);
        self.lines_above + self.text.lines().take_while(is_blank).count() + 1
    }

    /// Reads the part. Only a faulty one is read again in place, which is slower.
    fn read<T>(&self, reader: impl Fn(&str) -> Result<T>) -> Result<T> {
        reader(&self.text).or_else(|_| reader(&self.text_in_place()))
    }
}

fn parts(text: &str) -> Vec<Part> {
    let (mut parts, mut part) = (Vec::new(), Part { lines_above: 0, text: String::new() });
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if header::is_separator(line) {
            let next = Part { lines_above: number, text: String::new() };
            parts.extend(Some(std::mem::replace(&mut part, next)).filter(|it| !it.is_blank()));
        } else {
            part.text.push_str(line);
        }
    }
    parts.extend(Some(part).filter(|it| !it.is_blank()));
    parts
}

impl Pack {
    /// Reads a pack. A single text board is a pack too.
    ///
    /// # Errors
    /// When the text is faulty or past a limit. The message names the board and the line.
    pub fn from_text(text: &str) -> Result<Self> {
        // The deals share one budget, so that no pack takes more than a few seconds to open. A copy
        // of a board costs nothing, so the editor cannot make a pack that passes the budget.
        let (mut budget, mut dealt) = (Budget::default(), BTreeMap::new());
        Self::read(text, |board| {
            if matches!(board.start, Start::Dealt { .. }) {
                if let Entry::Vacant(entry) = dealt.entry(board.id()) {
                    deal(board, &mut budget)?;
                    entry.insert(board.start.clone());
                }
                board.start = dealt[&board.id()].clone();
            }
            Ok(())
        })
    }

    /// `prepare` is called with each board as it is read.
    pub(super) fn read(
        text: &str,
        mut prepare: impl FnMut(&mut PackBoard) -> Result<()>,
    ) -> Result<Self> {
        if text.len() > MAX_PACK_BYTES {
            return Err(text::too_large(MAX_PACK_BYTES));
        }
        let mut parts = parts(&text::with_plain_line_ends(text));
        let mut pack = Self { title: String::new(), author: String::new(), boards: Vec::new() };
        if parts.first().is_some_and(|first| header::names_a_pack(&first.text)) {
            (pack.title, pack.author) = parts.remove(0).read(read_first_part)?;
        }
        if parts.is_empty() {
            return Err(Error::Invalid(tr("The pack has no board. Put each under a line of ---.")));
        } else if parts.len() > MAX_BOARDS {
            return Err(Error::Invalid(trf!(
                "A pack has at most {most} boards, but this has {count}.",
                most = MAX_BOARDS,
                count = parts.len()
            )));
        }
        for (number, part) in (1..).zip(&parts) {
            let board =
                part.read(read_board).and_then(|mut board| prepare(&mut board).map(|()| board));
            pack.boards.push(board.map_err(|error| error_in_board(number, part, error))?);
        }
        Ok(pack)
    }
}

fn deal(board: &PackBoard, shared_budget: &mut Budget) -> Result<()> {
    if board.game_within(shared_budget).is_ok() {
        return Ok(());
    }
    // If it fails by itself too, that error is the better one.
    board.game_within(&mut Budget::default())?;
    Err(Error::Invalid(tr(
        "Together, the pack's dealt boards take too long to deal. Use fewer of them.",
    )))
}

/// Returns the pack's title and author.
fn read_first_part(text: &str) -> Result<(String, String)> {
    let (header, rest) = header::split(text, Header::OF_A_PACK)?;
    if let Some(index) = rest.lines().position(|line| !line.chars().all(notation::is_blank)) {
        let message = tr("put a line of --- above the first board.");
        return Err(header::error_in_line(index + 1, message));
    }
    Ok((header.pack.unwrap_or_default(), header.author.unwrap_or_default()))
}

fn read_board(text: &str) -> Result<PackBoard> {
    let (header, picture) = header::split(text, Header::OF_A_BOARD_IN_A_PACK)?;
    let rules = text_board::combine(&header, &RuleOverrides::default())?;
    let board = match header.seed {
        Some(seed) if picture.chars().all(notation::is_blank) => {
            PackBoard::new(rules, Start::Dealt { seed, game: OnceLock::new() })
        }
        seed => {
            let board = notation::parse(&picture)?;
            PackBoard::new(rules.fitted_to(&board), Start::Drawn { board, seed })
        }
    };
    let size = board.rules.size();
    if size.width.max(size.height) > MAX_PACK_SIDE {
        let side = MAX_PACK_SIDE;
        return Err(Error::Invalid(trf!(
            "A board in a pack has at most {side} x {side} cells.",
            side
        )));
    }
    Ok(PackBoard {
        title: header.caption.title.unwrap_or_default(),
        hint: header.caption.hint.unwrap_or_default(),
        chapter: header.chapter.unwrap_or_default(),
        ..board
    })
}

fn error_in_board(number: usize, part: &Part, error: Error) -> Error {
    let message = match error {
        Error::InLine(_) => error,
        _ => header::error_in_line(part.first_line(), error),
    };
    Error::InLine(match header::title_in(&part.text) {
        Some(title) => {
            trf!(
                "board {number} ({title}), {message}",
                number,
                title = text::quoted(title),
                message
            )
        }
        None => trf!("board {number}, {message}", number, message),
    })
}
