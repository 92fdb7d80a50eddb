//! The siege: gather by day, and by night defend the beacon from raids that keep growing.
//!
//! A seed must always give the same game, so neither the numbers in these files nor the order of
//! random draws may change.
//!
//! # Glossary
//!
//! - The **beacon** is what the player defends, and its **fire** is its health.
//! - A **raider** is a wolf, a moth or a boar.
//! - A **raid** is all the raiders of one night. They arrive in three **waves**, along some of the
//!   four **roads**.
//! - The **ring** is the ten **sites** round the beacon where walls can be built.
//! - A **source** is an area where food, logs or blocks appear each dawn.
//! - A **friend** is a villager who trusts the player enough to fight, mend and fetch.

mod building;
mod day_and_night;
mod defenders;
mod fighting;
mod map;
mod messages;
mod raid;
mod raider_behaviour;
mod recipes;
mod render;
mod state;

pub(super) use fighting::blows_left;
pub(super) use map::create_village;
pub(super) use recipes::Recipe;
pub(super) use state::Siege;
