//! The score tables.

use serde_json::{Value, json};

use super::pages::page_of;
use crate::scores::{self, Table};
use crate::session::adventure;
use crate::session::games::{GAMES, table_title};
use crate::session::play::GameKind;
use crate::session::screen::Intent;
use crate::session::state::Session;
use crate::session::view::{Choice, Message, View};
use crate::translation::{gettext_noop, tr, trf};

const ROWS_ON_A_PAGE: usize = 12;
const NONE: &str = gettext_noop(
    "No results yet. Finish a game, and it will be here. In Robots, help keeps it out.",
);
const NONE_IN_TABLE: &str = gettext_noop("No results yet. Finish this story, and it will be here.");

impl Session {
    fn tables(&self, kind: &GameKind) -> Vec<Table> {
        scores::tables(self.progress.results.of(kind.name), kind.table_layout, usize::MAX)
    }

    /// On an author's page, their world's table comes first, even while it is empty.
    fn tables_on_show(&self) -> Vec<Table> {
        let mut tables = self.tables(self.kind);
        let is_adventure = self.kind.name == adventure::KIND.name;
        if let Some(name) = adventure::own_table(&self.host).filter(|_| is_adventure) {
            let own = match tables.iter().position(|table| table.name == name) {
                Some(at) => tables.remove(at),
                None => Table { name, headings: Vec::new(), rows: Vec::new() },
            };
            tables.insert(0, own);
        }
        tables
    }

    fn damage(&self) -> String {
        match self.progress.results.has_unreadable() {
            true => tr(
                "Some scores are damaged, or come from a newer robochase. They are kept, but not shown.",
            ),
            false => String::new(),
        }
    }

    pub(super) fn scores(&self) -> View {
        let mut tables = self.tables_on_show();
        let view =
            View { message: Message::warning(self.damage()), ..View::menu("scores", tr("SCORES")) };
        let Some(last) = tables.len().checked_sub(1) else {
            return View { title: tr(self.kind.title), caption: tr(NONE), ..view };
        };
        let chosen = self.top().tab.min(last);
        let tab = |(index, table): (usize, &Table)| {
            let label = table_title(self.kind, &table.name);
            Choice::new(&table.name, label).does(Intent::Tab(index)).switch(index == chosen)
        };
        let tabs = tables.iter().enumerate().map(tab).collect();
        let table = tables.swap_remove(chosen);
        let title = trf!(
            "{game}: {title}",
            game = tr(self.kind.title),
            title = table_title(self.kind, &table.name)
        );
        if table.rows.is_empty() {
            return View { title, tabs, caption: tr(NONE_IN_TABLE), ..view };
        }
        let (rows, footer) = page_of(table.rows, self.top().page, ROWS_ON_A_PAGE);
        View { title, tabs, table: Some(Table { rows, ..table }), footer, ..view }
    }

    /// For the command line: every game's tables, whole, or a sentence if there is none.
    pub fn list_of_tables(&self) -> Value {
        self.language().speak(|| self.tables_as_data())
    }

    fn tables_as_data(&self) -> Value {
        let titled = |kind: &&'static GameKind| {
            let kind = *kind;
            self.tables(kind).into_iter().map(move |table| {
                // A world keeps the name that `robochase play` takes.
                let is_a_world = kind.name == adventure::KIND.name;
                let title = if is_a_world { table.name } else { table_title(kind, &table.name) };
                Table { name: trf!("{game}: {title}", game = tr(kind.title), title), ..table }
            })
        };
        let tables: Vec<_> = GAMES.iter().flat_map(titled).collect();
        json!({"caption": if tables.is_empty() { tr(NONE) } else { String::new() }, "warning": self.damage(), "tables": tables})
    }
}
