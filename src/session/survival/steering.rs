//! Presses come at any moment, and ticks twenty times a second. This is the queue between them.

use std::collections::VecDeque;

use crate::grid::Direction;
use crate::survival::{Action, Survival};

/// A key that repeats faster than the game ticks must not go on acting long after its release.
const MAX_QUEUED_REPEATS: usize = 4;
/// No finger taps a key again as soon as this, so it is being held.
const SLOWEST_REPEAT_MS: f64 = 100.0;

#[derive(Clone, Copy, PartialEq)]
enum Tap {
    Step(Direction),
    Act(Action),
}

#[derive(Default)]
pub struct Steering {
    /// The directions that are held down, oldest first, each with the key or finger that holds it.
    held: Vec<(String, Direction)>,
    /// The keys and fingers that hold Strike down.
    striking: Vec<String>,
    /// Each press waits here until a tick uses it, so that even the briefest press counts.
    taps: VecDeque<Tap>,
    /// The direction and the time of the last step. It is for a terminal, which reports no
    /// releases.
    last_step: Option<(Direction, f64)>,
    /// The player keeps walking in the direction of `last_step` until this time, which is infinite
    /// while running.
    walks_until: Option<f64>,
}

impl Steering {
    pub fn hold(&mut self, by: &str, way: Direction) {
        // A finger that slides round the pad has not pressed again.
        if let Some((_, held)) = self.held.iter_mut().find(|(holder, _)| holder == by) {
            *held = way;
        } else {
            self.held.push((by.into(), way));
            self.taps.push_back(Tap::Step(self.held_direction().unwrap_or(way)));
        }
    }

    /// Strikes as often as the game allows, until the release.
    pub fn hold_strike(&mut self, by: &str) {
        self.striking.push(by.into());
        self.act(Action::Strike);
    }

    pub fn release(&mut self, by: &str) {
        self.striking.retain(|holder| holder != by);
        self.held.retain(|(holder, _)| holder != by);
    }

    /// Handles a key whose release will not be reported. Quick repeats walk at full pace until they
    /// stop.
    pub fn step(&mut self, way: Direction, now: f64) {
        let was_held = self.walks_until.is_some_and(|until| now < until && until.is_finite());
        // Keys that arrive at the same instant are separate taps that were delayed, and not
        // repeats.
        let repeats = |(last, at): (_, f64)| {
            last == way && (was_held || (at < now && now < at + SLOWEST_REPEAT_MS))
        };
        self.walks_until = self.last_step.is_some_and(repeats).then_some(now + SLOWEST_REPEAT_MS);
        if self.walks_until.is_none() {
            self.taps.push_back(Tap::Step(way));
        }
        self.last_step = Some((way, now));
    }

    /// Starts running in the direction `way`, or in that of the last step if there is none.
    pub fn run(&mut self, way: Option<Direction>) {
        self.last_step = way.map(|way| (way, f64::NEG_INFINITY)).or(self.last_step);
        self.walks_until = self.last_step.map(|_| f64::INFINITY);
    }

    pub fn is_running(&self) -> bool {
        self.walks_until == Some(f64::INFINITY)
    }

    pub fn stop_running(&mut self) {
        self.walks_until = None;
    }

    pub fn act(&mut self, action: Action) {
        if self.taps.iter().filter(|&&tap| tap == Tap::Act(action)).count() < MAX_QUEUED_REPEATS {
            self.taps.push_back(Tap::Act(action));
        }
        // The other actions depend on where the player stands, so they stop the running.
        if !matches!(action, Action::Eat | Action::Wear | Action::Make)
            && !Action::SELECT.contains(&action)
        {
            self.stop_running();
        }
    }

    /// Selects the next slot that holds something, or after the last, none.
    pub fn select_next(&mut self, game: &Survival) {
        let (slots, selected) = (game.inventory(), game.selected());
        let next =
            (selected.map_or(0, |slot| slot + 1)..slots.len()).find(|&at| slots[at].is_some());
        if let Some(slot) = next.or(selected) {
            self.act(Action::SELECT[slot]);
        }
    }

    /// Returns the move and the action for the game's next tick, and removes them from the queue.
    pub fn next_input(&mut self, game: &Survival, now: f64) -> (Option<Direction>, Option<Action>) {
        let walking = self.last_step.filter(|_| self.walks_until.is_some_and(|until| now < until));
        let mut walk =
            self.held_direction().or(walking.map(|(way, _)| way)).and_then(|way| game.stride(way));
        // A tapped step waits for a tick on which the player can move along both of its axes.
        if let Some(&Tap::Step(way)) = self.taps.front()
            && game.stride(way) == Some(way)
        {
            self.taps.pop_front();
            walk = Some(way);
        }
        let Some(&Tap::Act(action)) = self.taps.front() else {
            return (walk, (!self.striking.is_empty()).then_some(Action::Strike));
        };
        self.taps.pop_front();
        (walk, Some(action))
    }

    /// Combines the held directions. Two can make a diagonal, and of two opposite ones the later
    /// wins.
    fn held_direction(&self) -> Option<Direction> {
        let latest = |old, new| if new == 0 { old } else { new };
        let steps = self.held.iter().map(|(_, way)| way.offset());
        let step = steps.fold((0, 0), |(x, y), (dx, dy)| (latest(x, dx), latest(y, dy)));
        Direction::ALL.into_iter().find(|way| way.offset() == step)
    }
}
