//! The session itself, which sends each command to the part that deals with it.

use serde_json::Value;

use super::active_game::ActiveGame;
use super::command::{Command, Effect, Moment};
use super::context::Context;
use super::files::{self, Opened};
use super::game_kind::{Input, Play};
use super::host::Host;
use super::intent::Intent;
use super::menus::{self, ViewState};
use super::notices::Notices;
use super::screens::{Export, Screen, ScreenStack};
use super::storage::{CurrentSave, Storage};
use super::view::{Message, View};
use super::{games, maker, place, robots};
use crate::error::{Error, Result};
use crate::translation::{tr, trf};

pub struct Session {
    pub(super) screens: ScreenStack,
    pub(super) game: ActiveGame,
    pub(super) context: Context,
}

impl Session {
    pub fn new(host: Host) -> Self {
        let context = Context {
            host,
            now: Moment::default(),
            storage: Storage::new(games::SAVE_READER),
            notices: Notices::default(),
            effects: Vec::new(),
            definition: None,
            requests: 0,
        };
        Self { screens: ScreenStack::new(Screen::Title), game: ActiveGame::default(), context }
    }

    /// This never fails: whatever goes wrong becomes a notice in the view.
    pub fn handle(&mut self, command: Command, now: Moment) -> Vec<Effect> {
        self.context.notices.set_clock(now.clock);
        self.context.now = now;
        let screen_before = self.screens.current().clone();
        let is_by_player = command.is_by_player();
        if is_by_player || matches!(command, Command::OpenFile { .. } | Command::OpenLink { .. }) {
            self.context.notices.dismiss();
        }
        self.context.language().speak(|| {
            if let Err(error) = self.dispatch(command) {
                self.context.notices.warn(error);
            }
        });
        if is_by_player && *self.screens.current() == screen_before {
            self.context.notices.restore_unread();
        }
        if self.context.storage.take_sync_request() && !self.context.host.is_embedded {
            self.context.effects.push(Effect::Sync);
        }
        std::mem::take(&mut self.context.effects)
    }

    pub fn view(&self) -> View {
        self.context.language().speak(|| menus::view(&self.view_state()))
    }

    /// Returns the id of the control that `key` triggers now. If there is none, the host may use
    /// the key to move the focus or to type.
    pub fn control(&self, key: &str) -> Option<&str> {
        menus::control_of_key(key, &self.view_state())
    }

    /// Returns the part of the world that fits, as rows of characters and rows of colour codes.
    pub fn characters(&self, columns: i64, rows: i64) -> (Vec<String>, Vec<String>) {
        let Some(play) = self.game_in_view() else { return Default::default() };
        self.context.language().speak(|| play.characters(columns, rows))
    }

    /// Serialises the open screens and the game, so that `Command::Start` can restore them after a
    /// reload.
    pub fn place(&self) -> String {
        place::serialise(&self.screens, &self.game, &self.context)
    }

    /// Lists every kept game, for `robochase saves`.
    pub fn list_of_games(&self) -> Value {
        self.context.language().speak(|| menus::list_of_games(&self.context))
    }

    /// Lists every score table, for `robochase scores`.
    pub fn list_of_tables(&self) -> Value {
        self.context.language().speak(|| menus::list_of_tables(&self.context))
    }

    fn view_state(&self) -> ViewState<'_> {
        ViewState { open: self.screens.top(), game: &self.game, context: &self.context }
    }

    fn game_in_view(&self) -> Option<&dyn Play> {
        self.view_state().game_in_view()
    }

    fn dispatch(&mut self, command: Command) -> Result<()> {
        if self.is_input_after_game_over(&command) {
            return Ok(());
        }
        let is_in_game = self.game_in_view().is_some();
        let Self { screens, game, context } = self;
        match command {
            Command::Choose { id } | Command::Click { id } => self.choose(&id, false)?,
            Command::Key { name, shift } => self.press_key(&name, shift)?,
            Command::Type { text } if !is_in_game => screens.set_typed(text),
            Command::Type { text } => self.forward_input(Input::Type(&text)),
            Command::Point { x, y } => self.forward_input(Input::Point { x, y }),
            Command::Drag { x, y } => self.forward_input(Input::Drag { x, y }),
            Command::Aim { at } => self.forward_input(Input::Aim(at)),
            Command::Hold { by, id } => self.forward_input(Input::Hold { id: &id, by: &by }),
            Command::Release { by } => self.forward_input(Input::Release { by: &by }),
            Command::BotMove { action } => self.forward_input(Input::BotMove(&action)),
            Command::Tick if matches!(screens.current(), Screen::PlayMenu(_)) => {
                game.handle(Input::Tick, context);
            }
            Command::Tick => self.forward_input(Input::Tick),
            Command::Pause => self.pause_and_save(),
            Command::LeftFullScreen => context.storage.change_settings(|it| it.full_screen = false),

            Command::Start { place, link } => self.start(place.as_deref(), &link)?,
            Command::OpenLink { link } => self.open_link(&link)?,
            Command::OpenFile { bytes } => {
                let opened = files::open_file(&bytes, game, context)?;
                self.show(opened);
            }
            Command::Play { save, resumes } => {
                let (kind, play) = games::load(&save)?;
                if resumes && !play.has_begun() {
                    game.start(kind, play, false, context)?;
                } else {
                    game.open_reusing_kept_game(kind, play, context);
                }
                self.show_game();
            }
            Command::Watch { save, caption } => {
                let play = robots::load_for_watching(&save, caption, &context.now)?;
                game.open(&robots::KIND, play, CurrentSave::default(), context);
                self.show_game();
            }
            Command::Replace { save } => game.replace(&save, context)?,
            Command::Define { definition } => {
                if context.definition.replace(maker::read_definition(&definition)?).is_some() {
                    context.notices.clear();
                    context.notices.show(Message::good(tr("The game has been loaded again.")));
                }
                game.choose_kind(&maker::KIND);
                game.handle(Input::Redefined, context);
            }
            // A menu may have been opened since the request was made.
            Command::Answer { number, answer } => {
                game.handle(Input::Answer { number, answer: &answer }, context);
            }
            Command::Warn { text } => context.notices.warn(text),
            Command::ExportProgress { name } => {
                files::write(&Export::Progress, name, game, context)?
            }

            Command::BeginSync { changes } => {
                game.confirm_ending(context);
                let Context { storage, now, notices, effects, .. } = context;
                let changes = storage.apply_changes(changes, now, notices);
                effects.push(Effect::ChangeStorage { changes });
            }
            Command::FinishSync { failed, set_aside } => {
                context.storage.finish_sync(failed, set_aside, &mut context.notices);
            }
            Command::Copied { worked: true } => context.notices.show(Message::good(tr("Copied."))),
            Command::Copied { worked: false } => {
                context.notices.warn(tr("The clipboard cannot be reached. Export a file instead."));
            }
            Command::FileSaved { name } => {
                context.notices.show(Message::good(trf!("Wrote {name}", name)));
                if matches!(screens.current(), Screen::SaveAs(_)) {
                    self.go_back();
                }
            }
            Command::FileFailed { name, cause } => {
                context.notices.warn(format!("{name}: {cause}."))
            }
        }
        Ok(())
    }

    /// True for input that was meant for a game that has just ended. Quitting always works.
    fn is_input_after_game_over(&mut self, command: &Command) -> bool {
        let quits =
            matches!(command, Command::Key { name, .. } if self.control(name) == Some("quit"));
        command.is_by_player()
            && !quits
            && self.game_in_view().is_some()
            && self.game.ignores(command, self.context.now.clock)
    }

    /// A game that a menu covers gets no input. It was paused when the menu opened.
    fn forward_input(&mut self, input: Input) {
        if self.game_in_view().is_some() && self.game.handle(input, &mut self.context) {
            self.go_back();
        }
    }

    fn press_key(&mut self, key: &str, shift: bool) -> Result<()> {
        // A key press shows that the device has a keyboard. In a typed game it does not, since the
        // key may come from an on-screen keyboard.
        if !self.game.kind().is_typed {
            self.context.host.has_touch = false;
        }
        let Some(id) = menus::control_of_key(key, &self.view_state()) else { return Ok(()) };
        let table = self.game_in_view().map(|play| play.key_table(&self.context));
        let is_held = table.is_some_and(|table| table.is_held(id));
        match self.screens.current() {
            Screen::NewKey(control) if id != "back" => {
                menus::bind_key(key, control, self.game.kind(), &mut self.context)?;
                self.go_back();
            }
            _ if is_held && !self.context.host.is_terminal => {
                self.forward_input(Input::Hold { id, by: key });
            }
            _ => self.choose(id, shift)?,
        }
        Ok(())
    }

    fn choose(&mut self, id: &str, shift: bool) -> Result<()> {
        match menus::intent_of(id, &self.view_state()) {
            Some(intent) => self.run_intent(intent)?,
            None => self.forward_input(Input::Control { id, shift }),
        }
        Ok(())
    }

    pub(super) fn run_intent(&mut self, intent: Intent) -> Result<()> {
        let Self { screens, game, context } = self;
        match intent {
            Intent::Go(screen) => self.go_to(screen),
            Intent::Back => self.go_back(),
            Intent::Leave(to) => self.leave(to),
            Intent::InGame(id) => {
                screens.pop_until(&Screen::Play);
                self.choose(&id, false)?;
            }
            Intent::TellGame(id) => {
                game.handle(Input::Control { id: &id, shift: false }, context);
            }
            Intent::Quit => {
                self.pause_and_save();
                self.context.effects.push(Effect::Quit);
            }
            Intent::ChooseGame(name) => game.choose_kind(games::named(name)?),
            Intent::Tab(tab) => screens.set_tab(tab),
            Intent::Page(page) => screens.set_page(page),
            Intent::Start(name) => {
                let seed = menus::typed_seed(&screens.top().typed)?.unwrap_or(context.now.seed);
                let play = (game.kind().start)(&name, seed, context)?;
                game.start(game.kind(), play, false, context)?;
                self.show(Opened::Game);
            }
            Intent::StartBoard(rules) => {
                if let Screen::BoardRules(text) = screens.current() {
                    files::open_board(text, rules, game, context)?;
                    self.show(Opened::Game);
                }
            }
            Intent::Continue(key) => {
                let opened = files::open_kept(&key, game, context)?;
                self.show(opened);
            }
            Intent::Delete(key) => {
                context.storage.delete_game(&key);
                screens.pop_until(&Screen::KeptGames);
            }
            Intent::UndoRestart => game.undo_restart(context)?,
            Intent::SetLanguage(code) => {
                context.storage.change_settings(|it| it.language = code.map(Into::into));
            }
            Intent::NextAnimationSpeed => {
                context.storage.change_settings(|it| it.animation = it.animation.next());
            }
            Intent::ToggleFullScreen => {
                context.storage.change_settings(|it| it.full_screen = !it.full_screen);
            }
            Intent::ToggleSound => {
                context.storage.change_settings(|it| it.is_silent = !it.is_silent)
            }
            Intent::TogglePreview => {
                context.storage.change_settings(|it| it.previews_first = !it.previews_first);
            }
            Intent::ToggleIntroductions => {
                context
                    .storage
                    .change_settings(|it| it.skips_introductions = !it.skips_introductions);
            }
            Intent::ResetKeys => {
                let (keyboard, table) = (context.host.keyboard(), (game.kind().keys)(context).name);
                context.storage.change_settings(|it| it.reset_keys(keyboard, table));
            }
            Intent::Copy(text) => context.effects.push(Effect::Copy { text }),
            Intent::Export(export) => self.export(export)?,
            Intent::ChooseFile => context.effects.push(Effect::ReadFile { name: None }),
            Intent::Submit => self.submit()?,
        }
        Ok(())
    }

    /// The player may not come back, so this is the last chance for the writes that have failed.
    fn pause_and_save(&mut self) {
        self.game.pause(&mut self.context);
        self.context.storage.retry_failed_writes();
    }

    /// Downloads the file at once in a web page. Other hosts first ask the player for a path.
    fn export(&mut self, export: Export) -> Result<()> {
        let name = files::suggested_name(&export, &self.game, &self.context);
        if self.context.host.is_page() {
            return files::write(&export, name, &self.game, &mut self.context);
        }
        self.go_to(Screen::SaveAs(export));
        self.screens.set_typed(format!("~/{name}"));
        Ok(())
    }

    fn submit(&mut self) -> Result<()> {
        // Windows copies a path in quotes.
        let typed = self.screens.top().typed.trim().trim_matches('"').to_string();
        match self.screens.current() {
            Screen::PlayMenu(name) => {
                self.game.submit(name, &self.screens.top().typed, &mut self.context)?;
                self.go_back();
                Ok(())
            }
            _ if typed.is_empty() => Err(Error::Invalid(tr("Type or paste something first."))),
            Screen::SaveAs(export) => files::write(export, typed, &self.game, &mut self.context),
            _ if self.context.host.is_page() || typed.contains("game=") => self.open_link(&typed),
            _ => {
                self.context.effects.push(Effect::ReadFile { name: Some(typed) });
                Ok(())
            }
        }
    }
}
