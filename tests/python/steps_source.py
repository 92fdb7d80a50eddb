"""The first steps as they are written, with their answers and mistakes."""

from model_answers import programs

WRITTEN = programs("steps")
STEPS = {
    name: {"mistake": [{"name": called, "program": text} for called, text in it.mistakes]}
    for name, it in WRITTEN.items()
}
ANSWERS = {name: it.answer for name, it in WRITTEN.items()}
