//! What each game gives its own panel to draw, as plain data.

pub mod adventure;
pub mod robots;
pub mod survival;

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Scene {
    Robots(Box<robots::RobotsScene>),
    Survival(survival::SurvivalScene),
    Adventure(Box<adventure::AdventureScene>),
}
