//! What a game of Robots shows.

use super::RobotsPlay;
use crate::Status;
use crate::robots::Action;
use crate::session::context::Context;
use crate::session::robots::board::board_view;
use crate::session::robots::controls::{KEYS, key_advice};
use crate::session::robots::packs::{Ending, PackPlace};
use crate::session::robots::pictures::picture;
use crate::session::robots::{daily, describe, preview};
use crate::session::scene::Scene;
use crate::session::theme::Theme;
use crate::session::view::View;
use crate::translation::{tr, trf};

impl RobotsPlay {
    pub(super) fn title(&self, context: &Context) -> String {
        let game = &self.game;
        let is_unnamed =
            !game.is_dealt() && game.author_title().is_none() && game.puzzle_day().is_none();
        match &self.place {
            Some(place) => place.title(),
            None if game.puzzle_day().is_some() => tr("Daily puzzle"),
            None if is_unnamed && context.storage.current().is_linked() => tr("A shared board"),
            None => game.title(),
        }
    }

    fn subtitle(&self) -> String {
        let origin = match (&self.place, self.game.puzzle_day()) {
            (Some(place), _) => Some(place.in_words()),
            (_, Some(day)) => Some(format!("{}, {}", day.weekday_name(), day.in_words())),
            _ => self.game.is_dealt().then(|| crate::scores::seed_title(self.game.seed())),
        };
        let help = (self.game.helped && self.watch.is_none()).then(|| tr("with help"));
        origin.into_iter().chain(help).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn theme(&self) -> &'static Theme {
        let of_day = || self.game.puzzle_day().map_or(Theme::plain(), daily::theme);
        self.place.as_ref().map_or_else(of_day, PackPlace::theme)
    }

    pub(super) fn ending(&self, context: &Context) -> Option<Ending> {
        let counts = self.game.status() == Status::Won && !context.storage.current().is_linked();
        Ending::after_win(self.place.as_ref().filter(|_| counts)?, !self.was_solved, context)
    }

    pub(super) fn whole_view(&self, context: &Context) -> View {
        let mut view = self.watch.as_ref().map_or_else(|| self.own_view(context), |it| it.view());
        if let Some(Scene::Robots(scene)) = &mut view.scene {
            scene.floor = self.theme().floor();
        }
        View { title: self.title(context), subtitle: self.subtitle(), ..view }
    }

    fn own_view(&self, context: &Context) -> View {
        let (game, goes_on) = (&self.game, self.game.status() == Status::Playing);
        let hint = if let Some(Action::Walk(way)) = self.hint { Some(way) } else { None };
        let shows_danger = goes_on && self.shows_danger;
        let danger = if shows_danger { game.dangerous_cells() } else { Vec::new() };
        let aimed = self.aim.action(game).and_then(|action| preview::outcome(game, action));
        let marks = aimed.as_ref().map(preview::marks).unwrap_or_default();
        let mut view =
            board_view(if goes_on { "playing" } else { "finished" }, game, danger, hint, marks);
        let steps = if shows_danger { describe::safe_steps(game) } else { String::new() };
        view.announcement =
            format!("{} {} {steps}", self.message.text, describe::state(game)).trim().into();
        view.caption = self.verdict.clone();
        match game.status() {
            Status::Playing => {
                view.pad = KEYS.controls[..9].iter().map(|it| self.move_choice(it.id)).collect();
                view.caption = tr(key_advice(&context.host));
            }
            Status::Lost => view.picture = Some(picture("player_lost")),
            Status::Won => {
                view.stars = Some(game.stars());
                view.announcement +=
                    &format!(" {}.", trf!("{count} of 3 stars", count = game.stars()));
                view.celebrates = game.puzzle_day().is_some();
            }
        }
        if let Some(ending) = self.ending(context) {
            (view.banner, view.celebrates) = (ending.banner(), true);
        }
        View { message: self.message.clone(), ..view }
    }
}
