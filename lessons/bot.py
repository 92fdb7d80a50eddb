"""Write a player: first a safe one, then a greedy one.

A bot is a function that is given a game and returns an action, such as "ne". You will need:

    game.player, game.robots, game.transformers    cells, as (x, y)
    game.legal_moves                               the actions that do not hit the fence
    game.copy(), game.move(action)                 a game to try things on
    DIRECTIONS["ne"]                               that action's (dx, dy)
"""

from robochase import DIRECTIONS, Game  # given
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
MOVES = [(game, action) for game in GAMES for action in game.legal_moves]


@exercise(
    chapter="Write a bot",
    title="Is it safe?",
    cases=MOVES,
    compare="loose",
    switched_off=["safe_moves"],
    hints=[
        "DIRECTIONS[action] is (dx, dy). Add it to game.player to find the new cell.",
        "It is deadly if it holds a transformer, or any robot is at most one step away.",
        "A robot is within a step if abs(rx - x) <= 1 and abs(ry - y) <= 1.",
    ],
)
def is_safe(game: Game, action: str) -> bool:
    """Return whether the player survives this legal action, and the robots' step after it.

    game.safe_moves is switched off here. Work it out from where the pieces are.

    >>> is_safe(Game.from_text(".@.R"), "e")
    False
    """
    dx, dy = DIRECTIONS[action]
    x, y = game.player[0] + dx, game.player[1] + dy
    is_caught = any(abs(rx - x) <= 1 and abs(ry - y) <= 1 for rx, ry in game.robots)
    return not is_caught and (x, y) not in game.transformers


@mistake(is_safe, "The robots step after you, so a cell next to one is deadly too.")
def forgot_the_chase(game: Game, action: str) -> bool:
    return game.at(*game.copy().move(action).end) == "empty"


@mistake(is_safe, "Stepping on a transformer is fatal.")
def forgot_transformers(game: Game, action: str) -> bool:
    x, y = game.copy().move(action).end
    return all(max(abs(x - rx), abs(y - ry)) > 1 for rx, ry in game.robots)


@mistake(is_safe, "A move that wins is safe too.")
def fears_winning(game: Game, action: str) -> bool:
    return game.move(action).status == "playing"


@exercise(
    title="Look one move ahead",
    cases=[move for move in MOVES if is_safe(*move)],
    compare="loose",
    keeps_arguments=True,
    hints=[
        "Let the engine do the work: try the move, and look.",
        "game.copy() gives a game that you can spoil.",
        "Call move(action) on the copy, then count its robots with len.",
    ],
)
def robots_left(game: Game, action: str) -> int:
    """Return how many robots would be left after this safe action. Leave the game as it is.

    >>> robots_left(Game.from_text(".@TR"), "w")
    0
    """
    trial = game.copy()
    trial.move(action)
    return len(trial.robots)


@mistake(robots_left, "That is how many robots there are before the move, and not after it.")
def counts_too_soon(game: Game, action: str) -> int:
    return len(game.robots)


# Any safe move passes these cases, and then it must win enough games.
@with_hooks("robochase._teach.course.bot:BOT", play="bot")
@exercise(
    title="The bot plays",
    cases=[(game,) for game in GAMES],
    switched_off=["bots"],
    hints=[
        "List the actions in game.legal_moves for which is_safe is true.",
        "If that list is empty, return any legal move. Otherwise look for its best one.",
        "min(safe, key=lambda action: robots_left(game, action))",
    ],
)
def bot(game: Game) -> str:
    """Return an action: a safe one if there is any, and otherwise any legal one.

    It must win 38 of 100 easy boards, which takes more than staying safe. When it does, see how
    far you can push it. It is also your entry for the class tournament.
    """
    safe = [action for action in game.legal_moves if is_safe(game, action)]
    if not safe:
        return game.legal_moves[0]
    return min(safe, key=lambda action: robots_left(game, action))
