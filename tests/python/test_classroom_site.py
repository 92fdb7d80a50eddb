"""`robochase classroom`: what it writes and serves, and its wheel in Pyodide."""

import gzip
import json
import shutil
import signal
import subprocess
import sys
import tarfile
import urllib.error
import urllib.request

import pytest
from classroom import OWN_LESSON, PYODIDE, ROOT
from model_answers import answer
from robochase import Game
from robochase._site import pyodide
from robochase._site.wheel import unzipped
from site_archives import archived
from steps_source import ANSWERS
from teaching import robochase, write

pytest_plugins = ["classroom"]


def texts_in(site):
    loose = {it.name: it.read_bytes() for it in site.iterdir() if it.is_file()}
    wheel = unzipped(next(site.glob("*.whl")).read_bytes())
    for parts in (loose, wheel, archived(site, "robochase"), archived(site, "files")):
        for name, data in parts.items():
            yield (gzip.decompress(data) if name.endswith(".lesson") else data).decode("latin-1")


def test_the_site_is_small_and_holds_no_answer_or_hidden_case(site):
    assert sum(it.stat().st_size for it in site.rglob("*") if it.is_file()) < 20e6
    whole = "".join(texts_in(site)).replace('\\"', "'").replace("\\n", "\n")
    assert "Return twice n." in whole
    secrets = ["987654321", "424242", "\n".join(answer("chase").strip().splitlines()[-2:])]
    secrets += [it for it in ANSWERS.values() if it.count("\n") > 1]
    assert [secret for secret in secrets if secret in whole] == []


def test_writing_again_replaces_only_a_classroom(tmp_path):
    write(tmp_path, {"a.py": OWN_LESSON, "site/notes.txt": "mine", "home/index.html": "mine"})
    robochase("classroom", "--out", tmp_path / "site", "--lesson", tmp_path / "a.py")
    assert list(archived(tmp_path / "site", "files")) == ["lessons/a.lesson"]
    robochase("classroom", "--out", tmp_path / "site")
    assert not archived(tmp_path / "site", "files")
    assert pyodide.CDN in (tmp_path / "site/index.html").read_text()
    assert "not a classroom's" in robochase("classroom", "--out", tmp_path / "home").output
    assert [(tmp_path / it).read_text() for it in ("site/notes.txt", "home/index.html")] == [
        "mine"
    ] * 2
    published = robochase("classroom", "--out", tmp_path, "--lesson", tmp_path / "a.py")
    assert "would be published" in published.output


def test_pyodide_is_the_pinned_one(site, tmp_path, monkeypatch):
    tools = json.loads((ROOT / "web/package.json").read_text())["devDependencies"]
    assert tools["pyodide"] == pyodide.VERSION
    with tarfile.open(tmp_path / "copy.tgz", "w:gz", compresslevel=1) as archive:
        archive.add(PYODIDE, "package")
    assert pyodide.pyodide_files(tmp_path / "copy.tgz") == pyodide.pyodide_files(PYODIDE)
    write(shutil.copytree(PYODIDE, tmp_path / "other"), {"pyodide.js": "changed"})
    write(tmp_path, {"cut.tgz": (tmp_path / "copy.tgz").read_bytes()[:100_000]})
    monkeypatch.setenv("PATH", "")
    for option, words in [
        (["--pyodide", tmp_path / "other"], "its pyodide.js differs"),
        (["--pyodide", tmp_path / "cut.tgz"], "is not Pyodide"),
        (["--offline"], "npm, which is not installed"),
    ]:
        assert words in robochase("classroom", "--out", tmp_path / "site", *option).output
    assert not (tmp_path / "site").exists()


@pytest.mark.posix
def test_it_serves_the_site_and_nothing_else(monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    command = [sys.executable, "-m", "robochase", "classroom", "--port", "0"]
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            assert b"Your first command" in fetch(address).read()
            with pytest.raises(urllib.error.HTTPError, match="404"):
                fetch(f"{address}../README.md")
            again = robochase("classroom", "--port", address.split(":")[-1].strip("/"))
            assert "running already" in again.output
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


@pytest.mark.parametrize("package", ["pyodide", "pyodide-jupyterlite"])
def test_the_wheel_installs_and_works_in_pyodide(site, package):
    program = """
from robochase import Adventure, Game, Survival, bots
from robochase.lessons import check, check_file
def toward(robot, player): return player
open("chase.py", "w").write("def toward(robot, player): return player")
game = Game("hard", seed=7)
report = bots.evaluate(bots.greedy, "easy", seeds=range(20))
print(check(toward).mistake, check_file("chase.py").mistake, len(report.games), game.solve())
pictures = "<svg" in game._repr_svg_(), bool(game.replay()._repr_html_())
print(*pictures, Adventure().status, Survival().status)
"""
    script = f"""const pyodide = await (await import("{package}")).loadPyodide();
        await pyodide.loadPackage({json.dumps(str(next(site.glob("*.whl"))))});
        try {{ pyodide.runPython({json.dumps(program)}) }}
        catch (error) {{ console.log(error.message) }}"""
    command = ["node", "--input-type=module"]
    printed = subprocess.check_output(command, input=script, text=True, cwd=ROOT / "web")
    assert printed.splitlines()[-2:] == [
        f"jumps jumps 20 {Game('hard', seed=7).solve()}",
        "True True playing playing",
    ]
