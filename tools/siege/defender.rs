//! A scripted defender. By day it gathers what its skills have a use for, and by night it fights.

use robochase::survival::{Action, Object, Survival};

use super::look::{self, Forecast, Point, all, carried, distance, here, middle, nearest, slot_of};

const DAY: u64 = 2000;
const DAYLIGHT: u64 = 1200;
const FOODS: [(&str, f64); 3] = [("meat", 10.0), ("berries", 5.0), ("mushroom", 25.0)];
/// The middle of each wall of the ring, from the beacon.
const RING: [Point; 10] =
    [(-14, -3), (-14, 2), (15, -3), (15, 2), (0, -6), (0, 5), (-9, -6), (9, -6), (-9, 5), (9, 5)];

/// Where to walk, and what to press.
pub type Move = (Option<Point>, Option<Action>);

#[derive(Clone, Copy, PartialEq)]
enum Errand {
    Food,
    Logs,
    Blocks,
}

#[derive(Default)]
pub struct Defender {
    builds: bool,
    befriends: bool,
    day: Option<i64>,
    forecast: Forecast,
    errand: Option<Errand>,
    errands_today: Vec<Errand>,
}

impl Defender {
    pub fn new(builds: bool, befriends: bool) -> Self {
        Self { builds, befriends, ..Self::default() }
    }

    pub fn decide(&mut self, game: &Survival) -> Move {
        if self.day.replace(game.score()) != Some(game.score()) {
            (self.forecast, self.errand) = (Forecast::read(game), None);
            self.errands_today.clear();
        }
        let beacon = look::beacon(game);
        let daylight_left = DAYLIGHT.saturating_sub(game.ticks() % DAY) as i32;
        if daylight_left < distance(here(game), beacon) - 30 || game.is_night() {
            self.errand = None;
        }
        (self.fight(game).or_else(|| self.make(game)).or_else(|| self.eat(game)))
            .or_else(|| self.gather(game))
            .or_else(|| self.deliver(game))
            .unwrap_or_else(|| {
                self.errand = self.next_errand(game).filter(|_| daylight_left > 220);
                self.errands_today.extend(self.errand);
                (self.errand.is_none().then_some(beacon), None)
            })
    }

    /// Meets the raider that is nearest to the beacon, without leaving the ring.
    fn fight(&self, game: &Survival) -> Option<Move> {
        let beacon = look::beacon(game);
        let raider = nearest(game, beacon, |it| it.name == "wolf" || it.name == "boar")?;
        let (dx, dy) = (middle(raider).0 - beacon.0, middle(raider).1 - beacon.1);
        let post = (beacon.0 + dx.clamp(-11, 11), beacon.1 + dy.clamp(-4, 3));
        let is_near = distance(here(game), middle(raider)) <= 8;
        (distance(beacon, middle(raider)) < 34)
            .then_some(((!is_near).then_some(post), Some(Action::Strike)))
    }

    fn eat(&self, game: &Survival) -> Option<Move> {
        let is_meal = |&(name, fullness): &(&str, f64)| {
            let is_spare = carried(game, name) > self.food_to_keep(game, name);
            let is_wanted = game.fullness() < 30.0 || is_spare;
            is_wanted
                && game.fullness() + fullness < 100.0
                && (name != "mushroom" || game.health() > 40)
        };
        let slot = FOODS.iter().filter(|food| is_meal(food)).find_map(|it| slot_of(game, it.0))?;
        Some(use_slot(game, slot, Action::Eat))
    }

    fn food_to_keep(&self, game: &Survival, name: &str) -> usize {
        match name {
            "meat" => self.torches_lacking(game).min(1),
            "berries" => self.strangers(game).count(),
            _ => 0,
        }
    }

    fn make(&self, game: &Survival) -> Option<Move> {
        let logs = carried(game, "log");
        let with = match () {
            _ if logs == 0 => None,
            _ if self.torches_lacking(game) > 0 && carried(game, "meat") > 0 => Some("meat"),
            _ if self.traps_lacking(game) > 0 && logs > 1 => Some("log"),
            _ => self.lacks_spear(game).then_some("block"),
        };
        Some(use_slot(game, slot_of(game, with?)?, Action::Make))
    }

    fn gather(&mut self, game: &Survival) -> Option<Move> {
        let wanted = self.shopping_list(game, self.errand?);
        let has_room = game.inventory().contains(&None);
        let thing = nearest(game, here(game), |it| has_room && wanted.contains(&it.name.as_str()));
        let Some(thing) = thing else {
            self.errand = None;
            return None;
        };
        let is_there = game.touching().any(|it| it.id == thing.id);
        Some(if is_there { (None, Some(Action::PickUp)) } else { (Some(middle(thing)), None) })
    }

    fn shopping_list(&self, game: &Survival, errand: Errand) -> Vec<&'static str> {
        let lacks = |name, wanted| carried(game, name) < wanted;
        let spear = usize::from(self.lacks_spear(game));
        let wants: &[(&str, bool)] = match errand {
            Errand::Food if game.fullness() < 74.0 && game.health() > 60 => {
                &[("mushroom", lacks("mushroom", 1)), ("meat", true)]
            }
            Errand::Food if game.fullness() < 85.0 => {
                &[("meat", true), ("berries", game.health() < 90)]
            }
            Errand::Food => &[
                ("meat", lacks("meat", self.food_to_keep(game, "meat"))),
                ("berries", lacks("berries", self.food_to_keep(game, "berries"))),
            ],
            Errand::Logs => {
                let made = self.torches_lacking(game) + 2 * self.traps_lacking(game) + spear;
                &[("log", lacks("log", made + self.logs_for_the_fire(game)))]
            }
            Errand::Blocks => &[("block", lacks("block", self.gaps(game).count() + spear))],
        };
        wants.iter().filter(|(_, is_wanted)| *is_wanted).map(|(name, _)| *name).collect()
    }

    /// The first that is called for and has not been run today; or else one again.
    fn next_errand(&self, game: &Survival) -> Option<Errand> {
        let is_called_for = |errand: &Errand| match errand {
            Errand::Food => game.fullness() < 70.0 || self.strangers(game).count() > 1,
            _ => !self.shopping_list(game, *errand).is_empty(),
        };
        let times_run =
            |errand: &Errand| self.errands_today.iter().filter(|it| *it == errand).count();
        [Errand::Food, Errand::Logs, Errand::Blocks]
            .into_iter()
            .filter(is_called_for)
            .min_by_key(times_run)
    }

    fn deliver(&self, game: &Survival) -> Option<Move> {
        let (beacon, here) = (look::beacon(game), here(game));
        let stranger = self.strangers(game).map(middle).min_by_key(|&at| distance(here, at));
        let gap = self.gaps(game).min_by_key(|&at| distance(here, at));
        let jobs = [
            ("berries", stranger, Action::Drop),
            ("torch", Some((beacon.0 + 7, beacon.1)), Action::Drop),
            ("trap", Some(self.trap_site(game)), Action::Drop),
            ("log", (self.logs_for_the_fire(game) > 0).then_some(beacon), Action::Build),
            ("block", gap, Action::Build),
        ];
        let (slot, place, action) = (jobs.into_iter())
            .find_map(|(item, place, action)| Some((slot_of(game, item)?, place?, action)))?;
        Some(if distance(here, place) <= 2 {
            use_slot(game, slot, action)
        } else {
            (Some(place), None)
        })
    }

    fn strangers<'a>(&self, game: &'a Survival) -> impl Iterator<Item = &'a Object> {
        let is_stranger = |it: &&Object| it.villager().is_some_and(|it| !it.is_friend());
        all(game, "villager").filter(is_stranger).take(if self.befriends { usize::MAX } else { 0 })
    }

    /// The places in the ring that face tonight's raid, and have no wall.
    fn gaps(&self, game: &Survival) -> impl Iterator<Item = Point> {
        let beacon = look::beacon(game);
        let faces_raid = |&(dx, dy): &Point| {
            let side = if dx.abs() > 10 { (dx.signum(), 0) } else { (0, dy.signum()) };
            self.builds && self.forecast.roads.contains(&side)
        };
        (RING.into_iter().filter(faces_raid).map(move |(dx, dy)| (beacon.0 + dx, beacon.1 + dy)))
            .filter(|&place| all(game, "wall").all(|wall| middle(wall) != place))
    }

    fn trap_site(&self, game: &Survival) -> Point {
        let ((x, y), (dx, dy)) = (look::beacon(game), self.forecast.boars_road);
        (x + 21 * dx, y + 9 * dy)
    }

    fn traps_lacking(&self, game: &Survival) -> usize {
        let set = all(game, "trap").filter(|it| distance(middle(it), self.trap_site(game)) < 8);
        self.lacking(self.forecast.boars.div_ceil(2), set.count() + carried(game, "trap"))
    }

    fn torches_lacking(&self, game: &Survival) -> usize {
        self.lacking(
            self.forecast.moths.div_ceil(6),
            all(game, "torch").count() + carried(game, "torch"),
        )
    }

    fn lacks_spear(&self, game: &Survival) -> bool {
        self.lacking(1, carried(game, "spear")) > 0
    }

    fn logs_for_the_fire(&self, game: &Survival) -> usize {
        self.lacking(5, (game.fire().unwrap_or(0) as usize + 5).div_ceil(20).min(5))
    }

    fn lacking(&self, wanted: usize, had: usize) -> usize {
        if self.builds { wanted.saturating_sub(had) } else { 0 }
    }
}

/// Selects the slot first, unless the action would take from it anyway.
fn use_slot(game: &Survival, slot: usize, action: Action) -> Move {
    let first = game.inventory().iter().position(Option::is_some);
    let is_chosen = game.selected().or(first) == Some(slot);
    (None, Some(if is_chosen { action } else { Action::SELECT[slot] }))
}
