//! How a grid game looks while it is played: its figures, its marks and its buttons.

use super::controls::{self, PAD};
use super::scene::{grid_scene, picture_of};
use super::{describe, levels};
use crate::grid::Cell;
use crate::maker::{Action, Definition, EMPTY, GridGame, PLAYER};
use crate::session::context::Context;
use crate::session::game_kind::{exit_choices, help_choice};
use crate::session::robots::pictures::picture;
use crate::session::scene::Scene;
use crate::session::scene::robots::{Mark, RobotsScene, SymbolStyle};
use crate::session::view::{Choice, Figure, Message, View};
use crate::translation::{tr, trf, trn};
use crate::{Error, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    Searching,
    Known(u32),
    /// The search found no win that is certain.
    Unknown,
}

impl Par {
    pub fn moves(self) -> Option<u32> {
        if let Self::Known(moves) = self { Some(moves) } else { None }
    }

    /// Returns `None` for a win that cannot be rated yet.
    pub fn stars(self, game: &GridGame) -> Option<u8> {
        (self != Self::Searching || game.status() != Status::Won).then(|| game.stars(self.moves()))
    }
}

/// All that the view is made from.
pub struct Shown<'a> {
    pub game: &'a GridGame,
    pub definition: &'a Definition,
    pub message: &'a Message,
    pub par: Par,
    pub hint: Option<&'a Action>,
    pub cursor: Option<Cell>,
    /// True while the clock of a game in real time is going.
    pub is_running: bool,
}

fn control(id: &str, context: &Context) -> Choice {
    Choice::new(id, controls::key_table(context).label(id))
}

impl Shown<'_> {
    pub fn choices(&self, context: &Context) -> Vec<Choice> {
        let mut choices = match self.game.status() {
            Status::Playing => self.choices_in_play(context),
            Status::Won => self.choices_after_win(),
            Status::Lost => {
                let again = Choice::new("restart", tr("Try again")).default_if(true);
                vec![again, control("undo", context)]
            }
        };
        if self.definition.levels.len() > 1 {
            choices.push(Choice::game_menu("levels", tr("Levels")));
        }
        if self.game.status() == Status::Playing {
            choices.push(help_choice());
        }
        // Leaving now would lose the stars that are still being counted.
        if self.par.stars(self.game).is_none() {
            choices.iter_mut().for_each(|choice| choice.is_disabled = true);
        }
        choices.extend(exit_choices(&context.host, false));
        choices
    }

    fn choices_in_play(&self, context: &Context) -> Vec<Choice> {
        let own = controls::own_controls(self.definition).map(|(id, action)| {
            let label = describe::title(&action.to_string());
            Choice::new(id, label).default_if(self.hint == Some(action))
        });
        let mut choices: Vec<_> = own.collect();
        if self.definition.every.is_some() {
            let label = if self.is_running { tr("Pause") } else { tr("a game::Play") };
            choices.push(Choice::new("pause", label));
        }
        choices.extend(["undo", "hint", "restart"].map(|id| control(id, context)));
        choices
    }

    fn choices_after_win(&self) -> Vec<Choice> {
        let next = self.game.level as usize + 1;
        let has_next = next <= self.definition.levels.len();
        let again = Choice::new("restart", tr("Play again")).default_if(!has_next);
        let next = has_next.then(|| levels::choice(next, tr("Next level")).default_if(true));
        next.into_iter().chain([again]).collect()
    }

    pub fn view(&self, context: &Context) -> View {
        let (game, definition) = (self.game, self.definition);
        let mut view = View {
            screen: if game.status() == Status::Playing { "playing" } else { "finished" }.into(),
            banner: Message::ending(game.status()),
            title: describe::title(&definition.name),
            subtitle: self.subtitle(),
            message: self.message_or_goal(),
            caption: self.caption(context),
            figures: self.figures(),
            scene: Some(Scene::Robots(Box::new(self.scene(context)))),
            ..View::default()
        };
        let has_usual_player = game.board().player().is_some()
            && definition.look(PLAYER).is_some_and(|look| look.usual.is_some());
        let is_by_cells = definition.has_cells && !controls::has_walks(definition);
        match game.status() {
            Status::Won if self.par != Par::Searching => view.stars = self.par.stars(game),
            Status::Won => view.picture = Some(picture("star")),
            Status::Lost if has_usual_player => view.picture = Some(picture("player_lost")),
            Status::Lost => {}
            Status::Playing => view.pad = self.pad(context),
        }
        let has_no_keys = view.pad.iter().all(|it| it.is_disabled);
        if view.stars.is_none()
            && view.picture.is_none()
            && (has_no_keys || (is_by_cells && !context.host.is_terminal))
        {
            let chief = describe::chief_pieces(definition).next();
            view.picture = Some(chief.map_or_else(|| picture("player"), picture_of));
        }
        if definition.has_cells {
            view.other_keys.push(Choice::new("press", tr("Choose")));
        }
        // A screen reader could not keep up with the clock.
        if self.is_running {
            view.announcement.clone_from(&self.message.text);
        } else {
            view.scene_in_words = describe::board(definition, game.board());
            view.announcement = self.announcement(&view);
        }
        view
    }

    fn subtitle(&self) -> String {
        let (number, count) = (self.game.level, self.definition.levels.len());
        let level = self.definition.level(number.into()).ok();
        let parts = [
            (count > 1).then(|| trf!("Level {number} of {count}", number, count)),
            level.and_then(|level| level.title.clone()),
            self.game.helped.then(|| tr("with help")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// While there is no news, the level's hint or the game's goal stays in view.
    fn message_or_goal(&self) -> Message {
        if !self.message.text.is_empty() || self.game.status() != Status::Playing {
            return self.message.clone();
        }
        let hint =
            self.definition.level(self.game.level.into()).ok().and_then(|it| it.hint.clone());
        Message::plain(hint.unwrap_or_else(|| describe::goal(self.definition)))
    }

    fn caption(&self, context: &Context) -> String {
        let (definition, host) = (self.definition, &context.host);
        match (self.game.status(), self.par) {
            (Status::Playing, _) if definition.every.is_some() && !self.is_running => {
                tr("The clock is stopped. Any move starts it.")
            }
            (Status::Playing, _) if definition.has_cells && host.has_touch => tr("Press a cell."),
            (Status::Playing, _) if definition.has_cells && controls::has_walks(definition) => {
                tr("Press a cell, or move the cursor with Shift and choose with Space.")
            }
            (Status::Playing, _) if definition.has_cells => {
                tr("Press a cell, or move the cursor and choose with Space.")
            }
            (Status::Won, Par::Searching) => tr("Counting your stars..."),
            (Status::Won, Par::Known(par)) if self.game.moves() > par => {
                trn!("It can be done in {n}.", "It can be done in {n}.", par)
            }
            (Status::Won, Par::Known(_)) if self.game.helped => {
                tr("Par! With help on this board, that is two stars.")
            }
            (Status::Won, Par::Known(_)) => tr("Par: a perfect game!"),
            _ => String::new(),
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let counters = self.game.board().counters.shown();
        let own: Vec<_> =
            counters.map(|(name, it)| Figure::new(describe::title(name), it)).collect();
        let mut figures = Vec::new();
        if self.definition.every.is_none() {
            figures.push(Figure::new(tr("Moves"), self.game.moves()));
        }
        figures.extend(self.par.moves().map(|par| Figure::new(tr("Par"), par)));
        figures.extend(own);
        figures
    }

    fn pad(&self, context: &Context) -> Vec<Choice> {
        let steers_cursor = self.definition.has_cells && !controls::has_walks(self.definition);
        let key = |id: &str| {
            let action = controls::action_of(id, self.definition);
            let works = action.is_some() || (steers_cursor && id.len() == 1);
            let is_hinted = action.is_some() && action.as_ref() == self.hint;
            control(id, context).disabled_if(!works).default_if(is_hinted)
        };
        PAD.map(key).into()
    }

    fn scene(&self, context: &Context) -> RobotsScene {
        let (board, definition) = (self.game.board(), self.definition);
        let mut scene = grid_scene(Some(definition), board);
        let top = |cell| definition.visible_at(board, cell).first().map_or(EMPTY, |it| it.letter);
        if context.host.is_terminal {
            // A terminal has room for one letter, so it highlights one that stands on another piece.
            let stacks =
                board.size().cells().filter(|&it| definition.visible_at(board, it).len() > 1);
            let mark = |cell| Mark::on(cell, "", Some((top(cell), SymbolStyle::Stacked)));
            scene.marks.extend(stacks.map(mark));
        }
        match (self.hint, board.player()) {
            (Some(Action::Walk(way)), Some(player)) => scene.marks.push(Mark::hint(player, *way)),
            (Some(Action::Cell(cell)), _) => scene.marks.push(Mark::hinted_cell(*cell)),
            _ => {}
        }
        if let Some(cell) = self.cursor.filter(|_| self.game.status() == Status::Playing) {
            scene.marks.push(Mark::cursor(cell, top(cell)));
            if !scene.board.shows_player {
                scene.board.player = cell;
            }
        }
        scene
    }

    fn announcement(&self, view: &View) -> String {
        let board = self.game.board();
        let figures = view.figures.iter().map(|it| format!("{} {}.", it.label, it.value));
        let state = match self.game.status() {
            Status::Won => tr("Won."),
            Status::Lost => tr("Game over."),
            Status::Playing => {
                let cell = self.cursor.or(board.player());
                cell.map(|cell| describe::cell(self.definition, board, cell)).unwrap_or_default()
            }
        };
        let parts: Vec<_> =
            [view.message.text.clone()].into_iter().chain(figures).chain([state]).collect();
        parts.join(" ").trim().into()
    }
}

/// Shows a kept game that cannot go on, with the reason.
pub fn view_when_stuck(game: &GridGame, reason: Error) -> View {
    View {
        screen: "finished".into(),
        title: describe::title(&game.name),
        subtitle: trf!("Level {number}", number = game.level),
        announcement: reason.to_string(),
        message: Message::warning(reason),
        figures: vec![Figure::new(tr("Moves"), game.moves())],
        picture: Some(picture("wreck")),
        scene: Some(Scene::Robots(Box::new(grid_scene(None, game.board())))),
        ..View::default()
    }
}

pub fn choices_when_stuck(game: &GridGame, context: &Context) -> Vec<Choice> {
    let has_its_file = describe::definition_of(game, context).is_some();
    let restart = has_its_file.then(|| control("restart", context).default_if(true));
    restart.into_iter().chain(exit_choices(&context.host, false)).collect()
}
