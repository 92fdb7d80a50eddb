"""Playing one entry's boards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from robochase import Game, Rules, bots
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.course.bot import play_out
from robochase._teach.diagnosis import with_advice_on_error
from robochase._teach.sandbox.process.client import sandboxed
from robochase._teach.sandbox.subject import Function

BASELINES = (bots.expert, bots.greedy, bots.random_safe)
MAX_STOPS_IN_A_ROW = 3
# A bot may search deeply, so only its seconds are limited.
TICKS = 10**12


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


def play_program(
    program: Program, boards: Boards, call_seconds: float, private: Sequence[Path] = ()
) -> Record:
    with sandboxed(program, TimeLimits(call_seconds), private) as client:
        client.switched_off = ["solver"]
        try:
            bot = Function(client, "bot", client.switched_off, TICKS)
        except Failed as failed:
            return Record(entered=False, first_failure=with_advice_on_error(failed.failure))
        return _play_boards(bot, boards, allowance=call_seconds * len(boards.seeds))


def _play_boards(bot: Function, boards: Boards, allowance: float) -> Record:
    record, stops_in_a_row = Record(), 0
    for seed in boards.seeds:
        if stops_in_a_row == MAX_STOPS_IN_A_ROW:
            record.retired = f"it hung or died on {MAX_STOPS_IN_A_ROW} boards in a row"
            break
        if bot.seconds_used > allowance:
            record.retired = f"it used up its {allowance:g} seconds"
            break
        try:
            play_out(bot, game := boards.replayed(seed, []))
            record.add(game)
            stops_in_a_row = 0
        except Failed as failed:
            stops_in_a_row = 0 if failed.failure.status == "failed" else stops_in_a_row + 1
            record.first_failure = record.first_failure or with_advice_on_error(
                bot.cause or failed.failure
            )
    return record
