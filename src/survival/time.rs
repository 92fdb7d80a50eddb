//! Lengths of time, in ticks.

pub const TICKS_PER_SECOND: u64 = 20;
/// The length of daylight in the story. [`DAY`] adds the night to it.
pub(super) const DAYLIGHT: u64 = 100 * TICKS_PER_SECOND;
pub(super) const DAY: u64 = DAYLIGHT + 85 * TICKS_PER_SECOND;
/// The player gets hungrier, and food appears, once in this many ticks.
pub(super) const HUNGER_INTERVAL: u64 = 5 * TICKS_PER_SECOND;

pub(super) const STORY_DAYS: DayCycle =
    DayCycle { dusk: DAYLIGHT - 15 * TICKS_PER_SECOND, light: DAYLIGHT, length: DAY };
pub(super) const SIEGE_DAYS: DayCycle = DayCycle {
    dusk: 50 * TICKS_PER_SECOND,
    light: 60 * TICKS_PER_SECOND,
    length: 100 * TICKS_PER_SECOND,
};

/// The lengths of a day: `light` ticks of daylight, and then night until `length` ticks have
/// passed.
#[derive(Clone, Copy)]
pub(super) struct DayCycle {
    /// The time of the sunset warning, which is early enough for the player to walk home.
    pub dusk: u64,
    pub light: u64,
    pub length: u64,
}
