"""Something holds for the function's answers on every case, though no line can be named."""

from collections import Counter
from collections.abc import Callable, Iterator, Sized
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach.common.values import dumps, shown
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.marking.call_trial import CallTrial

PLACES = (
    gettext_noop("its first argument"),
    gettext_noop("its second argument"),
    gettext_noop("its third argument"),
    gettext_noop("its fourth argument"),
    gettext_noop("its fifth argument"),
)


def pattern_in_failures(evidence: Evidence) -> Finding | None:
    trials = evidence.calls
    if not evidence.has_every_trial or len(trials) < len(evidence.trials):
        return None
    # Where several answers are right, there is no one answer to compare with.
    if trials[0].find_fault:
        return None
    wrong = [trial for trial in trials if trial.is_wrong]
    pattern = next(_where(trials, wrong), "") or next(_how(trials, wrong), "")
    return Finding(f"{evidence.failure.advice} {pattern}".strip()) if pattern else None


def _where(trials: list[CallTrial], wrong: list[CallTrial]) -> Iterator[str]:
    if len(trials) - len(wrong) < 2:
        return
    count = min(len(trial.arguments) for trial in trials)
    for place, name in enumerate(PLACES[:count]):
        for holds, words in ARGUMENTS.items():
            if all(trial.is_wrong == holds(trial.arguments[place]) for trial in trials):
                yield tr(words, argument=tr(name) if count > 1 else tr("its argument"))


def _how(trials: list[CallTrial], wrong: list[CallTrial]) -> Iterator[str]:
    if len(wrong) < 2 or any(trial.first_difference != "answer" for trial in wrong):
        return
    if len({trial.text for trial in trials}) == 1:
        yield tr("It gives {answer} in every case.", answer=shown(wrong[0].raw_answer))
    if all(trial.arguments and trial.answer == trial.arguments[0] for trial in trials):
        yield tr("It always gives back just what it was given.")
    kinds = {(type(trial.expected), type(trial.answer)) for trial in wrong}
    if kinds == {(bool, bool)} and len({trial.answer for trial in wrong}) == 1:
        yield tr("It is only ever wrong when it says {answer}.", answer=wrong[0].answer)
    if kinds == {(int, int)} and len(gaps := {it.answer - it.expected for it in wrong}) == 1:
        gap = gaps.pop()
        if gap > 0:
            yield tr("Whenever it is wrong, it is {gap} too large.", gap=shown(gap))
        else:
            yield tr("Whenever it is wrong, it is {gap} too small.", gap=shown(-gap))
    if kinds in ({(list, list)}, {(set, set)}):
        pairs = [(_items(trial.expected), _items(trial.answer)) for trial in wrong]
        if all(yours == right for right, yours in pairs):
            yield tr("Whenever it is wrong, it has the right items, in the wrong order.")
        if all(yours < right for right, yours in pairs):
            yield tr("Whenever it is wrong, it leaves something out, and adds nothing.")
        if all(yours > right for right, yours in pairs):
            yield tr("Whenever it is wrong, it has all that it should, and more.")


def _items(value: Any) -> Counter[str]:
    return Counter(map(dumps, value))


def _is_empty(value: Any) -> bool:
    return isinstance(value, Sized) and len(value) == 0


def _has_one_item(value: Any) -> bool:
    return isinstance(value, list | tuple | set) and len(value) == 1


def _is_zero(value: Any) -> bool:
    return type(value) in (int, float) and value == 0


def _is_negative(value: Any) -> bool:
    return type(value) in (int, float) and value < 0


def _has_repeats(value: Any) -> bool:
    return isinstance(value, list | tuple) and len(_items(value)) < len(value)


def _has_negative(value: Any) -> bool:
    return isinstance(value, list | tuple | set) and any(map(_is_negative, value))


def _has_capital(value: Any) -> bool:
    return isinstance(value, str) and value != value.lower()


ARGUMENTS: dict[Callable[[Any], bool], str] = {
    _is_empty: gettext_noop("It is right in all the cases, except where {argument} is empty."),
    _has_one_item: gettext_noop(
        "It is right in all the cases, except where {argument} has only one item."
    ),
    _is_zero: gettext_noop("It is right in all the cases, except where {argument} is 0."),
    _is_negative: gettext_noop(
        "It is right in all the cases, except where {argument} is negative."
    ),
    _has_repeats: gettext_noop(
        "It is right in all the cases, except where {argument} has an item more than once."
    ),
    _has_negative: gettext_noop(
        "It is right in all the cases, except where {argument} has a negative number."
    ),
    _has_capital: gettext_noop(
        "It is right in all the cases, except where {argument} has a capital letter."
    ),
}
