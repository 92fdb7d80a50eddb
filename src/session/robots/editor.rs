//! The board editor. Its draft is kept like any game: as a save, marked as a draft.

use serde::Deserialize;

use super::board::{drawn, picture, scene};
use crate::Status;
use crate::error::{Error, Result};
use crate::grid::{Cell, Direction};
use crate::robots::{Budget, Draft, Game, Piece, Search};
use crate::scores::GameResult;
use crate::session::play::{Context, Input, Outcome, Play, Shared, Started, Surroundings};
use crate::session::scene::robots::Mark;
use crate::session::view::{Choice, Figure, Message, View};
use crate::text::capitalised;
use crate::translation::{gettext_noop, tr, trf, trn};

/// The solver works this much on each tick, which is well within a frame, and for this many.
const POSITIONS_A_TICK: u64 = 5_000;
const MOST_TICKS: u32 = 200;
const RESIZES: [(&str, &str, (i16, i16)); 4] = [
    ("wider", gettext_noop("Width +"), (1, 0)),
    ("narrower", gettext_noop("Width -"), (-1, 0)),
    ("taller", gettext_noop("Height +"), (0, 1)),
    ("shorter", gettext_noop("Height -"), (0, -1)),
];

enum Verdict {
    Searching { search: Box<Search>, ticks: u32 },
    Par(usize),
    Hopeless,
    TooHard,
}

pub struct Editor {
    draft: Draft,
    /// For undo.
    earlier: Vec<Draft>,
    tool: Piece,
    /// Where the keys place a piece, once one has been pressed.
    cursor: Option<Cell>,
    verdict: Verdict,
    refusal: Option<String>,
    has_begun: bool,
    /// Plays a game of the draft.
    start: fn(Game) -> Box<dyn Play>,
}

pub fn is_draft(save: &str) -> bool {
    #[derive(Deserialize)]
    struct Marked {
        draft: bool,
    }
    serde_json::from_str(save).is_ok_and(|marked: Marked| marked.draft)
}

fn tools() -> impl Iterator<Item = Piece> {
    Piece::placeable().chain([Piece::Empty])
}

fn label(tool: Piece) -> String {
    if tool == Piece::Empty { tr("Eraser") } else { capitalised(&tool.in_words()) }
}

impl Editor {
    /// On the first board of `game`, or else on a new one.
    pub fn open(game: Option<&Game>, start: fn(Game) -> Box<dyn Play>) -> Started {
        let draft = game.map_or(Ok(Draft::default()), Draft::of)?;
        let mut editor = Self {
            draft,
            earlier: Vec::new(),
            tool: Piece::Robot,
            cursor: None,
            verdict: Verdict::TooHard,
            refusal: None,
            has_begun: game.is_some(),
            start,
        };
        editor.search_anew();
        Ok(Box::new(editor))
    }

    fn search_anew(&mut self) {
        let game = self.draft.game();
        let search = Box::new(Search::new(game.board(), &game.rules()));
        self.verdict = Verdict::Searching { search, ticks: 0 };
        self.search_on();
    }

    fn search_on(&mut self) {
        let Verdict::Searching { search, ticks } = &mut self.verdict else { return };
        *ticks += 1;
        self.verdict = match search.go_on(&mut Budget::new(POSITIONS_A_TICK)) {
            Ok(Some(actions)) => Verdict::Par(actions.len()),
            Ok(None) => Verdict::Hopeless,
            Err(Error::SearchLimit) if *ticks < MOST_TICKS => return,
            Err(_) => Verdict::TooHard,
        };
    }

    fn change(&mut self, draft: Draft) -> Outcome {
        self.earlier.push(std::mem::replace(&mut self.draft, draft));
        self.changed()
    }

    fn changed(&mut self) -> Outcome {
        self.cursor = self.cursor.filter(|&cell| self.draft.board().size().contains(cell));
        self.has_begun = true;
        self.search_anew();
        Outcome::Changed
    }

    /// A piece that is there already is taken away.
    fn place(&mut self, cell: Cell) -> Result<Outcome> {
        let piece = match self.draft.board().at(cell) {
            Piece::Fence => return Ok(Outcome::Same),
            there if there == self.tool => Piece::Empty,
            _ => self.tool,
        };
        Ok(self.change(self.draft.with(cell, piece)?))
    }

    fn obey(&mut self, id: &str) -> Result<Outcome> {
        let board = self.draft.board();
        let cursor = self.cursor.unwrap_or(board.player());
        if let Ok(way) = Direction::named(id) {
            self.cursor =
                Some(cursor.step(way)).filter(|&cell| board.size().contains(cell)).or(Some(cursor));
        } else if let Some(tool) = tools().find(|tool| tool.name() == id) {
            self.tool = tool;
        } else if let Some((.., growth)) = RESIZES.iter().find(|(known, ..)| *known == id) {
            return Ok(self.change(self.draft.resized(*growth)?));
        }
        Ok(match id {
            "stay" => self.place(cursor)?,
            "teleport" => {
                let next = tools().skip_while(|&tool| tool != self.tool).nth(1);
                self.tool = next.unwrap_or(Piece::Player);
                Outcome::Same
            }
            "undo" => {
                self.draft = self
                    .earlier
                    .pop()
                    .ok_or_else(|| Error::Invalid(tr("There is no change to undo.")))?;
                self.changed()
            }
            "wrecks" => self.change(self.draft.with_wrecks_switched()),
            "clear" => self.change(Draft::default()),
            "play" => Outcome::Next((self.start)(self.draft.game())),
            "back" => Outcome::Leave,
            _ => Outcome::Same,
        })
    }
}

impl Play for Editor {
    fn handle(&mut self, input: Input, _: &mut Context) -> Outcome {
        let outcome = match input {
            Input::Control { id, .. } => self.obey(id),
            Input::Point { x, y } => {
                self.cursor = None;
                self.place(Cell::clamped(x, y))
            }
            Input::Tick => {
                self.search_on();
                return Outcome::Same;
            }
            _ => return Outcome::Same,
        };
        self.refusal = outcome.as_ref().err().map(Error::to_string);
        outcome.unwrap_or(Outcome::Same)
    }

    fn choices(&self, around: &Surroundings) -> Vec<Choice> {
        let mut choices =
            vec![Choice::new("play", tr("Play")).default_if(true), Choice::new("undo", tr("Undo"))];
        if around.host.is_terminal {
            choices.extend([
                Choice::new("stay", tr("Place")),
                Choice::new("teleport", label(self.tool)),
            ]);
        }
        choices.extend(RESIZES.map(|(id, label, _)| Choice::new(id, tr(label))));
        choices.push(Choice::new("wrecks", tr("Wrecks")).switch(self.draft.has_wrecks()));
        choices.push(Choice::new("clear", tr("Clear")));
        choices.extend(around.ways_out(false, true));
        choices
    }

    fn view(&self, around: &Surroundings) -> View {
        let board = self.draft.board();
        let (par, verdict) = match self.verdict {
            Verdict::Par(moves) => (
                moves.to_string(),
                Message::good(trn!(
                    "It can be won in {n} move.",
                    "It can be won in {n} moves.",
                    moves
                )),
            ),
            Verdict::Hopeless => ("-".into(), Message::warning(tr("It cannot be won."))),
            Verdict::Searching { .. } => ("...".into(), Message::plain(tr("Looking for a win."))),
            Verdict::TooHard => {
                ("?".into(), Message::plain(tr("It has too many positions to tell.")))
            }
        };
        let message = self.refusal.as_ref().map_or(verdict, Message::warning);
        let tool = |tool: Piece| {
            let choice = Choice::new(tool.name(), label(tool)).switch(tool == self.tool);
            Choice { pictures: vec![picture(tool.name())], ..choice }
        };
        let place = self.cursor.map(|cell| {
            trf!(
                "Column {x}, row {y}: {piece}.",
                x = cell.x + 1,
                y = cell.y + 1,
                piece = board.at(cell).in_words()
            ) + " "
        });
        let marks =
            self.cursor.map(|cell| Mark::cursor(cell, board.at(cell))).into_iter().collect();
        let size = format!("{} x {}", board.size().width, board.size().height);
        View {
            screen: "editing".into(),
            title: tr("Editor"),
            subtitle: trf!("Placing: {piece}", piece = label(self.tool)),
            figures: vec![Figure::new(tr("Par"), par), Figure::new(tr("Size"), size)],
            tabs: tools().map(tool).collect(),
            caption: if around.host.is_terminal {
                tr("Tab and Enter choose.")
            } else {
                tr("Press a cell to place a piece, and again to remove it.")
            },
            announcement: place.unwrap_or_default() + &message.text,
            message,
            scene: Some(scene(drawn(board, Status::Playing), Vec::new(), None, marks)),
            wake_at: matches!(self.verdict, Verdict::Searching { .. })
                .then_some(around.now.clock + 1.0),
            ..View::default()
        }
    }

    fn key_table(&self) -> &'static str {
        "robots"
    }

    fn save(&self) -> String {
        let save = self.draft.game().save();
        format!(r#"{},"draft":true}}"#, save.strip_suffix('}').unwrap_or(&save))
    }

    fn replace(&mut self, save: &str, _: &mut Context) -> Result<()> {
        self.change(Draft::of(&Game::load(save)?)?);
        Ok(())
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn has_begun(&self) -> bool {
        self.has_begun
    }

    fn origin(&self) -> String {
        "editor".into()
    }

    fn summary(&self) -> (String, String) {
        (tr("Editor"), trn!("{n} robot", "{n} robots", self.draft.board().robots().count()))
    }

    fn result(&self, _: &Surroundings) -> Result<GameResult, &'static str> {
        Err(gettext_noop("A draft has no result."))
    }

    fn shared(&self, _: &Surroundings) -> Shared {
        let links =
            self.draft.game().link(false).map(|link| (gettext_noop("Link to the board"), link));
        Shared {
            links: links.into_iter().collect(),
            board: Some(format!("{}\n", self.draft.board())),
            line: None,
        }
    }
}
