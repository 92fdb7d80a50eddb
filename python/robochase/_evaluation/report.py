"""How a bot did."""

import html
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any, overload

from robochase import Game, Rules
from robochase._core import mean_interval, rate_interval
from robochase._evaluation.referee import Outcome
from robochase._evaluation.starts import AnyGame, Given, game_at
from robochase._maker.game import GridGame

FAILURES_SHOWN, WORST_SHOWN = 5, 3


class Report:
    """What `evaluate` found. Print it, or look at it in a notebook."""

    __module__ = "robochase.bots"

    _given: tuple[Given, ...] = ()
    """The games that were given in place of seeds."""

    def __init__(
        self, bot: str, rules: Rules | None, outcomes: Sequence[Outcome], given: Sequence[Given]
    ) -> None:
        self.bot = bot
        self.rules = rules
        self._outcomes = tuple(outcomes)
        if given:
            self._given = tuple(given)

    @property
    def win_rate(self) -> float:
        """The share of games won, from 0 to 1. Games with levels are never won."""
        return statistics.fmean(outcome.status == "won" for outcome in self._outcomes)

    @property
    def mean_score(self) -> float:
        return statistics.fmean(outcome.score for outcome in self._outcomes)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate, or else of the mean score.

        Scores count under rules with levels, and in grid games that have scores and no win.
        """
        if is_by_score(self):
            return mean_interval([outcome.score for outcome in self._outcomes])
        wins = sum(outcome.status == "won" for outcome in self._outcomes)
        return rate_interval(wins, len(self._outcomes))

    @property
    def records(self) -> list[dict[str, object]]:
        """A dictionary for each game, ready for `pandas.DataFrame`."""
        records: list[dict[str, object]] = [
            {"seed": o.seed, "status": o.status, "score": o.score, "level": o.level}
            | {"moves": len(o.actions), "error": o.error}
            for o in self._outcomes
        ]
        for record, given in zip(records, self._given, strict=False):
            record["game"] = _name(given.game)
        return records

    @property
    def games(self) -> Sequence[Any]:
        """Each game as it ended, in the order of the seeds or of the games given."""
        return _Games(self.rules, self._outcomes, self._given)

    def _results(self, *, by_score: bool) -> list[int]:
        """What each game counts for: its score, or else 1 for a win."""
        return [it.score if by_score else it.status == "won" for it in self._outcomes]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return "\n  ".join(self._lines())

    def _repr_html_(self) -> str:
        headline, *failures = map(html.escape, self._lines())
        items = "".join(f"<li>{failure}</li>" for failure in failures)
        return f"<p><strong>{headline}</strong></p>" + (f"<ul>{items}</ul>" if items else "")

    def _lines(self) -> list[str]:
        lines = [f"{self.bot} on {self._describe_games()}: {self._describe_result()}"]
        errors = Counter(outcome.error for outcome in self._outcomes if outcome.error)
        for error, count in errors.most_common(FAILURES_SHOWN):
            first = next(index for index, it in enumerate(self._outcomes) if it.error == error)
            place = f"games[{first}]" if self._given else f"seed {self._outcomes[first].seed}"
            lines.append(f"Forfeited {count:,} (first on {place}): {error}")
        if len(errors) > FAILURES_SHOWN:
            lines.append("Other forfeits are in records.")
        return lines + (self._worst_games() if self._given else [])

    def _describe_games(self) -> str:
        count = len(self._outcomes)
        if self.rules is None:
            names = {_name(given.game) for given in self._given}
            kind = f" of {names.pop()}" if len(names) == 1 else ""
            return f"{count:,} game{'' if count == 1 else 's'}{kind}"
        name = self.rules.name
        games = f"games of {self.rules!r}" if name == "custom" else f"{name} games"
        return f"{count:,} {games}{' (winnable boards only)' if self.rules.winnable else ''}"

    def _describe_result(self) -> str:
        low, high = self.interval
        # A grid game may count a few apples, where Robots counts thousands of points.
        form = ",.1f" if self._given else ",.0f"
        score = f"mean score {self.mean_score:{form}}"
        if is_by_score(self):
            return f"{score} (95% interval {low:{form}} to {high:{form}})"
        wins = f"wins {self.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})"
        return f"{wins}, {score}" if self._given and self.mean_score else wins

    def _worst_games(self) -> list[str]:
        """Say which of `games` to replay. A seed alone would not tell them apart."""
        outcomes = self._outcomes
        not_won = [index for index, outcome in enumerate(outcomes) if outcome.status != "won"]
        worst = sorted(not_won, key=lambda index: outcomes[index].score)[:WORST_SHOWN]
        named = (f"games[{index}] ({_title(self._given[index].game)})" for index in worst)
        return ["Worst: " + ", ".join(named)] if worst else []


def is_by_score(*reports: Report) -> bool:
    """True if scores judge these reports, which are all of the same games, and false if wins do."""
    first = reports[0]
    if first.rules is not None:
        return first.rules.levels
    games = [given.game for given in first._given]
    if any(isinstance(game, Game) for game in games):
        return all(isinstance(game, Game) and game.rules.levels for game in games)
    # Nothing but play can tell whether a grid game has a way to win.
    outcomes = [outcome for report in reports for outcome in report._outcomes]
    return any(it.score for it in outcomes) and all(it.status != "won" for it in outcomes)


def _title(game: AnyGame) -> str:
    return game._title if isinstance(game, GridGame) else game.title


def _name(game: AnyGame) -> str:
    return game._definition.__name__ if isinstance(game, GridGame) else "Robots"


class _Games(Sequence[AnyGame]):
    """Plays a game again when it is asked for, since thousands of long ones would fill memory."""

    def __init__(
        self, rules: Rules | None, outcomes: Sequence[Outcome], given: Sequence[Given]
    ) -> None:
        self._rules, self._outcomes, self._given = rules, outcomes, given

    def __len__(self) -> int:
        return len(self._outcomes)

    @overload
    def __getitem__(self, index: int) -> AnyGame: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[AnyGame]: ...
    def __getitem__(self, index: int | slice) -> AnyGame | Sequence[AnyGame]:
        if isinstance(index, slice):
            return _Games(self._rules, self._outcomes[index], self._given[index])
        outcome = self._outcomes[index]
        game = game_at(self._given[index] if self._given else outcome.seed, self._rules)
        for action in outcome.actions:
            game.move(action)
        if isinstance(game, Game):
            game.helped = True
        return game

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self):,} games>"
