"""What the baselines earn in the environments of Survival and Adventure."""

import statistics

import gymnasium
from measure import report
from robochase import WORLDS
from robochase.gym import baselines

SEEDS = range(30)

if __name__ == "__main__":
    trials = [("Survival", {"mode": it}, baselines.forager) for it in ("endless", "story")]
    trials += [("Adventure", {"world": it}, baselines.explorer) for it in WORLDS]
    for name, options, scripted in trials:
        env = gymnasium.make(f"robochase.gym:{name}-v0", **options)  # type: ignore[arg-type]
        for player in (baselines.random_player, scripted):
            mean = statistics.fmean(baselines.returns(player, env, SEEDS))
            report(f"{name} {options}: {player.__name__}", mean, "reward")
