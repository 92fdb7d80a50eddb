//! The list of kept games, and what can be done with one.

use serde_json::{Value, json};

use super::pages::page_of;
use crate::session::games;
use crate::session::progress::{KeptGame, MAX_KEPT_GAMES};
use crate::session::screen::{Export, Intent, Screen};
use crate::session::state::Session;
use crate::session::view::{Choice, Message, View};

const GAMES_ON_A_PAGE: usize = 8;
const NONE: &str = "No game is in progress. Each one that you leave unfinished will be here.";

impl Session {
    /// What a kept game is called, and how far it has come.
    pub(super) fn summary(&self, key: &str) -> (String, String) {
        let Some(kept) = self.progress.kept.get(key) else { return Default::default() };
        let (title, progress) = kept.summary.get_or_init(|| match games::load(&kept.save) {
            Ok((_, play)) => play.summary(),
            Err(_) => ("A damaged game".into(), "it cannot be opened".into()),
        });
        let unsaved = if self.progress.outbox.has_failed(key) { ", not saved" } else { "" };
        (title.clone(), format!("{progress}{unsaved}"))
    }

    fn line_of(&self, key: &str, kept: &KeptGame) -> Choice {
        let (title, progress) = self.summary(key);
        let game = games::named(kept.game).map_or("", |kind| kind.title);
        let note = format!("{progress}, {}", kept.note.day);
        Choice::new(key, format!("{game}: {title}")).note(note.trim_end_matches(", "))
    }

    pub(super) fn kept_games(&self) -> View {
        let all = self.progress.kept.newest_first();
        let caption = match all.len() {
            0 => NONE.into(),
            count => format!(
                "{count} of at most {MAX_KEPT_GAMES}. A game stays until you finish or delete it."
            ),
        };
        let (shown, mut footer) = page_of(all, self.top().page, GAMES_ON_A_PAGE);
        let choice = |(key, kept): (&str, _)| {
            self.line_of(key, kept).does(Intent::Go(Screen::KeptGame(key.into())))
        };
        let import =
            if self.host.is_page() { Intent::ChooseFile } else { Intent::Go(Screen::Open) };
        footer.push(Choice::new("export", "Export all").does(Intent::Export(Export::Progress)));
        footer.push(Choice::new("import", "Import").does(import));
        let choices = shown.into_iter().map(choice).collect();
        View { choices, footer, caption, ..View::menu("kept", "KEPT GAMES") }
    }

    pub(super) fn kept_game(&self, key: &str) -> View {
        let key = || key.to_string();
        let choices = vec![
            Choice::new("continue", "Continue").does(Intent::Continue(key())).default_if(true),
            Choice::new("export", "Export its save").does(Intent::Export(Export::KeptGame(key()))),
            Choice::new("delete", "Delete").does(Intent::Go(Screen::Delete(key()))),
        ];
        self.about_game(&key(), View { choices, ..View::menu("kept_game", "KEPT GAME") })
    }

    pub(super) fn delete(&self, key: &str) -> View {
        let choices = vec![
            Choice::new("keep", "Keep it").does(Intent::Back).default_if(true),
            Choice::new("delete", "Delete it").does(Intent::Delete(key.into())),
        ];
        let message = Message::warning("A game that is deleted cannot be brought back.");
        self.about_game(key, View { choices, message, ..View::menu("delete", "DELETE") })
    }

    fn about_game(&self, key: &str, view: View) -> View {
        let Some(kept) = self.progress.kept.get(key) else {
            let message = Message::warning("That game was finished or deleted in another window.");
            return View { choices: Vec::new(), message, ..view };
        };
        let Choice { label, note, .. } = self.line_of(key, kept);
        View { title: label, subtitle: note, ..view }
    }

    /// For the command line: every kept game, or a sentence if there is none.
    pub fn list_of_games(&self) -> Value {
        let line = |(key, kept): (&str, &KeptGame)| {
            let Choice { label, note, .. } = self.line_of(key, kept);
            json!({"key": key, "game": kept.game, "label": label, "note": note})
        };
        let games: Vec<_> = self.progress.kept.newest_first().into_iter().map(line).collect();
        json!({"caption": if games.is_empty() { NONE } else { "" }, "games": games})
    }
}
