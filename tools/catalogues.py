"""Finds the texts that are marked for translation, and keeps locales/ in step with them.

Each language has two catalogues. The engine's is compiled into the Rust by build.rs. Python's has
the course, the feedback and the classroom, and is compiled here, so it needs no other build.

python tools/catalogues.py        brings every catalogue up to date, and lists what is wrong
python tools/catalogues.py de     starts one for another language
"""

import ast
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from robochase._language import CATALOGUES, split_context
from robochase._teach.classroom.languages import texts_in_html
from robochase._teach.lessons.packing import unpack
from robochase._teach.lessons.translation import reworded

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "locales"

Text = str | tuple[str, str]
"""A text, or its singular and its plural."""

_STRING = r'"((?:[^"\\]|\\.)*)"'
_SINGULAR = "(?:tr|trf!|gettext_noop|gettextNoop)"
_CALL = re.compile(
    rf"\b(?:{_SINGULAR}\(\s*{_STRING}|trn!?\(\s*{_STRING},\s*{_STRING})",
    re.S,
)


def in_rust_or_typescript(source: str) -> Iterator[Text]:
    def unescaped(literal: str) -> str:
        return str(ast.literal_eval('"""' + re.sub(r"\\\n\s*", "", literal) + ' """'))[:-1]

    for text, one, many in _CALL.findall(re.sub(r"^\s*(//|/?\*).*", "", source, flags=re.M)):
        yield (unescaped(one), unescaped(many)) if one else unescaped(text)


def in_python(source: str) -> Iterator[Text]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("tr" | "gettext_noop"), [ast.Constant(str(text)), *_]):
                yield text
            case ast.Call(ast.Name("trn"), [ast.Constant(str(one)), ast.Constant(str(many)), *_]):
                yield one, many


def in_pack(source: str) -> Iterator[Text]:
    """A bundled pack's titles and hints are translated as they are shown."""
    yield from re.findall(r"^(?:pack|chapter|title|hint): (.+)$", source, re.MULTILINE)


def in_lesson(path: Path) -> Iterable[Text]:
    """From the packed one, which has all that a pupil reads and nothing else."""
    texts = list[str]()

    def note(text: str) -> str:
        texts.append(text)
        return text

    reworded(unpack(path.read_bytes(), path.name), note)
    return texts


def _as_text(extract: Callable[[str], Iterable[Text]]) -> Callable[[Path], Iterable[Text]]:
    return lambda path: extract(path.read_text(encoding="utf-8"))


SOURCES: dict[str, dict[str, Callable[[Path], Iterable[Text]]]] = {
    "engine": {
        "src/**/*.rs": _as_text(in_rust_or_typescript),
        "src/robots/pack/*.txt": _as_text(in_pack),
        "web/src/page/**/*.ts": _as_text(in_rust_or_typescript),
    },
    "python": {
        "python/robochase/**/*.py": _as_text(in_python),
        "python/robochase/_teach/course/*.lesson": in_lesson,
        "web/src/classroom/**/*.ts": _as_text(in_rust_or_typescript),
        "web/src/classroom/*.html": _as_text(texts_in_html),
    },
}


def template(part: str) -> Catalog:
    """Return every marked text of the engine or of Python, with the files that have it."""
    found = Catalog()
    for pattern, extract in SOURCES[part].items():
        for path in sorted(ROOT.glob(pattern)):
            # No line numbers, so that an edit elsewhere in the file changes no catalogue.
            places = [(path.relative_to(ROOT).as_posix(), 0)]
            for text in extract(path):
                if isinstance(text, str):
                    context, english = split_context(text)
                    found.add(english, locations=places, context=context or None)
                else:
                    found.add(text, locations=places)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    """What is missing from a catalogue, out of date in it, or at odds with the English."""
    for english in filter(lambda message: message.id, wanted):
        message = catalogue.get(english.id, english.context)
        if fault := _fault(english, message, catalogue.num_plurals):
            yield f"{fault}: {english.id!r:.80}"
    for message in catalogue:
        if message.id and not wanted.get(message.id, message.context):
            yield f"no longer used: {message.id!r:.80}"


def _fault(english: Message, message: Message | None, plurals: int) -> str | None:
    forms = _forms(message.string) if message else []
    if not message or not all(forms) or message.fuzzy or message.id != english.id:
        return "not translated"
    if len(forms) != (plurals if english.pluralizable else 1):
        return "the wrong number of plural forms"
    wanted = _blanks(_forms(english.id)[-1])
    # A form may spell its number out, as "one move" does.
    spare = {"n"} if english.pluralizable else set()
    if any(_blanks(form) | spare != wanted | spare for form in forms):
        return "its {blanks} differ"
    return None


def _forms(text: object) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [str(text or "")]


def _blanks(text: str) -> set[str]:
    try:
        return {
            name + (f":{form}" if form else "")
            for _, name, form, _ in Formatter().parse(text)
            if name is not None
        }
    except ValueError:
        return {"a stray brace"}


def _new_catalogue(code: str) -> Catalog:
    return Catalog(
        code,
        header_comment="# docs/languages.md tells how to work on this file.",
        project="robochase",
        version="1",
        msgid_bugs_address="none",
        last_translator="unknown",
        language_team="none",
        fuzzy=False,
    )


def update(path: Path, wanted: Catalog) -> Catalog:
    catalogue = read(path) if path.exists() else _new_catalogue(path.stem)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        # Babel takes "50% of" for a blank of another kind.
        message.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return catalogue


def main(new_languages: list[str]) -> list[str]:
    """Update every catalogue, and return what is wrong with them."""
    codes = {*new_languages, *(path.stem for path in LOCALES.glob("*/*.po"))}
    wrong: list[str] = []
    for part in SOURCES:
        wanted = template(part)
        for code in sorted(codes):
            catalogue = update(LOCALES / part / f"{code}.po", wanted)
            wrong += (f"locales/{part}/{code}.po: {it}" for it in faults(catalogue, wanted))
            if part == "python":
                with (CATALOGUES / f"{code.replace('_', '-')}.mo").open("wb") as file:
                    write_mo(file, catalogue, use_fuzzy=False)
    return wrong


if __name__ == "__main__":
    sys.exit("\n".join(main(sys.argv[1:])) or None)
