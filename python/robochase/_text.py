"""Measuring and wrapping text that may be in any script."""

import unicodedata
from collections.abc import Callable, Iterator

Measure = Callable[[str], float]


def cells(text: str) -> list[str]:
    """Returns what each column of a terminal holds. A double-width letter is followed by ""."""
    if text.isascii() and text.isprintable():
        return list(text)
    from wcwidth import wcwidth  # It is imported late, since its tables load slowly.

    filled: list[str] = []
    for letter in text:
        category, width = unicodedata.category(letter), wcwidth(letter)
        if category == "Cf":  # These are unseen, and some would reorder the whole line.
            continue
        if not (letter.isprintable() or category == "Zs"):
            filled.append("?")
        elif width:
            filled += [letter, ""] if width == 2 else [letter]
        elif filled:  # An accent shares the cell of its letter.
            filled[-1 if filled[-1] else -2] += letter
    return filled


def columns(text: str) -> int:
    return len(cells(text))


def shorten(text: str, width: float, measure: Measure = columns) -> str:
    """Returns `text` on one line, ending in dots if it had to be cut."""
    text = " ".join(text.split())
    if measure(text) <= width:
        return text
    return next(_split_word(text, width - measure(".."), measure)) + ".."


def wrap(text: str, width: float, measure: Measure = columns) -> Iterator[str]:
    """Yields lines no wider than `width`. The text's own line breaks are kept."""
    space = measure(" ")
    for paragraph in text.splitlines():
        words: list[str] = []
        used = 0.0
        for word in (
            part for whole in paragraph.split() for part in _split_word(whole, width, measure)
        ):
            if words and used + measure(word) > width:
                yield " ".join(words)
                words, used = [], 0
            words.append(word)
            used += measure(word) + space
        yield " ".join(words)


def _split_word(word: str, width: float, measure: Measure) -> Iterator[str]:
    """Yields `word` in parts that fit. In Japanese, a whole sentence is one such word."""
    start, used = 0, 0.0
    if measure(word) > width:
        for index, letter in enumerate(word):
            if index > start and used + measure(letter) > width:
                yield word[start:index]
                start, used = index, 0
            used += measure(letter)
    yield word[start:]
