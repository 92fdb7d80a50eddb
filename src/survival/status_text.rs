//! The title, figures, goal and verdict that every front end shows.

use super::game::Survival;
use super::kind::Kind;
use super::rect::Rect;
use super::siege::blows_left;
use super::time::TICKS_PER_SECOND;
use super::wolves::ARMOUR_BITES;
use crate::Status;
use crate::translation::{gettext_noop, tr, trf, trn};

impl Survival {
    /// Returns the title to show, with the time that is left of the day or the night.
    pub fn title(&self) -> String {
        if let Some(title) = &self.overrides.title {
            return title.clone();
        }
        let Some(days) = self.day_cycle().filter(|_| self.status() == Status::Playing) else {
            return self.mode().title();
        };
        let end = if self.is_night() { days.length } else { days.light };
        let left = (end - self.ticks % days.length).div_ceil(TICKS_PER_SECOND);
        let (day, left) = (self.day(), format!("{}:{:02}", left / 60, left % 60));
        if self.is_night() {
            trf!("Night {day}, {left} left", day, left)
        } else {
            trf!("Day {day}, {left} left", day, left)
        }
    }

    /// Returns what to call the game in a list: the title that a program gave it, or its mode.
    pub(crate) fn name(&self) -> String {
        self.overrides.title.clone().unwrap_or_else(|| self.mode().title())
    }

    /// Says how far the game has got, as in "night 2, beacon 80".
    pub(crate) fn progress(&self) -> String {
        let standing = match self.fire() {
            Some(fire) => trf!("beacon {fire}", fire),
            None => trf!("score {score}", score = self.score()),
        };
        let day = self.day();
        match self.day_cycle() {
            None => standing,
            Some(_) if self.is_night() => format!("{}, {standing}", trf!("night {day}", day)),
            Some(_) => format!("{}, {standing}", trf!("day {day}", day)),
        }
    }

    /// Returns the numbers to keep on screen, each with its label.
    pub fn figures(&self) -> Vec<(&'static str, i64)> {
        self.readings().into_iter().map(|(label, value, _)| (label, value)).collect()
    }

    /// Returns the same as [`Survival::figures`], with true for each figure that is out of 100.
    pub(crate) fn readings(&self) -> Vec<(&'static str, i64, bool)> {
        let mut figures = Vec::new();
        if !self.is_empty_mode {
            figures.push((gettext_noop("Fullness"), self.fullness().ceil() as i64, true));
        }
        if self.day_cycle().is_some() || self.player.health < 100 {
            figures.push((gettext_noop("Health"), self.player.health.into(), true));
        }
        if let Some(armour) = self.player.slots.iter().flatten().find(|item| item.state.is_worn) {
            figures.push((
                gettext_noop("Armour"),
                ARMOUR_BITES.saturating_sub(armour.state.wear).into(),
                false,
            ));
        }
        figures.extend(self.fire().map(|fire| (gettext_noop("Beacon"), fire.into(), true)));
        let counts_nights = self.siege.is_some() && self.overrides.score.is_none();
        figures.push((
            if counts_nights { gettext_noop("Nights") } else { gettext_noop("Score") },
            self.score(),
            false,
        ));
        figures
    }

    /// Returns the blows that are left in each slot that holds a spear.
    pub(crate) fn uses_left(&self) -> [Option<u8>; 4] {
        self.player.slots.each_ref().map(|slot| slot.as_ref().and_then(blows_left))
    }

    /// Says what the player should do next, and in which direction.
    pub fn goal(&self) -> String {
        if self.status() != Status::Playing {
            return String::new();
        }
        if let Some(goal) = &self.overrides.goal {
            return goal.clone();
        }
        if self.is_empty_mode {
            return String::new();
        }
        if self.siege.is_some() {
            return self.siege_goal();
        }
        let body = self.player_rect();
        let way_to = |task, place: Option<Rect>| {
            trf!(task, way = place.map_or_else(|| tr("nowhere to be seen"), |it| bearing(body, it)))
        };
        let find = |task, kind| {
            way_to(task, self.world.nearest(body, |it| it.kind == kind).map(|it| it.rect))
        };
        let Some(story) = &self.story else {
            return find(gettext_noop("Find meat: {way}."), Kind::Meat);
        };
        match story.open_request(self.ticks) {
            Some(_) if !story.is_asked => {
                find(gettext_noop("Talk to the keeper: {way}."), Kind::Keeper)
            }
            Some(request) if self.missing_item_count(request) == 0 => {
                find(request.deliver, Kind::Keeper)
            }
            Some(request) if request.wanted == [Kind::Lantern] => {
                find(request.fetch, Kind::Lantern)
            }
            Some(request) => way_to(request.fetch, Some(request.place)),
            None if self.is_night() => tr("Live until dawn. Lure the wolves into pits."),
            None => tr("Get ready for the night: food, blocks, and friends."),
        }
    }

    /// Says how the game ended. The text is empty while the game goes on.
    pub fn verdict(&self) -> String {
        match (self.status(), &self.overrides.verdict) {
            (Status::Playing, _) => String::new(),
            (_, Some(verdict)) => verdict.clone(),
            _ if self.overrides.status.is_none() => self.verdict_by_the_rules(),
            (Status::Won, _) => tr("You won."),
            (Status::Lost, _) => tr("You lost."),
        }
    }

    fn verdict_by_the_rules(&self) -> String {
        let seconds = self.ticks / TICKS_PER_SECOND;
        match self.status() {
            _ if self.siege.is_some() => self.siege_verdict(),
            Status::Won => tr("The beacon blazes, and the wolves leave the valley for good."),
            _ if self.player.health <= 0 => trn!(
                "The wolves got you after {n} second.",
                "The wolves got you after {n} seconds.",
                seconds
            ),
            _ if self.player.fullness <= 0 => {
                trn!("You starved after {n} second.", "You starved after {n} seconds.", seconds)
            }
            _ => tr("You lived, but the beacon is dark, and the village is packing to leave."),
        }
    }
}

/// Describes the way from one place to another, as in "12 west, 3 north".
fn bearing(from: Rect, to: Rect) -> String {
    let (dx, dy) = from.offset_to(to);
    let ways = [
        (dx < -4).then(|| trf!("{steps} west", steps = -dx)),
        (dx > 4).then(|| trf!("{steps} east", steps = dx)),
        (dy < -2).then(|| trf!("{steps} north", steps = -dy)),
        (dy > 2).then(|| trf!("{steps} south", steps = dy)),
    ];
    let ways: Vec<_> = ways.into_iter().flatten().collect();
    if ways.is_empty() { tr("here") } else { ways.join(", ") }
}
