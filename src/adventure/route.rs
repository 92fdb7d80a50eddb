//! Finding the way back to a room that the player has seen.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::language::Way;
use super::state::View;
use super::world::{Exit, Fact, RoomId};

impl View<'_> {
    pub fn rooms_seen(self) -> Vec<RoomId> {
        let visited = self.state.facts.range(Fact::Visited(0)..=Fact::Visited(RoomId::MAX));
        visited
            .filter_map(|(fact, _)| if let Fact::Visited(room) = fact { Some(*room) } else { None })
            .collect()
    }

    /// Returns the steps to `goal` through rooms already seen, each with the room that it should
    /// lead to.
    ///
    /// The route avoids exits that are locked or barred. If it cannot, it goes through one, so that
    /// the player walks up to the obstacle and is told about it.
    pub fn route(self, goal: RoomId) -> Option<Vec<(Way, RoomId)>> {
        let is_free = |exit: &Exit| {
            (!self.is(Fact::Locked(exit.door)) || exit.key.is_some_and(|key| self.has(key)))
                && self.all_hold(&exit.conditions)
        };
        self.shortest_route(goal, is_free).or_else(|| self.shortest_route(goal, |_| true))
    }

    fn shortest_route(
        self,
        goal: RoomId,
        can_pass: impl Fn(&Exit) -> bool,
    ) -> Option<Vec<(Way, RoomId)>> {
        let mut came_by = FxHashMap::from_iter([(self.room(), None)]);
        let mut waiting = VecDeque::from([self.room()]);
        while !came_by.contains_key(&goal) {
            let room = waiting.pop_front()?;
            for way in Way::ALL {
                let to = self
                    .visible_exit(room, way)
                    .filter(|exit| can_pass(exit))
                    .and_then(|exit| exit.to);
                if let Some(to) =
                    to.filter(|&to| self.is(Fact::Visited(to)) && !came_by.contains_key(&to))
                {
                    came_by.insert(to, Some((room, way)));
                    waiting.push_back(to);
                }
            }
        }
        let (mut steps, mut at) = (Vec::new(), goal);
        while let Some((from, way)) = came_by[&at] {
            steps.push((way, at));
            at = from;
        }
        steps.reverse();
        Some(steps)
    }
}
