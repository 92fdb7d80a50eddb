//! A pseudo-language for testing. It is readable English, but so accented that any untranslated
//! word stands out.

/// Accents every vowel, and doubles some, to be as long as Russian tends to be.
/// `{blanks}`, `code` and indented lines are left alone.
pub fn pseudo_translate(english: &str) -> String {
    let (mut text, mut closing, mut vowels) = (String::new(), None, 0);
    for line in english.split_inclusive('\n') {
        if line.starts_with("    ") {
            text += line;
            continue;
        }
        for letter in line.chars() {
            match (closing, letter, "aeiouyAEIOUY".find(letter)) {
                (Some(mark), ..) => closing = Some(mark).filter(|&mark| mark != letter),
                (_, '{', _) => closing = Some('}'),
                (_, '`', _) => closing = Some('`'),
                (_, _, Some(vowel)) => {
                    vowels += 1;
                    let accented = "àéîôùÿÀÉÎÔÙÝ".chars().nth(vowel).unwrap_or(letter);
                    text.extend(std::iter::repeat_n(accented, if vowels % 4 == 0 { 1 } else { 2 }));
                    continue;
                }
                _ => {}
            }
            text.push(letter);
        }
    }
    text
}
