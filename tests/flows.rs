//! Runs the flows of tests/flows, whose README describes them.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use robochase::Status;
use robochase::robots::{Budget, Game, bots};
use robochase::session::{Command, Effect, Moment, Session, StorageChange};
use serde_json::{Value, json};

type Entries = BTreeMap<String, String>;

const SKIPPING_INTRODUCTIONS: &str =
    r#"{"robochase": "settings", "version": 1, "skips_introductions": true}"#;

const DEEPEST_SCREEN: usize = 8;

struct Window {
    session: Session,
    kind: String,
    seen: Entries,
}

#[derive(Default)]
struct Computer {
    storage: Entries,
    /// How many more entries can be written, if the storage is nearly full.
    room: Option<usize>,
    /// A second computer's storage.
    other_storage: Entries,
    windows: BTreeMap<String, Window>,
    in_front: String,
    clock: f64,
    day: Option<String>,
    seeds: u32,
    exported: String,
    /// The last link that the Share screen showed.
    shared_link: String,
    effects: Vec<Value>,
    /// In the pseudo-language, expectations are not checked.
    is_disguised: bool,
    /// Unless this is true, an empty storage seems to have the settings that skip introductions.
    is_newcomer: bool,
}

impl Computer {
    fn window(&mut self) -> &mut Window {
        self.windows.get_mut(&self.in_front).unwrap()
    }

    fn view(&mut self) -> Value {
        json!(self.window().session.view())
    }

    fn open_window(&mut self, kind: &str, place: Option<String>, link: &str) {
        let host = json!({
            "is_terminal": kind == "terminal",
            "is_embedded": kind == "widget",
            "languages": [if self.is_disguised { "en-XA" } else { "en-GB" }],
            "has_touch": kind == "phone",
            "address": matches!(kind, "page" | "phone").then_some("https://example.com/"),
            "is_browser": matches!(kind, "page" | "phone" | "widget"),
        });
        let session = Session::new(serde_json::from_value(host).unwrap());
        let window = Window { session, kind: kind.into(), seen: Entries::new() };
        self.windows.insert(self.in_front.clone(), window);
        self.sync();
        self.run(Command::Start { place, link: link.into() });
    }

    /// As a host does: on a menu, it looks at the storage before and after.
    fn send(&mut self, command: Value) {
        self.sync_on_a_menu();
        self.run(serde_json::from_value(command).unwrap());
        self.sync_on_a_menu();
        if let Some(link) = self.window().session.view().links.pop() {
            self.shared_link = link.address;
        }
    }

    fn sync_on_a_menu(&mut self) {
        if self.window().session.view().scene.is_none() {
            self.sync();
        }
    }

    fn sync(&mut self) {
        let mut storage = self.storage.clone();
        if !self.is_newcomer {
            storage.entry("settings".into()).or_insert(SKIPPING_INTRODUCTIONS.into());
        }
        let seen = std::mem::replace(&mut self.window().seen, storage.clone());
        let keys = storage.keys().chain(seen.keys().filter(|key| !storage.contains_key(*key)));
        let changed = keys.filter(|key| storage.get(*key) != seen.get(*key));
        let changes = changed.map(|key| (key.clone(), storage.get(key).cloned())).collect();
        let (mut failed, mut set_aside) = (BTreeMap::new(), BTreeMap::new());
        let Some(Effect::ChangeStorage { changes }) =
            self.handle(Command::BeginSync { changes }).pop()
        else {
            panic!("a sync is always answered")
        };
        for change in changes {
            match change {
                _ if failed.contains_key(change.key()) => {}
                StorageChange::Delete { key } => self.write(&key, None),
                _ if !self.take_room() => {
                    failed.insert(change.key().to_string(), "it is full".into());
                }
                StorageChange::Write { key, text } => self.write(&key, Some(text)),
                StorageChange::AddResult { key, text, replaces } => {
                    self.write(&key, Some(text));
                    replaces.iter().for_each(|key| self.write(key, None));
                }
                StorageChange::SetAside { key } => {
                    let name = format!("unreadable.{key}");
                    self.write(&name, self.storage.get(&key).cloned());
                    self.write(&key, None);
                    set_aside.insert(key, name);
                }
            }
        }
        self.run(Command::FinishSync { failed, set_aside });
    }

    fn take_room(&mut self) -> bool {
        let has_room = self.room != Some(0);
        self.room = self.room.map(|room| room.saturating_sub(1));
        has_room
    }

    fn handle(&mut self, command: Command) -> Vec<Effect> {
        self.seeds += 1;
        let time = 1_800_000_000_000 + self.clock as u64;
        let day = self.day.clone().unwrap_or("2027-01-31".into());
        let now = Moment { clock: self.clock, time, day, seed: self.seeds };
        self.window().session.handle(command, now)
    }

    fn run(&mut self, command: Command) {
        for effect in self.handle(command) {
            self.effects.push(json!(effect));
            match effect {
                Effect::Sync => self.sync(),
                Effect::SaveFile { text, .. } => self.exported = text,
                _ => {}
            }
        }
    }

    /// As in a host, Enter and Space take the default choice, unless the session wants the key.
    fn press(&mut self, key: &str) {
        let Window { session, .. } = self.window();
        if session.control(key).is_none() && ["Enter", "Space"].contains(&key) {
            let choices = session.view().choices;
            if let Some(default) = choices.iter().find(|choice| choice.is_default) {
                self.choose("choose", &default.id);
            }
        } else {
            self.send(json!({"do": "key", "name": key}));
        }
    }

    fn write(&mut self, key: &str, text: Option<String>) {
        let window = self.windows.get_mut(&self.in_front).unwrap();
        for entries in [&mut self.storage, &mut window.seen] {
            match &text {
                Some(text) => entries.insert(key.into(), text.clone()),
                None => entries.remove(key),
            };
        }
    }

    fn robots(&mut self) -> Game {
        let place: Value = serde_json::from_str(&self.window().session.place()).unwrap();
        Game::load(place["current"]["save"].as_str().unwrap()).unwrap()
    }

    fn choose(&mut self, how: &str, id: &str) {
        let id = match id.strip_prefix('#') {
            Some(number) => {
                self.view()["choices"][number.parse::<usize>().unwrap() - 1]["id"].clone()
            }
            None => id.into(),
        };
        self.send(json!({"do": how, "id": id}));
    }

    fn wait(&mut self, ms: f64) {
        let end = self.clock + ms;
        while let Some(due) = self.window().session.view().wake_at.filter(|&due| due <= end) {
            self.clock = due.max(self.clock);
            self.send(json!({"do": "tick"}));
        }
        self.clock = end;
    }

    fn step(&mut self, step: &str) -> Result<(), String> {
        let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
        let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
        let text = |text: &str| {
            if text == "exported" { self.exported.clone() } else { text.replace("\\n", "\n") }
        };
        match (verb, first) {
            (_, "is" | "has" | "lacks") if self.is_disguised => {}
            (_, "is" | "has" | "lacks") => {
                let found = self.part(verb);
                let holds = if first == "is" { found == second } else { found.contains(second) == (first == "has") };
                return if holds { Ok(()) } else { Err(format!("{verb} is {found}")) };
            }
            ("choose" | "click", _) => rest.split(' ').for_each(|id| self.choose(verb, id)),
            ("key", _) => rest.split(' ').for_each(|name| self.press(name)),
            ("shift", _) => self.send(json!({"do": "key", "name": rest, "shift": true})),
            ("type", _) => self.send(json!({"do": "type", "text": rest})),
            ("point" | "drag", _) => self.send(json!({"do": verb, "x": first.parse::<i64>().unwrap(), "y": second.parse::<i64>().unwrap()})),
            ("aim", "") => self.send(json!({"do": "aim"})),
            ("aim", _) => self.send(json!({"do": "aim", "at": serde_json::from_str(&format!("[{first},{second}]")).unwrap_or(json!(first))})),
            ("day", _) => self.day = Some(rest.into()),
            ("hold", _) => self.send(json!({"do": "hold", "by": rest, "id": rest})),
            ("release", _) => self.send(json!({"do": "release", "by": rest})),
            ("pause", _) => self.send(json!({"do": "pause"})),
            ("wait", _) => self.wait(rest.parse().unwrap()),
            ("stall", _) => {
                self.clock += rest.parse::<f64>().unwrap();
                self.send(json!({"do": "tick"}));
            }
            ("link", "shared") => self.send(json!({"do": "open_link", "link": self.shared_link})),
            ("link", _) => self.send(json!({"do": "open_link", "link": rest})),
            ("file", _) => self.send(json!({"do": "open_file", "bytes": text(rest).as_bytes()})),
            ("solve" | "lose", _) => {
                for _ in 0..rest.parse().unwrap_or(1000) {
                    let game = self.robots();
                    let fatal = game.legal_moves().into_iter().rfind(|&action| verb == "lose" && !game.is_safe(action));
                    let action = match verb {
                        _ if game.status() != Status::Playing => break,
                        "lose" => fatal.unwrap_or(game.legal_moves()[0]),
                        _ => bots::expert(&game, &mut Budget::default()).unwrap(),
                    };
                    self.choose("choose", action.name());
                }
            }
            ("window", _) => {
                self.in_front = first.into();
                if !self.windows.contains_key(first) {
                    self.open_window(if second.is_empty() { "page" } else { second }, None, "");
                }
            }
            ("reload", _) | ("restart", "program") => {
                self.run(Command::Pause);
                let Window { session, kind, .. } = self.windows.remove(&self.in_front).unwrap();
                match verb {
                    "reload" => self.open_window(&kind, Some(session.place()), &session.view().link),
                    _ => self.open_window(&kind, None, ""),
                }
            }
            ("home", _) => (0..DEEPEST_SCREEN).for_each(|_| self.press("Esc")),
            ("newcomer", _) => {
                self.is_newcomer = true;
                self.step("restart program")?;
            }
            ("store", _) => _ = self.storage.insert(first.into(), text(second)),
            ("storage", "empty") => self.storage.clear(),
            ("storage", "full") => self.room = Some(second.parse().unwrap_or(0)),
            ("storage", "ok") => self.room = None,
            ("storage", "swap") => std::mem::swap(&mut self.storage, &mut self.other_storage),
            _ => return Err("no such step".into()),
        }
        Ok(())
    }

    /// A part of the view or of the storage, as text. Any other name is a JSON pointer.
    fn part(&mut self, name: &str) -> String {
        let view = self.view();
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        let list = |parts: &[&str]| {
            parts.iter().flat_map(|part| view[part].as_array().unwrap().clone()).collect::<Vec<_>>()
        };
        let joined = |items: Vec<Value>, fields: &[&str]| {
            let line = |item: &Value| {
                fields.iter().map(|field| text(&item[field])).collect::<Vec<_>>().join(" ")
            };
            items.iter().map(line).collect::<Vec<_>>().join(", ")
        };
        let choices_that = |flag: &str, is: bool| {
            list(&["toolbar", "choices", "footer"])
                .into_iter()
                .filter(|it| it[flag] == is)
                .collect()
        };
        let count = |start: &str| {
            self.storage.keys().filter(|key| key.starts_with(start)).count().to_string()
        };
        match name {
            "message" | "banner" => text(&view[name]["text"]),
            "tone" => text(&view["message"]["tone"]),
            "notices" => joined(list(&["notices"]), &["tone", "text"]),
            "figures" => joined(list(&["figures"]), &["label", "value"]),
            "choices" => joined(choices_that("is_disabled", false), &["id"]),
            "default" => joined(choices_that("is_default", true), &["id"]),
            "badges" => joined(list(&["badges"]), &["label"]),
            "lessons" => joined(list(&["lessons"]), &["text"]),
            "labels" => joined(list(&["tabs", "toolbar", "choices", "footer"]), &["label", "note"]),
            "keys" => joined(list(&["choices", "pad"]), &["id", "key"]),
            "symbols" => {
                let marks = view["scene"]["marks"].as_array().unwrap().iter();
                marks.filter_map(|mark| mark["symbol"][0].as_str()).collect::<Vec<_>>().join(" ")
            }
            "rows" => view["table"]["rows"].as_array().map_or(0, Vec::len).to_string(),
            "kept" => count("saves/"),
            "entries" => count(""),
            "results" => count("score."),
            "stored" => self.storage.keys().cloned().collect::<Vec<_>>().join(", "),
            "effects" => joined(std::mem::take(&mut self.effects), &["do"]),
            _ => text(
                view.pointer(&format!("/{name}"))
                    .unwrap_or_else(|| panic!("the view has no {name}")),
            ),
        }
    }
}

/// Each flow's steps, with the place of each.
fn flows() -> Vec<Vec<(String, String)>> {
    let mut flows = Vec::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/flows")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        for (number, line) in (1..).zip(text.lines()).skip_while(|it| !it.1.starts_with("== ")) {
            let place = format!("{}:{number}", path.display());
            if line.starts_with("== ") {
                flows.push(vec![(place, "window first".to_string())]);
            } else if !line.is_empty() {
                let repeated = line
                    .split_once(" x ")
                    .and_then(|(times, steps)| Some((times.parse().ok()?, steps)));
                let (times, steps) = repeated.unwrap_or((1, line));
                let steps = (0..times).flat_map(|_| steps.split("; "));
                flows.last_mut().unwrap().extend(steps.map(|step| (place.clone(), step.into())));
            }
        }
    }
    assert!(!flows.is_empty());
    flows
}

#[test]
fn every_flow() {
    let first_failure = |steps: Vec<(String, String)>| {
        let mut computer = Computer::default();
        steps.iter().find_map(|(place, step)| {
            let outcome = catch_unwind(AssertUnwindSafe(|| computer.step(step)));
            let failure = outcome.unwrap_or_else(|_| Err("it panicked".into())).err()?;
            Some(format!("{place}: `{step}`, but {failure}"))
        })
    };
    let failures: Vec<_> = flows().into_iter().filter_map(first_failure).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

/// The texts of a view that a player reads, but for Adventure's own story.
fn texts(value: &Value, is_read: bool, found: &mut BTreeSet<String>) {
    const READ: &str =
        "title subtitle caption text label note placeholder announcement headings rows name prompt";
    match value {
        Value::String(text) if is_read => _ = found.insert(text.clone()),
        Value::Array(items) => items.iter().for_each(|item| texts(item, is_read, found)),
        Value::Object(fields)
            if fields.get("game").is_some_and(|it| it == "adventure")
                && !fields["scene"].is_null() => {}
        Value::Object(fields) if fields.contains_key("shapes") => {}
        Value::Object(fields) => {
            for (key, field) in fields
                .iter()
                .filter(|(key, _)| *key != "name" || fields.contains_key("is_selected"))
            {
                texts(field, READ.split(' ').any(|it| it == key), found);
            }
        }
        _ => {}
    }
}

#[test]
fn another_language_leaves_no_text_out_and_changes_nothing_that_is_stored() {
    let mut read = BTreeMap::new();
    for steps in flows() {
        let [mut english, mut disguised] =
            [false, true].map(|is_disguised| Computer { is_disguised, ..Computer::default() });
        for (place, step) in steps {
            _ = (english.step(&step), disguised.step(&step));
            let mut found = BTreeSet::new();
            texts(&disguised.view(), false, &mut found);
            read.extend(found.into_iter().map(|text| (text, place.clone())));
            assert!(
                english.storage == disguised.storage && english.exported == disguised.exported,
                "{place}"
            );
        }
    }
    let excused = include_str!("flows/untranslated").lines().filter(|line| !line.starts_with('#'));
    let is_english = |word: &str| {
        word.len() > 1 && word.is_ascii() && word.to_lowercase().contains(['a', 'e', 'i', 'o', 'u'])
    };
    read.retain(|text, _| {
        let rest = excused.clone().fold(text.clone(), |text, phrase| text.replace(phrase, ""));
        rest.split(|letter: char| !letter.is_alphabetic()).any(is_english)
    });
    assert!(read.is_empty(), "{read:#?}");
}
