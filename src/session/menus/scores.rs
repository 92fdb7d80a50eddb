//! The score tables.

use serde_json::{Value, json};

use super::pages::page_of;
use crate::scores::{self, Table};
use crate::session::games::GAMES;
use crate::session::play::GameKind;
use crate::session::screen::Intent;
use crate::session::state::Session;
use crate::session::view::{Choice, Message, View};

const ROWS_ON_A_PAGE: usize = 12;
const NONE: &str =
    "No results yet. Finish a game, and it will be here. In Robots, help keeps it out.";

impl Session {
    fn tables(&self, kind: &GameKind) -> Vec<Table> {
        scores::tables(self.progress.results.of(kind.name), kind.table_layout, usize::MAX)
    }

    fn damage(&self) -> &'static str {
        match self.progress.results.has_unreadable() {
            true => {
                "Some scores are damaged, or come from a newer robochase. They are kept, but not shown."
            }
            false => "",
        }
    }

    pub(super) fn scores(&self) -> View {
        let mut tables = self.tables(self.kind);
        let view =
            View { message: Message::warning(self.damage()), ..View::menu("scores", "SCORES") };
        let Some(last) = tables.len().checked_sub(1) else {
            return View { title: self.kind.title.into(), caption: NONE.into(), ..view };
        };
        let chosen = self.top().tab.min(last);
        let tab = |(index, table): (usize, &Table)| {
            Choice::new(&table.name, &table.name).does(Intent::Tab(index)).switch(index == chosen)
        };
        let tabs = tables.iter().enumerate().map(tab).collect();
        let table = tables.swap_remove(chosen);
        let (rows, footer) = page_of(table.rows, self.top().page, ROWS_ON_A_PAGE);
        let title = format!("{}: {}", self.kind.title, table.name);
        View { title, tabs, table: Some(Table { rows, ..table }), footer, ..view }
    }

    /// For the command line: every game's tables, whole, or a sentence if there is none.
    pub fn list_of_tables(&self) -> Value {
        let titled = |kind: &&'static GameKind| {
            let title = kind.title;
            self.tables(kind)
                .into_iter()
                .map(move |table| Table { name: format!("{title}: {}", table.name), ..table })
        };
        let tables: Vec<_> = GAMES.iter().flat_map(titled).collect();
        json!({"caption": if tables.is_empty() { NONE } else { "" }, "warning": self.damage(), "tables": tables})
    }
}
