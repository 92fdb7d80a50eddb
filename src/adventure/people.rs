//! Characters: what they say, give and want.

use super::language::fold;
use super::turn::{Outcome, Refusal, Turn};
use super::world::{self, Character, Fact, Kind, ThingId};

impl<'a> Turn<'a> {
    fn character(&self, thing: ThingId) -> Result<&'a Character, Refusal> {
        match &self.world.thing(thing).kind {
            Kind::Character(character) => Ok(character),
            _ => Err(self.view().about("no_answer", thing)),
        }
    }

    /// A character says each line in turn, and then repeats the last; or its thanks, once it has
    /// what it wanted.
    pub fn talk(&mut self, thing: ThingId) -> Outcome {
        let character = self.character(thing)?;
        let spoken = self.view().get(Fact::Count(thing));
        let thanks = character.thanks.as_ref().filter(|_| self.view().is(Fact::Done(thing)));
        match thanks.or(character.says.get(spoken as usize)) {
            Some(line) => self.say(line),
            None => self.tell("no_answer", thing),
        }
        if spoken as usize + 1 < character.says.len() {
            self.set(Fact::Count(thing), spoken + 1);
        }
        if character.wants.is_none() {
            self.hand_over(thing, character);
        }
        Ok(())
    }

    pub fn ask(&mut self, thing: ThingId, topic: &str) -> Outcome {
        if topic.is_empty() {
            return self.talk(thing);
        }
        let shared = |name: &str| {
            fold(name)
                .split(' ')
                .filter(|word| topic.split(' ').any(|typed| is_alike(typed, word)))
                .count()
        };
        let best = self.character(thing)?.topics.iter().rev().max_by_key(|(name, _)| shared(name));
        let (_, answer) = best
            .filter(|(name, _)| shared(name) > 0)
            .ok_or_else(|| self.view().about("no_topic", thing))?;
        self.say(answer);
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
            return Err(language.sentence(
                "unwanted",
                &[("thing", &view.called(gift)), ("other", &view.called(to))],
            ));
        }
        let character = self.character(to)?;
        self.put(gift, world::NOWHERE);
        self.tell("accepted", gift);
        self.say(character.thanks.as_deref().unwrap_or_default());
        self.hand_over(to, character);
        Ok(())
    }

    fn hand_over(&mut self, giver: ThingId, character: &Character) {
        if self.view().is(Fact::Done(giver)) {
            return;
        }
        self.set(Fact::Done(giver), 1);
        self.add(world::SCORE, self.world.thing(giver).points);
        for &gift in &character.gives {
            self.put(gift, world::PLAYER);
            self.tell(if self.world.item(gift).is_some() { "received" } else { "learned" }, gift);
        }
    }
}

/// The same word, give or take an ending.
fn is_alike(a: &str, b: &str) -> bool {
    a == b || (a.len().min(b.len()) >= 4 && (a.starts_with(b) || b.starts_with(a)))
}
