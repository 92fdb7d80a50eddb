"""A real X server, with real key presses."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

# X keycodes name a key's place. Key names would make xdotool toggle Num Lock itself.
KEYPAD = {"nw": 79, "n": 80, "ne": 81, "w": 83, "e": 85, "sw": 87, "s": 88, "se": 89}
LAPTOP = {"nw": 24, "n": 25, "ne": 26, "w": 38, "e": 40, "sw": 52, "s": 53, "se": 54}
ENTER, ESCAPE, NUM_LOCK, CAPS_LOCK, F11 = 36, 9, 77, 66, 95


def missing_programs():
    return [name for name in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(name)]


def wait_for(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return result


class XServer(ExitStack):
    def __enter__(self):
        super().__enter__()
        command = ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1280x900x24"]
        server = self.start(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.env = {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}"}
        return self

    def start(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, **options))
        self.callback(process.terminate)
        return process

    def run(self, *command):
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.env, capture_output=True, text=True).stdout

    def find_window(self):
        return self.run("xdotool", "search", "--onlyvisible", "--class", "robochase").strip()

    def open(self, *python_arguments, **options):
        """Run Python, wait for its window, and give that the keyboard."""
        process = self.start([sys.executable, *python_arguments], env=self.env, **options)
        self.focus()
        return process

    def focus(self):
        def focused():
            self.window = self.find_window()
            self.run("xdotool", "windowfocus", self.window)
            time.sleep(0.2)
            return self.window and self.run("xdotool", "getwindowfocus").strip() == self.window

        wait_for(focused)

    def press(self, *keycodes):
        # xdotool would read keycode 9 as the digit.
        self.run(
            "xdotool",
            "key",
            "--delay",
            12,  # SDL takes a faster release and press for auto-repeat.
            *("Escape" if code == ESCAPE else code for code in keycodes),
        )
