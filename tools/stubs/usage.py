"""What users should get from the stubs. It is never run: mypy checks it, in scripts/lint.

mypy fails on an `ignore` that is not needed, so each one asserts that a mistake is caught.
"""

from typing import TYPE_CHECKING, Literal

from robochase import Adventure, Game, Rules, Survival

if TYPE_CHECKING:
    from robochase._names import Action
    from typing_extensions import assert_type

    class MyGame(Game): ...

    game = MyGame("hard", seed=7, wrecks=True)
    assert_type(game.copy(), MyGame)
    assert_type(MyGame.from_text("@.R", robot_steps=[(1, 0)]), MyGame)
    assert_type(game.status, Literal["playing", "won", "lost"])
    assert_type(game.safe_moves, tuple[Action, ...])
    assert_type(game.knights, tuple[tuple[int, int], ...])
    assert_type(game.move((1, 0)).end, tuple[int, int])
    assert_type(game.rules.protection, Literal["off", "safe", "super-safe"])
    assert_type(Game.score_tables([])[0]["rows"], list[list[str]])
    assert_type(Survival("siege").inventory, tuple[str | None, ...])
    assert_type(Adventure("house").map()[0]["exits"][0]["locked"], bool)

    Game(wreks=True)  # type: ignore[call-arg]
    Game(wrecks="yes")  # type: ignore[arg-type]
    print(Rules().wreks)  # type: ignore[attr-defined]
    print(game.hint() == "north")  # type: ignore[comparison-overlap]
    game.score = 1  # type: ignore[misc]
