//! The list of kept games, and what can be done with one.

use std::sync::PoisonError;

use serde_json::{Value, json};

use super::pages::page_of;
use crate::session::games;
use crate::session::progress::{KeptGame, MAX_KEPT_GAMES};
use crate::session::screen::{Export, Intent, Screen};
use crate::session::state::Session;
use crate::session::view::{Choice, Message, View};
use crate::translation::{Language, gettext_noop, tr, trf};

const GAMES_ON_A_PAGE: usize = 8;
const NONE: &str =
    gettext_noop("No game is in progress. Each one that you leave unfinished will be here.");

impl Session {
    /// What a kept game is called, and how far it has come.
    pub(super) fn summary(&self, key: &str) -> (String, String) {
        let Some(kept) = self.progress.kept.get(key) else { return Default::default() };
        let mut summaries = kept.summaries.lock().unwrap_or_else(PoisonError::into_inner);
        let (title, progress) = summaries.entry(Language::spoken().code()).or_insert_with(|| {
            match games::load(&kept.save) {
                Ok((_, play)) => play.summary(),
                Err(_) => (tr("A damaged game"), tr("it cannot be opened")),
            }
        });
        match self.progress.outbox.has_failed(key) {
            true => (title.clone(), format!("{progress}, {}", tr("not saved"))),
            false => (title.clone(), progress.clone()),
        }
    }

    fn line_of(&self, key: &str, kept: &KeptGame) -> Choice {
        let (title, progress) = self.summary(key);
        let game = tr(games::named(kept.game).map_or("", |kind| kind.title));
        let note = format!("{progress}, {}", kept.note.day);
        Choice::new(key, trf!("{game}: {title}", game, title)).note(note.trim_end_matches(", "))
    }

    pub(super) fn kept_games(&self) -> View {
        let all = self.progress.kept.newest_first();
        let caption = match all.len() {
            0 => tr(NONE),
            count => trf!(
                "{count} of at most {most}. A game stays until you finish or delete it.",
                count,
                most = MAX_KEPT_GAMES
            ),
        };
        let (shown, mut footer) = page_of(all, self.top().page, GAMES_ON_A_PAGE);
        let choice = |(key, kept): (&str, _)| {
            self.line_of(key, kept).does(Intent::Go(Screen::KeptGame(key.into())))
        };
        let import =
            if self.host.is_page() { Intent::ChooseFile } else { Intent::Go(Screen::Open) };
        footer.push(Choice::new("export", tr("Export all")).does(Intent::Export(Export::Progress)));
        footer.push(Choice::new("import", tr("Import")).does(import));
        let choices = shown.into_iter().map(choice).collect();
        View { choices, footer, caption, ..View::menu("kept", tr("KEPT GAMES")) }
    }

    pub(super) fn kept_game(&self, key: &str) -> View {
        let key = || key.to_string();
        let choices = vec![
            Choice::new("continue", tr("Continue")).does(Intent::Continue(key())).default_if(true),
            Choice::new("export", tr("Export its save"))
                .does(Intent::Export(Export::KeptGame(key()))),
            Choice::new("delete", tr("Delete")).does(Intent::Go(Screen::Delete(key()))),
        ];
        self.about_game(&key(), View { choices, ..View::menu("kept_game", tr("KEPT GAME")) })
    }

    pub(super) fn delete(&self, key: &str) -> View {
        let choices = vec![
            Choice::new("keep", tr("Keep it")).does(Intent::Back).default_if(true),
            Choice::new("delete", tr("Delete it")).does(Intent::Delete(key.into())),
        ];
        let message = Message::warning(tr("A game that is deleted cannot be brought back."));
        self.about_game(key, View { choices, message, ..View::menu("delete", tr("DELETE")) })
    }

    fn about_game(&self, key: &str, view: View) -> View {
        let Some(kept) = self.progress.kept.get(key) else {
            let message =
                Message::warning(tr("That game was finished or deleted in another window."));
            return View { choices: Vec::new(), message, ..view };
        };
        let Choice { label, note, .. } = self.line_of(key, kept);
        View { title: label, subtitle: note, ..view }
    }

    /// For the command line: every kept game, or a sentence if there is none.
    pub fn list_of_games(&self) -> Value {
        self.language().speak(|| self.games_as_data())
    }

    fn games_as_data(&self) -> Value {
        let line = |(key, kept): (&str, &KeptGame)| {
            let Choice { label, note, .. } = self.line_of(key, kept);
            json!({"key": key, "game": kept.game, "label": label, "note": note})
        };
        let games: Vec<_> = self.progress.kept.newest_first().into_iter().map(line).collect();
        json!({"caption": if games.is_empty() { tr(NONE) } else { String::new() }, "games": games})
    }
}
