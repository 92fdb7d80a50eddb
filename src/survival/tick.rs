//! One tick: the player acts, the others act, and time passes.

use super::action::Action;
use super::brain::{Intent, Senses};
use super::game::{FULLNESS_POINT, Survival, TranslatedText};
use super::object::Object;
use super::rect::Point;
use super::tick_report::Tick;
use super::time::{HUNGER_INTERVAL, TICKS_PER_SECOND};
use crate::Status;
use crate::error::{Error, Result};
use crate::grid::Direction;
use crate::translation::{Language, tr};

pub(super) const HUNGER: i32 = 2 * FULLNESS_POINT;
const STEP_COST: i32 = 1;
/// The event after which [`Survival::step`] plays on until nightfall.
pub(super) const NIGHT_CALLED: &str = "called_night";

impl Survival {
    /// Plays one tick. An action that is impossible just now only gives a message.
    ///
    /// Calling the night also plays the rest of the day, just as if the player had stood still.
    ///
    /// # Errors
    /// When the game is over.
    pub fn step(&mut self, walk: Option<Direction>, action: Option<Action>) -> Result<Tick> {
        if self.status() != Status::Playing {
            return Err(Error::IllegalMove("The game is over.".into()));
        }
        let brain = self.brain.clone();
        let decide = |senses: &Senses| brain.decide(senses);
        let mut tick = self.tick(walk, action, &decide);
        if tick.events.contains(&NIGHT_CALLED) {
            while !self.is_night() && self.status() == Status::Playing {
                let next = self.tick(None, None, &decide);
                tick.events.extend(&next.events);
                tick = Tick { events: tick.events, ..next };
            }
        }
        Ok(tick)
    }

    /// Returns the move that a held key makes on this tick. A row is two columns tall, so vertical
    /// steps come at half the pace.
    pub fn stride(&self, held: Direction) -> Option<Direction> {
        match held.offset() {
            _ if self.ticks.is_multiple_of(2) => Some(held),
            (0, _) => None,
            (dx, _) => Some(if dx > 0 { Direction::E } else { Direction::W }),
        }
    }

    pub(super) fn tick(
        &mut self,
        walk: Option<Direction>,
        action: Option<Action>,
        decide: &dyn Fn(&Senses) -> Intent,
    ) -> Tick {
        let (mut tick, in_reach) = (Tick::default(), self.item_in_reach().map(|item| item.id));
        let was_warned = self.has_warning();
        self.ticks += 1;
        if let Some((dx, dy)) = walk.map(Direction::offset) {
            self.walk((dx.into(), dy.into()), &mut tick);
        }
        let refusal = action.and_then(|action| self.act(action, &mut tick));
        if self.siege.is_some() {
            self.move_raiders(&mut tick);
            self.move_defenders(&mut tick);
        } else {
            self.move_wolves(&mut tick);
            self.move_villagers(decide, &mut tick);
        }
        if self.ticks.is_multiple_of(HUNGER_INTERVAL) {
            self.spend_fullness(HUNGER);
            self.grow_food(&mut tick);
        }
        self.advance_story(&mut tick);
        self.advance_siege(&mut tick);
        if self.status() != Status::Playing {
            tick.tell_with(self.status().name(), || self.verdict());
        }

        if !tick.message.is_empty() {
            self.remember_message(&tick, action.zip(refusal));
        } else if self.item_in_reach().is_some_and(|item| Some(item.id) != in_reach)
            || (!was_warned && self.has_warning())
        {
            (tick.message, tick.is_prompt) = (self.prompt(), true);
        }
        tick
    }

    /// Carries out an action. If it is refused, returns the reason.
    fn act(&mut self, action: Action, tick: &mut Tick) -> Option<&'static str> {
        let refusal = self.plan(action).map(|plan| self.carry_out(plan, tick)).err();
        refusal.inspect(|why| tick.tell("refused", why))
    }

    /// Stores the tick's message, so that it stays on screen. If the tick has both a refusal and
    /// other news, only the news is kept, since it is more urgent.
    fn remember_message(&mut self, tick: &Tick, refusal: Option<(Action, &str)>) {
        let Tick { message, translation, .. } = tick;
        let news = refusal.and_then(|(_, why)| message.strip_prefix(why)).unwrap_or(message).trim();
        // The save's format has no name for calling the night, so that refusal is kept as plain news.
        self.said.refused = refusal
            .map(|(action, _)| action)
            .filter(|&action| news.is_empty() && action != Action::CallNight);
        self.said.text = if news.is_empty() { message } else { news }.into();
        let refused =
            refusal.filter(|_| !news.is_empty()).map(|(_, why)| tr(why)).unwrap_or_default();
        let words = translation.strip_prefix(&refused).unwrap_or(translation).trim();
        self.said.translation = TranslatedText(Language::spoken(), words.into());
        // A longer message stays for longer, so that there is time to read it.
        self.said.until = self.ticks + 2 * TICKS_PER_SECOND + 3 * self.said.text.len() as u64 / 2;
    }

    fn walk(&mut self, step: Point, tick: &mut Tick) {
        let blocks =
            |it: &Object| if self.siege.is_some() { it.blocks_defenders() } else { it.solid };
        let to = self.world.slide(self.player_rect(), step, blocks).corner();
        self.player.facing = step;
        if to == self.player.at {
            return tick.events.push("blocked");
        }
        (self.player.at, self.player.walked_at) = (to, Some(self.ticks));
        self.spend_fullness(STEP_COST);
        tick.events.push("walked");
    }

    fn spend_fullness(&mut self, fullness: i32) {
        if !self.is_empty_mode {
            self.player.fullness = (self.player.fullness - fullness).max(0);
        }
    }
}
