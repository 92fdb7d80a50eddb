"""A first-time author's mistakes each get the advice that fits."""

import re

import pytest
from robochase import Adventure
from robochase.worlds import check

OVEN = """
[rooms.hall]
[items.oven]
in = "hall"
[verbs]
bake = ["bake"]
[[rules]]
verb = "bake"
noun = "oven"
say = "It smells good."
"""


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        ("[rooms.attic]\ndark = True", "in lower case"),
        ('[rooms.attic]\ndescription = "A "dusty" attic."', 'between """'),
        ('[rooms.attic]\ndescription = "A dusty\nattic."', 'between """'),
        ("[rooms.wine cellar]", "[rooms.wine_cellar]"),
        ('[rooms.attic]\ndescription\u00a0= "Dusty."', "non-breaking space"),
        ('[[rules]]\nif = "has oven and in hall"\ndo = "win"', "List them"),
        ('[[rules]]\nverb = "juggle"\nsay = "No."', "verb 'juggle'. A new one goes under [verbs]"),
    ],
)
def test_errors(mistake, advice):
    with pytest.raises(ValueError, match=re.escape(advice)):
        Adventure.from_text(OVEN + mistake)


def test_a_thing_that_never_appears_gets_a_warning(tmp_path):
    path = tmp_path / "oven.toml"
    path.write_text(OVEN + 'do = "give bun"\n[items.bun]\n[items.cake]')
    ((line, message),) = check(path).warnings
    assert (line, message.split(".")[0]) == (13, "'cake' never appears")


def test_a_file_named_without_its_ending_is_suggested(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "oven.toml").write_text(OVEN)
    with pytest.raises(ValueError, match=r"Did you mean oven\.toml\?"):
        check("oven")


def test_a_new_verb_alone_asks_for_its_thing():
    game = Adventure.from_text(OVEN)
    assert not game.do("bake").ok
    assert [game.do(command).text for command in ("oven", "again")] == ["It smells good."] * 2
