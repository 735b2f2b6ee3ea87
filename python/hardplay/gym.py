"""The learning environments for Gymnasium. Importing this module registers them.

Only this module needs Gymnasium to be installed.
"""

from copy import deepcopy
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces, vector
from numpy.typing import ArrayLike, NDArray

from ._errors import BadInput
from ._library import Moves
from ._puzzle import Puzzle
from ._vector import Flags, Info, Observation, State, VectorEnv

__all__ = ["GymnasiumEnv", "SingleEnv"]

GAMES = {"SameGame": "samegame", "Dots": "dots", "Match3": "match3", "Hidato": "hidato",
         "Tetris": "tetris"}
RENDERING = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


class GymnasiumEnv(VectorEnv, vector.VectorEnv[Any, Any, Any]):
    """A `VectorEnv` with observation and action spaces, so that Gymnasium's wrappers accept it."""

    metadata = {"autoreset_mode": vector.AutoresetMode.NEXT_STEP, **RENDERING}

    def __init__(self, game: str, num_envs: int, **options: Any) -> None:
        super().__init__(game, num_envs, **options)
        parts: dict[str, spaces.Space[Any]] = {
            array.name: spaces.Box(array.low, array.high, array.shape, array.dtype)
            for array in self._arrays if array.is_observation}
        self.single_observation_space = spaces.Dict(parts) if self._is_full else parts["board"]
        self.single_action_space = spaces.Discrete(self.num_actions)
        self.observation_space = vector.utils.batch_space(self.single_observation_space, num_envs)
        self.action_space = vector.utils.batch_space(self.single_action_space, num_envs)

    def _take_seeds(self, given: int | list[int]) -> None:
        super()._take_seeds(given)
        if isinstance(given, int):
            vector.VectorEnv.reset(self, seed=given)
        else:
            self.np_random = np.random.default_rng(given)


def first_of(batch: Any) -> Any:
    """Returns the part of the first game, of an observation or an info."""
    if isinstance(batch, dict):
        return {key: first_of(value) for key, value in batch.items() if key[0] != "_"}
    return batch[0] if batch.ndim > 1 else batch.item()


class SingleEnv(gymnasium.Env[Any, Any]):
    """One game, as `gymnasium.make` gives it. It takes the arguments of `VectorEnv`."""

    metadata = {**RENDERING}

    def __init__(self, game: str, **options: Any) -> None:
        self._env = GymnasiumEnv(game, 1, **{"observation": "full", "ends_at_goal": True} | options)
        self.observation_space = self._env.single_observation_space
        self.action_space = self._env.single_action_space
        self.render_mode = self._env.render_mode
        self._has_action = False

    def _unbatch(self, observation: Observation, batch: Info) -> tuple[Observation, Info]:
        """The mask of the info is made of int8, which is what `action_space.sample` takes."""
        info = first_of(batch)
        self._has_action = bool(info["action_mask"].any())
        return first_of(observation), info | {"action_mask": info["action_mask"].view(np.int8)}

    def reset(self, *, seed: int | None = None,
              options: Info | None = None) -> tuple[Observation, Info]:
        """Starts the first board of the seed, or the one in the option "puzzle"."""
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**63)) if seed is None else seed
        return self._unbatch(*self._env.reset(seed=seed, options=options))

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """Plays an action. A masked one changes nothing."""
        if not self._has_action:
            raise gymnasium.error.ResetNeeded("no episode is going on; expected a reset first")
        if np.size(action) != 1:
            raise BadInput(f"expected one action, and got {np.size(action)}")
        batch, rewards, terminated, truncated, batch_info = self._env.step(np.reshape(action, 1))
        observation, info = self._unbatch(batch, batch_info)
        return observation, rewards.item(), terminated.item(), truncated.item(), info

    def render(self) -> Any:
        """Returns a text or an image of the game, as `render_mode` asks for."""
        frames = self._env.render()
        return frames and frames[0]

    def action_masks(self) -> Flags:
        """Says of each action whether it is legal. MaskablePPO calls this."""
        mask: Flags = self._env.action_masks()[0]
        return mask

    def puzzle(self) -> Puzzle:
        """Returns the puzzle that is being played."""
        return self._env.puzzle()

    def moves(self) -> list[str]:
        """Returns the moves that have been played of it."""
        return self._env.moves()

    def to_actions(self, moves: Moves) -> NDArray[np.int64]:
        """Returns the actions that play these moves, from where the game stands."""
        return self._env.to_actions(moves)

    def to_moves(self, actions: ArrayLike) -> list[str]:
        """Returns the moves that these actions play, from where the game stands."""
        return self._env.to_moves(actions)

    def get_state(self) -> State:
        """Returns all about the game, for `set_state`."""
        return self._env.get_state()

    def set_state(self, state: State, *,
                  refill_seed: int | None = None) -> tuple[Observation, Info]:
        """Restores the game, and with `refill_seed` lets other tiles fall than were going to."""
        return self._unbatch(*self._env.set_state(state, refill_seed=refill_seed))

    def copy(self, *, refill_seed: int | None = None) -> "SingleEnv":
        """Returns a game that stands as this one does, and is played apart from it."""
        other = deepcopy(self)
        other._env._reseed(None, refill_seed)
        return other

    __copy__ = copy


for title, name in GAMES.items():
    gymnasium.register(f"hardplay/{title}-v0", entry_point="hardplay.gym:SingleEnv",
                       vector_entry_point="hardplay.gym:GymnasiumEnv",
                       kwargs={"game": name, "observation": "full", "ends_at_goal": True})
