//! Holds the siege to its balance, on a few seeds. `scripts/bench siege` makes the whole table.

#[path = "../tools/siege/defender.rs"]
mod defender;
#[path = "../tools/siege/look.rs"]
mod look;
#[path = "../tools/siege/players.rs"]
mod players;

use players::{BUILDER, BUILDER_WITH_FRIENDS, FORAGER, Player};
use robochase::survival::Survival;

const SEEDS: i64 = 10;

fn nights(player: Player) -> Vec<i64> {
    (0..SEEDS as u32).map(|seed| player.play(seed, None).score()).collect()
}

#[test]
fn no_single_key_and_no_running_lasts_a_night() {
    for player in Player::each_key().chain([Player::Holds(None, None), Player::Circles(12)]) {
        let lost = nights(player).into_iter().filter(|&nights| nights == 0).count();
        assert!(lost >= 8, "{player:?} loses only {lost} first nights");
    }
}

#[test]
fn each_skill_adds_nights() {
    let [forager, builder, with_friends] =
        [FORAGER, BUILDER, BUILDER_WITH_FRIENDS].map(|player| nights(player).iter().sum::<i64>());
    assert!(SEEDS <= forager && forager + SEEDS < builder && builder + SEEDS < with_friends);
    assert!(with_friends >= 5 * SEEDS);
}

#[test]
fn a_finished_siege_survives_as_a_save() {
    let game = BUILDER_WITH_FRIENDS.play(7, None);
    assert_eq!(Survival::load(&game.save()), Ok(game));
}
