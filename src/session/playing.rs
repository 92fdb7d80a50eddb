//! Opening a game, passing input on to it, and showing it.

use super::command::{Command, Effect, Report};
use super::games;
use super::play::{GameKind, Input, Outcome, Play};
use super::progress::Note;
use super::screen::Screen;
use super::state::{Match, Session};
use super::view::{Choice, Message, View};
use crate::Status;
use crate::error::{Error, Result};
use crate::translation::{tr, trf};

impl Session {
    /// Goes on with a kept game that began as `play` does, or else plays that.
    pub(super) fn start(
        &mut self,
        kind: &'static GameKind,
        play: Box<dyn Play>,
        linked: bool,
    ) -> Result<()> {
        let kept = &self.progress.kept;
        if let Some(key) = kept.in_progress(&play.origin(), linked).map(String::from) {
            return self.continue_game(&key);
        }
        let series = play.series();
        if !series.is_empty() && kept.newest(|other| other.note.series == series).is_some() {
            self.notify(Message::plain(trf!(
                "This is not the version of {title} that you were playing, so it starts from the \
                 beginning. Your earlier game is under Kept games.",
                title = crate::text::quoted(series)
            )));
        }
        self.open(kind, Match::new(play, None, Note { linked, ..Note::default() }));
        self.keep_current();
        Ok(())
    }

    /// Plays a save. If it is a kept game's, that goes on, and is not kept twice.
    pub(super) fn open_save(&mut self, kind: &'static GameKind, play: Box<dyn Play>) {
        let kept = &self.progress.kept;
        let key = kept.key_of_save(&play.save()).map(String::from);
        let note = key.as_ref().and_then(|key| kept.get(key)).map(|kept| kept.note.clone());
        self.open(kind, Match::new(play, key, note.unwrap_or_default()));
        self.keep_current();
    }

    pub(super) fn continue_game(&mut self, key: &str) -> Result<()> {
        let (kind, current) = self.load_kept(key)?;
        self.open(kind, current);
        Ok(())
    }

    pub(super) fn load_kept(&mut self, key: &str) -> Result<(&'static GameKind, Match)> {
        let kept = self
            .progress
            .kept
            .get(key)
            .ok_or_else(|| Error::Invalid(tr("That game is no longer kept.")))?;
        let note = kept.note.clone();
        let (kind, play) = games::load(&kept.save).inspect_err(|fault| {
            self.faults.insert(key.into(), fault.to_string());
            self.progress.outbox.set_aside(key.into());
        })?;
        Ok((kind, Match::new(play, Some(key.into()), note)))
    }

    pub(super) fn open(&mut self, kind: &'static GameKind, mut next: Match) {
        self.pass_on(Input::Pause);
        next.play.catch_up(&self.progress);
        // Only a program's first game is its own object.
        if self.host.follows_play && std::mem::replace(&mut self.has_played, true) {
            let report = Report::NewGame { save: next.play.save() };
            self.effects.push(Effect::Played { report });
        }
        (self.kind, self.current) = (kind, Some(next));
        self.screens.truncate(usize::from(!self.host.is_embedded));
        self.screens.push(Screen::Play.into());
    }

    pub(super) fn pass_on(&mut self, input: Input) {
        let was_playing =
            self.current.as_ref().is_some_and(|it| it.play.status() == Status::Playing);
        let Some(outcome) = self.with_play(|play, context| play.handle(input, context)) else {
            return;
        };
        match outcome {
            Outcome::Same => {}
            Outcome::Changed => self.after_change(was_playing),
            Outcome::Restarted(play) => self.restart(play),
            Outcome::Next(play) => self.open_save(self.kind, play),
            Outcome::Leave => self.go_back(),
            Outcome::ChangedAndLeft => {
                self.after_change(was_playing);
                self.go_back();
            }
        }
    }

    pub(super) fn after_change(&mut self, was_playing: bool) {
        let Some(current) = &mut self.current else { return };
        if was_playing && current.play.status() != Status::Playing {
            current.ignores_input_until = self.now.clock + self.kind.input_grace_ms;
            self.record_current();
        }
        self.keep_current();
    }

    fn restart(&mut self, play: Box<dyn Play>) {
        let Some(Match { key, note, link, .. }) = self.current.take() else { return };
        self.swap_try(Match {
            link,
            ..Match::new(
                play,
                None,
                Note { restarted_from: key, restarted_at: note.played, ..note },
            )
        });
        self.keep_current();
    }

    pub(super) fn take_back_restart(&mut self) -> Result<()> {
        let Some(current) = &self.current else { return Ok(()) };
        let (key, link) = (current.note.restarted_from.clone(), current.link.clone());
        let (_, earlier) = self.load_kept(&key.unwrap_or_default())?;
        self.swap_try(Match { link, ..earlier });
        Ok(())
    }

    fn swap_try(&mut self, mut other: Match) {
        other.play.catch_up(&self.progress);
        self.current = Some(other);
        self.with_play(|play, context| context.report(|| Report::Save { save: play.save() }));
    }

    pub(super) fn go_to(&mut self, screen: Screen) {
        self.pass_on(Input::Pause);
        self.screens.push(screen.into());
    }

    pub(super) fn go_back(&mut self) {
        if self.screens.len() > 1 {
            if self.screens.pop().is_some_and(|closed| closed.screen == Screen::Play) {
                self.pass_on(Input::Pause);
                self.current = None;
            }
        } else if self.host.is_embedded {
            self.effects.push(Effect::Quit);
        }
    }

    /// Whether `command` was meant for a game that has just ended. Tapping on prolongs that.
    pub(super) fn is_too_late(&mut self, command: &Command) -> bool {
        let is_typing =
            self.kind.is_typed && matches!(command, Command::Type { .. } | Command::Key { .. });
        let is_in_view = self.in_view().is_some();
        let Some(Match { ignores_input_until: until, .. }) = &mut self.current else {
            return false;
        };
        let is_late = is_in_view && !is_typing && self.now.clock < *until;
        if is_late && command.is_by_pointer() {
            *until = self.now.clock + self.kind.input_grace_ms;
        }
        is_late
    }

    /// The part of the world that fits, as rows of characters and rows of their colours' letters.
    pub fn characters(&self, columns: i64, rows: i64) -> (Vec<String>, Vec<String>) {
        let draw =
            |current: &Match| self.language().speak(|| current.play.characters(columns, rows));
        self.in_view().map(draw).unwrap_or_default()
    }

    pub(super) fn play_view(&self, current: &Match) -> View {
        let around = self.surroundings();
        let mut view =
            View { choices: current.play.choices(&around), ..current.play.view(&around) };
        for choice in &mut view.choices {
            choice.is_held = self.kind.held.contains(&choice.id.as_str());
        }
        view.other_keys.push(Choice::new("quit", tr("Quit")));
        if current.play.status() != Status::Playing && !view.is_of_another_game {
            if !self.host.is_embedded {
                view.caption = format!("{} {}", view.caption, self.standing(current)).trim().into();
            }
            view.announcement = format!("{} {}", view.announcement, view.caption);
            if self.now.clock < current.ignores_input_until {
                view.choices.iter_mut().for_each(|choice| choice.is_disabled = true);
                view.wake_at = Some(current.ignores_input_until);
            }
        }
        view
    }
}
