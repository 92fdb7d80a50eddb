//! The session, for the page and the widget. Commands go in as JSON, and plain data comes out.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::convert::plain;
use crate::Result;
use crate::error::invalid;
use crate::session::{self, Command, Session};
use crate::translation::{Language, tr};

#[wasm_bindgen]
pub struct RawSession(Session);

fn parsed<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|cause| invalid!("{cause}"))
}

#[wasm_bindgen]
impl RawSession {
    #[wasm_bindgen(constructor)]
    pub fn new(host: &str) -> Result<Self> {
        Ok(Self(Session::new(parsed(host)?)))
    }

    pub fn handle(&mut self, command: &str, now: &str) -> Result<JsValue> {
        Ok(plain(self.0.handle(parsed(command)?, parsed(now)?)))
    }

    pub fn open_file(&mut self, bytes: Vec<u8>, now: &str) -> Result<JsValue> {
        Ok(plain(self.0.handle(Command::OpenFile { bytes }, parsed(now)?)))
    }

    pub fn view(&self) -> JsValue {
        plain(self.0.view())
    }

    pub fn control(&self, key: &str) -> Option<String> {
        self.0.control(key).map(Into::into)
    }

    pub fn characters(&self, columns: i32, rows: i32) -> JsValue {
        plain(self.0.characters(columns.into(), rows.into()))
    }

    pub fn place(&self) -> String {
        self.0.place()
    }

    /// One of the page's own texts, with its blanks unfilled.
    pub fn translation(language: &str, english: &str) -> String {
        Language::from_tag(language).unwrap_or_default().speak(|| tr(english))
    }

    pub fn max_file_bytes() -> usize {
        session::MAX_FILE_BYTES
    }
}
