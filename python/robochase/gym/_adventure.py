"""Adventure as an environment."""

import os
import string
from typing import NoReturn

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import create_shared_memory
from numpy.typing import NDArray

from robochase import Adventure
from robochase.gym._common import REFUSAL_REWARD, GameEnv, Info

MAX_LETTERS = 4000


class _Reply(spaces.Text):
    """A text space that refuses Gymnasium's shared memory, which would garble its values."""


@create_shared_memory.register(_Reply)
def _refuse_to_share(*_arguments: object, **_keywords: object) -> NoReturn:
    raise ValueError('Async Adventure needs vector_kwargs={"shared_memory": False}.')


class AdventureEnv(GameEnv[Adventure]):
    """Adventure, in any world. The observation is the last reply.

    Action `i` types `commands[i]`, which lists all that can ever make sense in the world.
    `info["action_mask"]` marks those that do now. A secret command is listed, but never marked.
    A command that is refused, and so takes no turn, earns -1.
    """

    def __init__(
        self, world: str | os.PathLike[str] = "manor", *, render_mode: str | None = None
    ) -> None:
        super().__init__(render_mode)
        example = Adventure(world)
        self._source = example.source
        self.commands = tuple(example._all_commands())
        self._numbers = {command: number for number, command in enumerate(self.commands)}
        known = string.printable + self._source + example.log[0].text + "".join(self.commands)
        self._letters = frozenset(known + known.upper() + known.lower())
        self.action_space = spaces.Discrete(len(self.commands))
        letters = "".join(sorted(self._letters))
        self.observation_space = _Reply(MAX_LETTERS, min_length=0, charset=letters)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the action mask. Maskable learners look for a method of this name."""
        game, mask = self._current_game(), np.zeros(len(self.commands), bool)
        if game.status == "playing":
            mask[[self._numbers[command] for command in game.commands]] = True
        return mask

    def _new_game(self, seed: int) -> Adventure:
        return Adventure.from_text(self._source, seed=seed)

    def _check_start(self, game: object) -> None:
        if not isinstance(game, Adventure):
            raise TypeError(f'The option "game" must be an Adventure, not {game!r:.60}.')
        if game.source != self._source:
            raise ValueError("That game is in another world than this environment.")

    def _play(self, game: Adventure, action: int) -> int:
        turns = game.turns
        reply = game.do(self.commands[action])
        return REFUSAL_REWARD if not reply.ok and game.turns == turns else 0

    def _observe(self, game: Adventure) -> tuple[str, Info]:
        text = game._last_reply.text[:MAX_LETTERS]
        # A letter that the world's file writes as an escape is missing from the space's charset.
        if not self._letters.issuperset(text):
            text = "".join(letter if letter in self._letters else "?" for letter in text)
        return text, {
            "action_mask": self.action_masks().view(np.int8),
            "description": game.description,
            "carrying": ", ".join(game.carrying),
        }
