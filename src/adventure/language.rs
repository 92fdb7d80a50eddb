//! The words that a world understands, and the sentences in which the engine answers.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Once a reply is this long, no more sentences are added to it.
pub const MAX_REPLY_BYTES: usize = 20_000;

/// A direction of travel. Opposite directions are listed in pairs, which [`Way::opposite`] relies
/// on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    North,
    South,
    East,
    West,
    Up,
    Down,
    Northeast,
    Southwest,
    Northwest,
    Southeast,
    In,
    Out,
}

impl Way {
    /// Every direction, in the order in which english.toml lists them.
    pub const ALL: [Self; 12] = {
        use Way::*;
        [North, South, East, West, Up, Down, Northeast, Southwest, Northwest, Southeast, In, Out]
    };

    pub fn name(self) -> &'static str {
        let basic = ["north", "south", "east", "west", "up", "down"];
        let further = ["northeast", "southwest", "northwest", "southeast", "in", "out"];
        [basic, further].as_flattened()[self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Returns true for the six directions that every world's compass shows.
    pub fn is_basic(self) -> bool {
        (self as usize) < 6
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Go,
    Look,
    Examine,
    Read,
    Take,
    Drop,
    Use,
    Wear,
    Remove,
    Wield,
    Open,
    Close,
    Unlock,
    Lock,
    Talk,
    Ask,
    Give,
    Attack,
    Cast,
    Wait,
    Inventory,
    Exits,
    Map,
    Stats,
    Help,
    Again,
    Oops,
    Undo,
    Restart,
    Save,
    Quit,
    /// A verb that the world defines, by its index in [`Language::verbs`].
    Custom(usize),
    /// In a rule, this matches any action except going somewhere. Players cannot type it.
    Any,
    /// In a rule, this matches an attempt to go where there is no way. Players cannot type it.
    Blocked,
    /// In a rule, this matches the end of each turn. Players cannot type it.
    Turn,
}

impl Verb {
    /// The built-in verbs, in the order in which english.toml lists them.
    const BUILT_IN: [Self; 31] = {
        use Verb::*;
        [
            Go, Look, Examine, Read, Take, Drop, Use, Wear, Remove, Wield, Open, Close, Unlock,
            Lock, Talk, Ask, Give, Attack, Cast, Wait, Inventory, Exits, Map, Stats, Help, Again,
            Oops, Undo, Restart, Save, Quit,
        ]
    };

    pub fn at(index: usize) -> Self {
        Self::BUILT_IN.get(index).copied().unwrap_or(Self::Custom(index))
    }

    pub fn index(self) -> Option<usize> {
        if let Self::Custom(index) = self {
            Some(index)
        } else {
            Self::BUILT_IN.iter().position(|&verb| verb == self)
        }
    }

    /// Returns true if the verb is about the game itself, like "undo", and is not an action in the
    /// story.
    pub fn is_meta(self) -> bool {
        use Verb::*;
        matches!(self, Exits | Map | Stats | Help | Again | Oops | Undo | Restart | Save | Quit)
    }

    /// Returns true if a world's own verb of the same name replaces this one. These verbs were
    /// added after worlds had been written, and those worlds must keep their meaning.
    pub fn can_be_overridden(self) -> bool {
        use Verb::*;
        matches!(self, Open | Close | Lock | Exits | Map | Oops | Quit)
    }

    pub fn needs_noun(self) -> bool {
        use Verb::*;
        matches!(
            self,
            Go | Examine
                | Read
                | Take
                | Drop
                | Use
                | Wear
                | Remove
                | Wield
                | Talk
                | Ask
                | Give
                | Cast
        )
    }

    /// Returns true if the verb can apply to several things in one turn, as in "take all".
    pub fn takes_several(self) -> bool {
        use Verb::*;
        matches!(self, Examine | Read | Take | Drop | Wear | Remove)
    }

    pub fn is_for_doors(self) -> bool {
        matches!(self, Self::Open | Self::Close | Self::Unlock | Self::Lock)
    }
}

/// A verb, a direction or a small word, with all the phrases that mean it.
#[derive(Clone, Debug, Default)]
pub struct VocabularyEntry {
    pub id: String,
    /// The phrases as the author wrote them. The game shows the first.
    pub phrases: Vec<String>,
    /// True if the world's file mentions this entry, and false if it comes only from english.toml.
    pub is_listed: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Language {
    /// A language tag such as "pl", in the form of HTML's `lang` attribute.
    pub code: String,
    pub verbs: Vec<VocabularyEntry>,
    pub directions: Vec<VocabularyEntry>,
    pub words: Vec<VocabularyEntry>,
    pub messages: BTreeMap<String, String>,
    /// Each verb's index, by its id.
    pub verb_ids: BTreeMap<String, usize>,
    /// These three give the meaning of each folded phrase, as an index into the lists above.
    pub verb_of: BTreeMap<String, usize>,
    pub direction_of: BTreeMap<String, usize>,
    pub word_of: BTreeMap<String, usize>,
    /// The entries that a world in another language has not translated, such as "words.door".
    pub untranslated: Vec<String>,
}

impl Language {
    pub fn verb(&self, verb: Verb) -> &str {
        verb.index().map_or("", |index| &self.verbs[index].phrases[0])
    }

    pub fn way(&self, way: Way) -> &str {
        &self.directions[way as usize].phrases[0]
    }

    pub fn way_named(&self, folded: &str) -> Option<Way> {
        self.direction_of.get(folded).map(|&index| Way::ALL[index])
    }

    /// Returns the grammatical role of a small word, such as "ignored", "to" or "it".
    pub fn role(&self, folded: &str) -> Option<&str> {
        self.word_of.get(folded).map(|&index| self.words[index].id.as_str())
    }

    /// Returns true for a word that names nothing, such as a preposition, an article or a pronoun.
    pub fn is_grammar(&self, folded: &str) -> bool {
        self.role(folded).is_some_and(|role| !["door", "needless", "eat"].contains(&role))
    }

    /// Returns true if an entry, such as "words.door", is in the world's own language.
    pub fn is_translated(&self, entry: &str) -> bool {
        self.untranslated.iter().all(|left| left != entry)
    }

    pub fn word(&self, role: &str) -> &str {
        self.words.iter().find(|entry| entry.id == role).map_or("", |entry| &entry.phrases[0])
    }

    /// Returns the message `key` with its `{blanks}` filled. It makes one pass, so that braces in a
    /// filling are left alone.
    pub fn fill(&self, key: &str, blanks: &[(&str, &str)]) -> String {
        let mut parts = self.messages.get(key).map_or("", String::as_str).split('{');
        let start = parts.next().unwrap_or_default().to_string();
        parts.fold(start, |text, part| {
            if text.len() > MAX_REPLY_BYTES {
                return text;
            }
            let filled = part.split_once('}').and_then(|(name, rest)| {
                blanks
                    .iter()
                    .find(|blank| blank.0 == name)
                    .map(|blank| format!("{}{rest}", blank.1))
            });
            text + &filled.unwrap_or_else(|| format!("{{{part}"))
        })
    }

    pub fn sentence(&self, key: &str, blanks: &[(&str, &str)]) -> String {
        crate::text::capitalised(&self.fill(key, blanks))
    }
}

/// Normalises text for comparison: words with single spaces between them, and no capitals, accents
/// or punctuation.
pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    for letter in
        text.nfd().flat_map(char::to_lowercase).filter(|&letter| !is_combining_mark(letter))
    {
        match letter {
            '\'' | '’' | '‘' | 'ʼ' => {}
            // Unicode does not split these into a letter and an accent, so they are mapped by hand.
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ß' => folded.push_str("ss"),
            _ if letter.is_alphanumeric() => folded.push(letter),
            _ if folded.is_empty() || folded.ends_with(' ') => {}
            _ => folded.push(' '),
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// Returns the folded words of some phrases, sorted and without repeats.
pub fn words_of<'a>(phrases: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let folded = fold(&phrases.into_iter().collect::<Vec<_>>().join(" "));
    let mut words: Vec<_> = folded.split(' ').map(String::from).collect();
    words.sort();
    words.dedup();
    words
}
