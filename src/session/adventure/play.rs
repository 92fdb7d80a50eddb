//! A game of Adventure as a person plays it.

use super::controls::KEYS;
use super::{actions, log, titles};
use crate::adventure::{Adventure, Request};
use crate::error::Result;
use crate::scores::GameResult;
use crate::session::command::{Effect, Report};
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play, exit_choices, help_choice};
use crate::session::keys::KeyTable;
use crate::session::scene::Scene;
use crate::session::scene::adventure::{AdventureScene, Labels};
use crate::session::storage::Summary;
use crate::session::view::{Choice, Figure, Message, View};
use crate::translation::{Language, gettext_noop, tr, trf};
use crate::{Status, random, text};

/// No one is shown why a game has no result until it is over.
const UNFINISHED: &str = "";

/// Names a world by its whole text, so that an edited world is another one.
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

    /// Returns the panels' labels. They come from the world if the player's language is English or
    /// the world's own, and are translated otherwise.
    fn labels(&self) -> Labels {
        let (spoken, of_world) = (Language::spoken(), Language::from_tag(self.game.language()));
        let uses_own_words = spoken == Language::English || Some(spoken) == of_world;
        let own_words = self.game.labels();
        let label = |id, english| if uses_own_words { own_words[id].clone() } else { tr(english) };
        Labels {
            health: label("health", gettext_noop("Health")),
            mana: label("mana", gettext_noop("Mana")),
            score: label("score", gettext_noop("Score")),
            inventory: label("inventory", gettext_noop("Inventory")),
            spells: label("spells", gettext_noop("Spells")),
            map: label("map", gettext_noop("Map")),
            actions: label("actions", gettext_noop("You can")),
            command: label("command", gettext_noop("Command")),
            open: label("open", gettext_noop("a way::open")),
            closed: label("closed", gettext_noop("a way::closed")),
            undo: label("undo", gettext_noop("Undo")),
            restart: label("restart", gettext_noop("Restart")),
        }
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
        let (turns_before, status_before) = (self.game.turns(), self.game.status());
        self.game.perform(&command);
        context.report(|| Report::Command { command });
        if self.game.has_just_restarted() && turns_before > 0 {
            if status_before != Status::Won && !context.host.is_embedded {
                context.notices.show(Message::plain(tr("Your earlier try is under Kept games.")));
            }
            return Outcome::Restarted(Self::boxed(self.game.clone()));
        }
        match self.game.request() {
            Some(Request::Quit) => return Outcome::ChangedAndLeft,
            Some(Request::Map) => context.effects.push(Effect::ShowMap),
            None => {}
        }
        Outcome::Changed
    }

    fn choices(&self, context: &Context) -> Vec<Choice> {
        let (labels, status) = (self.labels(), self.game.status());
        let mut choices = vec![
            Choice::new("undo", text::capitalised(&labels.undo)).default_if(status == Status::Lost),
            Choice::new("restart", text::capitalised(&labels.restart))
                .default_if(status == Status::Won),
        ];
        choices.push(help_choice());
        choices.extend(exit_choices(&context.host, false));
        choices
    }

    fn view(&self, _: &Context) -> View {
        let (game, labels) = (&self.game, self.labels());
        let gauges = [
            (&labels.health, game.health(), game.max_health()),
            (&labels.mana, game.mana(), game.max_mana()),
        ];
        let gauge = |(label, value, most): (&String, i32, i32)| {
            Figure::new(label, format!("{value}/{most}")).gauge(f64::from(value) / f64::from(most))
        };
        let gauges = gauges.into_iter().filter(|(.., most)| *most > 0).map(gauge);
        let is_playing = game.status() == Status::Playing;
        let mut belongings = vec![(labels.inventory.clone(), game.carrying())];
        if !game.spells().is_empty() {
            belongings.push((labels.spells.clone(), game.spells()));
        }
        let (suggestions, compass) = (game.suggestions(), game.compass());
        let actions = match is_playing {
            true => actions::sections(&suggestions, &compass, &labels),
            false => Vec::new(),
        };
        let scene = AdventureScene {
            language: game.language().into(),
            labels: labels.clone(),
            history: log::history(game),
            log: log::entries(game),
            room: game.room().into(),
            compass,
            commands: [suggestions.here, suggestions.anywhere, suggestions.carried].concat(),
            actions,
            map: game.map(false),
            belongings,
            stats: game.stats(),
        };
        let ending = Message::ending(game.status());
        let other_keys = ["complete", "scroll", "map"].map(|id| Choice::new(id, KEYS.label(id)));
        View {
            screen: if is_playing { "playing" } else { "finished" }.into(),
            title: game.title().into(),
            message: Message { text: game.verdict(), tone: ending.tone },
            banner: ending,
            figures: gauges.chain([Figure::new(&labels.score, game.score())]).collect(),
            other_keys: other_keys.into(),
            announcement: game.log().last().map(|reply| reply.text.clone()).unwrap_or_default(),
            scene: Some(Scene::Adventure(Box::new(scene))),
            ..View::default()
        }
    }

    fn key_table(&self, _: &Context) -> &'static KeyTable {
        &KEYS
    }

    fn accepts(&self, id: &str) -> bool {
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
        // The log's first entry is the opening, which no command made.
        self.game.log().len() > 1
    }

    fn leads_to(&self, later_save: &str) -> bool {
        let log = self.game.log();
        Adventure::load(later_save).is_ok_and(|later| {
            later.seed() == self.game.seed() && later.log().take(log.len()).eq(log)
        })
    }

    fn origin(&self) -> String {
        self.origin.clone()
    }

    fn series(&self) -> &str {
        self.game.title()
    }

    fn summary(&self) -> Summary {
        let progress = match self.game.status() {
            Status::Playing => trf!("turn {number}", number = self.game.turns() + 1),
            _ => trf!("lost at turn {number}", number = self.game.turns()),
        };
        Summary { title: self.game.title().into(), progress }
    }

    fn result(&self, _: &Context) -> Result<GameResult, &'static str> {
        let game = &self.game;
        if game.is_changed() {
            return Err(gettext_noop("A program changed this story, so its score is not kept."));
        }
        if game.table().is_some() {
            return game.result().ok_or(UNFINISHED);
        }
        let result = game.result_in(&titles::custom_world_table(game.title())).ok_or(UNFINISHED)?;
        // An edit may change what can be scored, so each row says which text was played.
        let version = random::hash(game.source().bytes()) >> 16;
        Ok(GameResult { title: format!("{}, v. {version:04x}", result.title), ..result })
    }
}
