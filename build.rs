//! Compiles each catalogue in locales/engine into the engine, so that a new language needs no code.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

#[path = "src/fnv.rs"]
mod fnv;

include!("src/translation/key.rs");

fn main() {
    println!("cargo::rerun-if-changed=locales/engine");
    let files =
        fs::read_dir("locales/engine").expect("the folder is there").flatten().map(|it| it.path());
    let mut paths: Vec<_> =
        files.filter(|it| it.extension().is_some_and(|it| it == "po")).collect();
    paths.sort();
    let catalogues: Vec<_> = paths.iter().map(|path| catalogue(path)).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("catalogues.rs");
    fs::write(out, format!("&[{}]", catalogues.join(",\n"))).expect("OUT_DIR can be written");
}

/// A `Catalogue`, as Rust.
fn catalogue(path: &Path) -> String {
    let code = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', "-");
    let file = polib::po_file::parse(path).unwrap_or_else(|it| panic!("{}: {it}", path.display()));
    let mut messages = BTreeMap::new();
    for message in file.messages().filter(|it| it.is_translated() && !it.is_fuzzy()) {
        let english = match message.msgctxt() {
            Some(context) => format!("{context}{CONTEXT_MARK}{}", message.msgid()),
            None => message.msgid().into(),
        };
        let forms = message.msgstr_plural().map(|forms| forms.join("\0"));
        let text = forms.unwrap_or_else(|_| message.msgstr().unwrap_or_default().into());
        assert!(
            messages.insert(key(&english), text).is_none(),
            "reword {english:?}: its key is taken"
        );
    }
    let (forms, messages) =
        (plural_forms(&code, file.metadata.plural_rules.nplurals), Vec::from_iter(messages));
    format!("Catalogue {{ code: {code:?}, plural_forms: {forms:?}, messages: &{messages:?} }}")
}

/// For each count, which of a message's forms it takes, by Unicode's rules for the language.
fn plural_forms(code: &str, forms: usize) -> Vec<usize> {
    use PluralCategory::*;
    let base: LanguageIdentifier =
        code.split('-').next().and_then(|it| it.parse().ok()).unwrap_or_default();
    let rules = PluralRules::create(base, PluralRuleType::CARDINAL)
        .expect("a catalogue is named by its language's code");
    let categories: Vec<_> = (0..COUNTS).flat_map(|count| rules.select(count)).collect();
    let mut used = vec![ZERO, ONE, TWO, FEW, MANY, OTHER];
    used.retain(|it| categories.contains(it));
    // Spanish and its kin have a form for whole millions, which a catalogue may list.
    if forms > used.len() {
        used.insert(used.len() - 1, MANY);
    }
    categories.iter().filter_map(|category| used.iter().position(|it| it == category)).collect()
}
