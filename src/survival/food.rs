//! Where food, and the quarry's blocks, come from.

use super::game::Survival;
use super::kind::Kind;
use super::landscape::{QUARRY, THICKET, VILLAGE};
use super::mode::Mode;
use super::rect::Rect;
use super::tick_report::Tick;

const MAX_MEAT: usize = 10;
/// Meat can spoil once it is this many columns from the player, which is beyond where it appears.
const SPOILING_DISTANCE: i32 = 40;

impl Survival {
    /// Adds food and blocks to the world. It is called every five seconds.
    pub(super) fn grow_food(&mut self, tick: &mut Tick) {
        // This area is all in view on a terminal of 80 x 24.
        let nearby = self.player_rect().grown(34, 7);
        let has_grown = match self.mode() {
            Mode::Endless => {
                self.spoil_farthest_meat();
                self.world.all(Kind::Meat).count() < MAX_MEAT && self.spawn_in(Kind::Meat, nearby)
            }
            Mode::Siege | Mode::Empty => false,
            Mode::Story => {
                self.restock(THICKET, Kind::Berries, 4);
                self.restock(THICKET, Kind::Mushroom, 3);
                self.restock(QUARRY, Kind::Block, 6);
                if self.story.as_ref().is_some_and(|story| story.requests_done > 0)
                    && !self.is_night()
                {
                    self.restock(VILLAGE, Kind::Block, 3);
                }
                if self.ticks.is_multiple_of(3) {
                    self.restock(VILLAGE, Kind::Berries, 2);
                }
                self.ticks.is_multiple_of(200) && self.restock(nearby, Kind::Meat, 2)
            }
        };
        if has_grown {
            tick.events.push("meat_appeared");
        }
    }

    /// Makes room for new meat when the limit is reached, so that a player who has walked on does
    /// not starve for the pieces left behind. A piece that holds a program's data never spoils.
    fn spoil_farthest_meat(&mut self) {
        if self.world.all(Kind::Meat).count() < MAX_MEAT {
            return;
        }
        let body = self.player_rect();
        let perishable = self.world.all(Kind::Meat).filter(|meat| meat.data.is_none());
        let farthest = perishable.map(|meat| (body.distance(meat.rect), meat.id)).max();
        if let Some((distance, id)) = farthest
            && distance >= SPOILING_DISTANCE
        {
            self.world.remove_all(|object| object.id == id);
        }
    }

    /// Adds one object of `kind` to `area`, unless it has `enough`. Returns true if one was added.
    pub(super) fn restock(&mut self, area: Rect, kind: Kind, enough: usize) -> bool {
        let there = self.world.all(kind).filter(|object| object.rect.overlaps(area)).count();
        there < enough && self.spawn_in(kind, area)
    }

    fn spawn_in(&mut self, kind: Kind, area: Rect) -> bool {
        self.world.scatter(kind, area, self.player_rect(), &mut self.random).is_some()
    }
}
