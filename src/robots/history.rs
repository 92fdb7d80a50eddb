//! A game's past, as a chain of shared states.

use std::sync::Arc;

use super::action::Action;
use super::turn::State;

/// A state, and the chain of those before it.
pub(super) struct Snapshot {
    pub state: State,
    pub moves: u32,
    pub previous: Option<(Arc<Snapshot>, Action)>,
}

impl Drop for Snapshot {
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

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "after {} moves:\n{}", self.moves, self.state.board)
    }
}
