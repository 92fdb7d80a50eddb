//! The screen on which a board is drawn.

use super::Editor;
use super::workbook::Workbook;
use crate::Status;
use crate::robots::design::Part;
use crate::robots::{Board, Piece};
use crate::session::context::Context;
use crate::session::robots::board::{drawn, scene};
use crate::session::robots::describe;
use crate::session::robots::pictures::picture;
use crate::session::scene::Scene;
use crate::session::scene::robots::{Mark, SymbolStyle};
use crate::session::screens::Screen;
use crate::session::view::{Choice, Figure, View};
use crate::text::capitalised;
use crate::translation::{gettext_noop, tr, trf, trn};

pub const RESIZES: [(&str, &str, (i16, i16)); 4] = [
    ("narrower", gettext_noop("Width -"), (-1, 0)),
    ("wider", gettext_noop("Width +"), (1, 0)),
    ("shorter", gettext_noop("Height -"), (0, -1)),
    ("taller", gettext_noop("Height +"), (0, 1)),
];
/// A dashed frame, with a Z for sleep in its corner.
const IDLE: &str = r##"<path d="M6 26V6h20M40 6h14M94 46v10M94 74v20H74M58 94H42M26 94H6V74M6 58V42" fill="none" stroke="#ffc933" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/><circle cx="81" cy="19" r="17" fill="#ffc933"/><path d="M74 12h14L74 26h14" fill="none" stroke="#0b0f1e" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/>"##;

pub fn tools() -> impl Iterator<Item = Piece> {
    Piece::placeable().chain([Piece::Empty])
}

pub fn label(tool: Piece) -> String {
    if tool == Piece::Empty { tr("Eraser") } else { capitalised(&tool.in_words()) }
}

pub fn menu_choice(name: &str, label: String) -> Choice {
    Choice::go(name, label, Screen::PlayMenu(name.into()))
}

/// Says which board of which pack is chosen.
pub fn place_in_words(workbook: &Workbook) -> String {
    trf!(
        "{pack}, board {number} of {count}",
        pack = workbook.known().title(),
        number = workbook.chosen() + 1,
        count = workbook.ids().len()
    )
}

/// Gives a scene the floor of the chosen board's chapter.
pub fn on_its_floor(mut scene: Scene, workbook: &Workbook) -> Scene {
    if let Scene::Robots(scene) = &mut scene {
        scene.floor = workbook.theme(workbook.chosen()).floor();
    }
    scene
}

pub fn still_scene(board: &Board, marks: Vec<Mark>, workbook: &Workbook) -> Scene {
    on_its_floor(scene(drawn(board, Status::Playing), Vec::new(), None, marks), workbook)
}

impl Editor {
    pub(super) fn drawing_choices(&self, context: &Context) -> Vec<Choice> {
        let (workbook, draft) = (&self.workbook, self.workbook.draft().ok());
        let mut choices = vec![
            Choice::new("play", tr("Play")).default_if(true),
            menu_choice("boards", tr("Boards")),
            menu_choice("surprise", tr("Surprise me")),
        ];
        choices.push(Choice::new("undo", tr("Undo")));
        choices.extend(
            draft.as_ref().map(|it| Choice::new("wrecks", tr("Wrecks")).switch(it.has_wrecks())),
        );
        // These share a place, so that no button moves from under the pointer after a change.
        choices.push(if workbook.is_fresh_surprise() {
            Choice::new("another", tr("Another"))
        } else {
            menu_choice("names", tr("Name"))
        });
        if draft.is_some() {
            choices.extend(RESIZES.map(|(id, label, _)| Choice::new(id, tr(label))));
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
                tr("Another replaces this board. To keep it, ask under Surprise me.")
            }
            Ok(_) if context.host.is_terminal => tr("Tab and Enter choose."),
            Ok(_) => tr("Press or drag to place pieces. Press one again to remove it."),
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
    let mut kinds: Vec<_> = idle.iter().filter_map(|it| it.cell()).map(|it| board.at(it)).collect();
    let count = kinds.len();
    kinds.sort_unstable();
    kinds.dedup();
    let names = kinds.into_iter().map(Piece::in_words).collect::<Vec<_>>().join(", ");
    let pieces = (count > 0).then(|| {
        trn!(
            "{n} marked piece makes no difference to par: {names}.",
            "{n} marked pieces each make no difference to par: {names}.",
            count,
            names
        )
    });
    let wrecks = idle.contains(&Part::Wrecks).then(|| tr("Wrecks make no difference here."));
    pieces.into_iter().chain(wrecks).collect::<Vec<_>>().join(" ")
}
