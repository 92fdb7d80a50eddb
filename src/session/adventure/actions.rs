//! Arranging the suggested commands as buttons.

use indexmap::IndexMap;

use crate::adventure::{CompassPoint, Suggestions};
use crate::session::scene::adventure::{ActionButton, ActionGroup, ActionSection, Labels};

/// A larger group is folded behind its prefix, so that a room's special commands stand out.
const LARGEST_OPEN_GROUP: usize = 3;
/// What can be done with carried things is the same in every room, so it is given less space.
const LARGEST_OPEN_CARRIED_GROUP: usize = 1;

/// Returns the room's own actions, and then those for carried things if there are any. The
/// directions are left to the compass.
pub fn sections(
    suggestions: &Suggestions,
    compass: &[CompassPoint],
    labels: &Labels,
) -> Vec<ActionSection> {
    let is_on_compass = |command: &String| compass.iter().any(|point| point.command == *command);
    let here = suggestions.here.iter().filter(|command| !is_on_compass(command));
    let mut room_groups = groups(here, LARGEST_OPEN_GROUP);
    room_groups.extend(groups(&suggestions.anywhere, LARGEST_OPEN_GROUP));
    let mut carried_groups = groups(&suggestions.carried, LARGEST_OPEN_CARRIED_GROUP);
    carried_groups.sort_by_key(|group| group.is_folded);
    [(&labels.actions, room_groups), (&labels.inventory, carried_groups)]
        .into_iter()
        .filter(|(_, groups)| !groups.is_empty())
        .map(|(heading, groups)| ActionSection { heading: heading.clone(), groups })
        .collect()
}

/// Groups commands by their first word, in the order of each group's first member.
fn groups<'a>(
    commands: impl IntoIterator<Item = &'a String>,
    largest_open: usize,
) -> Vec<ActionGroup> {
    let mut by_first_word: IndexMap<&str, Vec<&str>> = IndexMap::new();
    for command in commands {
        // The first word includes its space. Otherwise "look" would join "look under the bed", and
        // its button would have no label.
        let first_word = command.split_inclusive(' ').next().unwrap_or_default();
        by_first_word.entry(first_word).or_default().push(command);
    }
    by_first_word.values().map(|similar| group(similar, largest_open)).collect()
}

fn group(commands: &[&str], largest_open: usize) -> ActionGroup {
    let prefix = if commands.len() > 1 { shared_words(commands) } else { "" };
    let action = |&command: &&str| ActionButton {
        command: command.into(),
        label: command[prefix.len()..].into(),
    };
    ActionGroup {
        prefix: prefix.trim().into(),
        is_folded: commands.len() > largest_open,
        actions: commands.iter().map(action).collect(),
    }
}

/// Returns the whole words that all of these begin with, each with its space.
fn shared_words<'a>(commands: &[&'a str]) -> &'a str {
    let mut beginnings = commands[0].rmatch_indices(' ').map(|(at, _)| &commands[0][..=at]);
    beginnings
        .find(|words| commands.iter().all(|command| command.starts_with(words)))
        .unwrap_or_default()
}
