//! Playing the author's own walkthroughs.

use std::sync::Arc;

use crate::adventure::game::Adventure;
use crate::adventure::language::fold;
use crate::adventure::load::Problem;
use crate::adventure::world::{Step, Walkthrough, World};

const MAX_WORDS_SHOWN: usize = 50;

/// Plays a walkthrough, and reports the first reply that is not as expected. Later mismatches would
/// only be its consequences.
pub fn first_mismatch(world: &Arc<World>, walkthrough: &Walkthrough) -> Option<Problem> {
    let mut game = Adventure::in_world(world.clone(), walkthrough.seed);
    walkthrough.steps.iter().find_map(|Step { line, command, expected }| {
        let (what, text, ok) = match command {
            Some(command) => {
                let reply = game.perform(command);
                (format!("'{command}' gets"), reply.text, reply.ok)
            }
            // Terminal play prints the title too, and a transcript may be pasted from there.
            None => ("the game opens with".into(), format!("{}\n{}", world.title, game.log().next()?.text), true),
        };
        let (said, shown) = (format!(" {} ", fold(&text)), end_of_reply(&text));
        let missing = expected.iter().find(|(_, words)| !said.contains(&format!(" {} ", fold(words))));
        match missing {
            Some((line, words)) => Some(Problem {
                line: *line,
                message: format!("the walkthrough expects \"{words}\", but {what} \"{shown}\""),
            }),
            None if !ok && expected.is_empty() => Some(Problem {
                line: *line,
                message: format!("in the walkthrough, {what} the refusal \"{shown}\" If that is right, write it under the command."),
            }),
            None => None,
        }
    })
}

/// Returns the end of a reply, on one line. The reply to several commands is long, and its end
/// shows what went wrong.
fn end_of_reply(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    match words.len().saturating_sub(MAX_WORDS_SHOWN) {
        0 => words.join(" "),
        left_out => format!("... {}", words[left_out..].join(" ")),
    }
}
