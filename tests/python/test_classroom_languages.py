"""The classroom's choice of language, in Chromium."""

import json
import re

import pytest
from classroom import LAPTOP, PYODIDE, TABLET, Desk, static_host
from playwright.sync_api import expect
from robochase._language import PSEUDO
from teaching import robochase

pytest_plugins = ["browser", "classroom"]
ENGLISH = re.compile(r"\b(the|is|it|you|your|to|of|line|program|board|run|open|hint)\b", re.I)
# A dt holds a piece of code that was taught, which is English in every language.
ALL_WORDS = """() => [...document.querySelectorAll("body :not(script, noscript, dt)")]
.flatMap((it) => [
    it.ariaLabel, it.title, it.label,
    ...[...it.childNodes].map((node) => node instanceof Text && node.data),
]).filter(Boolean).join(" ")"""


def check(desk, program):
    desk.editor = desk[".cm-content"]
    desk.write(program)["#check"].click()
    return desk.words()


def test_the_browsers_language_comes_first_and_then_the_pupils_choice(sit):
    desk = sit(device={**LAPTOP, "locale": "ru-RU"})
    expect(desk["#title"]).to_have_text("Шаг 1. Твоя первая команда")
    assert "после 2 ходов" in check(desk.go("steps/one-after-another"), "right()\nright()")
    desk["#language"].select_option("fr")
    expect(desk["#check"]).to_have_text("Vérifier")
    expect(desk.editor).to_have_text("right()right()")
    assert "après 1 coup," in check(desk, "right()")
    desk.page.reload()
    expect(desk["html"]).to_have_attribute("lang", "fr")
    desk["#hand-in"].click()
    desk["#name"].fill("A")
    _, data = desk.downloaded(lambda: desk.page.keyboard.press("Enter"))
    assert json.loads(data)["work"] == {"steps/one-after-another": "right()"}


@pytest.mark.parametrize("device", [LAPTOP, TABLET], ids=["laptop", "tablet"])
def test_no_text_is_left_out_or_too_wide(chromium, site, tmp_path, monkeypatch, device):
    monkeypatch.setenv("ROBOCHASE_LANG", PSEUDO)
    robochase("classroom", "--out", tmp_path, "--pyodide", PYODIDE)
    with static_host(tmp_path) as url, chromium.new_context(**device) as context:
        desk = Desk(context, url)
        for task, program in {
            "steps/for-loop": "up()",
            "chase/toward": "def toward(a, b): return b",
        }.items():
            check(desk.go(task), program)
            desk["#hint"].click()
            assert not ENGLISH.findall(desk.page.evaluate(ALL_WORDS))
            for part in ("html", "#task", "#work", "#show"):
                assert desk[part].evaluate("(it) => it.scrollWidth <= it.clientWidth"), part
        assert not desk.problems
