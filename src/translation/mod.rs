//! The player's language. docs/languages.md tells how to mark a text, and how to add a language.
//!
//! Everything is English except inside [`Language::speak`], which only the session calls. So the
//! API's messages never depend on the language, though they are made by the same code.
//!
//! # Glossary
//!
//! - A **catalogue** holds one language's translations. build.rs compiles it from a .po file.
//! - The **spoken** language is the one that [`tr`] translates into at this moment.
//! - A **blank** is a `{name}` in a text, which is filled in after translation.
//! - A **context** is a prefix such as "figure::", which tells translators which meaning is wanted.

mod pseudo;

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Display;

include!("key.rs");

struct Catalogue {
    code: &'static str,
    plural_forms: [u8; COUNTS],
    /// Each message with its key, sorted by key. A NUL separates a message's plural forms.
    messages: &'static [(u32, &'static str)],
}

static CATALOGUES: &[Catalogue] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// A translated language, by its index among the catalogues.
    Other(usize),
    /// English made longer and accented, to show what is not translated or does not fit.
    Pseudo,
}

impl Language {
    /// Returns the languages that a player can choose.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::English].into_iter().chain((0..CATALOGUES.len()).map(Self::Other))
    }

    /// Returns the language of a tag such as "fr", "fr-CA" or "fr_FR.UTF-8", if we have it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let named = |tag: &str| {
            Self::all().chain([Self::Pseudo]).find(|it| it.code().eq_ignore_ascii_case(tag))
        };
        named(&tag).or_else(|| named(tag.split('-').next()?))
    }

    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Other(index) => CATALOGUES[index].code,
            Self::Pseudo => "en-XA",
        }
    }

    /// Returns the language's name in that language.
    pub fn name(self) -> String {
        self.speak(|| tr("the name of your language, in your language::English"))
    }

    /// Runs `work` with this as the spoken language, and then restores the one before.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _restore = Restore(SPOKEN.replace(self));
        work()
    }

    /// Returns the translation of a text in the plural form for `count`, with its `{blanks}`
    /// unfilled. Returns `None` if there is no translation.
    pub fn translation(self, english: &str, count: Option<u64>) -> Option<Cow<'static, str>> {
        let catalogue = match self {
            Self::English => return None,
            Self::Pseudo if count.is_some() => return None,
            Self::Pseudo => return Some(pseudo::pseudo_translate(without_context(english)).into()),
            Self::Other(index) => &CATALOGUES[index],
        };
        let at = catalogue.messages.binary_search_by_key(&key(english), |it| it.0).ok()?;
        let form = count.map_or(0, |n| catalogue.plural_forms[n.min(100 + n % 100) as usize]);
        catalogue.messages[at].1.split('\0').nth(form.into()).map(Cow::from)
    }
}

/// Marks a text for the catalogues without translating it. It is translated later, when it is
/// passed to [`tr`].
pub const fn gettext_noop(english: &'static str) -> &'static str {
    english
}

/// Translates a text into the spoken language.
pub fn tr(english: &str) -> String {
    translated(english).into()
}

/// Does what [`tr`] does without allocating, for code where speed matters.
pub fn translated(english: &str) -> Cow<'_, str> {
    SPOKEN.get().translation(english, None).unwrap_or_else(|| without_context(english).into())
}

fn without_context(english: &str) -> &str {
    let is_words =
        |context: &str| context.chars().all(|it| it.is_ascii_alphabetic() || ", ".contains(it));
    // Only words count as a context, because quoted code may contain the mark too, as in
    // items[::2].
    english.split_once(CONTEXT_MARK).filter(|it| is_words(it.0)).map_or(english, |(_, text)| text)
}

#[doc(hidden)]
pub fn plural_form(one: &str, many: &str, count: u64) -> String {
    let form = SPOKEN.get().translation(one, Some(count));
    form.map_or_else(|| tr(if count == 1 { one } else { many }), String::from)
}

/// Fills the `{blanks}` of a text. It makes one pass, so that braces in a filling are left alone.
#[doc(hidden)]
pub fn fill_blanks(text: &str, blanks: &[(&str, &dyn Display)]) -> String {
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default().to_string();
    parts.fold(start, |text, part| {
        let blank = part
            .split_once('}')
            .and_then(|(name, rest)| Some((blanks.iter().find(|it| it.0 == name)?.1, rest)));
        text + &blank.map_or_else(|| format!("{{{part}"), |(value, rest)| format!("{value}{rest}"))
    })
}

/// Translates a sentence and fills its blanks: `trf!("Level {level}", level = 3)`, or
/// `trf!("Level {level}", level)`.
macro_rules! trf {
    (@blanks $text:expr, $($name:ident $(= $value:expr)?),*) => {
        $crate::translation::fill_blanks(&$text, &[$((stringify!($name), &$crate::translation::trf!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($text:expr, $($name:ident $(= $value:expr)?),* $(,)?) => {
        $crate::translation::trf!(@blanks $crate::translation::tr($text), $($name $(= $value)?),*)
    };
}

/// Translates a sentence whose form depends on the count `{n}`:
/// `trn!("{n} move", "{n} moves", moves)`.
macro_rules! trn {
    ($one:expr, $many:expr, $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let n = u64::try_from($count).unwrap_or_default();
        $crate::translation::trf!(@blanks $crate::translation::plural_form($one, $many, n), n = n $(, $name $(= $value)?)*)
    }};
}
pub(crate) use {trf, trn};
