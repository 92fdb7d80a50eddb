"""Trying other text in the files that cases name.

A case is opened by putting each file's text in place of its name. It can then be changed like any
other, and is closed again by giving a name to each text.
"""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import PurePosixPath

from robochase._teach.authoring.case_parts import CaseParts, Given, Place, with_value


class NewFiles:
    def __init__(self, cases: Sequence[Given], files: Mapping[str, str]) -> None:
        self._parts, self._own = CaseParts(cases), files
        self._new: dict[str, str] = {}
        self._examples: dict[Place, str] = {
            place: value
            for case in reversed(cases)
            for place, value in self._parts.of(case)
            if isinstance(value, str) and value in files
        }
        """The name of a file, for each place where a case names one."""

    @property
    def are_named(self) -> bool:
        return bool(self._examples)

    def _named_in(self, case: Given) -> list[tuple[int, Place, str]]:
        parts = enumerate(self._parts.of(case) if self._examples else [])
        return [
            (index, place, value)
            for index, (place, value) in parts
            if place in self._examples and isinstance(value, str)
        ]

    def lacks_a_file(self, case: Given) -> bool:
        return any(name not in self._own for _, _, name in self._named_in(case))

    def without_its_files(self, case: Given) -> Given:
        for index, place, _ in self._named_in(case):
            case = with_value(case, index, f"missing{PurePosixPath(self._examples[place]).suffix}")
        return case

    def opened(self, case: Given) -> Given:
        for index, _, name in self._named_in(case):
            case = with_value(case, index, self._new.get(name, self._own.get(name, name)))
        return case

    def closed(self, case: Given) -> Given:
        for index, place, text in self._named_in(case):
            case = with_value(case, index, self._name_for(text, self._examples[place]))
        return case

    def _name_for(self, text: str, example: str) -> str:
        files = {**self._own, **self._new}
        if known := [name for name in files if files[name] == text]:
            return known[0]
        path = PurePosixPath(example)
        names = (str(path.with_stem(f"{path.stem}_{number}")) for number in count(1))
        name = next(it for it in names if it not in files)
        self._new[name] = text
        return name

    def needed_by(self, case: Given) -> dict[str, str]:
        """Return the files that the teacher would have to add along with this case."""
        return {name: self._new[name] for _, _, name in self._named_in(case) if name in self._new}
