"""Text boards and saves, clean and otherwise."""

import json
from pathlib import Path

import pytest
from robochase import Game

SAVES = Path(__file__).parents[1] / "saves"
BOARD = "R..T\n.@..\n...R\n"
ENCODINGS = [("", "utf-8"), *(("\ufeff", it) for it in ("utf-8", "utf-16-le", "utf-16-be"))]


@pytest.mark.parametrize(
    "text",
    [
        "\n\n    r..t\n    .@..  \n\n\t...r",
        "R . . T\r\n. @ . .\r\n.\xa0. . R\r\n\x1a",
        "R..T\r.@..\r…R",
        "######\n#R..T#\n#.@..#\n#...R#\n######",
    ],
)
@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_boards_as_people_save_them(tmp_path, text, mark, encoding):
    (tmp_path / "board.txt").write_bytes((mark + text).encode(encoding))
    assert Game.from_file(tmp_path / "board.txt", seed=1) == Game.from_text(BOARD, seed=1)


@pytest.mark.parametrize(
    "data",
    [
        *(BOARD.encode(name) for name in ("utf-16-le", "utf-16-be", "utf-32")),
        BOARD.encode("utf-16")[:-1],
        (BOARD + "\ud800").encode("utf-16", "surrogatepass"),
        BOARD.encode("utf-8-sig") + b"\xff",
    ],
)
def test_no_encoding_is_guessed(data):
    with pytest.raises(ValueError, match="Save it again as plain text, choosing UTF-8"):
        Game.from_text(data)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\n@..\n .Q.", "line 3, column 3: unknown piece 'Q'"),
        ("@..\nR.", "line 2, column 3: this row has 2 cells, but the first has 3"),
        ("@R@", "line 1, column 3: this is a second player"),
        ("@#R", "line 1, column 2: the fence"),
        ("####\n#@R.\n####", "line 2, column 4: the fence .* gap"),
        ("@R" + "." * 499, "column 501: the board is too large"),
        ("@\nR" + "\n." * 10**6, "line 503, column 1: the board is too large"),
        ("..R", "no player"),
        ("..@", "no robot"),
        (" \n", "empty"),
        ("##\n##", "empty"),
        (b"\xe9@R", "choosing UTF-8"),
        (b" " * (16 * 2**20 + 1), "limit is 16 MB"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_malformed_boards(text, words):
    with pytest.raises(ValueError, match=words):
        Game.from_text(text)


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_a_save_survives_an_editor(mark, encoding):
    game = Game(seed=2)
    game.move(game.hint())
    game.helped = True
    text = json.dumps(json.loads(game.save()), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert Game.load((mark + text).encode(encoding)) == game


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version":1', '"version":3', "newer robochase"),
        ('"robochase":"robots"', '"robochase":"chess"', "save of 'chess'"),
        ('"width":20', '"width":4000000000', "damaged: width must be"),
        ('"width":20', '"width":2', "damaged: the piece at"),
        ('"moves":[]', '"moves":["jump"]', "damaged: move 1"),
        ('"moves":[]', '"moves":["n"]', "damaged: its moves do not lead"),
        ('"score":0', '"score":50', "damaged: its first board"),
        ('"random":"', '"random":"x', "damaged: the random generator"),
        ("}}", "", "damaged: EOF"),
        ("{", "", "not a robochase save"),
    ],
)
def test_damaged_saves(old, new, words):
    with pytest.raises(ValueError, match=words):
        Game.load(Game(seed=2).save().replace(old, new))


def test_seeds_deal_the_boards_they_always_have():
    for line in (SAVES / "seeds.jsonl").read_text().splitlines():
        pinned = json.loads(line)
        game = Game(**pinned["game"])
        for action in pinned["moves"]:
            game.move(action)
        assert str(game).split() == pinned["board"], pinned["game"]
