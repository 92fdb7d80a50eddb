//! A game's past, as a chain of shared states.

use std::fmt::{self, Debug, Formatter};
use std::sync::Arc;

/// A state, and the chain of those before it.
pub struct Snapshot<State, Action> {
    pub state: State,
    pub moves: u32,
    pub previous: Option<(Arc<Self>, Action)>,
}

impl<State, Action> Drop for Snapshot<State, Action> {
    /// Unlinks a long chain in a loop, since dropping it recursively overflows the stack.
    fn drop(&mut self) {
        if self.moves < 32 {
            return;
        }
        let mut link = self.previous.take();
        while let Some(mut snapshot) = link.and_then(|(snapshot, _)| Arc::into_inner(snapshot)) {
            link = snapshot.previous.take();
        }
    }
}

impl<State: Debug, Action> Debug for Snapshot<State, Action> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "after {} moves: {:?}", self.moves, self.state)
    }
}
