//! The wasm object that the class `Survival` wraps. web/src/survival/game.ts documents its members.

use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::bindings::wasm::convert::{self, optional, plain};
use crate::error::invalid;
use crate::grid::Direction;
use crate::survival::brain::{Brain, Weights};
use crate::survival::{Action, Mode, NewObject, Object, Sprite, Survival, Villager};

#[wasm_bindgen]
pub struct RawSurvival(Survival);

fn direction(value: &JsValue) -> Result<Option<Direction>> {
    let Some(value) = optional(value) else { return Ok(None) };
    if let Some(name) = value.as_string() {
        return Direction::named(&name).map(Some);
    }
    let (dx, dy) = convert::pair("move", "a name such as 'ne' or a step such as [1, -1]", value)?;
    Direction::from_offset(dx, dy)
}

fn read_weights(json: &str) -> Result<Brain> {
    let weights: Weights = serde_json::from_str(json)
        .map_err(|_| invalid!("weights must be 2 layers, each a list of rows of numbers."))?;
    weights.try_into()
}

fn objects<'a>(objects: impl Iterator<Item = &'a Object>) -> JsValue {
    let describe = |object: &Object| {
        let (Object { id, name, sprite, above, solid, data, .. }, (x, y)) =
            (object, object.position());
        let villager = object.villager().map(|&Villager { intent, trust, .. }| (intent, trust));
        let (intent, trust) = villager.unzip();
        json!({"id": id, "name": name, "x": x, "y": y, "sprite": sprite, "above": above, "solid": solid, "data": data, "intent": intent, "trust": trust})
    };
    plain(objects.map(describe).collect::<Vec<_>>())
}

#[wasm_bindgen]
impl RawSurvival {
    /// `weights` is JSON.
    pub fn begin(mode: &JsValue, seed: &JsValue, weights: Option<String>) -> Result<Self> {
        let (mode, brain) =
            (Mode::named(&convert::string("mode", mode)?)?, weights.as_deref().map(read_weights));
        Ok(Self(Survival::new(mode, convert::seed(seed)?, brain.transpose()?)))
    }

    pub fn load(text: &JsValue) -> Result<Self> {
        Survival::load(&convert::text(text)?).map(Self)
    }

    pub fn step(&mut self, walk: &JsValue, action: &JsValue) -> Result<JsValue> {
        let action =
            optional(action).map(|action| Action::named(&convert::string("action", action)?));
        let tick = self.0.step(direction(walk)?, action.transpose()?)?;
        Ok(plain(json!({"events": tick.events, "message": tick.message})))
    }

    pub fn stride(&self, held: &JsValue) -> Result<JsValue> {
        Ok(plain(direction(held)?.and_then(|held| self.0.stride(held)).map(Direction::name)))
    }

    pub fn screen(&self, width: &JsValue, height: &JsValue, colours: bool) -> Result<JsValue> {
        let screen = self
            .0
            .screen(convert::integer("width", width)?, convert::integer("height", height)?)?;
        Ok(plain(if colours { screen.colours() } else { screen.rows() }))
    }

    /// `data` is JSON.
    #[allow(clippy::too_many_arguments, reason = "they are JavaScript's options")]
    pub fn add(
        &mut self,
        name: &JsValue,
        x: &JsValue,
        y: &JsValue,
        sprite: Option<String>,
        above: &JsValue,
        solid: &JsValue,
        data: Option<String>,
    ) -> Result<u32> {
        self.0.add(NewObject {
            name: convert::string("name", name)?,
            x: convert::integer("x", x)?,
            y: convert::integer("y", y)?,
            sprite: sprite.as_deref().map(Sprite::new).transpose()?,
            above: convert::flag("above", above)?,
            solid: convert::flag("solid", solid)?,
            data,
        })
    }

    pub fn remove(&mut self, id: &JsValue) -> Result<()> {
        self.0.remove(convert::integer("id", id)?)
    }

    pub fn move_object(&mut self, id: &JsValue, x: &JsValue, y: &JsValue) -> Result<()> {
        let (x, y) = (convert::integer("x", x)?, convert::integer("y", y)?);
        self.0.move_object(convert::integer("id", id)?, x, y)
    }

    pub fn set_title(&mut self, title: &JsValue) -> Result<()> {
        self.0.set_title(&convert::string("title", title)?)
    }

    pub fn set_goal(&mut self, goal: &JsValue) -> Result<()> {
        self.0.set_goal(&convert::string("goal", goal)?)
    }

    pub fn set_score(&mut self, score: &JsValue) -> Result<()> {
        self.0.set_score(convert::integer("score", score)?)
    }

    pub fn set_status(&mut self, status: &JsValue) -> Result<()> {
        self.0.set_status(&convert::string("status", status)?)
    }

    pub fn set_verdict(&mut self, verdict: &JsValue) -> Result<()> {
        self.0.set_verdict(&convert::string("verdict", verdict)?)
    }

    pub fn next_game(&self) -> Result<Self> {
        Ok(Self(self.0.next_game(convert::seed(&JsValue::NULL)?)))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn inventory(&self) -> JsValue {
        plain(self.0.inventory())
    }

    pub fn selected(&self) -> JsValue {
        plain(self.0.selected())
    }

    pub fn objects(&self) -> JsValue {
        objects(self.0.objects())
    }

    pub fn touching(&self) -> JsValue {
        objects(self.0.touching())
    }

    pub fn figures(&self) -> JsValue {
        plain(self.0.figures())
    }

    pub fn status(&self) -> String {
        self.0.status().name().into()
    }

    pub fn seed(&self) -> u32 {
        self.0.seed()
    }

    pub fn mode(&self) -> String {
        self.0.mode().name().into()
    }

    pub fn ticks(&self) -> f64 {
        self.0.ticks() as f64
    }

    pub fn player(&self) -> JsValue {
        plain(self.0.player())
    }

    pub fn fullness(&self) -> f64 {
        self.0.fullness()
    }

    pub fn health(&self) -> i32 {
        self.0.health()
    }

    pub fn score(&self) -> f64 {
        self.0.score() as f64
    }

    pub fn is_night(&self) -> bool {
        self.0.is_night()
    }

    pub fn ticks_per_second() -> u32 {
        crate::survival::TICKS_PER_SECOND as u32
    }

    pub fn legend() -> JsValue {
        plain(Mode::Story.legend())
    }

    pub fn score_tables(results: &JsValue) -> Result<JsValue> {
        Ok(plain(Survival::score_tables(convert::results(results)?)))
    }

    pub fn result(&self) -> JsValue {
        plain(self.0.result())
    }

    pub fn table(&self) -> Option<String> {
        self.0.table().map(String::from)
    }

    pub fn title(&self) -> String {
        self.0.title()
    }

    pub fn message(&self) -> String {
        self.0.message()
    }

    pub fn prompt(&self) -> String {
        self.0.prompt()
    }

    pub fn goal(&self) -> String {
        self.0.goal()
    }

    pub fn verdict(&self) -> String {
        self.0.verdict()
    }
}
