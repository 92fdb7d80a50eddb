//! A try at the chosen board, inside the editor. Nothing of it is stored or scored.

use std::ops::ControlFlow;

use super::parts::on_its_floor;
use super::workbook::Workbook;
use crate::Status;
use crate::robots::PackBoard;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play};
use crate::session::robots::play::RobotsPlay;
use crate::session::view::{Choice, Message, View};
use crate::translation::tr;

pub struct Trial {
    play: Box<dyn Play>,
}

impl Trial {
    pub fn of(board: &PackBoard) -> Self {
        Self { play: RobotsPlay::boxed(board.game()) }
    }

    pub fn play(&self) -> &dyn Play {
        &*self.play
    }

    /// Breaks when the player goes back to drawing.
    pub fn handle(&mut self, input: Input, context: &mut Context) -> ControlFlow<()> {
        let outcome = self.play.handle(input, context);
        match outcome {
            Outcome::Restarted(play) => self.play = play,
            Outcome::Leave | Outcome::ChangedAndLeft => return ControlFlow::Break(()),
            Outcome::Same | Outcome::Changed | Outcome::Rated | Outcome::Next(_) => {}
        }
        ControlFlow::Continue(())
    }

    pub fn choices(&self, context: &Context) -> Vec<Choice> {
        let mut choices = self.play.choices(context);
        // Help aside, a choice with an intent leads away from the board, or to a real game's menu.
        choices.retain(|choice| {
            choice.id == "help" || (choice.intent.is_none() && choice.id != "again")
        });
        // While a bot is being watched, Back leads only to the game.
        if self.play.view(context).is_being_watched {
            return choices;
        }
        choices.retain(|choice| choice.id != "back");
        let back = Choice::new("back", tr("Back to editing"));
        let status = self.play.status();
        choices.insert(if status == Status::Won { 0 } else { choices.len() }, back);
        if status != Status::Playing {
            choices.iter_mut().enumerate().for_each(|(index, it)| it.is_default = index == 0);
        }
        choices
    }

    pub fn view(&self, workbook: &Workbook, context: &Context) -> View {
        let view = self.play.view(context);
        View {
            title: workbook.known().board_title(workbook.chosen()),
            subtitle: tr("A trial in the editor"),
            // A copy of a bundled board would otherwise celebrate the end of that one's chapter.
            banner: if view.celebrates { Message::ending(Status::Won) } else { view.banner },
            celebrates: false,
            scene: view.scene.map(|scene| on_its_floor(scene, workbook)),
            ..view
        }
    }
}
