//! The orders in which a search goes through its positions.

use super::action::Action;
use super::budget::Budget;
use crate::error::Result;

/// The positions that a search has found, numbered in the order of finding. Number 0 is the start.
pub(super) trait Positions {
    fn count(&self) -> usize;

    /// Returns the position from which number `index` was first reached, and the action that led
    /// from it.
    fn reached_from(&self, index: usize) -> (usize, Action);

    /// Adds the positions that follow number `index`. Returns an action that wins from it, if any.
    fn expand(&mut self, index: usize, budget: &mut Budget) -> Result<Option<Action>>;

    /// Returns a shortest win, if there is one. `done` counts the positions that have been
    /// expanded, so that a search can be resumed.
    fn breadth_first(
        &mut self,
        done: &mut usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Action>>> {
        while *done < self.count() {
            if let Some(last) = self.expand(*done, budget)? {
                let link =
                    |&(index, _): &(usize, Action)| (index > 0).then(|| self.reached_from(index));
                let backwards = std::iter::successors(Some((*done, last)), link);
                let mut actions: Vec<_> = backwards.map(|(_, action)| action).collect();
                actions.reverse();
                return Ok(Some(actions));
            }
            *done += 1;
        }
        Ok(None)
    }

    /// Returns true if there is any win. A depth-first search finds one much sooner than a
    /// breadth-first one.
    fn depth_first(&mut self, budget: &mut Budget) -> Result<bool> {
        let mut stack = vec![0];
        while let Some(next) = stack.pop() {
            let known = self.count();
            if self.expand(next, budget)?.is_some() {
                return Ok(true);
            }
            stack.extend(known..self.count());
        }
        Ok(false)
    }
}
