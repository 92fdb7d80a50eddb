"""A text in quotes looks like one that the exercise uses, but was typed in another alphabet."""

import json
import re

from robochase._teach.common.keyboards import keyboard_advice
from robochase._teach.common.step_words import SIGHTS, WAYS
from robochase._teach.common.syntax import literals_in
from robochase._teach.diagnosis.evidence import Evidence, Finding

ASCII_TEXT = re.compile(r'"((?:[ !#-\[\]-~])*)"')


def look_alike_text(evidence: Evidence) -> Finding | None:
    for literal in literals_in(evidence.tree):
        text = literal.value
        if not isinstance(text, str) or text.isascii():
            continue
        if advice := keyboard_advice(text, _texts_of_exercise(evidence, text)):
            return Finding(advice, "other-alphabet", literal.lineno)
    return None


def _texts_of_exercise(evidence: Evidence, typed: str) -> set[str]:
    """Returns none if the exercise itself has the text that was `typed`."""
    if evidence.exercise.step:
        return {*WAYS, *SIGHTS.values()}
    whole = " ".join(case.arguments + case.expected for case in evidence.exercise.visible_cases)
    return set() if json.dumps(typed)[1:-1] in whole else set(ASCII_TEXT.findall(whole))
