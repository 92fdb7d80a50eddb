//! The parts that several of the editor's screens share.

use super::workbook::Workbook;
use crate::Status;
use crate::robots::{Board, Piece};
use crate::session::robots::board::{drawn, scene};
use crate::session::scene::Scene;
use crate::session::scene::robots::Mark;
use crate::session::screens::Screen;
use crate::session::view::Choice;
use crate::text::capitalised;
use crate::translation::{tr, trf};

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
