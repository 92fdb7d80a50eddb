"""A class of 40 saves to `robochase classroom --work`, while the teacher watches the report."""

import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import report
from served_classroom import Client, ServedClassroom
from term import write_class

PUPILS = 40
TYPING_SECONDS = 15
CHANGES = 7
TASK = "steps/first-command"

Class = dict[Client, dict[str, str]]


def joined(served: ServedClassroom, hand_ins: Path) -> Class:
    pupils = {}
    for path in sorted(hand_ins.iterdir()):
        file = json.loads(path.read_bytes())
        pupil = Client(served.port).join(file["pupil"])
        assert pupil.save(file["work"])[0] == 200
        pupils[pupil] = file["work"]
    return pupils


def keep_typing(pupil: Client, work: dict[str, str], delay: float) -> list[float]:
    """Saves a change every second, and returns how many milliseconds each save took."""
    times = []
    time.sleep(delay)
    for _ in range(TYPING_SECONDS):
        began = time.perf_counter()
        assert pupil.save(work | {TASK: f"right()  # {began}"})[0] == 200
        times.append(1000 * (time.perf_counter() - began))
        time.sleep(max(began + 1 - time.perf_counter(), 0))
    return times


def report_saving(name: str, served: ServedClassroom, pupils: Class, is_watched: bool) -> None:
    with ThreadPoolExecutor(PUPILS) as pool:
        typing = [
            pool.submit(keep_typing, pupil, work, number / PUPILS)
            for number, (pupil, work) in enumerate(pupils.items())
        ]
        while is_watched and not all(it.done() for it in typing):
            served.look()
            time.sleep(1)
    times = [milliseconds for it in typing for milliseconds in it.result()]
    report(f"{name}: median", statistics.median(times), "ms")
    report("  99th percentile", statistics.quantiles(times, n=100)[-1], "ms")


def seconds_until_marked(served: ServedClassroom) -> float:
    began = time.perf_counter()
    while served.look()["marking"]:
        time.sleep(0.05)
    return time.perf_counter() - began


def seconds_until_shown(served: ServedClassroom, pupil: Client, work: dict[str, str]) -> float:
    """The page asks once a second, so it shows the change up to a second after this."""
    text = f"left()  # {time.perf_counter()}"
    assert pupil.save(work | {TASK: text})[0] == 200
    seconds = seconds_until_marked(served)
    assert text in served.teacher.ask("GET", "/teacher/report")[1]["html"]
    return seconds


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        ServedClassroom("--work", Path(folder, "work")) as served,
    ):
        pupils = joined(served, write_class(Path(folder, "hand-ins"), PUPILS))
        report_saving(f"A save, as {PUPILS} pupils save every second", served, pupils, False)
        report("The first report, of three lessons", seconds_until_marked(served), "s")
        some = list(pupils.items())[:CHANGES]
        seconds = [seconds_until_shown(served, pupil, work) for pupil, work in some]
        report("From a save until the report has it", statistics.median(seconds), "s")
        report_saving("A save, while their work is being marked", served, pupils, True)
        report("From the last of those until the report has all", seconds_until_marked(served), "s")
