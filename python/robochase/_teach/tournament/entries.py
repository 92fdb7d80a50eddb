"""Playing one entry's boards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from robochase import Game, Rules, bots
from robochase._teach.failure import Failure
from robochase._teach.isolation.submission import Submission, Trouble, failure_in

BASELINES = (bots.expert, bots.greedy, bots.random_safe)
MAX_STOPS_IN_A_ROW = 3


@dataclass(frozen=True)
class Boards:
    rules: str
    seeds: range

    def replayed(self, seed: int, actions: Sequence[str]) -> Game:
        game = Game(self.rules, seed=seed, winnable=True)
        for action in actions:
            game.move(action)
        return game


@dataclass
class Record:
    """How one bot did. Boards are known by their seeds."""

    won: set[int] = field(default_factory=set)
    actions: dict[int, Sequence[str]] = field(default_factory=dict)
    """For each board that it played to the end. It forfeits the others."""
    first_failure: Failure | None = None
    retired: str = ""
    """Why it was not given the remaining boards."""
    entered: bool = True
    """False for a file that cannot be loaded or has no bot."""
    uses_solver: bool = False

    def add(self, game: Game) -> None:
        if game.status != "playing":
            self.actions[game.seed] = game.history
        if game.status == "won":
            self.won.add(game.seed)


def play_baselines(boards: Boards) -> dict[str, Record]:
    records = {bot.__name__: Record() for bot in BASELINES}
    for bot in BASELINES:
        rules = Rules(boards.rules, winnable=True)
        for game in bots.evaluate(bot, rules, seeds=boards.seeds, timeout=None).games:
            records[bot.__name__].add(game)
    return records


def play_file(path: Path, boards: Boards, call_seconds: float) -> Record:
    job = "robochase._teach.tournament.player"
    with Submission(path, job, boards.rules, call_seconds) as submission:
        try:
            reply = submission.ask(None, doing="bot")
        except Trouble as trouble:
            return Record(entered=False, first_failure=trouble.failure)
        if "failure" in reply:
            return Record(entered=False, first_failure=failure_in(reply))
        record = Record(uses_solver=reply["uses_solver"])
        _play_boards(submission, boards, record, allowance=call_seconds * len(boards.seeds))
        return record


def _play_boards(submission: Submission, boards: Boards, record: Record, allowance: float) -> None:
    stops_in_a_row = 0
    for seed in boards.seeds:
        if stops_in_a_row == MAX_STOPS_IN_A_ROW:
            record.retired = f"it hung or died on {MAX_STOPS_IN_A_ROW} boards in a row"
            return
        if submission.seconds_used > allowance:
            record.retired = f"it used up its {allowance:g} seconds"
            return
        try:
            failure = _play_board(submission, boards, seed, record)
            stops_in_a_row = 0
        except Trouble as trouble:
            failure = trouble.failure
            stops_in_a_row += 1
        record.first_failure = record.first_failure or failure


def _play_board(
    submission: Submission, boards: Boards, seed: int, record: Record
) -> Failure | None:
    reply = submission.ask(seed, doing="bot")
    if "failure" in reply:
        return failure_in(reply)
    # Only the moves are believed: they are played again here, out of the bot's reach.
    try:
        record.add(boards.replayed(seed, reply["actions"]))
    except (ValueError, TypeError):
        return Failure("bot's moves cannot be played on the real board.")
    return None
