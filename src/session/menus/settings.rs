//! The settings, and the list of languages.

use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::screens::Screen;
use crate::session::view::{Choice, View};
use crate::translation::{Language, tr};

fn toggle(id: &str, label: String, intent: Intent, is_on: bool) -> Choice {
    let note = if is_on { tr("on") } else { tr("off") };
    Choice::new(id, label).does(intent).note(note).switch(is_on)
}

pub fn settings(context: &Context) -> View {
    let settings = context.storage.settings();
    let mut choices = vec![Choice::go("keys", tr("Keys"), Screen::Keys).note(tr("for each game"))];
    if !context.host.is_terminal {
        let speed = Choice::new("animation", tr("Animation")).does(Intent::NextAnimationSpeed);
        choices.extend([
            speed.note(settings.animation.label()),
            toggle("sound", tr("Sound"), Intent::ToggleSound, !settings.is_silent),
            toggle(
                "full_screen",
                tr("Full screen"),
                Intent::ToggleFullScreen,
                settings.full_screen,
            ),
        ]);
    }
    let previews = settings.previews_first;
    choices.push(toggle("preview", tr("Show a move first"), Intent::TogglePreview, previews));
    let introduces = !settings.skips_introductions;
    choices.push(toggle(
        "introductions",
        tr("Introduce new pieces"),
        Intent::ToggleIntroductions,
        introduces,
    ));
    // The English word is added, so that it can be found in a language that one cannot read.
    let word = tr("Language");
    let label = if word == "Language" { word } else { word + " / Language" };
    choices.push(Choice::go("language", label, Screen::Languages).note(context.language().name()));
    let caption =
        tr("In Robots, a first press can show what a move would do. A second then makes it.");
    View { choices, caption, ..View::menu("settings", tr("SETTINGS")) }
}

pub fn languages(context: &Context) -> View {
    let chosen = context.storage.settings().language.as_deref().and_then(Language::from_tag);
    let line = |language: Option<Language>| {
        let (code, is_chosen) = (language.map(Language::code), language == chosen);
        let label = language.map_or_else(|| tr("As the system"), Language::name);
        let choice = Choice::new(format!("language:{}", code.unwrap_or("system")), label);
        let choice = choice.note(if is_chosen { tr("chosen") } else { String::new() });
        choice.does(Intent::SetLanguage(code)).switch(is_chosen).default_if(is_chosen)
    };
    let choices = [None].into_iter().chain(Language::all().map(Some)).map(line).collect();
    let caption = match context.host.language {
        Some(_) => tr("Just now, ROBOCHASE_LANG or --lang decides, and not this setting."),
        None => tr("Adventure's worlds keep their own languages."),
    };
    View { choices, caption, ..View::menu("languages", tr("LANGUAGE")) }
}
