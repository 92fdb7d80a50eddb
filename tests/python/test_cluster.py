"""`evaluate` needs nothing from a cluster but its executor."""

import random

from dask.distributed import Client
from robochase.bots import evaluate, greedy


def test_a_dask_cluster_gives_the_same_reports(tmp_path):
    def gambler(game):  # It cannot be imported, like a bot in a notebook, and sometimes raises.
        return random.choice(game.safe_moves)

    on_loopback = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    with Client(n_workers=2, threads_per_worker=1, **on_loopback) as client:
        for bot, rules in [(gambler, "easy"), (greedy, "bsd")]:
            shared_out = evaluate(bot, rules, seeds=range(60), executor=client.get_executor())
            assert shared_out == evaluate(bot, rules, seeds=range(60))
