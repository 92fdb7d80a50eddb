//! What a siege tells the player.

use super::map::{BEACON, VILLAGE};
use super::raid::Raider;
use super::state::Defeat;
use crate::survival::brain::Intent;
use crate::survival::game::Survival;
use crate::survival::time::SIEGE_DAYS;
use crate::survival::villager::Villager;
use crate::translation::{gettext_noop, tr, trf, trn};

const BADLY_HURT: i32 = 25;

impl Survival {
    pub(in crate::survival) fn siege_goal(&self) -> String {
        if self.is_night() {
            return trf!(
                "Keep the beacon alight until dawn. Raiders: {count}.",
                count = self.raiders().count()
            );
        }
        let raid = self.raid();
        let [wolves, moths, boars] = Raider::ALL.map(|raider| raid.count(raider));
        let raiders = [
            trn!("{n} wolf", "{n} wolves", wolves),
            trn!("{n} moth", "{n} moths", moths),
            trn!("{n} boar", "{n} boars", boars),
        ];
        let kinds = 1 + usize::from(moths + boars > 0) + usize::from(boars > 0);
        let forecast = trf!("Tonight: {raiders}.", raiders = raiders[..kinds].join(", "));
        let advice = match raid.roads[0] {
            _ if kinds == 1 => return format!("{} {forecast}", tr("Gather and build.")),
            _ if boars == 0 => return forecast,
            (-1, _) => gettext_noop("Set traps to the west."),
            (1, _) => gettext_noop("Set traps to the east."),
            (_, -1) => gettext_noop("Set traps to the north."),
            _ => gettext_noop("Set traps to the south."),
        };
        format!("{forecast} {}", tr(advice))
    }

    pub(in crate::survival) fn siege_warning(&self) -> Option<&'static str> {
        self.siege.as_ref()?;
        let is_at_beacon = |rect| BEACON.grown(1, 1).overlaps(rect);
        let is_away = !self.player_rect().overlaps(VILLAGE.grown(20, 8));
        if self.player.health < BADLY_HURT && self.is_night() {
            Some(gettext_noop("You are badly hurt. Keep away from the wolves, or eat berries."))
        } else if self.raiders().any(|(it, raider)| raider != Raider::Moth && is_at_beacon(it.rect))
        {
            Some(gettext_noop("The beacon is under attack!"))
        } else if self.villagers_under_attack().next().is_some() {
            Some(gettext_noop("A villager is under attack!"))
        } else if is_away && self.ticks % SIEGE_DAYS.length >= SIEGE_DAYS.dusk {
            Some(gettext_noop("Get back to the beacon!"))
        } else {
            None
        }
    }

    pub(in crate::survival) fn keepers_advice(&self) -> &'static str {
        match self.day() {
            1 => gettext_noop(
                "Wolves come tonight, along the red tracks. Fetch blocks to wall those sides, and food to win friends. Then stand by the beacon, and strike.",
            ),
            2 => gettext_noop(
                "Moths come tonight too, over any wall. Make a torch from a log and meat, and drop it near the beacon. Friends can sling stones at them.",
            ),
            3 => gettext_noop(
                "A boar comes tonight, and no wall will hold it. Make a trap from two logs, and drop it on the boar's tracks.",
            ),
            _ => gettext_noop(
                "Each night is worse, and no day is long enough. Friends forget a gift after two nights. Logs on the fire mend the beacon.",
            ),
        }
    }

    /// Says what ended the siege, and what might have prevented it.
    pub(in crate::survival) fn siege_verdict(&self) -> String {
        let day = self.score() + 1;
        match self.siege.as_ref().and_then(|siege| siege.defeat) {
            Some(Defeat::BeaconOut(Raider::Wolf)) => {
                trf!("Wolves put out the beacon on night {day}. Walls and blows stop them.", day)
            }
            Some(Defeat::BeaconOut(Raider::Moth)) => {
                trf!("Moths smothered the beacon on night {day}. A torch lures them away.", day)
            }
            Some(Defeat::BeaconOut(Raider::Boar)) => {
                trf!("A boar toppled the beacon on night {day}. A trap would stop it.", day)
            }
            Some(Defeat::Killed) => {
                trf!("The wolves got you on night {day}. Strike from behind a wall.", day)
            }
            Some(Defeat::VillageEmpty) => {
                trf!("The last villager fled on night {day}. Walls keep them safe.", day)
            }
            None if self.is_night() => trf!("You starved on night {day}.", day),
            None => trf!("You starved on day {day}.", day),
        }
    }
}

impl Villager {
    pub(in crate::survival) fn siege_greeting(&self) -> &'static str {
        match self.intent {
            Intent::Flee => gettext_noop("Not now! Run!"),
            _ if !self.is_friend() => {
                gettext_noop("Drop me some food, and I will stand by you for two nights.")
            }
            Intent::Fight => gettext_noop("My sling is ready."),
            Intent::Mend => gettext_noop("I will see to the walls and the fire."),
            Intent::Forage => gettext_noop("I am fetching berries."),
            _ => gettext_noop("Let me rest, friend, and my wounds will heal."),
        }
    }
}
