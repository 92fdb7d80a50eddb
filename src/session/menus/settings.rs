//! The settings, and the player's own keys.

use crate::error::{Result, invalid};
use crate::session::games::GAMES;
use crate::session::keys::is_text;
use crate::session::progress::Settings;
use crate::session::screen::{Intent, Screen};
use crate::session::state::Session;
use crate::session::view::{Choice, Layout, Message, View};

/// These work in every game, so their keys cannot be given away.
const EVERYWHERE: [(&str, &str); 4] =
    [("help", "Help"), ("back", "Menu"), ("full_screen", "Full screen"), ("quit", "Quit")];

impl Session {
    pub(super) fn settings(&self) -> View {
        let Settings { animation, full_screen, is_silent, previews_first, .. } =
            self.progress.settings;
        let switch = |id, label, intent, is_on| {
            Choice::new(id, label).does(intent).note(if is_on { "on" } else { "off" }).switch(is_on)
        };
        let mut choices =
            vec![Choice::new("keys", "Keys").note("for each game").does(Intent::Go(Screen::Keys))];
        if !self.host.is_terminal {
            let speed = Choice::new("animation", "Animation").does(Intent::NextAnimationSpeed);
            choices.push(speed.note(animation.label()));
            choices.push(switch("sound", "Sound", Intent::SwitchSound, !is_silent));
            choices.push(switch(
                "full_screen",
                "Full screen",
                Intent::SwitchFullScreen,
                full_screen,
            ));
        }
        choices.push(switch("preview", "Show a move first", Intent::SwitchPreview, previews_first));
        let caption =
            "In Robots, a first tap or key can show what a move would do. A second then makes it.";
        View { choices, caption: caption.into(), ..View::menu("settings", "SETTINGS") }
    }

    pub(in crate::session) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.progress.settings.change(change, &mut self.progress.outbox);
    }

    pub(super) fn key_list(&self) -> View {
        let is_fixed = self.kind.is_typed || self.host.is_embedded;
        let line = |table: &str, (id, label): &(&str, &str)| {
            let mut keys = self.keys(table).all(id)?.to_vec();
            keys.retain(|key| !(self.kind.is_typed && is_text(key)));
            let choice = Choice::new(format!("key:{id}"), *label).note(keys.join("  "));
            let choice = choice.does(Intent::Go(Screen::NewKey(id.to_string())));
            (table != "menu" || !keys.is_empty())
                .then(|| choice.disabled_if(is_fixed || table == "menu"))
        };
        let own = self.kind.controls.iter().filter_map(|control| line(self.kind.name, control));
        let choices =
            own.chain(EVERYWHERE.iter().filter_map(|control| line("menu", control))).collect();
        let places = match self.host.is_terminal || self.kind.is_typed {
            true => "",
            false => "Keys go by their place on a US keyboard. ",
        };
        let changing = if is_fixed { "" } else { " Choose a line to give it another key." };
        let reset = Choice::new("reset", "Use the usual keys").does(Intent::ResetKeys);
        // The game in hand is the one whose keys are wanted.
        let games = GAMES.iter().filter(|_| self.current.is_none());
        View {
            tabs: games.map(|kind| self.game_tab(kind)).collect(),
            caption: format!("{places}{}{changing}", (self.kind.key_advice)(&self.host)),
            layout: Layout::Columns,
            choices,
            footer: (!is_fixed).then_some(reset).into_iter().collect(),
            ..View::menu("keys", "KEYS")
        }
    }

    fn label_of(&self, control: &str) -> &'static str {
        self.kind.controls.iter().find(|(id, _)| *id == control).map_or("", |(_, label)| label)
    }

    pub(super) fn new_key(&self, control: &str) -> View {
        let title = format!("Press the new key for: {}", self.label_of(control));
        View { announcement: title.clone(), title, ..View::menu("new_key", "KEYS") }
    }

    pub(in crate::session) fn bind(&mut self, control: &str, key: &str) -> Result<()> {
        let elsewhere = self.keys("menu").control(key);
        if key == "Enter" || key == "Tab" || EVERYWHERE.iter().any(|(id, _)| Some(*id) == elsewhere)
        {
            return Err(invalid!("{key} is needed for the menus. Press another key."));
        }
        let loser = self.keys(self.kind.name).control(key).filter(|other| *other != control);
        if let Some(label) = loser.map(|other| self.label_of(other)) {
            self.notify(Message::plain(format!("{key} is no longer a key for: {label}")));
        }
        let (keyboard, game) = (self.host.keyboard(), self.kind.name);
        self.change_settings(|settings| settings.bind(keyboard, game, control, key));
        self.go_back();
        Ok(())
    }

    pub(in crate::session) fn reset_keys(&mut self) {
        let (keyboard, game) = (self.host.keyboard(), self.kind.name);
        self.change_settings(|settings| {
            settings.keys.entry(keyboard.into()).or_default().remove(game);
        });
    }
}
