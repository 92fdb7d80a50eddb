//! Raiders make straight for the beacon, and attack whatever is in the way.

use super::map::BEACON;
use super::raid::Raider;
use super::state::Defeat;
use crate::survival::game::Survival;
use crate::survival::kind::Kind;
use crate::survival::object::Object;
use crate::survival::rect::{Point, Rect};
use crate::survival::tick_report::Tick;
use crate::translation::gettext_noop;

const TICKS_BETWEEN_ATTACKS: u8 = 24;
const BITE_TO_PLAYER: i32 = 5;
const BITE_TO_VILLAGER: i8 = 10;
pub const WALL_STRENGTH: u8 = 16;
/// A wolf turns on a person who is this near, in columns, unless it has reached the beacon.
const WOLF_NOTICES_WITHIN: i32 = 7;
const TORCH_LURES_WITHIN: i32 = 44;
const MOTHS_FOR_A_TORCH: u8 = 8;
const BOARS_FOR_A_TRAP: u8 = 2;
/// Attacks on the beacon do 1 more damage each time that this many nights have passed.
const NIGHTS_TO_GROW_FIERCER: u64 = 4;

impl Survival {
    pub(super) fn raiders(&self) -> impl Iterator<Item = (&Object, Raider)> {
        self.objects().filter_map(|object| Some((object, Raider::of(object.kind)?)))
    }

    pub(in crate::survival) fn move_raiders(&mut self, tick: &mut Tick) {
        let raiders: Vec<_> = self.raiders().map(|(object, raider)| (object.id, raider)).collect();
        for (id, raider) in raiders {
            let Some(index) = self.world.index_of(id) else { continue };
            let state = &mut self.world[index].state;
            state.rest = state.rest.saturating_sub(1);
            state.flinch = state.flinch.saturating_sub(1);
            if state.rest == 0 && state.flinch == 0 {
                match raider {
                    Raider::Wolf => self.move_wolf(index, tick),
                    Raider::Moth => self.move_moth(index, tick),
                    Raider::Boar => self.move_boar(index, tick),
                }
            }
        }
    }

    fn move_wolf(&mut self, index: usize, tick: &mut Tick) {
        let rect = self.world[index].rect;
        let villagers = self.world.all(Kind::Villager).map(|person| (person.rect, Some(person.id)));
        let prey = villagers
            .chain([(self.player_rect(), None)])
            .filter(|(person, _)| rect.distance(*person) <= WOLF_NOTICES_WITHIN)
            .min_by_key(|(person, _)| rect.distance(*person));
        match prey.filter(|_| !rect.shifted(along_road(rect)).overlaps(BEACON)) {
            Some((person, villager)) if person.overlaps(rect) => {
                self.world[index].state.rest = TICKS_BETWEEN_ATTACKS;
                self.bite_person(villager, tick);
            }
            Some((person, _)) => {
                self.attack_or_advance(index, Raider::Wolf, rect.toward(person), tick)
            }
            None => self.attack_or_advance(index, Raider::Wolf, along_road(rect), tick),
        }
    }

    fn move_boar(&mut self, index: usize, tick: &mut Tick) {
        let rect = self.world[index].rect;
        let Some(trap) = self.world.touching(rect, |other| other.kind == Kind::Trap) else {
            return self.attack_or_advance(index, Raider::Boar, along_road(rect), tick);
        };
        let trap = self.world[trap].id;
        self.kill_raider(index);
        tick.tell("trapped", gettext_noop("A boar runs into a trap!"));
        if self.damage_object(trap, 1, BOARS_FOR_A_TRAP) {
            tick.tell("broke", gettext_noop("That trap is broken now."));
        }
    }

    /// Moves a moth, which flies over everything toward a nearby torch, or else toward the beacon.
    fn move_moth(&mut self, index: usize, tick: &mut Tick) {
        let rect = self.world[index].rect;
        let torch = self.world.nearest(rect, |other| other.kind == Kind::Torch);
        let torch = torch.filter(|torch| rect.distance(torch.rect) <= TORCH_LURES_WITHIN);
        let (flame, torch) = torch.map_or((BEACON, None), |torch| (torch.rect, Some(torch.id)));
        if !rect.overlaps(flame) {
            self.world[index].rect =
                rect.shifted(self.raider_step(Raider::Moth, rect.toward(flame)));
            return;
        }
        self.world.take(index);
        let Some(torch) = torch else { return self.harm_beacon(Raider::Moth, tick) };
        tick.events.push("burned");
        if self.damage_object(torch, 1, MOTHS_FOR_A_TORCH) {
            tick.tell("broke", gettext_noop("The moths have smothered a torch."));
        }
    }

    /// Attacks the beacon or a wall if that is just ahead, or else takes a step.
    fn attack_or_advance(&mut self, index: usize, raider: Raider, way: Point, tick: &mut Tick) {
        let Object { id, kind, rect, .. } = self.world[index];
        let jaws = rect.shifted(way);
        if jaws.overlaps(BEACON) {
            self.world[index].state.rest = TICKS_BETWEEN_ATTACKS;
            self.harm_beacon(raider, tick);
        } else if let Some(wall) = self.world.touching(jaws, |other| other.kind == Kind::Wall) {
            self.world[index].state.rest = TICKS_BETWEEN_ATTACKS;
            if self.damage_object(self.world[wall].id, raider.stats().harm_to_wall, WALL_STRENGTH) {
                tick.tell("chewed", gettext_noop("A wall has fallen!"));
            }
        } else {
            let blocks = |other: &Object| other.solid || (other.kind == kind && other.id != id);
            self.world[index].rect = self.world.slide(rect, self.raider_step(raider, way), blocks);
        }
    }

    fn raider_step(&self, raider: Raider, way: Point) -> Point {
        self.step_at_speed(way, raider.stats().pace)
    }

    /// Adds wear to an object, and removes it if that breaks it. Returns true if it broke.
    fn damage_object(&mut self, id: u32, wear: u8, strength: u8) -> bool {
        let broken = self.world.index_of(id).filter(|&at| self.world[at].add_wear(wear, strength));
        broken.map(|index| self.world.take(index)).is_some()
    }

    fn harm_beacon(&mut self, raider: Raider, tick: &mut Tick) {
        let fierceness = ((self.day() - 1) / NIGHTS_TO_GROW_FIERCER).min(100) as i32;
        let Some(siege) = &mut self.siege else { return };
        siege.fire = (siege.fire - raider.stats().harm_to_beacon - fierceness).max(0);
        tick.events.push("beacon_hit");
        if siege.fire == 0 {
            self.lose(Defeat::BeaconOut(raider));
        }
    }

    /// Bites the villager with this id, or the player if there is no id.
    fn bite_person(&mut self, villager: Option<u32>, tick: &mut Tick) {
        let Some(index) = villager.and_then(|id| self.world.index_of(id)) else {
            self.bite_player(BITE_TO_PLAYER, tick);
            if self.player.health == 0 {
                self.lose(Defeat::Killed);
            }
            return;
        };
        self.bite_villager(index, BITE_TO_VILLAGER, tick);
        if self.world.all(Kind::Villager).next().is_none() {
            self.lose(Defeat::VillageEmpty);
        }
    }

    fn lose(&mut self, defeat: Defeat) {
        if let Some(siege) = &mut self.siege {
            siege.defeat.get_or_insert(defeat);
        }
    }
}

/// Returns a step toward the beacon along the longer axis only, so that a pack arrives side by
/// side.
fn along_road(from: Rect) -> Point {
    match from.offset_to(BEACON) {
        (dx, dy) if dx.abs() >= 2 * dy.abs() => (dx.signum(), 0),
        (_, dy) => (0, dy.signum()),
    }
}
