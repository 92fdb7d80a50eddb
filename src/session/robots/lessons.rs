//! Shows a board's pieces and rules: as badges during play, in Help, and when they are first met.

use super::pictures::picture;
use crate::robots::{Game, Piece, Topic};
use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::view::{Badge, Choice, Lesson, View};
use crate::translation::tr;

/// An introduction has room for this many topics. Any others are left for the next game.
const MOST_INTRODUCED: usize = 8;

fn lesson(topic: Topic) -> Lesson {
    Lesson { picture: picture(topic.sprite), text: topic.lesson }
}

fn par_lesson() -> Lesson {
    Lesson { picture: picture("star"), text: tr(Game::PAR_LESSON) }
}

/// The help of the title screen, where no board is open.
pub fn general_help() -> Vec<Lesson> {
    let mut lessons: Vec<_> = Piece::placeable().map(Topic::of_piece).map(lesson).collect();
    lessons.insert(2, par_lesson());
    lessons
}

pub fn help(game: &Game) -> Vec<Lesson> {
    game.topics().into_iter().map(lesson).chain(game.par().map(|_| par_lesson())).collect()
}

pub fn badges(game: &Game) -> Vec<Badge> {
    let badge = |topic: Topic| Some(Badge { picture: picture(topic.sprite), label: topic.badge? });
    game.topics().into_iter().filter_map(badge).collect()
}

/// Returns the names of the topics that the player meets for the first time in this game, and
/// remembers that they now have.
pub fn take_new_topics(game: &Game, context: &mut Context) -> Vec<&'static str> {
    let settings = context.storage.settings();
    if settings.skips_introductions {
        return Vec::new();
    }
    let names = game.topics().into_iter().map(|topic| topic.name);
    let new = names.filter(|name| !settings.met.contains_key(*name)).take(MOST_INTRODUCED);
    let new: Vec<_> = new.collect();
    let met = new.iter().map(|name| (name.to_string(), true));
    context.storage.change_settings(|settings| settings.met.extend(met));
    new
}

/// `names` are those of the topics to introduce, joined by commas.
pub fn introduction(game: &Game, names: &str) -> View {
    let is_new = |topic: &Topic| names.split(',').any(|name| name == topic.name);
    View {
        title: tr("New on this board"),
        lessons: game.topics().into_iter().filter(is_new).map(lesson).collect(),
        choices: vec![Choice::new("play", tr("a game::Play")).does(Intent::Back).default_if(true)],
        other_keys: vec![Choice::new("back", tr("Back")).does(Intent::Back)],
        ..View::menu("introduction", tr("NEW!"))
    }
}
