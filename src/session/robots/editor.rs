//! The board editor. Its draft is kept like any game: as a save, marked as a draft.

use serde::Deserialize;

use super::board::{drawn, scene};
use super::controls::KEYS;
use super::pictures::picture;
use crate::Status;
use crate::error::{Error, Result};
use crate::grid::{Cell, Direction};
use crate::robots::{Budget, Draft, Game, Piece, Search};
use crate::scores::GameResult;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play, ShareOptions, exit_choices};
use crate::session::keys::KeyTable;
use crate::session::scene::robots::Mark;
use crate::session::storage::Summary;
use crate::session::view::{Choice, Figure, Message, View};
use crate::text::capitalised;
use crate::translation::{gettext_noop, tr, trf, trn};

/// The solver looks at this many positions on each tick, which takes well under a frame.
const POSITIONS_A_TICK: u64 = 5_000;
/// After this many ticks, it gives up.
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
    Unwinnable,
    TooHard,
}

pub struct Editor {
    draft: Draft,
    /// The drafts that Undo goes back through, the latest last.
    earlier: Vec<Draft>,
    tool: Piece,
    /// Where the keys place a piece, once one has been pressed.
    cursor: Option<Cell>,
    verdict: Verdict,
    refusal: Option<String>,
    /// False until the player changes the board, so that merely looking at one stores no draft.
    is_players_own: bool,
    /// Starts a game of the draft. It is passed in, since the game's module imports this one.
    start: fn(Game) -> Box<dyn Play>,
}

pub fn is_draft(save: &str) -> bool {
    #[derive(Deserialize)]
    struct Marked {
        draft: bool,
    }
    serde_json::from_str(save).is_ok_and(|marked: Marked| marked.draft)
}

pub fn save_of(draft: &Draft) -> String {
    let save = draft.game().save();
    format!(r#"{},"draft":true}}"#, save.strip_suffix('}').unwrap_or(&save))
}

fn tools() -> impl Iterator<Item = Piece> {
    Piece::placeable().chain([Piece::Empty])
}

fn label(tool: Piece) -> String {
    if tool == Piece::Empty { tr("Eraser") } else { capitalised(&tool.in_words()) }
}

impl Editor {
    pub fn new(start: fn(Game) -> Box<dyn Play>) -> Self {
        Self::with_draft(Draft::default(), start)
    }

    /// Opens the first board of `game`.
    pub fn on_board_of(game: &Game, start: fn(Game) -> Box<dyn Play>) -> Result<Self> {
        Ok(Self::with_draft(Draft::of(game)?, start))
    }

    pub fn with_saved_draft(game: &Game, start: fn(Game) -> Box<dyn Play>) -> Result<Self> {
        Ok(Self { is_players_own: true, ..Self::on_board_of(game, start)? })
    }

    fn with_draft(draft: Draft, start: fn(Game) -> Box<dyn Play>) -> Self {
        let mut editor = Self {
            draft,
            earlier: Vec::new(),
            tool: Piece::Robot,
            cursor: None,
            verdict: Verdict::TooHard,
            refusal: None,
            is_players_own: false,
            start,
        };
        editor.restart_search();
        editor
    }

    fn restart_search(&mut self) {
        let game = self.draft.game();
        let search = Box::new(Search::new(game.board(), &game.rules()));
        self.verdict = Verdict::Searching { search, ticks: 0 };
        self.continue_search();
    }

    fn continue_search(&mut self) {
        let Verdict::Searching { search, ticks } = &mut self.verdict else { return };
        *ticks += 1;
        self.verdict = match search.resume(&mut Budget::new(POSITIONS_A_TICK)) {
            Ok(Some(actions)) => Verdict::Par(actions.len()),
            Ok(None) => Verdict::Unwinnable,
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
        self.is_players_own = true;
        self.restart_search();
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

    fn use_control(&mut self, id: &str, context: &mut Context) -> Result<Outcome> {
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
            "clear" => {
                if context.storage.current().key().is_some() {
                    context.notices.show(Message::plain(tr(
                        "Your earlier board is under Kept games. Undo brings it back.",
                    )));
                }
                Outcome::Restarted(Box::new(Self::new(self.start)))
            }
            "play" => Outcome::Next((self.start)(self.draft.game())),
            "back" => Outcome::Leave,
            _ => Outcome::Same,
        })
    }
}

impl Play for Editor {
    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
        let outcome = match input {
            Input::Control { id, .. } => self.use_control(id, context),
            Input::Point { x, y } => {
                self.cursor = None;
                self.place(Cell::clamped(x, y))
            }
            Input::Tick => {
                self.continue_search();
                return Outcome::Same;
            }
            _ => return Outcome::Same,
        };
        self.refusal = outcome.as_ref().err().map(Error::to_string);
        outcome.unwrap_or(Outcome::Same)
    }

    fn choices(&self, context: &Context) -> Vec<Choice> {
        let mut choices =
            vec![Choice::new("play", tr("Play")).default_if(true), Choice::new("undo", tr("Undo"))];
        if context.host.is_terminal {
            choices.extend([
                Choice::new("stay", tr("Place")),
                Choice::new("teleport", label(self.tool)),
            ]);
        }
        choices.extend(RESIZES.map(|(id, label, _)| Choice::new(id, tr(label))));
        choices.push(Choice::new("wrecks", tr("Wrecks")).switch(self.draft.has_wrecks()));
        choices.push(Choice::new("clear", tr("Clear")));
        choices.extend(exit_choices(&context.host, true));
        choices
    }

    fn view(&self, context: &Context) -> View {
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
            Verdict::Unwinnable => ("-".into(), Message::warning(tr("It cannot be won."))),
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
        let marks = self
            .cursor
            .map(|cell| Mark::cursor(cell, board.at(cell).symbol()))
            .into_iter()
            .collect();
        let size = format!("{} x {}", board.size().width, board.size().height);
        View {
            screen: "editing".into(),
            title: tr("Editor"),
            subtitle: trf!("Placing: {piece}", piece = label(self.tool)),
            figures: vec![Figure::new(tr("Par"), par), Figure::new(tr("Size"), size)],
            tabs: tools().map(tool).collect(),
            caption: if context.host.is_terminal {
                tr("Tab and Enter choose.")
            } else {
                tr("Press a cell to place a piece, and again to remove it.")
            },
            announcement: place.unwrap_or_default() + &message.text,
            message,
            scene: Some(scene(drawn(board, Status::Playing), Vec::new(), None, marks)),
            wake_at: matches!(self.verdict, Verdict::Searching { .. })
                .then_some(context.now.clock + 1.0),
            ..View::default()
        }
    }

    fn key_table(&self, _: &Context) -> &'static KeyTable {
        &KEYS
    }

    fn save(&self) -> String {
        save_of(&self.draft)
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
        self.is_players_own
    }

    fn leads_to(&self, _: &str) -> bool {
        false
    }

    fn origin(&self) -> String {
        "editor".into()
    }

    fn summary(&self) -> Summary {
        let progress = trn!("{n} robot", "{n} robots", self.draft.board().robots().count());
        Summary { title: tr("Editor"), progress }
    }

    fn result(&self, _: &Context) -> Result<GameResult, &'static str> {
        Err(gettext_noop("A draft has no result."))
    }

    fn shared(&self, _: &Context) -> ShareOptions {
        ShareOptions { links: Vec::new(), board: Some(self.draft.game().to_text()) }
    }
}
