//! The wasm object that the class `Adventure` wraps. web/src/adventure/game.ts documents its members.

use wasm_bindgen::prelude::*;

use super::convert::{self, plain};
use crate::Result;
use crate::adventure::{Adventure, WORLDS};

#[wasm_bindgen]
pub struct RawAdventure(Adventure);

#[wasm_bindgen(js_name = worldNames)]
pub fn world_names() -> JsValue {
    plain(WORLDS.map(|(name, _)| name))
}

/// `convert::string` would refuse a very long text, but every command must get a reply.
fn any_string(name: &str, value: &JsValue) -> Result<String> {
    value.as_string().map_or_else(|| convert::string(name, value), Ok)
}

#[wasm_bindgen]
impl RawAdventure {
    pub fn bundled(world: &JsValue, seed: &JsValue) -> Result<Self> {
        Adventure::bundled(&convert::string("world", world)?, convert::seed(seed)?).map(Self)
    }

    pub fn from_text(text: &JsValue, seed: &JsValue) -> Result<Self> {
        Adventure::from_text(&convert::text(text)?, convert::seed(seed)?).map(Self)
    }

    pub fn from_bytes(bytes: &JsValue, seed: &JsValue) -> Result<Self> {
        Adventure::from_bytes(&convert::bytes(bytes)?, convert::seed(seed)?).map(Self)
    }

    pub fn load(text: &JsValue) -> Result<Self> {
        Adventure::load(&convert::text(text)?).map(Self)
    }

    pub fn perform(&mut self, command: &JsValue) -> Result<JsValue> {
        Ok(plain(self.0.perform(&any_string("command", command)?)))
    }

    pub fn answer(&mut self, command: &JsValue, text: &JsValue, ok: &JsValue) -> Result<JsValue> {
        let (command, text) = (any_string("command", command)?, any_string("text", text)?);
        Ok(plain(self.0.answer(&command, &text, convert::flag("ok", ok)?)))
    }

    pub fn flag(&self, name: &JsValue) -> Result<i32> {
        self.0.flag(&convert::string("name", name)?)
    }

    pub fn set_flag(&mut self, name: &JsValue, value: &JsValue) -> Result<()> {
        let value = match value.as_bool() {
            Some(is_set) => is_set.into(),
            None => convert::integer("value", value)?,
        };
        self.0.set_flag(&convert::string("name", name)?, value)
    }

    pub fn undo(&mut self) -> JsValue {
        plain(self.0.undo())
    }

    pub fn map(&self, everything: &JsValue) -> Result<JsValue> {
        Ok(plain(self.0.map(convert::flag("everything", everything)?)))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn compass(&self) -> JsValue {
        plain(self.0.compass())
    }

    pub fn log(&self) -> JsValue {
        plain(self.0.log().collect::<Vec<_>>())
    }

    pub fn stats(&self) -> JsValue {
        plain(self.0.stats())
    }

    pub fn labels(&self) -> JsValue {
        plain(self.0.labels())
    }

    pub fn status(&self) -> String {
        self.0.status().name().into()
    }

    pub fn seed(&self) -> u32 {
        self.0.seed()
    }

    pub fn title(&self) -> String {
        self.0.title().into()
    }

    pub fn language(&self) -> String {
        self.0.language().into()
    }

    pub fn source(&self) -> String {
        self.0.source().into()
    }

    pub fn room(&self) -> String {
        self.0.room().into()
    }

    pub fn description(&self) -> String {
        self.0.description()
    }

    pub fn exits(&self) -> JsValue {
        plain(self.0.exits())
    }

    pub fn inventory(&self) -> JsValue {
        plain(self.0.inventory())
    }

    pub fn carrying(&self) -> JsValue {
        plain(self.0.carrying())
    }

    pub fn spells(&self) -> JsValue {
        plain(self.0.spells())
    }

    pub fn commands(&self) -> JsValue {
        plain(self.0.commands())
    }

    pub fn health(&self) -> i32 {
        self.0.health()
    }

    pub fn max_health(&self) -> i32 {
        self.0.max_health()
    }

    pub fn mana(&self) -> i32 {
        self.0.mana()
    }

    pub fn max_mana(&self) -> i32 {
        self.0.max_mana()
    }

    pub fn score(&self) -> i32 {
        self.0.score()
    }

    pub fn turns(&self) -> i32 {
        self.0.turns()
    }

    pub fn score_tables(results: &JsValue) -> Result<JsValue> {
        Ok(plain(Adventure::score_tables(convert::results(results)?)))
    }

    pub fn result(&self) -> JsValue {
        plain(self.0.result())
    }

    pub fn table(&self) -> JsValue {
        plain(self.0.table())
    }

    pub fn verdict(&self) -> String {
        self.0.verdict()
    }
}
