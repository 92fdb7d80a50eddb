//! A game of Adventure as a person plays it.

use serde_json::{Value, json};

use crate::adventure::{Adventure, Reply};
use crate::error::Result;
use crate::scores::GameResult;
use crate::session::play::{Context, Input, Outcome, Play, Surroundings};
use crate::session::view::{Choice, Figure, Message, View};
use crate::{Status, random, text};

/// All but the last are the host's own, for its command line and its panels.
pub const CONTROLS: [(&str, &str); 9] = [
    ("enter", "Do it"),
    ("complete", "Complete"),
    ("recall", "Recall"),
    ("scroll", "Scroll"),
    ("map", "Map"),
    ("buttons", "Go to the buttons"),
    ("delete_word", "Delete a word"),
    ("clear", "Clear the line"),
    ("undo", "Undo"),
];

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

    /// Newest first. A refusal changes nothing, so the entry before it is still the current one.
    fn log(&self) -> Vec<Value> {
        let replies: Vec<_> = self.game.log().collect();
        let current = replies.iter().rposition(|reply| reply.ok).unwrap_or(0);
        let entry = |(at, Reply { command, text, ok }): (usize, &Reply)| json!({"command": command, "text": text, "ok": ok, "is_old": at < current});
        replies.into_iter().enumerate().rev().map(entry).collect()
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
        Outcome::Changed
    }

    fn choices(&self, around: &Surroundings) -> Vec<Choice> {
        let (labels, status) = (self.game.labels(), self.game.status());
        let verb = |id, ending| {
            Choice::new(id, text::capitalised(&labels[id])).default_if(status == ending)
        };
        let mut choices = vec![verb("undo", Status::Lost), verb("restart", Status::Won)];
        choices.extend(around.ways_out(true, false));
        choices
    }

    fn view(&self, _: &Surroundings) -> View {
        let (game, labels) = (&self.game, self.game.labels());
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
            // The banner's words are English, and all the others here are the world's.
            banner: if game.language().split('-').next() == Some("en") {
                ending
            } else {
                Message::default()
            },
            figures: gauges.chain([Figure::new(&labels["score"], game.score())]).collect(),
            other_keys: keys.map(|(id, label)| Choice::new(*id, *label)).collect(),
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
            Status::Playing => format!("turn {}", self.game.turns() + 1),
            _ => format!("lost at turn {}", self.game.turns()),
        };
        (self.game.title().into(), progress)
    }

    fn result(&self, _: &Surroundings) -> Result<GameResult, &'static str> {
        self.game.result().ok_or("Only the bundled worlds have score tables.")
    }
}
