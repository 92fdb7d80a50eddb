"""How a bot did."""

import html
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import overload

from robochase import Game, Rules
from robochase._core import mean_interval, rate_interval
from robochase._evaluation.referee import Outcome

FAILURES_SHOWN = 5


class Report:
    """What `evaluate` found. Print it, or look at it in a notebook."""

    __module__ = "robochase.bots"

    def __init__(self, bot: str, rules: Rules, outcomes: Sequence[Outcome]) -> None:
        self.bot = bot
        self.rules = rules
        self._outcomes = tuple(outcomes)

    @property
    def win_rate(self) -> float:
        """The share of games won, from 0 to 1. Games with levels are never won."""
        return statistics.fmean(outcome.status == "won" for outcome in self._outcomes)

    @property
    def mean_score(self) -> float:
        return statistics.fmean(outcome.score for outcome in self._outcomes)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate; with levels, of the mean score."""
        if self.rules.levels:
            return mean_interval([outcome.score for outcome in self._outcomes])
        wins = sum(outcome.status == "won" for outcome in self._outcomes)
        return rate_interval(wins, len(self._outcomes))

    @property
    def records(self) -> list[dict[str, object]]:
        """A dictionary for each game, ready for `pandas.DataFrame`."""
        return [
            {"seed": o.seed, "status": o.status, "score": o.score, "level": o.level}
            | {"moves": len(o.actions), "error": o.error}
            for o in self._outcomes
        ]

    @property
    def games(self) -> Sequence[Game]:
        """Each game as it ended, in the order of the seeds."""
        return _Games(self.rules, self._outcomes)

    @property
    def _results(self) -> list[int]:
        """What each game counts for: its score with levels, and else 1 for a win."""
        return [it.score if self.rules.levels else it.status == "won" for it in self._outcomes]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return "\n  ".join(self._lines())

    def _repr_html_(self) -> str:
        headline, *failures = map(html.escape, self._lines())
        items = "".join(f"<li>{failure}</li>" for failure in failures)
        return f"<p><strong>{headline}</strong></p>" + (f"<ul>{items}</ul>" if items else "")

    def _lines(self) -> list[str]:
        low, high = self.interval
        if self.rules.levels:
            result = f"mean score {self.mean_score:,.0f} (95% interval {low:,.0f} to {high:,.0f})"
        else:
            result = f"wins {self.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})"
        name = self.rules.name
        games = f"games of {self.rules!r}" if name == "custom" else f"{name} games"
        dealt = " (winnable boards only)" if self.rules.winnable else ""
        lines = [f"{self.bot} on {len(self._outcomes):,} {games}{dealt}: {result}"]
        errors = Counter(outcome.error for outcome in self._outcomes if outcome.error)
        for error, count in errors.most_common(FAILURES_SHOWN):
            seed = next(outcome.seed for outcome in self._outcomes if outcome.error == error)
            lines.append(f"Forfeited {count:,} (first on seed {seed}): {error}")
        if len(errors) > FAILURES_SHOWN:
            lines.append("Other forfeits are in records.")
        return lines


class _Games(Sequence[Game]):
    """Plays a game again when it is asked for, since thousands of long ones would fill memory."""

    def __init__(self, rules: Rules, outcomes: Sequence[Outcome]) -> None:
        self._rules, self._outcomes = rules, outcomes

    def __len__(self) -> int:
        return len(self._outcomes)

    @overload
    def __getitem__(self, index: int) -> Game: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Game]: ...
    def __getitem__(self, index: int | slice) -> Game | Sequence[Game]:
        if isinstance(index, slice):
            return _Games(self._rules, self._outcomes[index])
        game = Game(self._rules, seed=self._outcomes[index].seed)
        for action in self._outcomes[index].actions:
            game.move(action)
        game.helped = True
        return game

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self):,} games>"
