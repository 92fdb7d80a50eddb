"""Which names a pupil may have, and which count as the same."""

import unicodedata

MAX_NAME_LENGTH = 100
# Unicode does not take these for a letter with an accent, but someone at a keyboard does.
PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "\N{LATIN SMALL LETTER DOTLESS I}": "i", "æ": "ae", "œ": "oe"}
)
ACCENTS = range(0x300, 0x370)
# Controls, halves of a character, and the marks that reverse the text around them.
UNSHOWABLE_KINDS = ("Cc", "Cs")
DIRECTION_MARKS = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))


def tidy_name(name: object) -> str:
    """Returns the name as it is stored and shown, or raises a `ValueError`."""
    if not isinstance(name, str):
        raise ValueError("A name must be text.")
    spaced = " ".join(name.split())
    tidy = unicodedata.normalize("NFC", "".join(filter(_is_showable, spaced))).strip()
    if len(tidy) > MAX_NAME_LENGTH:
        raise ValueError(f"A name can have at most {MAX_NAME_LENGTH} characters.")
    if not name_key(tidy):
        raise ValueError("A name needs a letter or a digit.")
    return tidy


def name_key(name: str) -> str:
    """Returns what names share if they differ only in case, accents, spacing or punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(PLAIN_LETTERS)
    # The marks of other scripts stay, since in Hindi or Thai they are the vowels.
    return "".join(
        it for it in letters if unicodedata.category(it)[0] in "LNM" and ord(it) not in ACCENTS
    )


def _is_showable(character: str) -> bool:
    kind = unicodedata.category(character)
    return kind not in UNSHOWABLE_KINDS and ord(character) not in DIRECTION_MARKS
