"""Commands whose output cannot take everything."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

POLISH = Path(__file__).parents[1] / "worlds/zamek.toml"
ROBOCHASE = [sys.executable, "-m", "robochase"]


@pytest.mark.parametrize(("command", "words"), [("check", "otwórz klatk?"), ("map", "wie?a")])
def test_an_old_console_loses_only_the_letters_that_it_lacks(monkeypatch, command, words):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert words in subprocess.check_output([*ROBOCHASE, "world", command, POLISH]).decode("cp1252")


@pytest.mark.parametrize("command", ["world map manor", "play adventure house --terminal"])
def test_a_closed_pipe_ends_it_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(
            [*ROBOCHASE, *command.split()], input=b"look\n", stdout=pipe, stderr=subprocess.PIPE
        )
    assert done.stderr == b""
