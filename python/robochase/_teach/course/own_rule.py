"""A game of Robots in which the student's `move_robots` moves the robots."""

from robochase import Game, IllegalMove, Turn
from robochase._language import in_spoken_language, tr
from robochase._protocol import Status
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.values import shown
from robochase._teach.course.boards import Cell, as_game
from robochase._teach.marking.comparing import WrongShape, shaped_like
from robochase._teach.sandbox.subject import Function


class OwnRuleGame:
    """The engine still judges the player's own step, which the lesson does not cover."""

    def __init__(self, move_robots: Function, deal: Game) -> None:
        self._move_robots = move_robots
        self.begin(deal)

    def begin(self, deal: Game) -> None:
        self.deal, self.player = deal, deal.player
        self.status: Status = "playing"
        self.robots: list[Cell] = list(deal.robots)
        self.message, self.is_warning = tr("Your move_robots is moving these robots."), False

    def move(self, action: str) -> Turn | None:
        """Returns the turn as the real rules would play it, or None if nothing has changed."""
        if self.status != "playing" or action not in self.deal.rules.actions:
            return None
        size, transformers = (self.deal.width, self.deal.height), self.deal.transformers
        real = as_game(size, self.player, self.robots, transformers)
        try:
            turn = in_spoken_language(lambda: real.move(action))
            robots = list(real.robots) if turn.killer else self._ask(turn.end)
        except (IllegalMove, Failed) as error:
            self.message = error.failure.headline if isinstance(error, Failed) else str(error)
            self.is_warning = True
            return None
        self.player, self.robots = turn.end, robots
        is_lost = turn.killer or turn.end in robots
        self.status = "lost" if is_lost else "playing" if robots else "won"
        self.is_warning = sorted(robots) != sorted(real.robots)
        self.message = (
            tr("The real robots would not have done that!")
            if self.is_warning
            else in_spoken_language(lambda: turn.message)
        )
        return turn

    def _ask(self, player: Cell) -> list[Cell]:
        answer = self._move_robots(self.robots, player, list(self.deal.transformers)).value
        try:
            robots: list[Cell] = shaped_like(
                [(0, 0)], list(answer) if isinstance(answer, set) else answer
            )
        except WrongShape:
            raise Failed(
                Failure(
                    tr(
                        "move_robots should return a list of cells, not {answer}.",
                        answer=shown(answer),
                    )
                )
            ) from None
        if outside := [cell for cell in robots if not self._is_on_field(*cell)]:
            raise Failed(
                Failure(
                    tr("move_robots put a robot outside the fence, at {cell}.", cell=outside[0])
                )
            )
        return robots

    def _is_on_field(self, x: int, y: int) -> bool:
        return 0 <= x < self.deal.width and 0 <= y < self.deal.height
