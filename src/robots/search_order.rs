//! The orders in which a search goes through its positions.

use super::action::Action;
use super::budget::Budget;
use crate::error::Result;

/// The positions that a search has found, numbered as they came. The first is its start.
pub(super) trait Positions {
    fn count(&self) -> usize;

    /// The position from which number `index` was first reached, and by what action.
    fn reached_from(&self, index: usize) -> (usize, Action);

    /// Adds the positions that follow number `index`. Returns an action that wins from it, if any.
    fn expand(&mut self, index: usize, budget: &mut Budget) -> Result<Option<Action>>;

    /// A shortest win. `done` counts the positions that have been expanded.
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

    /// Whether there is a win. Going deep first finds one much sooner.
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
