"""Playing a program's moves again, where the program cannot change what they come to."""

from collections.abc import Sequence
from functools import cached_property

from robochase._language import tr
from robochase._teach.common import limits
from robochase._teach.common.program import Program
from robochase._teach.common.step_game import Replay, Walk, game_on, replay
from robochase._teach.lessons.lesson import WalkRules
from robochase._teach.sandbox.client import SandboxClient, always_yes, make_request


class Replayer:
    """The usual rules are played in this process, and a teacher's game in a sandbox of its own."""

    def __init__(self, rules: WalkRules, students_client: SandboxClient) -> None:
        self._rules, self._students_client = rules, students_client

    @cached_property
    def _client(self) -> SandboxClient:
        client = self._students_client.another(Program(""))
        client.import_libraries(self._rules.code)
        return client

    def replay(self, board: str, ways: Sequence[str], watch: bool = False) -> Replay:
        if not self._rules.code:
            return replay(Walk(game_on(board), self._rules.most_moves), ways, watch)
        request = make_request(
            "replay", (), None, rules=self._rules, board=board, ways=ways, watch=watch
        )
        seconds = limits.LOADING_CALLS * self._client.limits.call
        return Replay(**self._client.ask(request, always_yes, tr("The game"), seconds)["replay"])
