//! `Rules`, which in JavaScript is plain data.

use js_sys::{Array, Reflect};
use serde_json::{Map, json};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::bindings::wasm::convert;
use crate::bindings::wasm::errors::wrong_type;
use crate::robots::{Action, RuleOverrides, Rules, Setting};

/// Returns the rules and the seed that an options object asks for.
pub fn resolve(options: &JsValue) -> Result<(Rules, u32)> {
    let (RuleOverrides { rules, changes }, seed) = overrides(options)?;
    let base = rules.unwrap_or_default();
    Ok((if changes.is_empty() { base } else { base.changed(&changes)? }, seed))
}

/// Reads the same options for a text board, which may state rules of its own.
pub fn overrides(options: &JsValue) -> Result<(RuleOverrides, u32)> {
    let (mut overrides, mut seed) = (RuleOverrides::default(), JsValue::NULL);
    for (name, value) in convert::options(options)? {
        match name.as_str() {
            "seed" => seed = value,
            "rules" => overrides.rules = Some(read_rule_set(&value)?),
            _ => overrides.changes.push(read_setting(&name, &value)),
        }
    }
    Ok((overrides, convert::seed(&seed)?))
}

/// Reads a name or a `Rules`.
fn read_rule_set(value: &JsValue) -> Result<Rules> {
    if let Some(name) = value.as_string() {
        return Rules::named(&name);
    }
    let settings = Reflect::get(value, &"settings".into()).ok().filter(JsValue::is_object);
    let settings = settings.ok_or_else(|| wrong_type("rules", "a name or a Rules", value))?;
    let settings = convert::options(&settings)?;
    let changes: Vec<_> = settings.iter().map(|(name, value)| read_setting(name, value)).collect();
    Rules::default().adjusted(&changes)
}

fn read_setting(name: &str, value: &JsValue) -> (String, Setting) {
    let value = (value.as_bool().map(Setting::Flag))
        .or_else(|| value.as_string().map(Setting::Word))
        .or_else(|| read_steps(value))
        .unwrap_or_else(|| convert::integer(name, value).map_or(Setting::Other, Setting::Number));
    (snake_case(name), value)
}

fn read_steps(value: &JsValue) -> Option<Setting> {
    let steps = value.dyn_ref::<Array>()?.iter().map(|step| convert::pair("", "", &step).ok());
    steps.collect::<Option<_>>().map(Setting::Steps)
}

pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && snake.ends_with(|last: char| last.is_lowercase()) {
            snake.push('_');
        }
        snake.push(letter);
    }
    snake.to_lowercase()
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_string();
    words.fold(first, |camel, word| camel + &word[..1].to_uppercase() + &word[1..])
}

pub fn describe(rules: Rules) -> JsValue {
    let settings = rules.settings().map(|(name, value)| (camel_case(name), json!(value)));
    convert::plain(json!({
        "name": rules.name().unwrap_or("custom"),
        "summary": rules.summary(),
        "goal": rules.goal(),
        "actions": rules.actions().into_iter().map(Action::name).collect::<Vec<_>>(),
        "isPuzzle": rules.is_puzzle(),
        "settings": settings.collect::<Map<_, _>>(),
    }))
}

#[wasm_bindgen(js_name = describeRules)]
pub fn describe_rules(options: &JsValue) -> Result<JsValue> {
    Ok(describe(resolve(options)?.0))
}
