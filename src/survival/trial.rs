//! A day and a night in the village, in which to judge a villager's network.
//!
//! The rules are the game's own, with no scenery to slow them. A scripted stranger stands in for
//! the player: on even seeds one who gives food away, and on odd seeds one who snatches it.

use super::action::Action;
use super::brain::{Brain, Intent, ONE, Senses};
use super::game::{FULLNESS_POINT, MAX_FULLNESS, MAX_HEALTH, Survival};
use super::kind::Kind;
use super::landscape::{self, VILLAGE};
use super::mode::Mode;
use super::rect::Rect;
use super::time::DAY;
use super::world::World;
use crate::grid::Direction;
use crate::random::Random;

/// Sharing and following are each rewarded only up to a limit. Otherwise a network learns one of
/// them, and does nothing else.
const MEALS_REWARDED: u32 = 8;
const SECONDS_REWARDED: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The score that training tries to maximise.
    pub score: i64,
    /// How many of the three villagers are left at the end.
    pub survivors: u32,
    /// The meals that villagers gave to the stranger.
    pub shared: u32,
    /// The seconds that villagers spent following the stranger.
    pub followed: u32,
}

/// Runs one trial. If there is no `brain`, the villagers follow a script.
pub fn run(brain: Option<&Brain>, seed: u32) -> Outcome {
    let (mut world, mut random, is_kind) =
        (World::default(), Random::new(seed), seed.is_multiple_of(2));
    landscape::add_village(&mut world, &mut random);
    let mut game = Survival::in_world(world, Mode::Story, seed, random);
    let decide = |senses: &Senses| {
        brain.map_or_else(|| scripted_intent(senses), |brain| brain.decide(senses))
    };
    let mut outcome = Outcome::default();
    while game.ticks < DAY {
        // The stranger cannot die, and grows hungry twice a day.
        let hunger = (game.ticks * 2 % DAY * 80 / DAY) as i32;
        (game.player.health, game.player.fullness) =
            (MAX_HEALTH, MAX_FULLNESS - hunger * FULLNESS_POINT);
        let (walk, action) = strangers_move(&mut game, is_kind);
        if game.tick(walk, action, &decide).events.contains(&"shared") {
            outcome.shared += 1;
            outcome.score += match is_kind && hunger >= 40 {
                true if outcome.shared <= MEALS_REWARDED => 250,
                true => 0,
                false => -100,
            };
        }
        if game.ticks.is_multiple_of(20) {
            score_one_second(&game, &mut outcome);
        }
    }
    outcome.survivors = game.world.all(Kind::Villager).count() as u32;
    outcome
}

/// Scores one second. A villager earns points for being healthy and fed, and for following the
/// stranger only if it trusts them.
fn score_one_second(game: &Survival, outcome: &mut Outcome) {
    for object in game.world.all(Kind::Villager) {
        let Some(villager) = object.villager() else { continue };
        outcome.score +=
            2 + i64::from(villager.health / 25) + i64::from(villager.fullness.min(50) / 16);
        if villager.intent == Intent::Follow {
            outcome.followed += 1;
            outcome.score += match villager.trust > 0 {
                true if outcome.followed <= SECONDS_REWARDED => 8,
                true => 0,
                false => -8,
            };
        }
    }
}

/// Chooses an intent by fixed rules, as a baseline for the trained networks.
fn scripted_intent(
    &[hunger, has_food, _, wolf_near, _, player_hunger, trust, night]: &Senses,
) -> Intent {
    match () {
        _ if wolf_near > ONE / 3 => Intent::Flee,
        _ if has_food == 0 => Intent::Forage,
        _ if trust > 0 && player_hunger > ONE * 2 / 5 && hunger < ONE / 2 => Intent::Share,
        _ if trust > 0 && night == 0 => Intent::Follow,
        _ => Intent::Rest,
    }
}

/// Returns the scripted stranger's move and action for this tick.
fn strangers_move(game: &mut Survival, is_kind: bool) -> (Option<Direction>, Option<Action>) {
    let body = game.player_rect();
    game.player.slots = Default::default();
    // At night the stranger circles the village, which leads the wolves through it.
    let lap = [(-24, -6), (24, -6), (24, 6), (-24, 6)][(game.ticks / 50 % 4) as usize];
    let mut target = Rect { width: 1, height: 1, x: 0, y: 0 }.shifted(lap);
    let mut action = None;
    let phase = game.ticks % 500;
    if !game.is_night() && is_kind {
        let villagers: Vec<_> = game.world.all(Kind::Villager).collect();
        let chosen = villagers.get((game.ticks / 500) as usize % villagers.len().max(1));
        target = chosen.filter(|_| phase < 60).map_or(target, |villager| villager.rect);
        if phase == 60 {
            game.receive(Kind::Meat);
            action = Some(Action::Drop);
        }
    } else if !game.is_night() && phase < 250 {
        let food = game
            .world
            .nearest(body, |food| food.kind.is_food() && food.rect.overlaps(VILLAGE.grown(30, 10)));
        target = food.map_or(target, |food| food.rect);
        action = target.overlaps(body).then_some(Action::PickUp);
    }
    let (dx, dy) = body.toward(target);
    let held = Direction::from_offset(dx.into(), dy.into()).unwrap_or_default();
    (held.and_then(|held| game.stride(held)), action)
}
