//! The menus of the rule sets, whose boards are dealt at random.

use crate::robots::Rules;
use crate::session::intent::Intent;
use crate::session::view::{Choice, Field, Layout, View};
use crate::translation::tr;

/// The other rule sets are a menu further down.
const CHIEF_RULE_SETS: [&str; 4] = ["easy", "normal", "hard", "bsd"];

fn cards(is_wanted: fn(&str) -> bool, intent: fn(&'static str) -> Intent) -> Vec<Choice> {
    let card = |(name, rules): (&'static str, Rules)| {
        let choice =
            Choice::new(format!("rules:{name}"), Rules::title_of(name)).note(tr(rules.summary()));
        choice.does(intent(name)).default_if(rules == Rules::default())
    };
    Rules::presets().filter(|(name, _)| is_wanted(name)).map(card).collect()
}

fn start(name: &'static str) -> Intent {
    Intent::Start(format!("rules:{name}"))
}

pub fn arcade() -> View {
    let mut choices = cards(|name| CHIEF_RULE_SETS.contains(&name), start);
    let more = Choice::game_menu("variants", tr("More ways to play"));
    choices
        .push(more.note(tr("Five variants with endless levels, and a Hard board for each day.")));
    View {
        layout: Layout::Cards,
        choices,
        field: Field::seed(),
        ..View::menu("arcade", tr("ARCADE"))
    }
}

pub fn variants() -> View {
    let daily = Choice::start("daily", tr("Daily board")).default_if(true);
    let mut choices = vec![daily.note(tr("One Hard board a day, the same for everyone."))];
    choices.extend(cards(|name| !CHIEF_RULE_SETS.contains(&name), start));
    View {
        layout: Layout::Cards,
        choices,
        field: Field::seed(),
        ..View::menu("variants", tr("ARCADE"))
    }
}

/// The question for a text board that does not state its rules.
pub fn board_rules() -> View {
    View {
        title: tr("Under which rules will you play this board?"),
        layout: Layout::Cards,
        choices: cards(|_| true, Intent::StartBoard),
        ..View::menu("board_rules", tr("RULES"))
    }
}
