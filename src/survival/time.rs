//! Lengths of time, in ticks.

pub const TICKS_PER_SECOND: u64 = 20;
pub(super) const DAYLIGHT: u64 = 100 * TICKS_PER_SECOND;
pub(super) const DAY: u64 = DAYLIGHT + 85 * TICKS_PER_SECOND;
/// Hunger bites, and food appears, this often.
pub(super) const MEAL_TICKS: u64 = 5 * TICKS_PER_SECOND;
