//! What every front end tells the player.

use super::actions::Action;
use super::game::Survival;
use super::kind::Kind;
use super::rect::Rect;
use super::time::{DAY, DAYLIGHT, TICKS_PER_SECOND};
use super::wolves::ARMOUR_BITES;
use crate::Status;

impl Survival {
    /// How to play: a sprite's name, and a sentence to show beside it.
    pub const LEGEND: [(&str, &str); 6] = [
        ("meat", "You are always getting hungrier. Stand on food, pick it up, and eat it."),
        ("keeper", "In the story, the keeper has a request each day. Your goal shows the way."),
        ("wolf", "Wolves hunt at night, and run straight at you."),
        ("pit", "Keep a pit between you and a wolf, and in it goes."),
        ("block", "Blocks build walls, and armour takes bites. But you have only four slots."),
        ("villager", "Villagers remember how you treat them. Drop food by one to make a friend."),
    ];

    /// What to call this game on screen, with the time of day.
    pub fn title(&self) -> String {
        if self.story.is_none() {
            return "Endless".into();
        }
        let (part, end) = if self.is_night() { ("Night", DAY) } else { ("Day", DAYLIGHT) };
        let left = (end - self.ticks % DAY).div_ceil(TICKS_PER_SECOND);
        match self.status() {
            Status::Playing => {
                format!("{part} {}, {}:{:02} left", self.day(), left / 60, left % 60)
            }
            _ => "Story".into(),
        }
    }

    /// The numbers to keep in view, each with its label.
    pub fn figures(&self) -> Vec<(&'static str, u64)> {
        self.readings().into_iter().map(|(label, value, _)| (label, value)).collect()
    }

    /// The figures, each with whether it is out of 100.
    pub(crate) fn readings(&self) -> Vec<(&'static str, u64, bool)> {
        let mut figures = vec![("Fullness", self.fullness().ceil() as u64, true)];
        if self.story.is_some() || self.player.health < 100 {
            figures.push(("Health", self.player.health as u64, true));
        }
        if let Some(armour) = self.player.slots.iter().flatten().find(|item| item.state.is_worn) {
            figures.push(("Armour", ARMOUR_BITES.saturating_sub(armour.state.wear).into(), false));
        }
        figures.push(("Score", self.score(), false));
        figures
    }

    /// What was last said, for as long as it takes to read; or else the [`Survival::prompt`].
    pub fn message(&self) -> String {
        self.speech().map_or_else(|| self.prompt(), Into::into)
    }

    pub(crate) fn speech(&self) -> Option<&str> {
        (self.ticks < self.said.until).then_some(&self.said.text)
    }

    /// What can be done just here, if anything.
    pub fn prompt(&self) -> String {
        self.prompt_with_keys(|action| ["F", "E", "X", "T", "B", "R"][action as usize].into())
    }

    pub(crate) fn prompt_with_keys(&self, key: impl Fn(Action) -> String) -> String {
        let has_idle_armour =
            self.carries(Kind::Armour) && self.slot_of(|item| item.state.is_worn).is_none();
        match (self.within_reach(), self.listener()) {
            _ if self.status() != Status::Playing => String::new(),
            (Some(item), _) if self.free_slot().is_some() => {
                format!("You can pick up the {} ({}).", item.name, key(Action::PickUp))
            }
            (Some(item), None) => format!("Your inventory is full: no room for the {}.", item.name),
            _ if has_idle_armour => format!("You can wear your armour ({}).", key(Action::Wear)),
            (_, Some(person)) if self.ticks >= self.said.until => {
                format!("You can talk to the {} ({}).", person.name, key(Action::Talk))
            }
            _ if self.fullness() < 25.0 => {
                format!("You are starving. Find food, and eat it ({}).", key(Action::Eat))
            }
            _ => String::new(),
        }
    }

    /// What to do next, and which way that is.
    pub fn goal(&self) -> String {
        if self.status() != Status::Playing {
            return String::new();
        }
        let body = self.body();
        let find = |task: &str, kind| match self.world.nearest(body, |object| object.kind == kind) {
            Some(object) => format!("{task}: {}.", bearing(body, object.rect)),
            None => format!("{task}."),
        };
        let Some(story) = &self.story else { return find("Find meat", Kind::Meat) };
        match story.due(self.ticks) {
            Some(_) if !story.is_asked => find("Talk to the keeper", Kind::Keeper),
            Some(request) if self.missing(request) == 0 => {
                find(&format!("Take {} to the keeper", request.errand), Kind::Keeper)
            }
            Some(request) if request.wanted == [Kind::Lantern] => {
                find("Fetch the lantern", Kind::Lantern)
            }
            Some(request) => format!(
                "Fetch {}. {} is {}.",
                request.errand,
                request.place.0,
                bearing(body, request.place.1)
            ),
            None if self.is_night() => "Live until dawn. Lure the wolves into pits.".into(),
            None => "Get ready for the night: food, blocks, and friends.".into(),
        }
    }

    /// A sentence on a finished game, or nothing while it goes on.
    pub fn verdict(&self) -> String {
        let seconds = self.ticks / TICKS_PER_SECOND;
        match self.status() {
            Status::Playing => String::new(),
            Status::Won => "The beacon blazes, and the wolves leave the valley for good.".into(),
            _ if self.player.health <= 0 => format!("The wolves got you after {seconds} seconds."),
            _ if self.player.fullness <= 0 => format!("You starved after {seconds} seconds."),
            _ => "You lived, but the beacon is dark, and the village is packing to leave.".into(),
        }
    }
}

fn bearing(from: Rect, to: Rect) -> String {
    let (dx, dy) = from.offset_to(to);
    let way = |offset: i32, names: [&str; 2], near: i32| {
        (offset.abs() > near)
            .then(|| format!("{} {}", offset.abs(), names[usize::from(offset > 0)]))
    };
    let ways: Vec<_> = [way(dx, ["west", "east"], 4), way(dy, ["north", "south"], 2)]
        .into_iter()
        .flatten()
        .collect();
    if ways.is_empty() { "here".into() } else { ways.join(", ") }
}
