//! Three days and nights. The beacon that kept the wolves away has gone out.

use serde::{Deserialize, Serialize};

use super::kind::Kind;
use super::landscape::{DEN, QUARRY, THICKET};
use super::rect::Rect;
use super::time::DAY;
use crate::Status;

pub(super) struct Request {
    pub wanted: &'static [Kind],
    /// What to bring, and where it is to be had.
    pub errand: &'static str,
    pub place: (&'static str, Rect),
    pub ask: &'static str,
    pub thanks: &'static str,
    pub reward: &'static [Kind],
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
