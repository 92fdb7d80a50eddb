"""Players that need no person, and a fair way to compare them.

A bot is any function from a game to an action.

>>> report = evaluate(expert, "hard", seeds=range(20))
>>> report.win_rate
1.0
"""

from robochase._evaluation import compare, evaluate
from robochase._evaluation.bundled_bots import expert, greedy, random_safe
from robochase._evaluation.comparison import Comparison
from robochase._evaluation.report import Report

__all__ = ["Comparison", "Report", "compare", "evaluate", "expert", "greedy", "random_safe"]
