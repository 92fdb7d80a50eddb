//! The log as a player reads it.

use indexmap::IndexSet;

use crate::adventure::{Adventure, PassageKind};
use crate::session::scene::adventure::LogEntry;

/// Returns an entry for each command, newest first, so that a line of several ends at the top.
///
/// An entry is old once a later line has moved the story on, which a refusal does not do.
pub fn entries(game: &Adventure) -> Vec<LogEntry> {
    let reader = game.passage_reader();
    let (mut entries, mut is_old) = (Vec::new(), false);
    for line in game.exchanges().rev() {
        let mut has_moved_on = false;
        for exchange in line.into_iter().rev() {
            let passages = reader.passages(exchange);
            has_moved_on |=
                exchange.ok || passages.first().is_some_and(|it| it.kind != PassageKind::Refusal);
            entries.push(LogEntry { command: exchange.command.into(), passages, is_old });
        }
        is_old |= has_moved_on;
    }
    entries
}

/// Returns the lines that were typed: the newest first, and each only once.
pub fn history(game: &Adventure) -> Vec<String> {
    let typed = game.log().rev().map(|reply| &reply.command).filter(|line| !line.is_empty());
    typed.collect::<IndexSet<_>>().into_iter().cloned().collect()
}
