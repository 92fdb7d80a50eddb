//! Errors, each a sentence that a beginner can act on.

use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A value or a text that makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// A mistake in a text. The message begins with its line, so a file's name can go before it.
    #[error("{0}")]
    InLine(String),
    /// A value of the wrong kind, such as a word where a number belongs.
    #[error("{0}")]
    WrongType(String),
    /// The rules refuse the action, or the game is over.
    #[error("{0}")]
    IllegalMove(Cow<'static, str>),
    #[error("The search reached its limit before it found a win or proved that there is none.")]
    SearchLimit,
    /// The host asked a long call to stop.
    #[error("The search was interrupted.")]
    Interrupted,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Builds an [`Error::Invalid`] from a format string.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::Error::Invalid(format!($($message)*)) };
}
pub(crate) use invalid;

/// Checks that the number called `name` lies in `range`.
pub fn check_range(name: &str, value: i64, range: std::ops::RangeInclusive<u32>) -> Result<u32> {
    u32::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        // Hosts clamp integers to 64 bits, so the extremes stand for something larger.
        let given = if value == i64::MAX || value == i64::MIN {
            String::new()
        } else {
            format!(", not {value}")
        };
        invalid!("{name} must be from {} to {}{given}.", range.start(), range.end())
    })
}
