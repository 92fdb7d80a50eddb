//! Playing one turn. The world's rules answer the act, or else the verb's default action does. Then
//! monsters attack, and triggers fire.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::language::{MAX_REPLY_BYTES, Verb};
use super::state::{State, View};
use super::world::{
    self, Condition, Effect, Fact, Noun, NumberId, Place, RoomId, Rule, RuleScope, Test, ThingId,
    World,
};
use crate::Status;

/// If triggers fire more often than this in one turn, they are taken to be in an endless loop.
const MAX_FIRINGS: usize = 10_000;
/// Triggers that get through more conditions and effects than this in one turn are stopped too.
const MAX_WORK: usize = 2_000_000;
/// This limit keeps a save small enough for the engine to read back.
const MAX_FACTS: usize = 100_000;

/// A command that has been parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Act {
    pub verb: Verb,
    pub noun: Option<Noun>,
    pub second: Option<ThingId>,
    /// The folded words of the topic that a character is asked about.
    pub topic: String,
}

/// The sentence that says why an act was refused.
pub type Refusal = String;
pub type Outcome = Result<(), Refusal>;

pub struct Turn<'a> {
    pub world: &'a World,
    state: &'a mut State,
    seed: u32,
    pub has_rolled: Cell<bool>,
    /// Each fact that has changed in this turn, with its value before the change.
    pub journal: Vec<(Fact, i32)>,
    pub text: String,
    pub is_ok: bool,
    /// True if the act turned out to be unnecessary, like opening an open way. No time passes for
    /// it.
    was_needless: bool,
    /// A room that the player is only crossing on the way to another. It is named, but not
    /// described.
    pub passing_through: Option<RoomId>,
}

impl Act {
    pub fn new(verb: Verb, noun: Option<Noun>) -> Self {
        Self { verb, noun, second: None, topic: String::new() }
    }

    pub fn on(verb: Verb, thing: ThingId) -> Self {
        Self::new(verb, Some(Noun::Thing(thing)))
    }

    pub fn thing(&self) -> Option<ThingId> {
        if let Some(Noun::Thing(thing)) = self.noun { Some(thing) } else { None }
    }
}

impl<'a> View<'a> {
    /// Returns the rules that could answer an act in this room about any of `things`, in the
    /// world's order.
    pub fn candidate_rules(
        self,
        things: impl IntoIterator<Item = ThingId>,
    ) -> Vec<(u32, &'a Rule)> {
        let anchors = things
            .into_iter()
            .map(RuleScope::Thing)
            .chain([RuleScope::Room(self.room()), RuleScope::Anywhere]);
        let ids: BTreeSet<_> =
            anchors.filter_map(|anchor| self.world.rules_by_scope.get(&anchor)).flatten().collect();
        let is_live = |&(id, rule): &(u32, &Rule)| {
            rule.room.is_none_or(|room| room == self.room())
                && !(rule.is_once && self.is(Fact::Fired(id)))
        };
        ids.into_iter().map(|&id| (id, &self.world.rules[id as usize])).filter(is_live).collect()
    }

    /// Returns the rules that answer `act`, up to and including the first that does not continue.
    pub fn matching_rules(self, act: &Act) -> Vec<(u32, &'a Rule)> {
        let is_any = !matches!(act.verb, Verb::Go | Verb::Blocked | Verb::Turn);
        let mut rules = self.candidate_rules(act.thing());
        rules.retain(|(_, rule)| {
            ((rule.verbs.contains(&act.verb) && self.has_item_to_part_with(act, rule)) || (is_any && rule.verbs.contains(&Verb::Any)))
                && rule.noun.is_none_or(|noun| act.noun == Some(noun))
                // "Hang cloak" will do for "hang cloak on hook", if the hook is at hand.
                && rule.second.is_none_or(|second| act.second.map_or_else(|| self.in_reach().contains(&second), |given| given == second))
                && self.all_hold(&rule.conditions)
        });
        let last = rules.iter().position(|(_, rule)| !rule.continues);
        rules.truncate(last.map_or(rules.len(), |last| last + 1));
        rules
    }

    /// Returns false if the act gives or drops an item that the player does not carry. A rule whose
    /// conditions test where that item is can still match.
    pub fn has_item_to_part_with(self, act: &Act, rule: &Rule) -> bool {
        let parted_with = act.thing().filter(|_| matches!(act.verb, Verb::Give | Verb::Drop));
        parted_with.filter(|&id| self.world.is_portable(id)).is_none_or(|thing| {
            let says_where = |when: &Condition| matches!(when.test, Test::Has(id) | Test::At(id, _) if id == thing);
            self.has(thing) || rule.conditions.iter().any(says_where)
        })
    }

    /// Returns true if the second noun of an act makes any difference to what happens.
    pub fn uses_second_noun(self, act: &Act) -> bool {
        let (Some(second), rules) = (act.second, self.matching_rules(act)) else { return true };
        let is_usual = rules.last().is_none_or(|(_, rule)| rule.continues);
        let usually_does = match act.verb {
            Verb::Take => self.world.holder(second).is_some(),
            Verb::Use => act.thing().is_some_and(|thing| self.is_a_key_here(thing)),
            Verb::Close => false,
            Verb::Open => act.thing().is_none_or(|it| self.get(Fact::Lid(it)) != world::CLOSED),
            verb => {
                verb.is_for_doors()
                    || matches!(verb, Verb::Drop | Verb::Give | Verb::Attack | Verb::Cast)
            }
        };
        (is_usual && usually_does) || rules.iter().any(|(_, rule)| rule.mentions(second))
    }
}

impl<'a> Turn<'a> {
    pub fn new(world: &'a World, state: &'a mut State, seed: u32) -> Self {
        Self {
            world,
            state,
            seed,
            has_rolled: Cell::new(false),
            journal: Vec::new(),
            text: String::new(),
            is_ok: true,
            was_needless: false,
            passing_through: None,
        }
    }

    pub fn view(&self) -> View<'_> {
        View {
            world: self.world,
            state: self.state,
            seed: self.seed,
            has_rolled: Some(&self.has_rolled),
        }
    }

    /// Writes the opening text, and fires the triggers whose conditions hold from the start.
    pub fn begin(&mut self) {
        self.paragraph(&self.world.intro);
        self.enter(self.world.start);
        let triggers = (0..).zip(&self.world.rules).filter(|(_, rule)| rule.verbs.is_empty());
        self.run_triggers(triggers.map(|(id, _)| id).collect());
    }

    /// Plays `acts` as one turn. There are several when a command names several things, as "take
    /// all" does.
    pub fn play(&mut self, acts: &[Act]) {
        let (room, was_dark) = (self.view().room(), self.view().is_dark());
        let mut takes_time = false;
        for act in acts {
            // An earlier act may have ended the story, or moved the player away from this thing.
            let view = self.view();
            if view.status() != Status::Playing || act.thing().is_some_and(|it| !view.is_here(it)) {
                continue;
            }
            if let (Some(thing), Verb::Examine | Verb::Read, 2..) =
                (act.thing(), act.verb, acts.len())
            {
                let name = &self.world.thing(thing).name;
                self.paragraph(&self.world.language.sentence("as_heading", &[("name", name)]));
            }
            takes_time |= self.play_act(act);
        }
        if takes_time && self.view().status() == Status::Playing {
            if self.view().room() == room {
                if was_dark && !self.view().is_dark() {
                    self.paragraph(&self.view().description());
                }
                self.monsters_attack();
            }
            self.apply_rules(&Act::new(Verb::Turn, None));
        }
        self.add(world::TURNS, takes_time.into());
        self.run_triggers(BTreeSet::new());
    }

    /// Sets a number for a program, and fires the triggers that watch it. No time passes.
    pub fn set_from_outside(&mut self, number: NumberId, value: i32) {
        self.apply(Effect::Set(number, value));
        // A story that is already over must not announce its ending again.
        if self.view().status() == Status::Playing {
            self.run_triggers(BTreeSet::new());
        }
    }

    /// Plays one act, and returns true if it took any time.
    fn play_act(&mut self, act: &Act) -> bool {
        let changes = self.journal.len();
        let is_answered = self.apply_rules(act);
        if !is_answered && let Err(refusal) = self.default_action(act) {
            self.is_ok = false;
            self.say(&refusal);
        }
        let is_a_glance =
            self.was_needless || matches!(act.verb, Verb::Look | Verb::Examine | Verb::Inventory);
        // A failed roll takes time too, or trying again would throw the same dice.
        self.journal.len() > changes || self.has_rolled.get() || (self.is_ok && !is_a_glance)
    }

    /// Fires the rules that match `act`. Returns true if they replace the verb's default action.
    pub fn apply_rules(&mut self, act: &Act) -> bool {
        let ids: Vec<_> = self.view().matching_rules(act).into_iter().map(|(id, _)| id).collect();
        for &id in &ids {
            self.fire(id);
        }
        ids.last().is_some_and(|&id| !self.world.rules[id as usize].continues)
    }

    fn fire(&mut self, id: u32) {
        let rule = &self.world.rules[id as usize];
        if rule.is_once || rule.verbs.is_empty() {
            self.set(Fact::Fired(id), 1);
        }
        self.is_ok &= !rule.is_refusal;
        match &rule.say {
            Some(text) if rule.verbs.is_empty() => self.paragraph(text),
            Some(text) => self.say(text),
            None => {}
        }
        rule.effects.iter().for_each(|&effect| self.apply(effect));
    }

    fn apply(&mut self, effect: Effect) {
        let door = |room, way| self.world.exit(room, way).map_or(0, |exit| exit.door);
        match effect {
            Effect::Move(thing, place) => self.put(thing, place),
            Effect::MoveHere(thing) => self.put(thing, self.view().room() as Place),
            Effect::Goto(room) => self.enter(room),
            Effect::Lock(room, way, is_locked) => {
                self.set(Fact::Locked(door(room, way)), is_locked.into())
            }
            Effect::Hide(room, way, is_hidden) => {
                self.set(Fact::Hidden(door(room, way)), is_hidden.into())
            }
            Effect::Lid(holder, lid) => self.set(Fact::Lid(holder), lid),
            Effect::Unlock(holder) => {
                self.set(Fact::Lid(holder), self.view().get(Fact::Lid(holder)).min(world::CLOSED))
            }
            Effect::Set(number, value) => self.add(number, value - self.view().number(number)),
            Effect::Add(number, change) => self.add(number, change),
            Effect::Win | Effect::Lose if self.view().is(Fact::Ending) => {}
            Effect::Win => self.set(Fact::Ending, 1),
            Effect::Lose => self.set(Fact::Ending, -1),
        }
    }

    /// Fires the triggers whose conditions have become true, and then any that those set off.
    fn run_triggers(&mut self, mut waiting: BTreeSet<u32>) {
        let (mut noticed, mut firings, mut work) = (0, 0, 0);
        while self.view().status() == Status::Playing {
            for index in std::mem::replace(&mut noticed, self.journal.len())..noticed {
                if work <= MAX_WORK {
                    waiting
                        .extend(self.triggers_watching(self.journal[index]).inspect(|_| work += 1));
                }
            }
            let Some(id) = waiting.pop_first() else { break };
            let rule = &self.world.rules[id as usize];
            work += rule.conditions.len();
            let holds = rule.room.is_none_or(|room| room == self.view().room())
                && self.view().all_hold(&rule.conditions);
            if !holds && !rule.is_once {
                self.set(Fact::Fired(id), 0);
            } else if holds && !self.view().is(Fact::Fired(id)) {
                self.fire(id);
                // A trigger whose effects made its own conditions false can fire again at once.
                if !rule.is_once && !self.view().all_hold(&rule.conditions) {
                    self.set(Fact::Fired(id), 0);
                }
                (firings, work) = (firings + 1, work + rule.effects.len());
            }
            if firings > MAX_FIRINGS || work > MAX_WORK {
                return self.roll_back_turn("endless", rule.line);
            }
        }
        if self.state.facts.len() > MAX_FACTS {
            return self.roll_back_turn("too_much", MAX_FACTS);
        }
        self.announce_ending();
    }

    /// Returns the triggers whose conditions may have been affected by one entry of the journal.
    fn triggers_watching(
        &self,
        (fact, before): (Fact, i32),
    ) -> impl Iterator<Item = u32> + use<'a> {
        // A trigger about a room is indexed under `Visited`, and one about nearby things under
        // `Room`.
        let watched = match fact {
            Fact::Room => {
                vec![fact, Fact::Visited(before as u32), Fact::Visited(self.view().room())]
            }
            Fact::Place(_) | Fact::Lid(_) | Fact::Worn(_) | Fact::Number(_) => {
                vec![fact, Fact::Room]
            }
            _ => vec![fact],
        };
        let watchers = &self.world.triggers_by_fact;
        watched.into_iter().filter_map(move |fact| watchers.get(&fact)).flatten().copied()
    }

    /// Takes back the whole turn because the world's rules broke a limit, and says so.
    fn roll_back_turn(&mut self, message: &str, number: usize) {
        for (fact, value) in std::mem::take(&mut self.journal).into_iter().rev() {
            self.state.set(self.world, fact, value);
        }
        self.is_ok = false;
        self.text = self.world.language.sentence(message, &[("number", &number.to_string())]);
    }

    fn announce_ending(&mut self) {
        if self.view().number(world::HEALTH) <= 0 && !self.view().is(Fact::Ending) {
            self.paragraph(&self.world.language.sentence("died", &[]));
            self.set(Fact::Ending, -1);
        }
        if self.view().is(Fact::Ending) {
            self.paragraph(&self.view().verdict());
        }
    }

    pub fn set(&mut self, fact: Fact, value: i32) {
        let before = self.view().get(fact);
        if before != value {
            self.journal.push((fact, before));
            self.state.set(self.world, fact, value);
        }
    }

    /// Adds `change` to a number, keeping it within its limits.
    pub fn add(&mut self, number: NumberId, change: i32) {
        let view = self.view();
        let (least, most) = match number {
            world::HEALTH => (0, view.number(world::MAX_HEALTH).max(0)),
            world::MANA => (0, view.number(world::MAX_MANA).max(0)),
            _ => (-world::MAX_NUMBER, world::MAX_NUMBER),
        };
        self.set(Fact::Number(number), (view.number(number) + change).clamp(least, most));
    }

    /// Moves a thing to `place`. An item that leaves the player stops being worn or wielded.
    pub fn put(&mut self, thing: ThingId, place: Place) {
        if world::holder_at(place).is_some_and(|it| self.view().would_enclose_itself(thing, it)) {
            return;
        }
        self.set(Fact::Place(thing), place);
        if place != world::PLAYER {
            self.set(Fact::Worn(thing), 0);
            if self.view().wielded() == Some(thing) {
                self.set(Fact::Wielded, -1);
            }
        } else if !self.view().is(Fact::Done(thing))
            && self.world.item(thing).is_some()
            && self.world.thing(thing).points != 0
        {
            self.set(Fact::Done(thing), 1);
            self.add(world::SCORE, self.world.thing(thing).points);
        }
    }

    /// Adds the message `key` about `thing` to the reply.
    pub fn say_about(&mut self, key: &str, thing: ThingId) {
        self.say(&self.view().message_about(key, thing));
    }

    /// Adds `text` to the reply, and marks the act as taking no time.
    pub fn say_without_taking_time(&mut self, text: &str) -> Outcome {
        self.was_needless = true;
        self.say(text);
        Ok(())
    }

    pub fn say(&mut self, text: &str) {
        self.append(" ", text);
    }

    pub fn paragraph(&mut self, text: &str) {
        self.append("\n\n", text);
    }

    fn append(&mut self, joint: &str, text: &str) {
        if !text.is_empty() && self.text.len() < MAX_REPLY_BYTES {
            self.text.push_str(if self.text.is_empty() { "" } else { joint });
            self.text.push_str(text);
        }
    }
}
