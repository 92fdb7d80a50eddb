//! Checking a world for its author: errors, warnings, a way to win, and dead ends.
//!
//! # Glossary
//!
//! - A **move** is any act that can change the state, including secret ones.
//! - A **dead end** is a state in which the game goes on, but can no longer be won.
//! - Two states have the same **key** if they differ only in ways that no rule can notice.
//! - The **budget** limits how much work the searches may do.
//! - A **walkthrough** is a transcript that the author keeps in the world, as a test.

mod dead_ends;
mod moves;
mod relevance;
mod unwinnable;
mod walkthrough;
mod win;

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::game::Adventure;
use super::load::{self, Problem};
use super::world::{Effect, Kind, NOWHERE, RoomId, World};
use crate::Status;
use crate::error::Result;
pub use dead_ends::DeadEnds;
use relevance::Relevance;
pub use win::Finding;

/// The default budget allows a few seconds of searching.
pub const DEFAULT_BUDGET: u64 = 10_000_000;

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// The result of the search for a win. It is `None` if the world has errors.
    pub finding: Option<Finding>,
    /// Dead ends are searched for only after a win has been found.
    pub dead_ends: DeadEnds,
    /// For each of the world's own walkthroughs, where it goes wrong, if it does.
    pub walkthroughs: Vec<Option<Problem>>,
}

/// Checks the world in `text`. `keep_going` is told the cost of each step of the searches, and ends
/// them by returning false.
///
/// # Errors
/// Only when the text is too large to read.
pub fn check(text: &str, seed: u32, keep_going: &mut dyn FnMut(u64) -> bool) -> Result<Report> {
    let world = match load::read(text)? {
        Ok(world) => world,
        Err(errors) => return Ok(Report { errors, ..Report::default() }),
    };
    let mut warnings = unreachable_rooms(&world);
    warnings.extend(things_that_never_appear(&world));
    if !world.language.untranslated.is_empty() {
        let message =
            format!("these are still in English: {}.", world.language.untranslated.join(", "));
        warnings.push(Problem { line: 1, message });
    }
    let can_be_won = world
        .rules
        .iter()
        .flat_map(|rule| &rule.effects)
        .any(|effect| matches!(effect, Effect::Win));
    let (relevance, world) = (Relevance::of(&world), Arc::new(world));
    let walkthroughs =
        world.walkthroughs.iter().map(|it| walkthrough::first_mismatch(&world, it)).collect();
    let game = Adventure::in_world(world, seed);
    warnings.extend(
        game.log()
            .filter(|opening| !opening.ok)
            .map(|opening| Problem { line: 1, message: opening.text.clone() }),
    );
    let finding =
        if can_be_won { win::find_win(&game, &relevance, keep_going) } else { Finding::NoWin };
    let mut dead_ends = DeadEnds::default();
    if let Finding::Win(commands) = &finding {
        match check_typed_solution(game.clone(), commands) {
            Some(problem) => warnings.push(problem),
            None => dead_ends = dead_ends::find_dead_ends(&game, &relevance, commands, keep_going),
        }
    }
    Ok(Report { errors: Vec::new(), warnings, finding: Some(finding), dead_ends, walkthroughs })
}

/// Types the winning commands, and reports a problem if they do not win. The search plays acts
/// directly, so it cannot see that two things share a name.
fn check_typed_solution(mut game: Adventure, commands: &[String]) -> Option<Problem> {
    let replies: Vec<_> = commands.iter().map(|command| game.perform(command)).collect();
    let refused = replies.iter().find(|reply| !reply.ok).or(replies.last())?;
    let message = format!(
        "typing the walkthrough does not win: '{}' gets \"{}\" Check your names, and each rule's command.",
        refused.command,
        refused.text.replace('\n', " ")
    );
    (game.status() != Status::Won).then_some(Problem { line: 1, message })
}

/// Reports the rooms that no exit or effect leads to, even if every door were open.
fn unreachable_rooms(world: &World) -> Vec<Problem> {
    let effects = world.rules.iter().flat_map(|rule| &rule.effects);
    let jumps = effects
        .filter_map(|effect| if let Effect::Goto(room) = effect { Some(*room) } else { None });
    let mut waiting: Vec<RoomId> = jumps.chain([world.start]).collect();
    let mut reached = vec![false; world.rooms.len()];
    while let Some(room) = waiting.pop() {
        if !std::mem::replace(&mut reached[room as usize], true) {
            waiting.extend(world.room(room).exits.iter().flatten().filter_map(|exit| exit.to));
        }
    }
    let lost = world.rooms.iter().zip(reached).filter(|(_, is_reached)| !is_reached);
    lost.map(|(room, _)| Problem {
        line: room.line,
        message: format!(
            "nothing leads to the room '{}'. Exits are one-way: add one that goes there.",
            room.id
        ),
    })
    .collect()
}

/// Reports the things that start nowhere, and that nobody gives and no effect moves.
fn things_that_never_appear(world: &World) -> Vec<Problem> {
    let moved =
        world.rules.iter().flat_map(|rule| &rule.effects).filter_map(|effect| match effect {
            Effect::Move(thing, place) if *place != NOWHERE => Some(thing),
            Effect::MoveHere(thing) => Some(thing),
            _ => None,
        });
    let given = world.things.iter().flat_map(|thing| match &thing.kind {
        Kind::Character(character) => &character.gives[..],
        Kind::Monster(monster) => &monster.drops,
        _ => &[],
    });
    let appearing: FxHashSet<_> = moved.chain(given).collect();
    let absent =
        (0..).zip(&world.things).filter(|(id, it)| it.start == NOWHERE && !appearing.contains(id));
    absent
        .map(|(_, thing)| Problem {
            line: thing.line,
            message: format!(
                "'{}' never appears. Say where it is, or have something give it.",
                thing.id
            ),
        })
        .collect()
}
