"""Find the shortest win with breadth-first search.

A greedy bot looks one move ahead. Breadth-first search looks at every position one move away,
then at every position two moves away, and so on, so the first win it finds is a shortest one.
game.solve() does this, but it is switched off here.

    game.safe_moves                   the actions that survive this turn
    game.copy(), game.move(action)    a game to try things on
    game.status                       "playing", "won" or "lost"
    game.position                     equal whenever the pieces stand alike; it can go in a set
"""

from collections import deque

from robochase import Game  # given
from robochase._teach.authoring.decorators import with_hooks
from robochase.lessons import exercise, mistake

# Uniform deals, as text so that a student can paste one.
GAMES = [
    Game.from_text(
        str(
            Game(
                width=side,
                height=side,
                robots=robots,
                transformers=transformers,
                winnable=False,
                seed=seed,
            )
        ),
        seed=0,
    )
    for side, robots, transformers in [(3, 1, 0), (4, 1, 2), (5, 2, 2), (6, 3, 4), (8, 4, 7)]
    for seed in range(12)
]


@with_hooks("robochase._teach.course.search:NEXT_GAMES")
@exercise(
    chapter="The shortest win",
    title="Every next position",
    cases=[(game,) for game in GAMES],
    compare="any order",
    hints=[
        "Loop over game.safe_moves.",
        "Each action needs a copy of its own. Make it inside the loop.",
        "move() returns a Turn, not the game: append (action, the copy).",
    ],
)
def next_games(game: Game) -> list[tuple[str, Game]]:
    """Return a list of (action, game after that action), one for each safe action.

    >>> [(action, after.status) for action, after in next_games(Game.from_text(".@TR"))]
    [('w', 'won')]
    """
    found: list[tuple[str, Game]] = []
    for action in game.safe_moves:
        after = game.copy()
        after.move(action)
        found.append((action, after))
    return found


@mistake(next_games, "Leave out the moves that lose: use game.safe_moves.")
def includes_fatal(game: Game) -> list[tuple[str, Game]]:
    copies = {action: game.copy() for action in game.legal_moves}
    return [(copy.move(action).action, copy) for action, copy in copies.items()]


# Any win that is as short passes.
@with_hooks("robochase._teach.course.search:SHORTEST_WIN", play="plan")
@exercise(
    title="Breadth-first search",
    cases=[(game,) for game in [*GAMES, *(Game("easy", seed=seed) for seed in range(5))]],
    switched_off=["solver"],
    hints=[
        "Keep a queue of (game, actions so far), which starts as [(game, [])].",
        "Take the oldest from the queue, and add each of its next_games. Stop at a win.",
        "Keep a set of every game.position that you have queued, and queue none twice.",
    ],
)
def shortest_win(game: Game) -> list[str] | None:
    """Return a shortest list of actions that wins, or None if the game cannot be won.

    >>> shortest_win(Game.from_text("..@.T.R"))
    ['e', 'w']

    Any other win of that length is as good.
    """
    queue: deque[tuple[Game, list[str]]] = deque([(game, [])])
    seen = {game.position}
    while queue:
        current, actions = queue.popleft()
        for action, after in next_games(current):
            if after.status == "won":
                return [*actions, action]
            if after.position not in seen:
                seen.add(after.position)
                queue.append((after, [*actions, action]))
    return None
