//! How the story unfolds: dusk and dawn, the pack, and the keeper's requests.

use super::game::Survival;
use super::kind::Kind;
use super::landscape::DEN;
use super::object::Object;
use super::story::Request;
use super::tick_report::Tick;
use super::time::{DAY, DAYLIGHT, STORY_DAYS, TICKS_PER_SECOND};
use crate::Status;
use crate::translation::gettext_noop;

const TICKS_BETWEEN_WOLVES: u64 = 4 * TICKS_PER_SECOND;
/// The most wolves that hunt at once, on each night.
const PACKS: [usize; 3] = [2, 4, 6];

impl Survival {
    pub(super) fn advance_story(&mut self, tick: &mut Tick) {
        if self.story.is_none() {
            return;
        }
        match self.ticks % DAY {
            0 => self.dawn(tick),
            time if time == STORY_DAYS.dusk => {
                tick.tell("sunset", gettext_noop("The sun is setting. Find a pit to stand behind."))
            }
            DAYLIGHT => tick.tell("night", gettext_noop("Night falls. Something howls.")),
            _ => {}
        }
        let pack = || self.world.all(Kind::Wolf).filter(|wolf| wolf.state.is_wild).count();
        if self.is_night()
            && self.ticks.is_multiple_of(TICKS_BETWEEN_WOLVES)
            && pack() < PACKS[self.day() as usize - 1]
        {
            self.spawn_wolf();
        }
    }

    fn dawn(&mut self, tick: &mut Tick) {
        self.world.remove_all(|object| object.state.is_wild);
        self.calm_villagers();
        for pit in self.world.iter_mut().filter(|object| object.kind == Kind::Pit) {
            pit.state.wear = 0;
        }
        if self.status() == Status::Playing {
            tick.tell(
                "dawn",
                gettext_noop("Dawn. The wolves slink off, and the keeper is looking for you."),
            );
        }
    }

    /// Advances the keeper's request if the player can, and returns the sentences that the keeper
    /// says.
    pub(super) fn talk_to_keeper(&mut self) -> Vec<&'static str> {
        let Some(mut story) = self.story.clone() else {
            return vec![gettext_noop("Fine weather for it.")];
        };
        let words = match story.open_request(self.ticks) {
            None if story.is_beacon_lit() => gettext_noop("Live until dawn, and we are saved."),
            None => gettext_noop(
                "Nothing more today. There are spare blocks about, if you want to build walls. If you drop food by a villager, you will have a friend.",
            ),
            Some(request) if !story.is_asked => {
                story.is_asked = true;
                if request.wanted == [Kind::Lantern] {
                    self.populate_den();
                }
                request.ask
            }
            Some(request) if self.missing_item_count(request) == 0 => {
                (story.requests_done, story.is_asked) = (story.requests_done + 1, false);
                self.trade_for_reward(request);
                request.thanks
            }
            Some(request) => return vec![request.reminder, request.ask],
        };
        self.story = Some(story);
        vec![words]
    }

    /// Returns how many of the requested items the player still lacks.
    pub(super) fn missing_item_count(&self, request: &Request) -> usize {
        let carried =
            |kind| self.player.slots.iter().flatten().filter(|item| item.kind == kind).count();
        request
            .wanted
            .chunk_by(Kind::eq)
            .map(|same| same.len().saturating_sub(carried(same[0])))
            .sum()
    }

    fn trade_for_reward(&mut self, request: &Request) {
        for &kind in request.wanted {
            if let Some(slot) = self.slot_of(|item| item.kind == kind) {
                self.take_item(slot);
            }
        }
        request.reward.iter().for_each(|&kind| self.receive(kind));
    }

    fn populate_den(&mut self) {
        let (x, y) = DEN.middle();
        self.world.add(Object::of(Kind::Lantern, (x, y)));
        self.world.add(Object::of(Kind::Wolf, (x - 12, y - 3)));
        self.world.add(Object::of(Kind::Wolf, (x + 8, y + 3)));
    }
}
