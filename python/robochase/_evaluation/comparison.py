"""Whether one bot is better than another, judged board by board."""

import html
import math
import statistics

from robochase._core import mean_interval
from robochase._evaluation.report import Report, is_by_score

NORMAL = statistics.NormalDist()
SIGNIFICANT = 0.05


class Comparison:
    """What `compare` found. Print it, or look at it in a notebook."""

    __module__ = "robochase.bots"

    def __init__(self, a: Report, b: Report) -> None:
        self.reports = (a, b)
        results = (report._results(by_score=self._is_by_score) for report in self.reports)
        self._gaps = [ours - theirs for ours, theirs in zip(*results, strict=True)]

    @property
    def difference(self) -> float:
        """The first bot's win rate less the second's; where scores count, their means'."""
        return statistics.fmean(self._gaps)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the difference."""
        if self._is_by_score:
            return mean_interval(self._gaps)
        # Agresti and Min's, which stays sensible when the bots seldom differ.
        ahead, behind = (self._gaps.count(gap) + 0.5 for gap in (1, -1))
        games = len(self._gaps) + 2
        middle = (ahead - behind) / games
        margin = NORMAL.inv_cdf(0.975) * math.sqrt(ahead + behind - games * middle**2) / games
        low, high = min(middle - margin, self.difference), max(middle + margin, self.difference)
        return max(low, -1.0), min(high, 1.0)

    @property
    def p_value(self) -> float:
        """The chance of a difference this large, either way, between bots that are equally good."""
        if not self._is_by_score:
            return mcnemar_test(self._gaps.count(1), self._gaps.count(-1))
        if len(self._gaps) < 2 or not self.difference:
            return 1.0
        error = statistics.stdev(self._gaps) / math.sqrt(len(self._gaps))
        return 2 * NORMAL.cdf(-abs(self.difference) / error) if error else 0.0

    @property
    def _is_by_score(self) -> bool:
        return is_by_score(*self.reports)

    def __repr__(self) -> str:
        return "\n".join([*map(repr, self.reports), self._verdict()])

    def _repr_html_(self) -> str:
        reports = "".join(report._repr_html_() for report in self.reports)
        return f"{reports}<p>{html.escape(self._verdict())}</p>"

    def _verdict(self) -> str:
        form = "+,.0f" if self._is_by_score else "+.1%"
        difference, low, high = (format(it, form) for it in (self.difference, *self.interval))
        chance = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.2g}"
        better = self.reports[1 if self.difference < 0 else 0].bot
        verdict = f"{better} is better" if self.p_value < SIGNIFICANT else "This may be chance"
        return (
            f"{verdict}: the difference is {difference} (95% interval {low} to {high}, {chance})."
        )


def mcnemar_test(ahead: int, behind: int) -> float:
    """Return the p-value of McNemar's exact test, from the boards that only one bot won."""
    boards = ahead + behind
    whole = math.lgamma(boards + 1) - boards * math.log(2)
    logs = (
        whole - math.lgamma(k + 1) - math.lgamma(boards - k + 1)
        for k in range(min(ahead, behind) + 1)
    )
    return min(1.0, 2 * math.fsum(map(math.exp, logs)))
