//! The screen on which a board is drawn.

use super::Editor;
use super::parts::{label, menu_choice, place_in_words, still_scene, tools};
use crate::robots::design::Part;
use crate::robots::{Board, Draft, Piece};
use crate::session::context::Context;
use crate::session::robots::describe;
use crate::session::robots::pictures::picture;
use crate::session::scene::robots::{Mark, SymbolStyle};
use crate::session::view::{Choice, Figure, View};
use crate::translation::{gettext_noop, tr, trf};

pub const RESIZES: [(&str, &str, (i16, i16)); 4] = [
    ("narrower", gettext_noop("Width -"), (-1, 0)),
    ("wider", gettext_noop("Width +"), (1, 0)),
    ("shorter", gettext_noop("Height -"), (0, -1)),
    ("taller", gettext_noop("Height +"), (0, 1)),
];
/// A dashed ring, on a dark one so that it shows on any piece.
const IDLE: &str = r##"<circle cx="50" cy="50" r="43" fill="#0b0f1e" fill-opacity=".35" stroke="#0b0f1e" stroke-width="10"/><circle cx="50" cy="50" r="43" fill="none" stroke="#ffc933" stroke-width="6" stroke-dasharray="14 8.5"/>"##;

impl Editor {
    pub(super) fn drawing_choices(&self, context: &Context) -> Vec<Choice> {
        let (workbook, draft) = (&self.workbook, self.workbook.draft().ok());
        let mut choices = vec![
            Choice::new("play", tr("Play")).default_if(true),
            menu_choice("boards", tr("Boards")),
            menu_choice("surprise", tr("Surprise me")),
        ];
        choices.push(Choice::new("undo", tr("Undo")));
        if let Some(has_wrecks) = draft.as_ref().map(Draft::has_wrecks) {
            let label = if has_wrecks { tr("Wrecks: on") } else { tr("Wrecks: off") };
            choices.push(Choice::new("wrecks", label).switch(has_wrecks));
        }
        // These share a place, so that no button moves from under the pointer after a change.
        choices.push(if workbook.is_fresh_surprise() {
            Choice::new("another", tr("Try another"))
        } else {
            menu_choice("names", tr("Name"))
        });
        if draft.is_some() {
            choices.extend(RESIZES.map(|(id, label, _)| Choice::new(id, tr(label))));
            // The editor has the game's keys. Staying places a piece, and teleporting takes the next.
            if context.host.is_terminal {
                choices.push(Choice::new("stay", tr("Place")));
                choices.push(Choice::new("teleport", label(self.tool)));
            }
        }
        choices.push(Choice::new("back", tr("Back")));
        choices
    }

    pub(super) fn drawing_view(&self, context: &Context) -> View {
        let (workbook, game) = (&self.workbook, self.workbook.board().game());
        let (board, verdict) = (game.board(), self.judge.verdict(workbook.id()));
        let (draft, idle) = (workbook.draft(), self.judge.idle_parts(workbook.id()));
        let mut findings = verdict.message();
        findings.text = format!("{} {}", findings.text, idle_in_words(idle, board)).trim().into();
        let message = self.news.clone().unwrap_or(findings);
        let caption = match &draft {
            Err(reason) => format!("{reason} {}", tr("This one stays in the pack as it is.")),
            Ok(_) if workbook.is_fresh_surprise() => {
                tr("If you try another, it replaces this board. Undo brings it back.")
            }
            Ok(_) if context.host.is_terminal => tr("Tab and Enter choose."),
            Ok(_) => tr(
                "Press or drag to place pieces. It is saved as you go, and Share is under Boards.",
            ),
        };
        let mut marks = idle_marks(idle, board);
        marks.extend(self.cursor.map(|cell| Mark::cursor(cell, board.at(cell).symbol())));
        let under_cursor = self.cursor.map(|cell| {
            let (x, y, piece) = (cell.x + 1, cell.y + 1, board.at(cell).in_words());
            trf!("Column {x}, row {y}: {piece}.", x, y, piece)
        });
        let said = [under_cursor.unwrap_or_default(), message.text.clone()];
        let tab = |tool: Piece| Choice {
            pictures: vec![picture(tool.name())],
            ..Choice::new(tool.name(), label(tool)).switch(tool == self.tool)
        };
        let mut figures = vec![
            Figure::new(tr("Par"), verdict.par_figure()),
            Figure::new(tr("Size"), format!("{} x {}", board.size().width, board.size().height)),
        ];
        // A terminal has the tool's name among its choices.
        if draft.is_ok() && !context.host.is_terminal {
            figures.push(Figure::new(tr("Placing"), label(self.tool)));
        }
        View {
            screen: "editing".into(),
            title: workbook.known().board_title(workbook.chosen()),
            subtitle: place_in_words(workbook),
            figures,
            tabs: tools().filter(|_| draft.is_ok()).map(tab).collect(),
            caption,
            announcement: said.join(" ").trim().into(),
            message,
            scene: Some(still_scene(board, marks, workbook)),
            scene_in_words: describe::board(&game),
            wake_at: self.wake_at(context),
            ..View::default()
        }
    }
}

/// A terminal shows an idle piece as a small letter.
fn idle_marks(idle: &[Part], board: &Board) -> Vec<Mark> {
    let mark = |cell| {
        let letter = board.at(cell).symbol().to_ascii_lowercase();
        Mark::on(cell, IDLE, Some((letter, SymbolStyle::Stacked)))
    };
    idle.iter().filter_map(|part| part.cell()).map(mark).collect()
}

fn idle_in_words(idle: &[Part], board: &Board) -> String {
    let pieces: Vec<_> = idle.iter().filter_map(|part| part.cell()).collect();
    let pieces = match pieces[..] {
        [] => None,
        [cell] => Some(trf!(
            "Par is the same without the marked piece ({piece}).",
            piece = board.at(cell).in_words()
        )),
        _ => Some(tr("Par is the same without any one of the marked pieces.")),
    };
    let wrecks = idle.contains(&Part::Wrecks).then(|| tr("Wrecks make no difference here."));
    pieces.into_iter().chain(wrecks).collect::<Vec<_>>().join(" ")
}
