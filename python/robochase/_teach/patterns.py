"""What can be said of a wrong function from its answers alone. Each claim holds on every case."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Sized
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach.trials import Trial
from robochase._teach.values import dumps, shown


def _items(value: Any) -> Counter[str]:
    return Counter(map(dumps, value))


def _is_collection(value: Any) -> bool:
    return isinstance(value, list | tuple | set)


def _is_negative(value: Any) -> bool:
    return type(value) in (int, float) and value < 0


ARGUMENTS: dict[str, Callable[[Any], bool]] = {
    gettext_noop("It is right in all the cases, except where {argument} is empty."): lambda it: (
        isinstance(it, Sized) and not it
    ),
    gettext_noop(
        "It is right in all the cases, except where {argument} has only one item."
    ): lambda it: _is_collection(it) and len(it) == 1,
    gettext_noop("It is right in all the cases, except where {argument} is 0."): lambda it: (
        type(it) in (int, float) and it == 0
    ),
    gettext_noop(
        "It is right in all the cases, except where {argument} is negative."
    ): _is_negative,
    gettext_noop(
        "It is right in all the cases, except where {argument} has an item more than once."
    ): lambda it: _is_collection(it) and len(_items(it)) < len(it),
    gettext_noop(
        "It is right in all the cases, except where {argument} has a negative number."
    ): lambda it: _is_collection(it) and any(map(_is_negative, it)),
    gettext_noop(
        "It is right in all the cases, except where {argument} has a capital letter."
    ): lambda it: isinstance(it, str) and it != it.lower(),
}
COLLECTIONS: dict[str, Callable[[Counter[str], Counter[str]], bool]] = {
    gettext_noop(
        "Whenever it is wrong, it has the right items, in the wrong order."
    ): lambda right, yours: right == yours,
    gettext_noop(
        "Whenever it is wrong, it leaves something out, and adds nothing."
    ): lambda right, yours: yours < right,
    gettext_noop(
        "Whenever it is wrong, it has all that it should, and more."
    ): lambda right, yours: yours > right,
}
PLACES = [
    gettext_noop("its first argument"),
    gettext_noop("its second argument"),
    gettext_noop("its third argument"),
    gettext_noop("its fourth argument"),
    gettext_noop("its fifth argument"),
]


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
                yield tr(words, argument=tr(name) if count > 1 else tr("its argument"))


def _how(trials: Sequence[Trial], wrong: list[Trial]) -> Iterator[str]:
    if len(wrong) < 2 or any(trial.outcome.error for trial in wrong):
        return
    if len({trial.text for trial in trials}) == 1:
        yield tr("It gives {answer} in every case.", answer=shown(wrong[0].answer))
    if all(trial.arguments and trial.answer == trial.arguments[0] for trial in trials):
        yield tr("It always gives back just what it was given.")
    kinds = {(type(trial.expected), type(trial.answer)) for trial in wrong}
    if kinds == {(bool, bool)} and len({trial.answer for trial in wrong}) == 1:
        yield tr("It is only ever wrong when it says {answer}.", answer=wrong[0].answer)
    if kinds == {(int, int)} and len(gaps := {it.answer - it.expected for it in wrong}) == 1:
        gap = gaps.pop()
        if gap > 0:
            yield tr("Whenever it is wrong, it is {gap} too large.", gap=gap)
        else:
            yield tr("Whenever it is wrong, it is {gap} too small.", gap=-gap)
    for words, holds in COLLECTIONS.items() if kinds in ({(list, list)}, {(set, set)}) else ():
        if all(holds(_items(trial.expected), _items(trial.answer)) for trial in wrong):
            yield tr(words)
