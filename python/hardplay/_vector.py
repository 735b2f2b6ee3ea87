"""Many games at once, for learning."""

import ctypes as c
import secrets
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import BadInput
from ._library import INT, POINTER, Handle, call, in_range, recipe_from, take_text
from ._puzzle import Puzzle

Boards = NDArray[np.int8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


class VectorEnv:
    """SameGame or match-three, with Gymnasium's vector conventions and one C call a step.

    A game that has ended starts anew in the next step, which ignores its action. The keys are
    those of `generate`. docs/python.md numbers the actions.
    """

    def __init__(self, game: str, num_envs: int, *, size: tuple[int, int] | None = None,
                 colours: int | None = None, **keys: object) -> None:
        self.num_envs = in_range("num_envs", num_envs, 1, 31)
        recipe = recipe_from(game, size, colours, keys)
        self._handle = Handle("env", call("env_new", c.byref(recipe), num_envs))
        width, height, actions = INT(), INT(), INT()
        call("env_shape", self._handle, c.byref(width), c.byref(height), c.byref(actions))
        self.board_shape = (height.value, width.value)
        self.num_actions = actions.value
        self._boards = np.zeros((num_envs, *self.board_shape), np.int8)
        self._masks = np.zeros((num_envs, self.num_actions), np.bool_)
        self._rewards = np.zeros(num_envs, np.float64)
        self._flags = np.zeros((3, num_envs), np.bool_)
        self._seeds = np.random.default_rng(secrets.randbits(64))

    def _info(self, **arrays: Flags) -> Info:
        """As in Gymnasium, _KEY says which games have KEY."""
        everywhere = np.ones(self.num_envs, np.bool_)
        return {**arrays, **{f"_{key}": everywhere for key in arrays}}

    def reset(self, *, seed: int | None = None,
              options: Info | None = None) -> tuple[Boards, Info]:
        """Game i gets boards i, i + num_envs, ... of the seed. Without one, the next is drawn."""
        if options:
            raise BadInput(f"reset takes no options, and got {', '.join(options)}")
        if seed is None:
            seed = int(self._seeds.integers(2**63))
        else:
            self._seeds = np.random.default_rng(in_range("seed", seed, 0, 64))
        arrays = (self._boards, self._masks, self._rewards, *self._flags)
        call("env_reset", self._handle, seed, (POINTER * 6)(*(a.ctypes.data for a in arrays)))
        return self._boards.copy(), self._info(action_mask=self.action_masks())

    def step(self, actions: ArrayLike) -> tuple[Boards, NDArray[np.float64], Flags, Flags, Info]:
        """Returns boards, rewards, terminated, truncated and info. A masked action does nothing."""
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise BadInput(f"expected {self.num_envs} whole numbers as actions")
        given = np.ascontiguousarray(given, np.int64)
        call("env_step", self._handle, given.ctypes.data)
        terminated, truncated, illegal = self._flags.copy()
        return (self._boards.copy(), self._rewards.copy(), terminated, truncated,
                self._info(action_mask=self.action_masks(), illegal=illegal))

    def action_masks(self) -> Flags:
        return self._masks.copy()

    def random_actions(self, generator: np.random.Generator) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely."""
        fractions, actions = generator.random(self.num_envs), np.empty(self.num_envs, np.int64)
        call("env_choose", self._handle, fractions.ctypes.data, actions.ctypes.data)
        return actions

    def puzzle(self, index: int) -> Puzzle:
        """What that game is playing, from its start."""
        return Puzzle(take_text(call("env_puzzle", self._handle, in_range("index", index, 0, 31))))
