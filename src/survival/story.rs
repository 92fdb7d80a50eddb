//! The story, which lasts three days and nights. The beacon that kept the wolves away has gone out,
//! and the keeper makes three requests to relight it.

use serde::{Deserialize, Serialize};

use super::kind::Kind;
use super::landscape::{DEN, QUARRY, THICKET};
use super::rect::Rect;
use super::time::DAY;
use crate::Status;
use crate::translation::gettext_noop;

pub(super) struct Request {
    pub wanted: &'static [Kind],
    /// The goal to show while items are missing. `deliver` is shown once the player has them all.
    /// Both have a blank for the `{way}` to go.
    pub fetch: &'static str,
    pub deliver: &'static str,
    pub place: Rect,
    pub reminder: &'static str,
    pub ask: &'static str,
    pub thanks: &'static str,
    pub reward: &'static [Kind],
}

pub(super) const REQUESTS: [Request; 3] = [
    Request {
        wanted: &[Kind::Block; 3],
        fetch: gettext_noop("Fetch 3 blocks. The quarry is {way}."),
        deliver: gettext_noop("Take 3 blocks to the keeper: {way}."),
        place: QUARRY,
        reminder: gettext_noop("I still need 3 blocks."),
        ask: gettext_noop(
            "The storm broke our beacon, and only its fire kept the wolves away. Bring me three blocks from the quarry, far to the west.",
        ),
        thanks: gettext_noop(
            "Good stone! Take this armour, and wear it. Wolves run straight at you, so tonight keep a pit between you and them.",
        ),
        reward: &[Kind::Armour],
    },
    Request {
        wanted: &[Kind::Berries, Kind::Berries, Kind::Mushroom],
        fetch: gettext_noop("Fetch 2 berries and a mushroom. The thicket is {way}."),
        deliver: gettext_noop("Take 2 berries and a mushroom to the keeper: {way}."),
        place: THICKET,
        reminder: gettext_noop("I still need 2 berries and a mushroom."),
        ask: gettext_noop(
            "I mended it in the dark, and was bitten for my pains. For a poultice I need two berries and a mushroom, from the thicket to the south-east.",
        ),
        thanks: gettext_noop(
            "That is better. Have some bread. There will be more wolves tonight, and they run faster when they smell meat on you.",
        ),
        reward: &[Kind::Bread],
    },
    Request {
        wanted: &[Kind::Lantern],
        fetch: gettext_noop("Fetch the lantern: {way}."),
        deliver: gettext_noop("Take the lantern to the keeper: {way}."),
        place: DEN,
        reminder: gettext_noop("I still need the lantern."),
        ask: gettext_noop(
            "Only the old lantern can light it, and I dropped that at the wolves' den, far to the north-east. Two of them never sleep. Be quick.",
        ),
        thanks: gettext_noop(
            "It burns! But it will take all night to catch, and the whole pack will come. Take my own armour, and live until dawn.",
        ),
        reward: &[Kind::Armour],
    },
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Story {
    pub requests_done: u8,
    /// True if the keeper has told the player about the current request.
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

    /// Returns the request that is open now. A new one opens each day, and a late one can still be
    /// met.
    pub fn open_request(&self, ticks: u64) -> Option<&'static Request> {
        REQUESTS
            .get(usize::from(self.requests_done))
            .filter(|_| u64::from(self.requests_done) <= ticks / DAY)
    }
}
