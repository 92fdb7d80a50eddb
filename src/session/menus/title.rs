//! The title screen, and how to play.

use super::pages::page_of;
use crate::session::games::GAMES;
use crate::session::play::GameKind;
use crate::session::screen::{Intent, Screen};
use crate::session::state::Session;
use crate::session::view::{Choice, View};

const LESSONS_ON_A_PAGE: usize = 8;

fn go(id: &str, label: &str, screen: Screen) -> Choice {
    Choice::new(id, label).does(Intent::Go(screen))
}

impl Session {
    pub(super) fn title(&self) -> View {
        let latest = self.progress.kept.newest(|kept| kept.game == self.kind.name);
        let go_on = latest.map(|key| {
            let (title, progress) = self.summary(key);
            let choice = Choice::new("continue", "Continue").does(Intent::Continue(key.into()));
            choice.note(format!("{title}, {progress}"))
        });
        let mut choices: Vec<_> =
            go_on.into_iter().chain((self.kind.offers)(&self.surroundings())).collect();
        choices[0].is_default = true;
        let mut footer = vec![
            go("help", "How to play", Screen::Help),
            go("scores", "Scores", Screen::Scores),
            go("kept", "Kept games", Screen::KeptGames),
            go("open", "Open", Screen::Open),
            go("settings", "Settings", Screen::Settings),
        ];
        footer
            .extend((!self.host.is_page()).then(|| Choice::new("quit", "Quit").does(Intent::Quit)));
        let poster = |kind: &&'static GameKind| {
            let has_game = self.progress.kept.newest(|kept| kept.game == kind.name).is_some();
            let tab = self.game_tab(kind).note(if has_game { "in progress" } else { "" });
            Choice { pictures: (kind.poster)(), ..tab }
        };
        View {
            tabs: GAMES.iter().map(poster).collect(),
            subtitle: self.kind.tagline.into(),
            choices,
            footer,
            ..View::menu("title", "ROBOCHASE")
        }
    }

    pub(super) fn game_tab(&self, kind: &'static GameKind) -> Choice {
        let tab = Choice::new(kind.name, kind.title).does(Intent::ChooseGame(kind.name));
        tab.switch(kind.name == self.kind.name)
    }

    pub(super) fn help(&self) -> View {
        let (lessons, mut footer) =
            page_of((self.kind.lessons)(), self.top().page, LESSONS_ON_A_PAGE);
        footer.push(go("keys", "Keys", Screen::Keys));
        View {
            title: format!("How to play {}", self.kind.title),
            lessons,
            footer,
            ..View::menu("help", "HELP")
        }
    }
}
