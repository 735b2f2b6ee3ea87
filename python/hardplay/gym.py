"""The learning environment for Gymnasium. Only this module needs Gymnasium to be installed."""

from typing import Any

import numpy as np
from gymnasium import spaces, vector

from ._library import WALL
from ._puzzle import generate
from ._vector import VectorEnv

__all__ = ["GymnasiumEnv"]


class GymnasiumEnv(VectorEnv, vector.VectorEnv[Any, Any, Any]):
    """A `VectorEnv` with observation and action spaces, so that Gymnasium's wrappers accept it."""

    metadata = {"autoreset_mode": vector.AutoresetMode.NEXT_STEP}

    def __init__(self, game: str, num_envs: int, *, size: tuple[int, int] | None = None,
                 colours: int | None = None, **keys: object) -> None:
        super().__init__(game, num_envs, size=size, colours=colours, **keys)
        sample = generate(game, size=size, colours=colours, seed=0, index=0, **keys)
        last_colour = len(sample.colours)
        self.single_observation_space = spaces.Box(WALL, last_colour, self.board_shape, np.int8)
        self.single_action_space = spaces.Discrete(self.num_actions)
        self.observation_space = vector.utils.batch_space(self.single_observation_space, num_envs)
        self.action_space = vector.utils.batch_space(self.single_action_space, num_envs)

    def _take_seeds(self, given: int | list[int]) -> None:
        super()._take_seeds(given)
        if isinstance(given, int):
            vector.VectorEnv.reset(self, seed=given)
        else:
            self.np_random = np.random.default_rng(given)
