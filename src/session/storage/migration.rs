//! Migrates the entries that earlier releases stored, and that this one no longer uses.

use super::kept_games::{self, KeptGames, SaveMetadata};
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
        if game.has_begun {
            let played = games.next_timestamp(now);
            // The entry does not say whether its game came from a link, but a kept game of it does.
            let linked = games.in_progress(&game.origin, false).is_none()
                && games.in_progress(&game.origin, true).is_some();
            games.add(game, SaveMetadata { played, linked, ..SaveMetadata::default() }, outbox);
        }
        outbox.delete_after_writes(key, kept_games::KEY_PREFIX);
    }
    Ok(())
}
