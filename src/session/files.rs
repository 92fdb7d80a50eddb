//! What comes in and goes out: links, saves, boards, packs, worlds, and all progress as one file.

use super::active_game::ActiveGame;
use super::command::Effect;
use super::context::Context;
use super::robots::packs::{KnownPack, is_received, map_screen, stored};
use super::screens::{Export, Screen};
use super::storage::{CurrentSave, EXPORT_FORMAT_NAME};
use super::{adventure, games, robots};
use crate::error::{Error, Result};
use crate::robots::{Pack, has_header, is_pack, states_rules};
use crate::translation::tr;
use crate::{save, text};

/// Exported progress may be far larger than any one save.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// What a file turned out to hold.
pub enum Opened {
    /// A game, which is now the active one.
    Game,
    /// A pack, which has been stored. This is the screen of its map.
    Pack(Screen),
    /// Exported progress, which has been imported.
    Progress,
    /// A text board, which cannot begin until the player has chosen its rules.
    BoardWithoutRules(String),
}

pub fn open_link(link: &str, game: &mut ActiveGame, context: &mut Context) -> Result<Opened> {
    if let Some(pack) = Pack::from_link(link)? {
        return Ok(open_pack(&KnownPack::received(pack), context));
    }
    let opened = robots::from_link(link, context)?;
    // A game from a link is kept apart from the player's own, and earns nothing. The exception is a
    // daily puzzle, since the calendar offers the same one.
    let linked = !opened.is_daily_puzzle;
    if opened.is_replay {
        let save = CurrentSave::for_new_game(opened.play.origin(), &context.now, linked);
        game.open(&robots::KIND, opened.play, save, context);
    } else {
        game.start(&robots::KIND, opened.play, linked, context)?;
    }
    game.set_link(link.rsplit('#').next().unwrap_or_default());
    Ok(Opened::Game)
}

pub fn open_pack(pack: &KnownPack, context: &mut Context) -> Opened {
    stored::keep(pack, context);
    Opened::Pack(map_screen(pack))
}

pub fn open_file(bytes: &[u8], game: &mut ActiveGame, context: &mut Context) -> Result<Opened> {
    check_length(bytes.len())?;
    let text = text::decode_any_length(bytes)?;
    if save::looks_like_save(&text) {
        if save::game_of(&text)? == EXPORT_FORMAT_NAME {
            context.storage.import(&text, &context.now)?;
            return Ok(Opened::Progress);
        }
        if Pack::is_save(&text) {
            let pack = stored::read(&text)?;
            if !pack.is_own() {
                return Ok(open_pack(&pack, context));
            }
        }
        let (kind, play) = games::load(&text)?;
        game.open_reusing_kept_game(kind, play, context);
    } else if is_a_world(&text) {
        open_world(&text, game, context)?;
    } else if is_pack(&text) {
        return Ok(open_pack(&KnownPack::received(Pack::from_text(&text)?), context));
    } else if states_rules(&text) {
        open_board(&text, "normal", game, context)?;
    } else {
        // A faulty board is refused now, and not after the question about its rules.
        robots::from_board_text(&text, "normal", context.now.seed)?;
        return Ok(Opened::BoardWithoutRules(text));
    }
    game.save_before_first_move(context);
    Ok(Opened::Game)
}

/// A board's title or hint may have the signs that a world's lines have.
fn is_a_world(text: &str) -> bool {
    adventure::looks_like_world(text) && !has_header(text) && Pack::from_text(text).is_err()
}

/// Opens an entry of the kept games. One of someone else's packs is not a game, but has a map.
pub fn open_kept(key: &str, game: &mut ActiveGame, context: &mut Context) -> Result<Opened> {
    let kept = context.storage.games().get(key);
    if let Some(kept) = kept.filter(|kept| is_received(&kept.metadata.origin)) {
        return Ok(open_pack(&stored::read(&kept.save)?, context));
    }
    game.continue_game(key, context)?;
    Ok(Opened::Game)
}

pub fn open_world(text: &str, game: &mut ActiveGame, context: &mut Context) -> Result<()> {
    game.start(
        &adventure::KIND,
        adventure::from_world_text(text, context.now.seed)?,
        false,
        context,
    )
}

/// `rules` applies only if the text states none of its own.
pub fn open_board(
    text: &str,
    rules: &str,
    game: &mut ActiveGame,
    context: &mut Context,
) -> Result<()> {
    game.start(
        &robots::KIND,
        robots::from_board_text(text, rules, context.now.seed)?,
        false,
        context,
    )?;
    game.save_before_first_move(context);
    Ok(())
}

pub fn suggested_name(export: &Export, game: &ActiveGame, context: &Context) -> String {
    let what = match export {
        Export::Progress => EXPORT_FORMAT_NAME,
        Export::CurrentGame => game.kind().name,
        Export::Text { name, .. } | Export::Page { name, .. } => return name.clone(),
        Export::KeptGame(key) => context.storage.games().get(key).map_or("", |kept| kept.game),
    };
    format!("robochase-{what}-{}.json", context.now.day)
}

/// Asks the host to write the file.
pub fn write(
    export: &Export,
    name: String,
    game: &ActiveGame,
    context: &mut Context,
) -> Result<()> {
    let text = match export {
        Export::Progress => Some(context.storage.export()),
        Export::CurrentGame => game.play().map(|play| play.save()),
        Export::Text { text, .. } => Some(text.clone()),
        Export::Page { title, pack, .. } => {
            context.effects.push(Effect::SavePage {
                name,
                title: title.clone(),
                pack: pack.clone(),
            });
            return Ok(());
        }
        Export::KeptGame(key) => context.storage.games().get(key).map(|kept| kept.save.clone()),
    };
    let text = text.ok_or_else(|| Error::Invalid(tr("That game is no longer kept.")))?;
    check_length(text.len())?;
    context.effects.push(Effect::SaveFile { name, text });
    Ok(())
}

fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_FILE_BYTES {
        return Err(text::too_large(MAX_FILE_BYTES));
    }
    Ok(())
}
