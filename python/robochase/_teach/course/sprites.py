"""The pictures of the lesson `sprites`."""

from itertools import product

from robochase._language import tr
from robochase._teach.common.pictures import BEFORE, EXPECTED, YOURS, side_by_side
from robochase._teach.marking.call_trial import CallTrial, plain_values
from robochase._teach.marking.hooks import ExerciseHooks


def draw_painting(trial: CallTrial) -> str:
    screen, sprite, *_ = trial.arguments
    pictures = {
        tr("picture::sprite"): sprite.split("\n"),
        tr(BEFORE): screen,
        tr(EXPECTED): trial.expected,
    }
    return side_by_side(pictures | {tr(YOURS): [row[:30] for row in trial.answer[:10]]})


def draw_boxes(trial: CallTrial) -> str:
    a, b = trial.arguments
    in_a, in_b = ({*product(range(x, x + w), range(y, y + h))} for x, y, w, h in (a, b))
    across, down = (range(min(axis), max(axis) + 1) for axis in zip(*in_a, *in_b, strict=True))
    symbols = dict.fromkeys(in_a, "a") | dict.fromkeys(in_b, "b") | dict.fromkeys(in_a & in_b, "X")
    rows = [" ".join(symbols.get((x, y), ".") for x in across) for y in down]
    return "\n".join([*rows, "", plain_values(trial)])


PAINT = ExerciseHooks(draw=draw_painting)
OVERLAPS = ExerciseHooks(draw=draw_boxes)
