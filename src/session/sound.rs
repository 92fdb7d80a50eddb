//! A few short sounds, made from numbers. Hosts only play the samples.

use super::command::Effect;
use crate::random::Random;

const SAMPLES_A_SECOND: u32 = 22_050;
const LOUDEST: f32 = 9000.0;
/// Semitones up from C: a pentatonic scale, so that any chain is a tune.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

#[derive(Clone, Copy)]
pub enum Cue {
    /// Robots have crashed. The note is higher for a longer chain.
    Crash {
        chain: u32,
    },
    /// A grid game has played a turn in which nothing special happened.
    Step,
    /// A counter of a grid game has gone up.
    Gain,
    Won,
    Lost,
}

/// Mixes the cues into one sound. Each starts at its time, in milliseconds from now.
pub fn soundtrack(cues: &[(f64, Cue)]) -> Effect {
    let mut track = Track::default();
    for &(ms, cue) in cues {
        let at = ms as f32 / 1000.0;
        match cue {
            Cue::Crash { chain } => {
                track.add_noise(at, 0.14);
                track.add_note(at, 0.2, SCALE[(chain as usize).clamp(1, SCALE.len()) - 1]);
            }
            Cue::Step => track.add_note(at, 0.03, -20.0),
            Cue::Gain => {
                track.add_note(at, 0.08, 7.0);
                track.add_note(at + 0.06, 0.16, 12.0);
            }
            Cue::Won => {
                for (beat, semitones) in [(1.0, 0.0), (2.0, 4.0), (3.0, 7.0), (4.0, 12.0)] {
                    track.add_note(at + 0.09 * beat, 0.1 * beat, semitones);
                }
            }
            Cue::Lost => {
                track.add_noise(at, 0.3);
                for (beat, semitones) in [(0.0, -12.0), (1.0, -15.0), (2.0, -18.0)] {
                    track.add_note(at + 0.12 * beat, 0.3, semitones);
                }
            }
        }
    }
    // Loud passages are compressed smoothly, since clipping them would crackle.
    let sample = |level: &f32| (LOUDEST * level / (1.0 + level.abs())) as i16;
    Effect::Sound { rate: SAMPLES_A_SECOND, samples: track.0.iter().map(sample).collect() }
}

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    /// Adds a sound that fades out. `wave` gives its level at a time in seconds.
    fn add(&mut self, at: f32, seconds: f32, mut wave: impl FnMut(f32) -> f32) {
        let rate = SAMPLES_A_SECOND as f32;
        let (first, length) = ((at * rate) as usize, (seconds * rate) as usize);
        self.0.resize(self.0.len().max(first + length), 0.0);
        for (number, level) in self.0[first..first + length].iter_mut().enumerate() {
            let (time, left) = (number as f32 / rate, 1.0 - number as f32 / length as f32);
            // A sudden start would click.
            *level += wave(time) * left * left * (time / 0.003).min(1.0);
        }
    }

    /// Adds a triangle wave, whose pitch is `semitones` above the C above middle C.
    fn add_note(&mut self, at: f32, seconds: f32, semitones: f32) {
        let hertz = 523.25 * (semitones / 12.0).exp2();
        self.add(at, seconds, |time| 4.0 * ((time * hertz).fract() - 0.5).abs() - 1.0);
    }

    /// Adds noise, with a low-pass filter to remove the hiss.
    fn add_noise(&mut self, at: f32, seconds: f32) {
        let (mut random, mut level) = (Random::new(0), 0.0);
        self.add(at, seconds, |_| {
            level = 0.8 * level + (random.below(201) as f32 - 100.0) / 150.0;
            level
        });
    }
}
