"""The games as Gymnasium environments: Robots-v0, Survival-v0, Adventure-v0 and GridGame-v0.

>>> import gymnasium
>>> env = gymnasium.make("robochase.gym:Robots-v0", rules="hard")
>>> observation, info = env.reset(seed=7)
>>> observation.shape
(22, 22)

`gymnasium.make_vec` gives Robots' native vector environment, which is far faster.

These words are used throughout the package:

- A task is what the single and the vector environment of Robots share: the rules, the form of
  the observations, and the spaces.
- A batch is the engine's set of games, which it steps together.
- The views are the arrays that a batch fills: the cells, the action masks and the safe masks.
- An action mask marks the actions that would not be refused, and a safe mask those that are also
  sure to survive the turn.
- In Survival, a deed is any action other than walking or resting.
"""

from robochase._extras import needs_extra

with needs_extra("gym"):
    import gymnasium

from robochase.gym import baselines
from robochase.gym._adventure import AdventureEnv
from robochase.gym._grid_game import GridGameEnv
from robochase.gym._single import RobotsEnv
from robochase.gym._survival import SurvivalEnv
from robochase.gym._vector import RobotsVectorEnv

__all__ = [
    "AdventureEnv",
    "GridGameEnv",
    "RobotsEnv",
    "RobotsVectorEnv",
    "SurvivalEnv",
    "baselines",
]

gymnasium.register(
    "Robots-v0",
    entry_point="robochase.gym:RobotsEnv",
    vector_entry_point="robochase.gym:RobotsVectorEnv",
    # A policy that walks into the fence for ever must still come to an end.
    max_episode_steps=1000,
)
gymnasium.register("Survival-v0", "robochase.gym:SurvivalEnv", max_episode_steps=5000)
gymnasium.register("Adventure-v0", "robochase.gym:AdventureEnv", max_episode_steps=1000)
gymnasium.register("GridGame-v0", "robochase.gym:GridGameEnv", max_episode_steps=1000)
