"""Slips that come from typing on a keyboard that is set to another alphabet."""

import re
import unicodedata
from collections.abc import Collection

from robochase._language import gettext_noop, tr

LOOK_ALIKES = str.maketrans(
    "\u0430\u0435\u043e\u0440\u0441\u0443\u0445\u0456\u0458\u0455\u03bf\u03bd"
    "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0425",
    "aeopcyxijsovABEKMHOPCTX",
)
# Each Russian letter, and what the same key gives on an English keyboard.
RUSSIAN_KEYS = str.maketrans(
    "йцукенгшщзхъфывапролджэячсмитьбюЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ",
    "qwertyuiop[]asdfghjkl;'zxcvbnm,.QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>",
)
OTHER_ALPHABETS = {
    "CYRILLIC": gettext_noop(
        "The {letter} in {word} is a Cyrillic letter, which only looks like "
        "{latin}. Type it again with an English keyboard."
    ),
    "GREEK": gettext_noop(
        "The {letter} in {word} is a Greek letter, which only looks like {latin}. "
        "Type it again with an English keyboard."
    ),
}


def keyboard_advice(word: str, known: Collection[str]) -> str:
    """If `word` is a known one but for the keyboard that it was typed on, say so."""
    latin = word.translate(LOOK_ALIKES)
    for other in known:
        if other != word and other.translate(LOOK_ALIKES) == latin:
            return look_alike_in(f"{word} {other}")
    english = word.translate(RUSSIAN_KEYS)
    if english != word and len(word) > 1 and english.strip("\"':") in known:
        return russian_layout_advice(word, english)
    return ""


def russian_layout_advice(typed: str, english: str) -> str:
    return tr(
        "{word} was typed with the keyboard set to Russian. Switch it to English, and type "
        "{english}",
        word=typed,
        english=english,
    )


def look_alike_in(text: str) -> str:
    """Name the first letter of `text` that only looks like a Latin one."""
    for word in re.findall(r"\w+", text):
        for letter in word:
            if ord(letter) in LOOK_ALIKES:
                sentence = OTHER_ALPHABETS[unicodedata.name(letter).split()[0]]
                return tr(sentence, letter=letter, word=word, latin=letter.translate(LOOK_ALIKES))
    return ""
