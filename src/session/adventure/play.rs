//! A game of Adventure as a person plays it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::titles;
use crate::adventure::{Adventure, Reply, Request};
use crate::error::Result;
use crate::scores::GameResult;
use crate::session::command::Effect;
use crate::session::play::{Context, Input, Outcome, Play, Surroundings};
use crate::session::view::{Choice, Figure, Message, View};
use crate::translation::{Language, gettext_noop, tr, trf};
use crate::{Status, random, text};

/// All but the last are the host's own, for its command line and its panels.
pub const CONTROLS: [(&str, &str); 9] = [
    ("enter", gettext_noop("Do it")),
    ("complete", gettext_noop("Complete")),
    ("recall", gettext_noop("Recall")),
    ("scroll", gettext_noop("Scroll")),
    ("map", gettext_noop("Map")),
    ("buttons", gettext_noop("Go to the buttons")),
    ("delete_word", gettext_noop("Delete a word")),
    ("clear", gettext_noop("Clear the line")),
    ("undo", gettext_noop("Undo")),
];

const LABELS: [(&str, &str); 12] = [
    ("health", gettext_noop("Health")),
    ("mana", gettext_noop("Mana")),
    ("score", gettext_noop("Score")),
    ("inventory", gettext_noop("Inventory")),
    ("spells", gettext_noop("Spells")),
    ("map", gettext_noop("Map")),
    ("actions", gettext_noop("You can")),
    ("command", gettext_noop("Command")),
    ("open", gettext_noop("a way::open")),
    ("closed", gettext_noop("a way::closed")),
    ("undo", gettext_noop("Undo")),
    ("restart", gettext_noop("Restart")),
];
const UNFINISHED: &str = gettext_noop("Only a finished game enters a score table.");

/// Two worlds are one only if their whole texts are alike.
pub fn origin_of(world: &str) -> String {
    let text = text::with_plain_line_ends(world);
    format!("world:{:08x}-{}", random::hash(text.bytes()), text.len())
}

pub struct AdventurePlay {
    game: Adventure,
    origin: String,
}

impl AdventurePlay {
    pub fn boxed(game: Adventure) -> Box<dyn Play> {
        Box::new(Self { origin: origin_of(game.source()), game })
    }

    /// The world's own words for the panels, unless the player speaks some third language.
    fn labels(&self) -> BTreeMap<&'static str, String> {
        let (spoken, worlds) = (Language::spoken(), Language::tagged(self.game.language()));
        match spoken == Language::English || Some(spoken) == worlds {
            true => self.game.labels(),
            false => LABELS.map(|(id, label)| (id, tr(label))).into(),
        }
    }

    /// Newest first. A mere refusal changes nothing, so the entry before it is still current.
    fn log(&self) -> Vec<Value> {
        let replies: Vec<_> = self.game.log().collect();
        let current = replies.iter().rposition(|reply| !parted(reply).0.is_empty()).unwrap_or(0);
        let entry = |(at, reply): (usize, &Reply)| {
            let (story, refusal) = parted(reply);
            json!({"command": reply.command, "story": story, "refusal": refusal, "is_old": at < current})
        };
        replies.into_iter().enumerate().rev().map(entry).collect()
    }
}

/// What happened, and what was refused. A line of several commands stops at its first refusal, so
/// only the last paragraph is marked as one.
fn parted(reply: &Reply) -> (&str, &str) {
    match reply.ok {
        true => (&reply.text, ""),
        false => reply.text.rsplit_once("\n\n").unwrap_or(("", &reply.text)),
    }
}

impl Play for AdventurePlay {
    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
        let command = match input {
            Input::Type(command) => command.to_string(),
            Input::Control { id: id @ ("undo" | "restart"), .. } => self.game.labels()[id].clone(),
            Input::Control { id: "back", .. } => return Outcome::Leave,
            _ => return Outcome::Same,
        };
        self.game.perform(&command);
        context.report(|| json!({"command": command}));
        match self.game.request() {
            Some(Request::Quit) => return Outcome::ChangedAndLeft,
            Some(Request::Map) => context.effects.push(Effect::ShowMap),
            None => {}
        }
        Outcome::Changed
    }

    fn choices(&self, around: &Surroundings) -> Vec<Choice> {
        let (labels, status) = (self.labels(), self.game.status());
        let verb = |id, ending| {
            Choice::new(id, text::capitalised(&labels[id])).default_if(status == ending)
        };
        let mut choices = vec![verb("undo", Status::Lost), verb("restart", Status::Won)];
        choices.extend(around.ways_out(true, false));
        choices
    }

    fn view(&self, _: &Surroundings) -> View {
        let (game, labels) = (&self.game, self.labels());
        let gauges =
            [("health", game.health(), game.max_health()), ("mana", game.mana(), game.max_mana())];
        let gauge = |(id, value, most): (_, i32, i32)| {
            Figure::new(&labels[id], format!("{value}/{most}"))
                .gauge(f64::from(value) / f64::from(most))
        };
        let gauges = gauges.into_iter().filter(|(.., most)| *most > 0).map(gauge);
        let goes_on = game.status() == Status::Playing;
        let mut belongings = vec![(&labels["inventory"], game.carrying())];
        belongings
            .extend(Some((&labels["spells"], game.spells())).filter(|(_, it)| !it.is_empty()));
        let scene = json!({
            "language": game.language(),
            "labels": labels,
            "log": self.log(),
            "room": game.room(),
            "compass": game.compass(),
            "commands": game.commands(),
            "map": game.map(false),
            "belongings": belongings,
            "stats": game.stats(),
        });
        let ending = Message::ending(game.status());
        let keys = CONTROLS.iter().filter(|(id, _)| ["complete", "scroll", "map"].contains(id));
        View {
            screen: if goes_on { "playing" } else { "finished" }.into(),
            title: game.title().into(),
            message: Message { text: game.verdict(), tone: ending.tone },
            banner: ending,
            figures: gauges.chain([Figure::new(&labels["score"], game.score())]).collect(),
            other_keys: keys.map(|(id, label)| Choice::new(*id, tr(label))).collect(),
            announcement: game.log().last().map(|reply| reply.text.clone()).unwrap_or_default(),
            scene: Some(scene),
            ..View::default()
        }
    }

    fn key_table(&self) -> &'static str {
        "adventure"
    }

    fn hears(&self, id: &str) -> bool {
        id == "undo"
    }

    fn save(&self) -> String {
        self.game.save()
    }

    fn replace(&mut self, save: &str, _: &mut Context) -> Result<()> {
        self.game = Adventure::load(save)?;
        self.origin = origin_of(self.game.source());
        Ok(())
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn can_undo(&self) -> bool {
        self.has_begun()
    }

    fn has_begun(&self) -> bool {
        self.game.log().len() > 1
    }

    fn origin(&self) -> String {
        self.origin.clone()
    }

    fn series(&self) -> &str {
        self.game.title()
    }

    fn summary(&self) -> (String, String) {
        let progress = match self.game.status() {
            Status::Playing => trf!("turn {number}", number = self.game.turns() + 1),
            _ => trf!("lost at turn {number}", number = self.game.turns()),
        };
        (self.game.title().into(), progress)
    }

    fn result(&self, _: &Surroundings) -> Result<GameResult, &'static str> {
        let game = &self.game;
        if game.table().is_some() {
            return game.result().ok_or(UNFINISHED);
        }
        let result = game.result_in(&titles::authored_table(game.title())).ok_or(UNFINISHED)?;
        // An edit may change what can be scored, so each row says which text was played.
        let version = random::hash(game.source().bytes()) >> 16;
        Ok(GameResult { title: format!("{}, v. {version:04x}", result.title), ..result })
    }
}
