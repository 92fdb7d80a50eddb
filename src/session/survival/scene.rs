//! What a host shows of Survival besides the world: pictures, slots and words.

use super::lighting::lighting;
use crate::session::context::Context;
use crate::session::keys::Keys;
use crate::session::picture::Picture;
use crate::session::scene::Scene;
use crate::session::scene::survival::{Slot, SurvivalScene};
use crate::session::view::{Figure, Lesson};
use crate::survival::names::in_a_slot;
use crate::survival::{self, Action, Mode, Prompt, Survival};
use crate::translation::{tr, trf};

pub fn picture(name: &str) -> Picture {
    // A program may give an item a name that has no sprite of ours.
    let rows = survival::library_sprite(name).map(ToString::to_string).unwrap_or_default();
    Picture::new("", &rows, survival::sprite_colour(name))
}

pub fn lessons(mode: Mode) -> Vec<Lesson> {
    mode.legend()
        .iter()
        .map(|&(name, text)| Lesson { picture: picture(name), text: tr(text) })
        .collect()
}

pub fn scene(game: &Survival, advice: &Prompt, keys: &Keys) -> Scene {
    Scene::Survival(SurvivalScene {
        player: game.player(),
        lighting: lighting(game),
        alarms: game.alarms(),
        slots: slots(game),
        prompt: prompt_with_key(advice, keys),
        is_warning: advice.is_warning,
    })
}

pub fn prompt_with_key(prompt: &Prompt, keys: &Keys) -> String {
    prompt.with_key(|action| keys.shown(action.name()).next())
}

fn slots(game: &Survival) -> Vec<Slot> {
    let (items, uses_left) = (game.inventory(), game.uses_left());
    let slot = |(at, item): (usize, Option<&str>)| {
        let name = in_a_slot(item.unwrap_or("empty"));
        Slot {
            id: Action::SELECT[at].name(),
            name: uses_left[at].map_or(name.clone(), |uses| format!("{name} {uses}")),
            picture: item.map(picture),
            is_selected: game.selected() == Some(at),
        }
    };
    items.into_iter().enumerate().map(slot).collect()
}

pub fn how_to_walk(keys: &Keys, context: &Context) -> String {
    let walks = ["n", "w", "s", "e"].map(|id| keys.shown(id).next().unwrap_or("-")).join(" ");
    match (context.host.has_touch, context.host.is_terminal) {
        (true, _) => tr("To walk, press where you want to go."),
        (_, true) => trf!("Step with {walks} or the arrows. With Shift you run.", walks),
        _ => trf!("Walk with {walks} or the arrows. Hold two together to go diagonally.", walks),
    }
}

/// The figures and the inventory, for a screen reader. They change too fast to read during play.
pub fn state_in_words(game: &Survival, figures: &[Figure]) -> String {
    let figures: Vec<_> = figures.iter().map(|it| format!("{} {}", it.label, it.value)).collect();
    let carried =
        game.inventory().into_iter().flatten().map(in_a_slot).collect::<Vec<_>>().join(", ");
    let carried = if carried.is_empty() {
        tr("Carrying nothing.")
    } else {
        trf!("Carrying {carried}.", carried)
    };
    format!("{}. {}. {carried} {}", game.title(), figures.join(", "), game.goal())
}
