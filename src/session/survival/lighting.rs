//! The colours of day, dusk and night.
//!
//! By day the sprites are dark on a pale ground, and by night they are bright on a dark one. The
//! ground never passes through the shades between, on which neither could be read.

use crate::session::scene::survival::{Glow, Lighting, Phase};
use crate::survival::{Sun, Survival, TICKS_PER_SECOND};

type Rgb = [u8; 3];

const SUNRISE: Rgb = [0xf9, 0xd9, 0xc8];
const MEADOW: Rgb = [0xd9, 0xeb, 0xb5];
const SUNSET: Rgb = [0xfb, 0xdd, 0x9a];
const AFTERGLOW: Rgb = [0xf8, 0xbd, 0x98];
const TWILIGHT: Rgb = [0x2e, 0x1a, 0x47];
const MIDNIGHT: Rgb = [0x07, 0x0a, 0x20];
const LAMPLIGHT: &str = "#1b2a55";
const FIRELIGHT: &str = "#4a2a0c";
/// How long the ground takes to settle, after sunrise and after nightfall.
const FADE_TICKS: f64 = 4.0 * TICKS_PER_SECOND as f64;

const DAY_INKS: [(&str, &str); 9] = [
    ("w", "#12162b"),
    ("r", "#b8001f"),
    ("g", "#17642b"),
    ("y", "#804600"),
    ("b", "#1c46c2"),
    ("m", "#a01280"),
    ("c", "#005c73"),
    ("s", "#5a5548"),
    ("d", "#8c9a68"),
];
/// The night has the usual colours, except that what is out of the light can still be made out.
const NIGHT_INKS: [(&str, &str); 1] = [("d", "#525d8a")];

pub fn lighting(game: &Survival) -> Lighting {
    let (phase, [red, green, blue]) = ground(game.sun());
    let glows = game.lights().into_iter().map(|light| Glow {
        at: light.offset,
        radius: light.reach,
        colour: if light.is_fire { FIRELIGHT } else { LAMPLIGHT },
    });
    Lighting {
        phase,
        ground: format!("#{red:02x}{green:02x}{blue:02x}"),
        inks: if phase == Phase::Night { NIGHT_INKS.into() } else { DAY_INKS.into() },
        glows: glows.collect(),
    }
}

fn ground(sun: Sun) -> (Phase, Rgb) {
    match sun {
        Sun::Risen(ticks) => (Phase::Day, blend(SUNRISE, MEADOW, ticks as f64 / FADE_TICKS)),
        Sun::High => (Phase::Day, MEADOW),
        Sun::Setting(share) => (Phase::Dusk, blend(SUNSET, AFTERGLOW, share)),
        Sun::Set(ticks) => (Phase::Night, blend(TWILIGHT, MIDNIGHT, ticks as f64 / FADE_TICKS)),
    }
}

fn blend(from: Rgb, to: Rgb, share: f64) -> Rgb {
    std::array::from_fn(|part| {
        let (from, to) = (f64::from(from[part]), f64::from(to[part]));
        (from + (to - from) * share.min(1.0)).round() as u8
    })
}
