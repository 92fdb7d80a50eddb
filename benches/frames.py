"""The real window under Xvfb: its start, frame rate, CPU at rest and memory."""

import os
import subprocess
import sys
import tempfile
import time

import psutil
from measure import report

# Plays a hard board over and over for two seconds, counting the frames; then rests.
PROGRAM = """
import time, robochase
import robochase._window, pygame

KEYS = dict(zip("nw n ne w e sw s se".split(), "QWEADZXC"))
flip, frames = pygame.display.flip, []
def counting_flip():
    flip()
    frames.append(time.monotonic())
    if len(frames) == 1:
        print("shown", flush=True)
    if len(frames) == 120:
        print(119 / (frames[-1] - frames[0]), flush=True)
    if len(frames) < 120 and len(frames) % 12 == 1:
        key = getattr(pygame, "KSCAN_" + KEYS[game.hint()])
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, scancode=key, mod=0))
pygame.display.flip = counting_flip
game = robochase.Game("hard", seed=7)
robochase.play(game)
"""


def measure(env: dict[str, str]) -> None:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", PROGRAM], env=env, stdout=subprocess.PIPE) as game:
        assert game.stdout
        game.stdout.readline()
        report("Window: first frame", time.perf_counter() - start, "s", "under 1")
        report("  while animating", float(game.stdout.readline()), "frames/s", "60")
        time.sleep(1)
        process = psutil.Process(game.pid)
        report("  at rest", process.cpu_percent(interval=10), "% CPU", "none")
        report("  memory", process.memory_info().rss / 1e6, "MB", "under 150")
        game.terminate()


if __name__ == "__main__":
    command = ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1920x1080x24"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
    ):
        try:
            assert server.stdout
            display = f":{int(server.stdout.readline())}"
            measure({**os.environ, "DISPLAY": display, "ROBOCHASE_HOME": home})
        finally:
            server.terminate()
