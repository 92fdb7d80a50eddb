"""Robots as a Gymnasium environment.

>>> import gymnasium
>>> env = gymnasium.make("robochase.gym:Robots-v0", rules="hard")
>>> observation, info = env.reset(seed=7)
>>> observation.shape
(22, 22)

`gymnasium.make_vec` gives the native vector environment, which is far faster than many of these.
"""

from robochase._extras import needs_extra

with needs_extra("gym"):
    import gymnasium

from robochase.gym._single import RobotsEnv
from robochase.gym._vector import RobotsVectorEnv

__all__ = ["RobotsEnv", "RobotsVectorEnv"]

gymnasium.register(
    "Robots-v0",
    entry_point="robochase.gym:RobotsEnv",
    vector_entry_point="robochase.gym:RobotsVectorEnv",
    # A policy that walks into the fence for ever must still come to an end.
    max_episode_steps=1000,
)
