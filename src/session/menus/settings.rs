//! The settings, and the player's own keys.

use crate::error::{Error, Result};
use crate::session::games::GAMES;
use crate::session::keys::is_text;
use crate::session::progress::Settings;
use crate::session::screen::{Intent, Screen};
use crate::session::state::Session;
use crate::session::view::{Choice, Layout, Message, View};
use crate::translation::{Language, gettext_noop, tr, trf};

/// These work in every game, so their keys cannot be given away.
const EVERYWHERE: [(&str, &str); 4] = [
    ("help", gettext_noop("Help")),
    ("back", gettext_noop("Menu")),
    ("full_screen", gettext_noop("Full screen")),
    ("quit", gettext_noop("Quit")),
];

impl Session {
    pub(super) fn settings(&self) -> View {
        let Settings { animation, full_screen, is_silent, previews_first, .. } =
            self.progress.settings;
        let switch = |id, label, intent, is_on| {
            Choice::new(id, label)
                .does(intent)
                .note(if is_on { tr("on") } else { tr("off") })
                .switch(is_on)
        };
        let mut choices = vec![
            Choice::new("keys", tr("Keys"))
                .note(tr("for each game"))
                .does(Intent::Go(Screen::Keys)),
        ];
        if !self.host.is_terminal {
            let speed = Choice::new("animation", tr("Animation")).does(Intent::NextAnimationSpeed);
            choices.push(speed.note(animation.label()));
            choices.push(switch("sound", tr("Sound"), Intent::SwitchSound, !is_silent));
            choices.push(switch(
                "full_screen",
                tr("Full screen"),
                Intent::SwitchFullScreen,
                full_screen,
            ));
        }
        choices.push(switch(
            "preview",
            tr("Show a move first"),
            Intent::SwitchPreview,
            previews_first,
        ));
        // With the English word too, so that it can be found in a language that one cannot read.
        let word = tr("Language");
        let label = if word == "Language" { word } else { word + " / Language" };
        choices.push(
            Choice::new("language", label)
                .note(self.language().name())
                .does(Intent::Go(Screen::Languages)),
        );
        let caption =
            tr("In Robots, a first press can show what a move would do. A second then makes it.");
        View { choices, caption, ..View::menu("settings", tr("SETTINGS")) }
    }

    pub(super) fn languages(&self) -> View {
        let chosen = self.progress.settings.language.as_deref().and_then(Language::tagged);
        let line = |language: Option<Language>| {
            let (code, is_chosen) = (language.map(Language::code), language == chosen);
            let label = language.map_or_else(|| tr("As the system"), Language::name);
            let choice = Choice::new(format!("language:{}", code.unwrap_or("system")), label);
            let choice = choice.note(if is_chosen { tr("chosen") } else { String::new() });
            choice.does(Intent::SetLanguage(code)).switch(is_chosen).default_if(is_chosen)
        };
        let choices = [None].into_iter().chain(Language::all().map(Some)).map(line).collect();
        let caption = match self.host.language {
            Some(_) => tr("Just now, ROBOCHASE_LANG or --lang decides, and not this setting."),
            None => tr("Adventure's worlds keep their own languages."),
        };
        View { choices, caption, ..View::menu("languages", tr("LANGUAGE")) }
    }

    pub(in crate::session) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.progress.settings.change(change, &mut self.progress.outbox);
    }

    pub(super) fn key_list(&self) -> View {
        let is_fixed = self.kind.is_typed || self.host.is_embedded;
        let line = |table: &str, (id, label): &(&str, &str)| {
            let mut keys = self.keys(table).all(id)?.to_vec();
            keys.retain(|key| !(self.kind.is_typed && is_text(key)));
            let choice = Choice::new(format!("key:{id}"), tr(label)).note(keys.join("  "));
            let choice = choice.does(Intent::Go(Screen::NewKey(id.to_string())));
            (table != "menu" || !keys.is_empty())
                .then(|| choice.disabled_if(is_fixed || table == "menu"))
        };
        let works = |id| self.current.as_ref().is_none_or(|current| current.play.has_control(id));
        let own = self
            .kind
            .controls
            .iter()
            .filter(|(id, _)| works(id))
            .filter_map(|control| line(self.kind.name, control));
        let choices =
            own.chain(EVERYWHERE.iter().filter_map(|control| line("menu", control))).collect();
        let has_places = !self.host.is_terminal && !self.kind.is_typed;
        let advice = [
            has_places.then(|| tr("Keys go by their place on a US keyboard.")),
            Some(tr((self.kind.key_advice)(&self.host))),
            (!is_fixed).then(|| tr("Choose a line to give it another key.")),
        ];
        let reset = Choice::new("reset", tr("Use the usual keys")).does(Intent::ResetKeys);
        // The game in hand is the one whose keys are wanted.
        let games = GAMES.iter().filter(|_| self.current.is_none());
        View {
            tabs: games.map(|kind| self.game_tab(kind)).collect(),
            caption: advice.into_iter().flatten().collect::<Vec<_>>().join(" "),
            layout: Layout::Columns,
            choices,
            footer: (!is_fixed).then_some(reset).into_iter().collect(),
            ..View::menu("keys", tr("KEYS"))
        }
    }

    fn label_of(&self, control: &str) -> String {
        tr(self.kind.controls.iter().find(|(id, _)| *id == control).map_or("", |(_, label)| label))
    }

    pub(super) fn new_key(&self, control: &str) -> View {
        let title = trf!("Press the new key for: {control}", control = self.label_of(control));
        View { announcement: title.clone(), title, ..View::menu("new_key", tr("KEYS")) }
    }

    pub(in crate::session) fn bind(&mut self, control: &str, key: &str) -> Result<()> {
        let elsewhere = self.keys("menu").control(key);
        if key == "Enter" || key == "Tab" || EVERYWHERE.iter().any(|(id, _)| Some(*id) == elsewhere)
        {
            return Err(Error::Invalid(trf!(
                "{key} is needed for the menus. Press another key.",
                key
            )));
        }
        let loser = self.keys(self.kind.name).control(key).filter(|other| *other != control);
        if let Some(label) = loser.map(|other| self.label_of(other)) {
            self.notify(Message::plain(trf!(
                "{key} is no longer a key for: {control}",
                key,
                control = label
            )));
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
