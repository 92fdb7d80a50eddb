//! Characters: what they say, give and want.

use super::language::{Verb, fold, words_of};
use super::state::View;
use super::turn::{Act, Outcome, Refusal, Turn};
use super::world::{self, Character, Fact, Kind, ThingId};

impl<'a> View<'a> {
    /// Returns the character's topic that shares the most words with `typed`, and its answer.
    fn topic_named(self, person: ThingId, typed: &str) -> Option<&'a (String, String)> {
        let Kind::Character(character) = &self.world.thing(person).kind else { return None };
        let is_small = |word: &str| self.world.language.is_grammar(word);
        let counts = |word: &&str| !is_small(word) || typed.split(' ').all(is_small);
        let shared = |name: &str| {
            let is_typed =
                |word: &&str| typed.split(' ').filter(counts).any(|it| has_same_stem(it, word));
            fold(name).split(' ').filter(is_typed).count()
        };
        let best = character.topics.iter().rev().max_by_key(|(name, _)| shared(name));
        best.filter(|(name, _)| shared(name) > 0)
    }

    /// Returns the words of an "ask" command that played no part in choosing the topic.
    pub fn ignored_topic_words(self, act: &Act) -> Vec<&str> {
        let topic = act.thing().and_then(|person| self.topic_named(person, &act.topic));
        let Some((name, _)) = topic.filter(|_| self.matching_rules(act).is_empty()) else {
            return Vec::new();
        };
        let (name, language) = (fold(name), &self.world.language);
        let is_heeded = |word: &str| {
            language.is_grammar(word) || name.split(' ').any(|it| has_same_stem(word, it))
        };
        act.topic.split(' ').filter(|word| !is_heeded(word)).collect()
    }

    /// Returns a sentence that suggests topics, after an "ask" that had none or that failed. It
    /// names only topics that the player has already `heard` of.
    pub fn topics_to_suggest<'t>(
        self,
        act: &Act,
        heard: impl Iterator<Item = &'t str>,
        has_worked: bool,
    ) -> Option<String> {
        let language = &self.world.language;
        let Kind::Character(character) = &self.world.thing(act.thing()?).kind else { return None };
        let is_wanted = act.verb == Verb::Ask && (act.topic.is_empty() || !has_worked);
        if !is_wanted || character.topics.is_empty() || !language.is_translated("messages.topics") {
            return None;
        }
        let heard = words_of(heard);
        let is_heard = |word: &str| {
            !language.is_grammar(word) && heard.iter().any(|it| has_same_stem(word, it))
        };
        let topics = character.topics.iter().map(|(topic, _)| topic.clone());
        Some(self.list_sentence(
            "topics",
            "no_topics",
            topics.filter(|topic| fold(topic).split(' ').any(is_heard)),
        ))
    }
}

impl<'a> Turn<'a> {
    fn character(&self, thing: ThingId) -> Result<&'a Character, Refusal> {
        match &self.world.thing(thing).kind {
            Kind::Character(character) => Ok(character),
            _ => Err(self.view().message_about("no_answer", thing)),
        }
    }

    /// Has a character say its next line, or repeat its last. Once it has what it wanted, it says
    /// its thanks instead.
    pub fn talk(&mut self, thing: ThingId) -> Outcome {
        let character = self.character(thing)?;
        let spoken = self.view().get(Fact::Count(thing));
        let thanks = character.thanks.as_ref().filter(|_| self.view().is(Fact::Done(thing)));
        match thanks.or(character.says.get(spoken as usize)) {
            Some(line) => self.say(line),
            None => self.say_about("no_answer", thing),
        }
        if spoken as usize + 1 < character.says.len() {
            self.set(Fact::Count(thing), spoken + 1);
        }
        if character.wants.is_none() {
            self.give_reward(thing, character);
        }
        Ok(())
    }

    pub fn ask(&mut self, thing: ThingId, topic: &str) -> Outcome {
        if topic.is_empty() {
            return self.talk(thing);
        }
        self.character(thing)?;
        let view = self.view();
        let (_, answer) =
            view.topic_named(thing, topic).ok_or_else(|| view.message_about("no_topic", thing))?;
        let answer = answer.clone();
        self.say(&answer);
        Ok(())
    }

    pub fn give(&mut self, gift: ThingId, to: Option<ThingId>) -> Outcome {
        self.held_item(gift)?;
        let (view, language) = (self.view(), &self.world.language);
        let wants =
            |id: &ThingId| self.character(*id).is_ok_and(|character| character.wants == Some(gift));
        let people: Vec<_> =
            view.in_reach().into_iter().filter(|&id| self.character(id).is_ok()).collect();
        let to = to.or(people.iter().copied().find(wants)).or(people.first().copied());
        let to = to.ok_or_else(|| language.sentence("to_whom", &[]))?;
        if !wants(&to) {
            return Err(view.message_about_two("unwanted", gift, to));
        }
        let character = self.character(to)?;
        self.put(gift, world::NOWHERE);
        self.say_about("accepted", gift);
        self.say(character.thanks.as_deref().unwrap_or_default());
        self.give_reward(to, character);
        Ok(())
    }

    /// Gives the player a character's gifts and points. Each character does this only once.
    fn give_reward(&mut self, giver: ThingId, character: &Character) {
        if self.view().is(Fact::Done(giver)) {
            return;
        }
        self.set(Fact::Done(giver), 1);
        self.add(world::SCORE, self.world.thing(giver).points);
        for &gift in &character.gives {
            self.put(gift, world::PLAYER);
            self.say_about(
                if self.world.item(gift).is_some() { "received" } else { "learned" },
                gift,
            );
        }
    }
}

/// Returns true if two words are equal, or differ only by an ending.
fn has_same_stem(a: &str, b: &str) -> bool {
    a == b || (a.len().min(b.len()) >= 4 && (a.starts_with(b) || b.starts_with(a)))
}
