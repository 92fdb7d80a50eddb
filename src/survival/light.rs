//! How the world is lit: the time of day, and the lamps and fires that shine at night.

use super::game::Survival;
use super::kind::Kind;
use super::rect::Point;
use super::story::Story;

/// How far each kind of light reaches, in columns. The beacon's shrinks with its fire.
const LAMP_REACH: i32 = 24;
const BEACON_REACH: i32 = 32;
const TORCH_REACH: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sun {
    /// It has been up for this many ticks, since the end of a night.
    Risen(u64),
    /// It is the first day, or a mode that has no night.
    High,
    /// This share of the dusk has passed, from 0 to 1.
    Setting(f64),
    /// It has been down for this many ticks.
    Set(u64),
}

/// A pool of light in the dark.
pub(crate) struct Light {
    /// Its middle, as an offset from the middle of the player.
    pub offset: Point,
    pub reach: i32,
    /// False for the player's own lamp.
    pub is_fire: bool,
}

impl Light {
    pub(super) fn shines_on(&self, (x, y): Point) -> bool {
        let [dx, dy, reach] = [x - self.offset.0, y - self.offset.1, self.reach].map(i64::from);
        dx * dx + 4 * dy * dy <= reach * reach
    }
}

impl Survival {
    pub(crate) fn sun(&self) -> Sun {
        let Some(days) = self.day_cycle() else { return Sun::High };
        match self.ticks % days.length {
            time if time >= days.light => Sun::Set(time - days.light),
            time if time >= days.dusk => {
                Sun::Setting((time - days.dusk) as f64 / (days.light - days.dusk) as f64)
            }
            time if self.ticks >= days.length => Sun::Risen(time),
            _ => Sun::High,
        }
    }

    /// Returns the lights that shine now. There are none by day.
    pub(crate) fn lights(&self) -> Vec<Light> {
        if !self.is_night() {
            return Vec::new();
        }
        let is_relit = self.story.as_ref().is_some_and(Story::is_beacon_lit);
        let fire = self.fire().unwrap_or(if is_relit { 100 } else { 0 });
        let body = self.player_rect();
        let fires = self.objects().filter_map(|object| {
            let reach = match object.kind {
                Kind::Beacon if fire > 0 => TORCH_REACH + (BEACON_REACH - TORCH_REACH) * fire / 100,
                Kind::Torch => TORCH_REACH,
                _ => return None,
            };
            Some(Light { offset: body.offset_to(object.rect), reach, is_fire: true })
        });
        let lamp = Light { offset: (0, 0), reach: LAMP_REACH, is_fire: false };
        [lamp].into_iter().chain(fires).collect()
    }
}
