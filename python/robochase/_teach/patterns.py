"""What can be said of a wrong function from its answers alone. Each claim holds on every case."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Sized
from typing import Any

from robochase._teach.trials import Trial
from robochase._teach.values import dumps, shown


def _items(value: Any) -> Counter[str]:
    return Counter(map(dumps, value))


def _is_collection(value: Any) -> bool:
    return isinstance(value, list | tuple | set)


ARGUMENTS: dict[str, Callable[[Any], bool]] = {
    "is empty": lambda it: isinstance(it, Sized) and not it,
    "has only one item": lambda it: _is_collection(it) and len(it) == 1,
    "is 0": lambda it: type(it) in (int, float) and it == 0,
    "is negative": lambda it: type(it) in (int, float) and it < 0,
    "has an item more than once": lambda it: _is_collection(it) and len(_items(it)) < len(it),
    "has a negative number": lambda it: (
        _is_collection(it) and any(map(ARGUMENTS["is negative"], it))
    ),
    "has a capital letter": lambda it: isinstance(it, str) and it != it.lower(),
}
COLLECTIONS: dict[str, Callable[[Counter[str], Counter[str]], bool]] = {
    "has the right items, in the wrong order": lambda right, yours: right == yours,
    "leaves something out, and adds nothing": lambda right, yours: yours < right,
    "has all that it should, and more": lambda right, yours: yours > right,
}
PLACES = ["first", "second", "third", "fourth", "fifth"]


def describe(trials: Sequence[Trial]) -> str:
    wrong = [trial for trial in trials if trial.is_wrong]
    return next(_where(trials, wrong), "") or next(_how(trials, wrong), "")


def _where(trials: Sequence[Trial], wrong: list[Trial]) -> Iterator[str]:
    count = min(len(trial.arguments) for trial in wrong)
    for place, name in enumerate(PLACES[:count] if len(trials) - len(wrong) >= 2 else []):
        for words, holds in ARGUMENTS.items():
            if all(
                it.is_wrong == any(map(holds, it.arguments[place : place + 1])) for it in trials
            ):
                which = f"{name} argument" if count > 1 else "argument"
                yield f"It is right in all the cases, except where its {which} {words}."


def _how(trials: Sequence[Trial], wrong: list[Trial]) -> Iterator[str]:
    if len(wrong) < 2 or any(trial.outcome.error for trial in wrong):
        return
    if len({trial.text for trial in trials}) == 1:
        yield f"It gives {shown(wrong[0].answer)} in every case."
    if all(trial.arguments and trial.answer == trial.arguments[0] for trial in trials):
        yield "It always gives back just what it was given."
    kinds = {(type(trial.expected), type(trial.answer)) for trial in wrong}
    if kinds == {(bool, bool)} and len({trial.answer for trial in wrong}) == 1:
        yield f"It is only ever wrong when it says {wrong[0].answer}."
    if kinds == {(int, int)} and len(gaps := {it.answer - it.expected for it in wrong}) == 1:
        gap = gaps.pop()
        yield f"Whenever it is wrong, it is {abs(gap)} too {'large' if gap > 0 else 'small'}."
    for words, holds in COLLECTIONS.items() if kinds in ({(list, list)}, {(set, set)}) else ():
        if all(holds(_items(trial.expected), _items(trial.answer)) for trial in wrong):
            yield f"Whenever it is wrong, it {words}."
