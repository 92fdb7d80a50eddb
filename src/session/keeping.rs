//! Which games are kept, and which results are recorded.

use super::games;
use super::play::{GameKind, Play};
use super::progress::{KeptGame, MAX_KEPT_GAMES, Note, Record};
use super::state::{Match, Session};
use super::view::Message;
use crate::Status;
use crate::scores::GameResult;
use crate::translation::{Language, gettext_noop, tr, trf};

pub fn is_unfinished(play: &dyn Play) -> bool {
    play.status() == Status::Playing || (play.status() == Status::Lost && play.can_undo())
}

/// `note`, brought up to date with its game.
pub fn noted(play: &dyn Play, note: Note) -> Note {
    let (origin, series) = (play.origin(), play.series().into());
    Note { origin, series, lost: play.status() == Status::Lost, ..note }
}

impl Session {
    /// Keeps the game in hand as it now stands, or lets it go if it is finished.
    pub(super) fn keep_current(&mut self) {
        let Some(mut current) = self.current.take() else { return };
        let save = current.play.save();
        if !is_unfinished(&*current.play) {
            self.forget_all_tries(&mut current);
        } else if current.key.is_some() || current.play.has_begun() {
            self.keep(&mut current, save.clone());
        }
        // Until it has begun, a game takes the place of no other that could go on.
        let last = self.last_played.get(self.kind.name);
        let last_goes_on = last.is_some_and(|last| self.progress.kept.key_of_save(last).is_some());
        let is_played = current.key.is_some() || current.play.has_begun();
        if !current.is_over_limit && (is_played || !(last_goes_on || current.note.linked)) {
            self.keep_as_last_played(save);
        }
        self.current = Some(current);
    }

    /// A file's game is kept before its first move, since the file may not be at hand again.
    pub(super) fn keep_opened(&mut self) {
        let Some(mut current) = self.current.take() else { return };
        if current.key.is_none() && is_unfinished(&*current.play) {
            let save = current.play.save();
            self.keep(&mut current, save);
        }
        self.current = Some(current);
    }

    fn keep(&mut self, current: &mut Match, save: String) {
        if current.play.status() == Status::Lost {
            self.forget_twin(current, &save);
        }
        current.is_over_limit = current.key.is_none() && !self.make_room();
        if current.is_over_limit {
            return;
        }
        if std::mem::take(&mut current.has_diverged) {
            self.tell_of_divergence();
        }
        let kept = &self.progress.kept;
        let key = current.key.get_or_insert_with(|| kept.new_key(self.kind.name, self.now.seed));
        let note = Note {
            played: kept.stamp(self.now.time),
            day: self.now.day.clone(),
            ..current.note.clone()
        };
        current.note = noted(&*current.play, note);
        self.store_game(key.clone(), KeptGame::new(self.kind.name, save, current.note.clone()));
    }

    pub(super) fn tell_of_divergence(&mut self) {
        self.notify(Message::plain(tr(
            "This game was also changed in another window. Both are kept, as separate games.",
        )));
    }

    pub(super) fn store_game(&mut self, key: String, game: KeptGame) {
        self.progress.outbox.keep(&key, game.text());
        self.progress.kept.0.insert(key, game);
    }

    /// Adds a game that came from elsewhere, unless it is kept already. Returns its new key.
    pub(super) fn adopt(&mut self, kind: &GameKind, play: &dyn Play, note: Note) -> Option<String> {
        let save = play.save();
        if !is_unfinished(play) || self.progress.kept.key_of_save(&save).is_some() {
            return None;
        }
        let key = self.progress.kept.new_key(kind.name, crate::random::hash(save.bytes()));
        self.store_game(key.clone(), KeptGame::new(kind.name, save, noted(play, note)));
        Some(key)
    }

    /// A try that is lost just as an earlier one was takes its place.
    fn forget_twin(&mut self, current: &mut Match, save: &str) {
        let twin = self.progress.kept.key_of_save(save).map(String::from);
        let Some(twin) = twin.filter(|twin| Some(twin) != current.key.as_ref()) else { return };
        if current.note.restarted_from.as_ref() == Some(&twin) {
            let Note { restarted_from, restarted_at, .. } =
                self.progress.kept.0[&twin].note.clone();
            current.note = Note { restarted_from, restarted_at, ..current.note.clone() };
        }
        self.forget(&twin);
    }

    /// At the limit, the lost game that was played longest ago gives way. No other ever does.
    fn make_room(&mut self) -> bool {
        if self.progress.kept.len() < MAX_KEPT_GAMES {
            return true;
        }
        let games = self.progress.kept.newest_first();
        let oldest = games.iter().rfind(|(_, kept)| kept.note.lost).map(|(key, _)| key.to_string());
        oldest.inspect(|key| self.forget(key)).is_some()
    }

    /// A win also finishes the tries that were restarted on the way to it.
    fn forget_all_tries(&mut self, current: &mut Match) {
        current.is_over_limit = false;
        current.key.take().inspect(|key| self.forget(key));
        let mut earlier = current.note.restarted_from.take();
        // A try that was taken up again after the restart is a game of its own.
        let mut restart = current.note.restarted_at;
        while let Some(key) = earlier {
            let kept = self.progress.kept.get(&key).filter(|kept| kept.note.played <= restart);
            let Some(KeptGame { note, .. }) = kept else { break };
            (earlier, restart) = (note.restarted_from.clone(), note.restarted_at);
            self.forget(&key);
        }
    }

    pub(super) fn forget(&mut self, key: &str) {
        let Some(kept) = self.progress.kept.0.remove(key) else { return };
        self.progress.outbox.forget(key);
        // Or the next start would take it for a game that only an earlier release had stored.
        if self.last_played.get(kept.game) == Some(&kept.save) {
            self.last_played.remove(kept.game);
            self.progress.outbox.forget(kept.game);
        }
    }

    fn keep_as_last_played(&mut self, save: String) {
        // Until it has been stored as a kept game, that entry is the only copy of an adopted one.
        let adopted = self.adopted.get(self.kind.name);
        let is_safe = !adopted.is_some_and(|key| self.progress.outbox.has_failed(key));
        if is_safe && self.last_played.get(self.kind.name) != Some(&save) {
            self.progress.outbox.keep(self.kind.name, save.clone());
            self.last_played.insert(self.kind.name, save);
        }
    }

    fn result(&self, current: &Match) -> Result<GameResult, &'static str> {
        // A result is stored, and so must not depend on the language.
        let result = Language::English.speak(|| current.play.result(&self.surroundings()))?;
        if current.note.linked {
            return Err(gettext_noop(
                "It came from a link, so it is in no score table and opens nothing.",
            ));
        }
        Ok(GameResult { day: self.now.day.clone(), ..result })
    }

    pub(super) fn record_current(&mut self) {
        if let Some(Ok(result)) = self.current.as_ref().map(|current| self.result(current)) {
            self.record(Record::new(self.kind.name, result));
        }
    }

    /// Returns whether it was better than any on its board.
    pub(super) fn record(&mut self, record: Record) -> bool {
        let effect = self.progress.results.add(record, &self.now);
        effect.map(|effect| self.progress.outbox.push(effect)).is_some()
    }

    /// Whether a finished game entered a table, and if not, why.
    pub(super) fn standing(&self, current: &Match) -> String {
        let ours = match self.result(current) {
            Ok(result) => Record::new(self.kind.name, result),
            Err(reason) => return tr(reason),
        };
        let (table, merit) =
            (games::table_title(self.kind, &ours.result.table), ours.result.merit());
        match self.progress.results.best(&ours) {
            Some((_, best)) if best.result.merit() < merit => {
                trf!("Your better result stays in the '{table}' table.", table)
            }
            Some((key, _)) if self.progress.outbox.has_failed(key) => {
                trf!("It belongs in the '{table}' table, but could not be stored.", table)
            }
            Some((_, best)) if best.result.merit() == merit => {
                trf!("It is in the '{table}' table.", table)
            }
            _ => tr("It was finished elsewhere, so it is in no score table here."),
        }
    }
}
