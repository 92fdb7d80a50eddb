//! One tick: the player acts, the others act, and time passes.

use super::actions::Action;
use super::brain::{Intent, Senses};
use super::events::Tick;
use super::game::{POINT, Said, Survival};
use super::rect::Point;
use super::time::{MEAL_TICKS, TICKS_PER_SECOND};
use crate::Status;
use crate::error::{Error, Result};
use crate::grid::Direction;

pub(super) const HUNGER: i32 = 2 * POINT;
const STEP_COST: i32 = 1;

impl Survival {
    /// Plays one tick. An action that is impossible just now only gives a message.
    ///
    /// # Errors
    /// When the game is over.
    pub fn step(&mut self, walk: Option<Direction>, action: Option<Action>) -> Result<Tick> {
        if self.status() != Status::Playing {
            return Err(Error::IllegalMove("The game is over.".into()));
        }
        let brain = self.brain.clone();
        Ok(self.tick(walk, action, &|senses| brain.decide(senses)))
    }

    /// The move that a held key makes on this tick. A row is two columns tall, so vertical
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
        let (mut tick, in_reach) = (Tick::default(), self.within_reach().map(|item| item.id));
        self.ticks += 1;
        if let Some((dx, dy)) = walk.map(Direction::offset) {
            self.walk((dx.into(), dy.into()), &mut tick);
        }
        if let Some(action) = action {
            self.act(action, &mut tick);
        }
        self.move_wolves(&mut tick);
        self.move_villagers(decide, &mut tick);
        if self.ticks.is_multiple_of(MEAL_TICKS) {
            self.spend(HUNGER);
            self.grow_food(&mut tick);
        }
        self.advance_story(&mut tick);
        if self.status() != Status::Playing {
            tick.tell(self.status().name(), self.verdict());
        }

        if !tick.message.is_empty() {
            // Long enough to read it.
            let until = self.ticks + 2 * TICKS_PER_SECOND + 3 * tick.message.len() as u64 / 2;
            self.said = Said { text: tick.message.clone(), until };
        } else if self.within_reach().is_some_and(|item| Some(item.id) != in_reach) {
            tick.message = self.prompt();
        }
        tick
    }

    fn walk(&mut self, step: Point, tick: &mut Tick) {
        let to = self.world.slide(self.body(), step, |object| object.solid).corner();
        self.player.facing = step;
        if to == self.player.at {
            return tick.events.push("blocked");
        }
        (self.player.at, self.player.walked_at) = (to, Some(self.ticks));
        self.spend(STEP_COST);
        tick.events.push("walked");
    }

    fn spend(&mut self, fullness: i32) {
        self.player.fullness = (self.player.fullness - fullness).max(0);
    }
}
