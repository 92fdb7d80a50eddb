"""The picture of the lesson `rooms`."""

from robochase._language import tr
from robochase._teach.marking.call_trial import CallTrial, plain_values
from robochase._teach.marking.hooks import ExerciseHooks


def draw_map(trial: CallTrial) -> str:
    lines = [
        f"{room:<7}"
        + (", ".join(f"--{way}--> {to}" for way, to in exits.items()) or tr("(no exit)"))
        for room, exits in trial.arguments[0].items()
    ]
    return "\n".join(
        [*lines, "", tr("starting in {room}", room=trial.arguments[1]), plain_values(trial)]
    )


MAP = ExerciseHooks(draw=draw_map)
