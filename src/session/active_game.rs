//! The game that is being played: opening it, giving it input, saving it and scoring it.

use super::command::{Command, Effect, Report};
use super::context::Context;
use super::game_kind::{GameKind, Input, Outcome, Play};
use super::games::{self, GAMES};
use super::storage::CurrentSave;
use super::view::{Choice, Message, View};
use crate::error::{Error, Result};
use crate::scores::GameResult;
use crate::translation::{Language, gettext_noop, tr, trf};
use crate::{Status, text};

pub struct ActiveGame {
    /// The kind of game that is being played. If none is open, it is the one chosen in the menus.
    kind: &'static GameKind,
    play: Option<Box<dyn Play>>,
    /// The link that the game came from, for the page's address.
    link: String,
    /// When a game ends, input is ignored until this time on the host's clock.
    ignores_input_until: f64,
    has_opened_a_game: bool,
    /// True if the game has just ended, but a program's own code may yet refuse the last move.
    is_ending_unconfirmed: bool,
    /// True if the game that has ended did better than the player had done on its board before.
    is_new_best: bool,
}

impl Default for ActiveGame {
    fn default() -> Self {
        Self {
            kind: GAMES[0],
            play: None,
            link: String::new(),
            ignores_input_until: f64::NEG_INFINITY,
            has_opened_a_game: false,
            is_ending_unconfirmed: false,
            is_new_best: false,
        }
    }
}

impl ActiveGame {
    pub fn kind(&self) -> &'static GameKind {
        self.kind
    }

    pub fn play(&self) -> Option<&dyn Play> {
        self.play.as_deref()
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    pub fn set_link(&mut self, link: &str) {
        self.link = link.into();
    }

    pub fn choose_kind(&mut self, kind: &'static GameKind) {
        if self.play.is_none() {
            self.kind = kind;
        }
    }

    /// Plays a new game, unless a kept game of the same board or world can go on.
    pub fn start(
        &mut self,
        kind: &'static GameKind,
        play: Box<dyn Play>,
        linked: bool,
        context: &mut Context,
    ) -> Result<()> {
        let kept = context.storage.games();
        if let Some(key) = kept.in_progress(&play.origin(), linked).map(String::from) {
            return self.continue_game(&key, context);
        }
        let series = play.series();
        if !series.is_empty() && kept.newest(|other| other.metadata.series == series).is_some() {
            context.notices.show(Message::plain(trf!(
                "This is not the version of {title} that you were playing, so it starts from the \
                 beginning. Your earlier game is under Kept games.",
                title = text::quoted(series)
            )));
        }
        let save = CurrentSave::for_new_game(play.origin(), &context.now, linked);
        self.open(kind, play, save, context);
        self.save(context);
        Ok(())
    }

    /// Opens `play` in its present state. If a kept game has exactly the same save, that game's
    /// entry is reused, so that there is no duplicate.
    pub fn open_reusing_kept_game(
        &mut self,
        kind: &'static GameKind,
        play: Box<dyn Play>,
        context: &mut Context,
    ) {
        // A running game is saved first, or its older save could be taken for the one being opened.
        self.pause(context);
        let kept = context.storage.games();
        let same_game = kept.key_of_save(&play.save());
        let save = same_game.and_then(|key| Some(CurrentSave::for_kept_game(key, kept.get(key)?)));
        let save =
            save.unwrap_or_else(|| CurrentSave::for_new_game(play.origin(), &context.now, false));
        self.open(kind, play, save, context);
        self.save(context);
    }

    pub fn continue_game(&mut self, key: &str, context: &mut Context) -> Result<()> {
        // The running game may be this very one, so it is saved before it is loaded.
        self.pause(context);
        let (kind, play, save) = load_kept(key, context)?;
        self.open(kind, play, save, context);
        Ok(())
    }

    pub fn open(
        &mut self,
        kind: &'static GameKind,
        play: Box<dyn Play>,
        save: CurrentSave,
        context: &mut Context,
    ) {
        self.close(context);
        // A program's game object follows only the first game, so it is told when another opens.
        if self.has_opened_a_game {
            context.report(|| Report::NewGame { save: play.save() });
        }
        self.has_opened_a_game = true;
        self.kind = kind;
        self.begin_try(play, save, context);
    }

    fn begin_try(&mut self, mut play: Box<dyn Play>, save: CurrentSave, context: &mut Context) {
        play.open(context);
        self.play = Some(play);
        self.is_new_best = false;
        self.ignores_input_until = f64::NEG_INFINITY;
        context.storage.set_current(save);
    }

    pub fn close(&mut self, context: &mut Context) {
        self.pause(context);
        self.confirm_ending(context);
        self.play = None;
        self.link.clear();
        self.kind = games::kind_to_return_to(self.kind, context);
        context.storage.set_current(CurrentSave::default());
    }

    pub fn pause(&mut self, context: &mut Context) {
        self.handle(Input::Pause, context);
    }

    pub fn undo_restart(&mut self, context: &mut Context) -> Result<()> {
        let key = context.storage.try_before_restart().unwrap_or_default().to_string();
        let (_, play, save) = load_kept(&key, context)?;
        context.report(|| Report::Save { save: play.save() });
        self.begin_try(play, save, context);
        // Saving it again makes it the latest game, which is the one that Continue opens.
        self.save(context);
        Ok(())
    }

    pub fn restore_display_state(&mut self, state: serde_json::Value) {
        if let Some(play) = &mut self.play {
            play.restore_display_state(state);
        }
    }

    /// Replaces the game's state with `save`, because a program has changed its game object.
    pub fn replace(&mut self, save: &str, context: &mut Context) -> Result<()> {
        let Some(play) = &mut self.play else { return Ok(()) };
        let status_before =
            if self.is_ending_unconfirmed { Status::Playing } else { play.status() };
        play.replace(save, context)?;
        self.is_ending_unconfirmed = false;
        if play.status() == Status::Playing {
            self.ignores_input_until = f64::NEG_INFINITY;
        }
        self.after_change(status_before, context);
        Ok(())
    }

    /// Returns true if the player has asked to leave the game.
    pub fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let Some(play) = &mut self.play else { return false };
        let status_before = play.status();
        let outcome = play.handle(input, context);
        let leaves = matches!(outcome, Outcome::Leave | Outcome::ChangedAndLeft);
        match outcome {
            Outcome::Same | Outcome::Leave => {}
            Outcome::Changed | Outcome::ChangedAndLeft => self.after_change(status_before, context),
            Outcome::Rated => {
                self.is_ending_unconfirmed = true;
                self.confirm_ending(context);
            }
            Outcome::Restarted(play) => {
                self.begin_try(play, context.storage.current().for_next_try(), context);
                self.after_change(Status::Playing, context);
            }
            Outcome::Next(play) => self.open_reusing_kept_game(self.kind, play, context),
        }
        leaves
    }

    /// Gives the game the text of the field in one of its menus.
    pub fn submit(&mut self, menu: &str, text: &str, context: &mut Context) -> Result<()> {
        if let Some(play) = &mut self.play {
            play.submit(menu, text)?;
        }
        self.save(context);
        Ok(())
    }

    fn after_change(&mut self, status_before: Status, context: &mut Context) {
        let Some(play) = self.play.as_deref() else { return };
        if status_before != Status::Playing || play.status() == Status::Playing {
            self.save(context);
            return;
        }
        self.ignores_input_until = context.now.clock + self.kind.input_grace_ms;
        self.is_ending_unconfirmed = true;
        if context.host.follows_play && !context.host.is_embedded {
            // The host tells the program of the move first, so any refusal arrives before the sync.
            context.effects.push(Effect::Sync);
        } else {
            self.confirm_ending(context);
        }
    }

    /// Records the result of a game that has just ended, and saves or deletes the game.
    pub fn confirm_ending(&mut self, context: &mut Context) {
        if !std::mem::take(&mut self.is_ending_unconfirmed) {
            return;
        }
        if let Some(Ok(result)) = self.play().map(|play| result_of(play, context)) {
            let best = context.storage.results().best(self.kind.name, &result);
            self.is_new_best = best.is_some_and(|(_, best)| result.merit() < best.merit());
            context.storage.add_result(self.kind.name, result, &context.now);
        }
        self.save(context);
    }

    fn save(&self, context: &mut Context) {
        if let Some(play) = self.play() {
            let game = games::snapshot(self.kind, play);
            context.storage.save_or_delete_current(game, &context.now, &mut context.notices);
        }
    }

    /// A file's game is saved before its first move, since the file may not be at hand again.
    pub fn save_before_first_move(&self, context: &mut Context) {
        if let Some(play) = self.play().filter(|_| context.storage.current().key().is_none()) {
            let game = games::snapshot(self.kind, play);
            context.storage.save_current(game, &context.now, &mut context.notices);
        }
    }

    /// True if `command` comes so soon after the end that it was meant for the game. A player who
    /// goes on tapping the screen is ignored until they stop, since buttons appear under the finger.
    pub fn ignores(&mut self, command: &Command, clock: f64) -> bool {
        let is_typing =
            self.kind.is_typed && matches!(command, Command::Type { .. } | Command::Key { .. });
        let is_ignored = !is_typing && clock < self.ignores_input_until;
        if is_ignored && command.is_by_pointer() {
            self.ignores_input_until = clock + self.kind.input_grace_ms;
        }
        is_ignored
    }

    pub fn view(&self, context: &Context) -> View {
        let Some(play) = self.play() else { return View::default() };
        let mut view = View { choices: play.choices(context), ..play.view(context) };
        for choice in &mut view.choices {
            choice.is_held = play.key_table(context).is_held(&choice.id);
        }
        view.other_keys.push(Choice::new("quit", tr("Quit")));
        if play.status() != Status::Playing && !view.is_being_watched {
            if !context.host.is_embedded {
                let score_message = self.score_message(play, context);
                view.caption = format!("{} {score_message}", view.caption).trim().into();
            }
            view.announcement = format!("{} {}", view.announcement, view.caption);
            if context.now.clock < self.ignores_input_until {
                view.choices.iter_mut().for_each(|choice| choice.is_disabled = true);
                view.wake_at = Some(self.ignores_input_until);
            }
        }
        view
    }

    /// Says how a finished game compares with the player's best, or why it does not count. If there
    /// is no news, it is empty.
    fn score_message(&self, play: &dyn Play, context: &Context) -> String {
        let result = match result_of(play, context) {
            Ok(result) => result,
            Err(reason) => return tr(reason),
        };
        match context.storage.results().best(self.kind.name, &result) {
            Some((_, best)) if best.merit() < result.merit() => tr("You have done better before."),
            Some((key, _)) if context.storage.has_failed(key) => {
                tr("This result could not be saved.")
            }
            Some((_, best)) if best.merit() == result.merit() && self.is_new_best => {
                tr("New best!")
            }
            _ => String::new(),
        }
    }
}

/// Returns a finished game's result, or the untranslated reason why it enters no score table.
fn result_of(play: &dyn Play, context: &Context) -> Result<GameResult, &'static str> {
    // A result is stored, and so must not depend on the language.
    let result = Language::English.speak(|| play.result(context))?;
    if context.storage.current().is_linked() {
        return Err(gettext_noop("It came from a link, so it does not count toward your scores."));
    }
    Ok(GameResult { day: context.now.day.clone(), ..result })
}

/// Loads the kept game that has this key. If it is damaged, its entry is set aside.
fn load_kept(
    key: &str,
    context: &mut Context,
) -> Result<(&'static GameKind, Box<dyn Play>, CurrentSave)> {
    let Some(kept) = context.storage.games().get(key) else {
        return Err(Error::Invalid(tr("That game is no longer kept.")));
    };
    let save = CurrentSave::for_kept_game(key, kept);
    let (kind, play) =
        games::load(&kept.save).inspect_err(|fault| context.storage.set_aside(key, fault))?;
    Ok((kind, play, save))
}
