//! The score tables.

use serde_json::{Value, json};

use super::pages::page_of;
use super::state::ViewState;
use crate::scores::{self, Table};
use crate::session::context::Context;
use crate::session::game_kind::GameKind;
use crate::session::games::{self, KINDS, table_title};
use crate::session::intent::Intent;
use crate::session::view::{Choice, Message, View};
use crate::session::{adventure, maker};
use crate::translation::{gettext_noop, tr, trf};

const ROWS_ON_A_PAGE: usize = 12;
const NO_RESULTS: &str = gettext_noop("No results yet. Finish a game, and it will be here.");
const EMPTY_TABLE: &str = gettext_noop("No results yet. Finish this story, and it will be here.");

fn tables(kind: &GameKind, context: &Context) -> Vec<Table> {
    scores::tables(context.storage.results().of(kind.name), kind.table_layout, usize::MAX)
}

/// A grid game shows only its own table. On an author's page, their world's table comes first, even
/// while it is empty.
fn tables_to_show(kind: &GameKind, context: &Context) -> Vec<Table> {
    let mut tables = tables(kind, context);
    if let Some(definition) = context.definition.as_ref().filter(|_| maker::is_its_kind(kind)) {
        tables.retain(|table| table.name == definition.name);
    }
    let is_adventure = kind.name == adventure::KIND.name;
    if let Some(name) = adventure::page_world_table(&context.host).filter(|_| is_adventure) {
        let own = match tables.iter().position(|table| table.name == name) {
            Some(index) => tables.remove(index),
            None => Table { name, headings: Vec::new(), rows: Vec::new() },
        };
        tables.insert(0, own);
    }
    tables
}

fn damage_warning(context: &Context) -> String {
    if !context.storage.results().has_unreadable() {
        return String::new();
    }
    tr("Some scores are damaged, or come from a newer robochase. They are kept, but not shown.")
}

pub fn scores(state: &ViewState) -> View {
    let kind = state.kind();
    let mut tables = tables_to_show(kind, state.context);
    let message = Message::warning(damage_warning(state.context));
    let view = View { message, ..View::menu("scores", tr("SCORES")) };
    let Some(last) = tables.len().checked_sub(1) else {
        return View { title: games::title(kind, state.context), caption: tr(NO_RESULTS), ..view };
    };
    let chosen = state.open.tab.min(last);
    let tab = |(index, table): (usize, &Table)| {
        let label = table_title(kind, &table.name);
        Choice::new(&table.name, label).does(Intent::Tab(index)).switch(index == chosen)
    };
    let tabs = tables.iter().enumerate().map(tab).collect();
    let table = tables.swap_remove(chosen);
    let title =
        trf!("{game}: {title}", game = tr(kind.title), title = table_title(kind, &table.name));
    if table.rows.is_empty() {
        return View { title, tabs, caption: tr(EMPTY_TABLE), ..view };
    }
    let (rows, footer) = page_of(table.rows, state.open.page, ROWS_ON_A_PAGE);
    View { title, tabs, table: Some(Table { rows, ..table }), footer, ..view }
}

/// Returns every game's tables as JSON, with a caption to print if there is none.
pub fn list_of_tables(context: &Context) -> Value {
    let mut all = Vec::new();
    for kind in KINDS {
        for table in tables(kind, context) {
            // A bundled world is listed under the name that `robochase play` takes, and not its
            // title.
            let is_a_world = kind.name == adventure::KIND.name;
            let title = if is_a_world { table.name } else { table_title(kind, &table.name) };
            let name = trf!("{game}: {title}", game = tr(kind.title), title);
            all.push(Table { name, ..table });
        }
    }
    let caption = if all.is_empty() { tr(NO_RESULTS) } else { String::new() };
    json!({"caption": caption, "warning": damage_warning(context), "tables": all})
}
