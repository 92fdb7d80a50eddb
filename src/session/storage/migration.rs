//! Migrates the entries that earlier releases stored, and that this one no longer uses.

use super::kept_games::{self, KeptGames, SaveMetadata, Snapshot};
use super::outbox::Outbox;
use crate::error::Result;
use crate::session::command::Moment;

/// Each of these held the last game played. In the first release that was its only copy.
const LAST_GAME_KEYS: [&str; 3] = ["robots", "survival", "adventure"];
/// This listed the boards on which the player had ever had help.
const HELPED_BOARDS_KEY: &str = "helped";

/// Turns an old entry's game into a kept game, if it is not one already, and deletes the entry.
pub fn migrate(
    key: &str,
    text: &str,
    now: &Moment,
    games: &mut KeptGames,
    outbox: &mut Outbox,
) -> Result<()> {
    if key == HELPED_BOARDS_KEY {
        outbox.delete(key);
    } else if LAST_GAME_KEYS.contains(&key) {
        let game = games.read(text)?;
        if game.length > 0 && !is_copy_of_kept_game(&game, games) {
            let played = games.next_timestamp(now);
            games.add(game, SaveMetadata { played, ..SaveMetadata::default() }, outbox);
        }
        outbox.delete_after_writes(key, kept_games::KEY_PREFIX);
    }
    Ok(())
}

/// True if `copy` duplicates a kept game. Earlier releases wrote the kept game first and the copy
/// second, so the copy is one save behind if the program was killed in between.
fn is_copy_of_kept_game(copy: &Snapshot, games: &KeptGames) -> bool {
    let is_same_or_one_save_ahead =
        |game: Snapshot| (copy.length..=copy.length + 1).contains(&game.length);
    let original = games.newest(|kept| {
        kept.metadata.origin == copy.origin
            && games.read(&kept.save).is_ok_and(is_same_or_one_save_ahead)
    });
    original.is_some()
}
