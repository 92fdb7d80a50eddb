//! Working out which things a command refers to.

use super::{
    Command, IncompleteCommand, ParseError, Parsed, Parser, Plan, Words, best_matches,
    distinct_names, join_words, prefer,
};
use crate::adventure::language::{Verb, fold};
use crate::adventure::turn::Act;
use crate::adventure::world::{self, Fact, Kind, Noun, ThingId};

impl Parser<'_> {
    pub(super) fn parse_nouns(&self, verb: Verb, typed: &Words) -> Parsed<Command> {
        let words = &self.move_exceptions_first(typed)[..];
        let (first, joined) = words.split_at(self.end_of_first_noun(verb, words));
        let other = self.skip_prepositions(joined);
        let is_me = |words: &Words| {
            matches!(words, [word] if self.has_role(word, "me")) && !self.is_a_name(words)
        };
        let is_key =
            || self.matching_things(first).into_iter().any(|id| self.view.is_a_key_here(id));

        let second = match (verb, other) {
            (Verb::Drop, []) if !joined.is_empty() => {
                let question = self.incomplete_command(verb, words, &[]);
                let blanks = [("thing", &*join_words(first)), ("other", "")];
                let begun = self.language().fill("put_in_button", &blanks);
                let text = self.error("what", &[("verb", begun.trim())]).text;
                return Err(ParseError { text, question: Some(question), ..ParseError::default() });
            }
            (Verb::Drop, _) if is_me(other) => return self.parse_nouns(Verb::Wear, first),
            (Verb::Cast | Verb::Use, _) if is_me(other) => None,
            _ if is_me(other) => return Err(self.error("not_yourself", &[])),
            (Verb::Use, _) if is_key() && self.is_a_door(verb, other) => None,
            (_, []) => None,
            _ => Some(self.second_thing(verb, other, self.incomplete_command(verb, words, &[]))),
        };
        let holder = second.as_ref().and_then(|it| it.as_ref().ok()).copied();
        let holder = holder.filter(|&it| self.view.world.holder(it).is_some());
        // "Remove apple from bag" means to take the apple, not to take off clothing.
        let verb = if verb == Verb::Remove && holder.is_some() { Verb::Take } else { verb };
        if let Some(shut) = holder.filter(|&it| verb == Verb::Take && self.view.is(Fact::Lid(it))) {
            return Err(ParseError {
                text: self.view.inside_sentence(shut),
                ..ParseError::default()
            });
        }
        let mut command = Command { plan: Plan::Acts(Vec::new()), ignored: String::new() };
        let nouns = if is_me(first) {
            vec![Some(Noun::Player)]
        } else if verb.is_for_doors() && self.is_a_door(verb, first) {
            let is_apt = |word: &&str| {
                self.has_role(word, "door")
                    || self.way_named(&[word]).is_some()
                    || self.is_mentioned_here(word)
            };
            if self.language().is_translated("words.door") {
                command = command.ignoring(
                    &first.iter().copied().filter(|word| !is_apt(word)).collect::<Vec<_>>(),
                );
            }
            vec![first.iter().find_map(|word| self.way_named(&[word])).map(Noun::Way)]
        } else {
            self.resolve_things(verb, first, joined, holder)?
                .into_iter()
                .map(|id| Some(Noun::Thing(id)))
                .collect()
        };
        let second = second.transpose()?;
        let acts: Vec<_> = nouns.into_iter().map(|noun| self.act(verb, noun, second)).collect();
        let is_under =
            verb == Verb::Drop && joined.first().is_some_and(|it| self.has_role(it, "under"));
        if let Some(thing) =
            acts[0].thing().filter(|_| is_under && self.view.matching_rules(&acts[0]).is_empty())
        {
            return Err(self.error("no_holder", &[("thing", &self.view.definite_name(thing))]));
        }
        let is_heeded = |act| self.view.uses_second_noun(act);
        if (second.is_some() && !acts.iter().any(is_heeded))
            || (other.is_empty() && !joined.is_empty())
        {
            command = command.ignoring(joined);
        }
        Ok(Command { plan: Plan::Acts(acts), ..command })
    }

    fn act(&self, verb: Verb, noun: Option<Noun>, second: Option<ThingId>) -> Act {
        match (verb, noun, second) {
            // In "give the cat the fish", the receiver comes before the gift.
            (Verb::Give, Some(Noun::Thing(person)), Some(gift))
                if self.view.world.item(person).is_none() =>
            {
                Act { second: Some(person), ..Act::on(verb, gift) }
            }
            _ => Act { second, ..Act::new(verb, noun) },
        }
    }

    /// Turns "all from chest but ring" into "all but ring from chest".
    fn move_exceptions_first<'w>(&self, words: &Words<'w>) -> Vec<&'w str> {
        let mut words = words.to_vec();
        if let Some(except) = words
            .iter()
            .position(|word| self.has_role(word, "except"))
            .filter(|_| self.is_all(&words))
        {
            while words.get(except + 1).is_some_and(|word| self.is_preposition(word)) {
                words.remove(except + 1);
            }
            if let Some(joint) = words[..except].iter().position(|word| self.is_preposition(word)) {
                words[joint..].rotate_left(except - joint);
            }
        }
        words
    }

    /// Returns how many of `words` belong to the first noun, or list of nouns.
    pub(super) fn end_of_first_noun(&self, verb: Verb, words: &Words) -> usize {
        if self.is_a_list(words) {
            return words.len();
        }
        // A name may contain a preposition, as "message in a bottle" does.
        let joints = || (0..words.len()).filter(|&at| self.is_preposition(words[at]));
        let after_a_name = joints().rev().find(|&at| self.is_a_list(&words[..at]));
        let is_second = |at: usize| verb == Verb::Ask || self.is_a_name(&words[at..]);
        let unjoined =
            || (1..words.len()).rev().find(|&at| self.is_a_list(&words[..at]) && is_second(at));
        after_a_name.or(joints().next()).or_else(unjoined).unwrap_or(words.len())
    }

    fn is_all(&self, words: &Words) -> bool {
        words.first().is_some_and(|first| self.has_role(first, "all"))
            && (words.len() == 1 || !self.is_a_name(words))
    }

    fn is_a_list(&self, words: &Words) -> bool {
        let except = words.iter().position(|word| self.has_role(word, "except"));
        match except.filter(|_| self.is_all(words)) {
            Some(except) => self.is_a_list(&words[except + 1..]),
            None if self.is_all(words) => words.len() == 1 || self.is_a_list(&words[1..]),
            None => {
                !words.is_empty()
                    && self
                        .name_spans(words)
                        .into_iter()
                        .all(|(start, end)| self.is_a_name(&words[start..end]))
            }
        }
    }

    /// Returns where each name in a list starts and ends. "Salt and pepper" may be a single name.
    fn name_spans(&self, words: &Words) -> Vec<(usize, usize)> {
        let ends: Vec<_> = (0..=words.len())
            .filter(|&at| words.get(at).is_none_or(|it| self.is_list_separator(it)))
            .collect();
        let (mut names, mut start) = (Vec::new(), 0);
        while start < words.len() {
            let mut later = ends.iter().copied().filter(|&end| end >= start);
            let nearest = later.next().unwrap_or(words.len());
            let longer =
                later.take_while(|&end| nearest > start && self.is_a_name(&words[start..end]));
            let end = longer.last().unwrap_or(nearest);
            names.extend((end > start).then_some((start, end)));
            start = end + 1;
        }
        names
    }

    /// Returns the things that `words` name, which may be one thing, a list, "them" or "all".
    fn resolve_things(
        &self,
        verb: Verb,
        words: &Words,
        after: &Words,
        holder: Option<ThingId>,
    ) -> Parsed<Vec<ThingId>> {
        let said = self.language().verb(verb);
        let one_at_a_time = || self.error("one_at_a_time", &[("verb", said)]);
        if !self.is_all(words) {
            let things = self.things_in_list(verb, words, 0, after, holder)?;
            return if things.len() > 1 && !verb.takes_several() {
                Err(one_at_a_time())
            } else {
                Ok(things)
            };
        }
        if !verb.takes_several() {
            return Err(one_at_a_time());
        }
        let except =
            words.iter().position(|word| self.has_role(word, "except")).unwrap_or(words.len());
        let (kind, mut things) = (&words[1..except], self.view.in_reach());
        if !join_words(kind).is_empty() {
            things = self.matching_things(kind);
            things.first().ok_or_else(|| self.no_such_thing(verb, kind, "unknown_thing"))?;
        }
        let left_out = if except < words.len() {
            self.things_in_list(verb, words, except + 1, after, holder)?
        } else {
            Vec::new()
        };
        things.retain(|&id| self.is_part_of_all(verb, id, holder) && !left_out.contains(&id));
        if things.is_empty() {
            Err(self.error("nothing_to_do", &[("verb", said)]))
        } else {
            Ok(things)
        }
    }

    /// Returns the things named by the list that starts at the word numbered `from`.
    fn things_in_list(
        &self,
        verb: Verb,
        words: &Words,
        from: usize,
        after: &Words,
        holder: Option<ThingId>,
    ) -> Parsed<Vec<ThingId>> {
        let is_likely = |id| match holder {
            Some(_) => self.is_part_of_all(verb, id, holder),
            None => self.suits_verb(verb, id),
        };
        let mut things = Vec::new();
        for (start, end) in self.name_spans(&words[from..]) {
            let (name, gap) = (
                &words[from + start..from + end],
                self.incomplete_command(
                    verb,
                    &words[..from + end],
                    &[&words[from + end..], after].concat(),
                ),
            );
            let named = match name {
                [word] if self.has_role(word, "them") && self.matching_things(name).len() > 1 => {
                    self.matching_things(name)
                }
                _ => vec![self.resolve_name(verb, name, gap, is_likely)?],
            };
            things.extend(named.into_iter().filter(|id| !things.contains(id)).collect::<Vec<_>>());
        }
        let at_fault = words.last().copied().unwrap_or_default();
        if things.is_empty() {
            Err(self.error_about_word("misplaced", at_fault))
        } else {
            Ok(things)
        }
    }

    fn is_part_of_all(&self, verb: Verb, id: ThingId, holder: Option<ThingId>) -> bool {
        let view = self.view;
        self.suits_verb(verb, id)
            && match verb {
                Verb::Take => holder
                    .map_or(!view.has(id), |it| view.get(Fact::Place(id)) == world::inside(it)),
                Verb::Drop => {
                    view.holds(id) && holder.is_none_or(|it| !view.would_enclose_itself(id, it))
                }
                Verb::Read => view.world.item(id).is_some_and(|item| item.text.is_some()),
                _ => true,
            }
    }

    /// Returns true if `words` name no thing, but could mean the door of an exit.
    pub(super) fn is_a_door(&self, verb: Verb, words: &Words) -> bool {
        let is_answered = || !self.view.matching_rules(&Act::new(verb, None)).is_empty();
        let is_an_item = |word: &&str| {
            !self.has_role(word, "door") && !self.is_mentioned_here(word) && self.is_a_name(&[word])
        };
        !words.is_empty()
            && (!self.is_a_list(words) || self.is_door_word_of_an_item(verb, words))
            && !words.iter().any(is_an_item)
            && (words
                .iter()
                .any(|word| self.has_role(word, "door") || self.way_named(&[word]).is_some())
                || (verb.is_for_doors() && !self.language().is_translated("words.door"))
                || (words.iter().all(|word| self.is_mentioned_here(word)) && is_answered()))
    }

    /// Returns true if `words` name a door in the room's description, such as "hatch", and match
    /// only items that are named after it, such as a "hatch key".
    fn is_door_word_of_an_item(&self, verb: Verb, words: &Words) -> bool {
        let is_named_after_it = |id: ThingId| {
            let name = fold(&self.view.world.thing(id).name);
            name.rsplit_once(' ').is_some_and(|(others, last)| {
                !self.has_role(last, "door")
                    && others.split(' ').any(|it| words.last() == Some(&it))
            }) && !self.suits_verb(Verb::Open, id)
                && self.view.matching_rules(&Act::on(verb, id)).is_empty()
        };
        words.last().is_some_and(|last| self.has_role(last, "door") && self.is_mentioned_here(last))
            && self.name_spans(words).len() == 1
            && self.matching_things(words).into_iter().all(is_named_after_it)
    }

    pub(super) fn resolve_thing(
        &self,
        verb: Verb,
        words: &Words,
        question: IncompleteCommand,
    ) -> Parsed<ThingId> {
        self.resolve_name(verb, words, question, |id| self.suits_verb(verb, id))
    }

    fn second_thing(
        &self,
        verb: Verb,
        words: &Words,
        question: IncompleteCommand,
    ) -> Parsed<ThingId> {
        if self.name_spans(words).len() > 1 && self.is_a_list(words) {
            return Err(self.error("one_at_a_time", &[("verb", self.language().verb(verb))]));
        }
        self.resolve_name(verb, words, question, |id| match verb {
            _ if verb.is_for_doors() => self.view.is_a_key_here(id),
            Verb::Take | Verb::Drop if self.view.world.has_holders => {
                self.view.world.holder(id).is_some()
            }
            _ => self.suits_verb(Verb::Any, id),
        })
    }

    /// Finds the one thing that `words` name, preferring those that are likely. If several fit, it
    /// asks which.
    fn resolve_name(
        &self,
        verb: Verb,
        words: &Words,
        question: IncompleteCommand,
        is_likely: impl Fn(ThingId) -> bool,
    ) -> Parsed<ThingId> {
        let mut found = self.matching_things(words);
        prefer(&mut found, is_likely);
        let names = distinct_names(found.iter().map(|&id| self.view.world.thing(id).name.as_str()));
        match names.len() {
            0 => Err(self.no_such_thing(
                verb,
                words,
                if verb == Verb::Go { "unknown_room" } else { "unknown_thing" },
            )),
            1 => Ok(found[0]),
            _ => Err(self.ask_which(&names, question)),
        }
    }

    /// Returns true if `words` name anything in reach.
    pub(super) fn is_a_name(&self, words: &Words) -> bool {
        !self.matching_things(words).is_empty()
    }

    /// Returns the things in reach that `words` fit best.
    pub(super) fn matching_things(&self, words: &Words) -> Vec<ThingId> {
        let (world, mut near) = (self.view.world, self.view.in_reach());
        let meant = match words {
            [word] if self.has_role(word, "them") && !self.last_things.is_empty() => {
                self.last_things
            }
            [word] if self.has_role(word, "them") || self.has_role(word, "it") => {
                self.last_thing.as_slice()
            }
            _ => {
                return best_matches(words, near, |id| {
                    (&world.thing(id).name, &world.thing(id).words)
                });
            }
        };
        let meant: rustc_hash::FxHashSet<_> = meant.iter().collect();
        near.retain(|id| meant.contains(id));
        near
    }

    /// Returns true if `verb` makes sense for a thing.
    fn suits_verb(&self, verb: Verb, id: ThingId) -> bool {
        let (view, kind) = (self.view, &self.view.world.thing(id).kind);
        let item = view.world.item(id);
        match verb {
            Verb::Take => !view.holds(id) && view.world.is_portable(id),
            Verb::Drop | Verb::Give => view.has(id) && item.is_some(),
            Verb::Wear => item.is_some_and(|item| item.is_wearable) && !view.is(Fact::Worn(id)),
            Verb::Remove => view.is(Fact::Worn(id)),
            Verb::Talk | Verb::Ask => matches!(kind, Kind::Character(_)),
            Verb::Attack => matches!(kind, Kind::Monster(_)),
            Verb::Cast => matches!(kind, Kind::Spell(_)),
            _ if verb.is_for_doors() => {
                view.world.holder(id).is_some_and(|holder| holder.has_lid)
                    || !view.doors(Some(Noun::Thing(id))).is_empty()
            }
            _ => !matches!(kind, Kind::Spell(_)),
        }
    }

    /// Supplies the missing noun of "talk" or "ask" when there is only one person. Otherwise it
    /// asks for the noun.
    pub(super) fn guess_noun(&self, verb: Verb) -> Parsed<ThingId> {
        let suited: Vec<_> =
            self.view.in_reach().into_iter().filter(|&id| self.suits_verb(verb, id)).collect();
        match (&suited[..], verb) {
            (&[only], Verb::Talk | Verb::Ask) => Ok(only),
            _ => Err(ParseError {
                question: Some(self.incomplete_command(verb, &[], &[])),
                ..self.error("what", &[("verb", self.language().verb(verb))])
            }),
        }
    }
}
