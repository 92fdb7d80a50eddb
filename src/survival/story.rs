//! Three days and nights. The beacon that kept the wolves away has gone out.

use serde::{Deserialize, Serialize};

use super::game::{Survival, TICKS_PER_SECOND};
use super::kind::Kind;
use super::landscape::{DEN, QUARRY, THICKET};
use super::object::Object;
use super::rect::Rect;
use super::tick::Tick;
use crate::Status;

pub(super) const DAYLIGHT: u64 = 100 * TICKS_PER_SECOND;
pub(super) const DAY: u64 = DAYLIGHT + 85 * TICKS_PER_SECOND;
const WARNING: u64 = 15 * TICKS_PER_SECOND;
const TICKS_BETWEEN_WOLVES: u64 = 4 * TICKS_PER_SECOND;
/// The most wolves that hunt at once, on each night.
const PACKS: [usize; 3] = [2, 4, 6];

pub(super) struct Request {
    pub wanted: &'static [Kind],
    /// What to bring, and where it is to be had.
    pub errand: &'static str,
    pub place: (&'static str, Rect),
    ask: &'static str,
    thanks: &'static str,
    reward: &'static [Kind],
}

pub(super) const REQUESTS: [Request; 3] = [
    Request {
        wanted: &[Kind::Block; 3],
        errand: "3 blocks",
        place: ("The quarry", QUARRY),
        ask: "The storm broke our beacon, and only its fire kept the wolves away. Bring me three blocks from the quarry, far to the west.",
        thanks: "Good stone! Take this armour, and wear it. Wolves run straight at you, so tonight keep a pit between you and them.",
        reward: &[Kind::Armour],
    },
    Request {
        wanted: &[Kind::Berries, Kind::Berries, Kind::Mushroom],
        errand: "2 berries and a mushroom",
        place: ("The thicket", THICKET),
        ask: "I mended it in the dark, and was bitten for my pains. For a poultice I need two berries and a mushroom, from the thicket to the south-east.",
        thanks: "That is better. Have some bread. There will be more wolves tonight, and they run faster when they smell meat on you.",
        reward: &[Kind::Bread],
    },
    Request {
        wanted: &[Kind::Lantern],
        errand: "the lantern",
        place: ("The den", DEN),
        ask: "Only the old lantern can light it, and I dropped that at the wolves' den, far to the north-east. Two of them never sleep. Be quick.",
        thanks: "It burns! But it will take all night to catch, and the whole pack will come. Take my own armour, and live until dawn.",
        reward: &[Kind::Armour],
    },
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Story {
    pub requests_done: u8,
    /// Whether the keeper has made the next request.
    pub is_asked: bool,
    pub wolves_trapped: u32,
}

impl Story {
    pub fn status(&self, ticks: u64) -> Status {
        match ticks {
            _ if ticks < 3 * DAY => Status::Playing,
            _ if self.is_beacon_lit() => Status::Won,
            _ => Status::Lost,
        }
    }

    pub fn is_beacon_lit(&self) -> bool {
        usize::from(self.requests_done) >= REQUESTS.len()
    }

    /// There is one request a day. One that is late can still be met.
    pub fn due(&self, ticks: u64) -> Option<&'static Request> {
        REQUESTS
            .get(usize::from(self.requests_done))
            .filter(|_| u64::from(self.requests_done) <= ticks / DAY)
    }
}

impl Survival {
    pub fn is_night(&self) -> bool {
        self.story.is_some() && self.ticks % DAY >= DAYLIGHT
    }

    /// From 1.
    pub(super) fn day(&self) -> u64 {
        (self.ticks / DAY + 1).min(3)
    }

    pub(super) fn advance_story(&mut self, tick: &mut Tick) {
        if self.story.is_none() {
            return;
        }
        match self.ticks % DAY {
            0 => self.dawn(tick),
            time if time == DAYLIGHT - WARNING => {
                tick.tell("sunset", "The sun is setting. Find a pit to stand behind.")
            }
            DAYLIGHT => tick.tell("night", "Night falls. Something howls."),
            _ => {}
        }
        let pack = || self.world.all(Kind::Wolf).filter(|wolf| wolf.state.is_wild).count();
        if self.is_night()
            && self.ticks.is_multiple_of(TICKS_BETWEEN_WOLVES)
            && pack() < PACKS[self.day() as usize - 1]
        {
            self.call_wolf();
        }
    }

    fn dawn(&mut self, tick: &mut Tick) {
        self.world.remove_all(|object| object.state.is_wild);
        for pit in self.world.objects.iter_mut().filter(|object| object.kind == Kind::Pit) {
            pit.state.wear = 0;
        }
        if self.status() == Status::Playing {
            tick.tell("dawn", "Dawn. The wolves slink off, and the keeper is looking for you.");
        }
    }

    pub(super) fn talk_to_keeper(&mut self) -> String {
        let Some(mut story) = self.story.clone() else { return "Fine weather for it.".into() };
        let words = match story.due(self.ticks) {
            None if story.is_beacon_lit() => "Live until dawn, and we are saved.",
            None => {
                "Nothing more today. There are spare blocks about, if you want to build walls. If you drop food by a villager, you will have a friend."
            }
            Some(request) if !story.is_asked => {
                story.is_asked = true;
                if request.wanted == [Kind::Lantern] {
                    self.fill_the_den();
                }
                request.ask
            }
            Some(request) if self.missing(request) == 0 => {
                (story.requests_done, story.is_asked) = (story.requests_done + 1, false);
                self.trade(request);
                request.thanks
            }
            Some(request) => return format!("I still need {}.", request.errand),
        };
        self.story = Some(story);
        words.into()
    }

    /// How many of the wanted things the player lacks.
    pub(super) fn missing(&self, request: &Request) -> usize {
        let carried =
            |kind| self.player.slots.iter().flatten().filter(|item| item.kind == kind).count();
        request
            .wanted
            .chunk_by(Kind::eq)
            .map(|same| same.len().saturating_sub(carried(same[0])))
            .sum()
    }

    fn trade(&mut self, request: &Request) {
        for &kind in request.wanted {
            if let Some(slot) = self.slot_of(|item| item.kind == kind) {
                self.player.slots[slot] = None;
            }
        }
        request.reward.iter().for_each(|&kind| self.receive(kind));
    }

    fn fill_the_den(&mut self) {
        let (x, y) = DEN.middle();
        self.world.add(Object::of(Kind::Lantern, (x, y)));
        self.world.add(Object::of(Kind::Wolf, (x - 12, y - 3)));
        self.world.add(Object::of(Kind::Wolf, (x + 8, y + 3)));
    }
}
